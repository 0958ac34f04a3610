package solve

import (
	"context"
	"slices"

	"raysmith/pkg/engine"
	"raysmith/pkg/engine/internal/arms"
	"raysmith/pkg/engine/internal/geom"
	"raysmith/pkg/engine/internal/logic"
	"raysmith/pkg/engine/internal/nav"
	"raysmith/pkg/level"
)

// Setup is a level, and how it can be entered.
type Setup struct {
	Level   *level.Level
	Library *level.Library
	Starts  []geom.Vec
	// Least is what the player has in any case. Carried says that what they leave with matters in another level.
	Least   *engine.Inventory
	Carried bool
	// Memo may be nil.
	Memo *nav.Memo
}

// Survey is a level that is ready to be searched. It serves one goroutine.
type Survey struct {
	Graph  *nav.Graph
	Armory *arms.Armory
	// puzzles is by difficulty.
	puzzles map[string]*Puzzle
}

// Prepare surveys a level. Its errors are nav.ErrTooCluttered and that of the context.
func Prepare(ctx context.Context, s Setup) (*Survey, error) {
	rules := logic.Compile(s.Level, logic.NewNames(s.Level.Entities, nil))
	armory := arms.New(s.Level, s.Library, rules, s.Least, s.Carried)
	graph, err := nav.Survey(ctx, nav.Request{Level: s.Level, Library: s.Library, Rules: rules, Armory: armory, Starts: s.Starts, Memo: s.Memo})
	if err != nil {
		return nil, err
	}
	return &Survey{graph, armory, map[string]*Puzzle{}}, nil
}

// Puzzle returns the level as it is at a difficulty. Difficulties that offer the same weapons share one.
func (s *Survey) Puzzle(difficulty string) *Puzzle {
	for other, p := range s.puzzles {
		if slices.Equal(s.Armory.Sources(other), s.Armory.Sources(difficulty)) {
			return p
		}
	}
	s.puzzles[difficulty] = New(s.Graph, s.Armory, difficulty)
	return s.puzzles[difficulty]
}

package solve

import (
	"context"
	"slices"

	"raysmith/pkg/engine"
	"raysmith/pkg/engine/internal/arms"
	"raysmith/pkg/engine/internal/geom"
	"raysmith/pkg/engine/internal/logic"
	"raysmith/pkg/engine/internal/model"
	"raysmith/pkg/engine/internal/nav"
	"raysmith/pkg/level"
)

// Setup is a level, and how it can be entered.
type Setup struct {
	Level   *level.Level
	Library *level.Library
	// Rules is compiled from those where it is nil.
	Rules  *logic.Table
	Starts []geom.Vec
	// Least is what the player has in any case. Carried says that the weapons which they leave with matter in another level.
	Least   *engine.Inventory
	Carried bool
	// Counters holds the game's counters that some level tests.
	Counters map[string]model.Demand
	// Memo may be nil.
	Memo *nav.Memo
}

// Survey is a level that is ready to be searched. It serves one goroutine.
type Survey struct {
	Graph  *nav.Graph
	Armory *arms.Armory

	level *level.Level
	// puzzles is by difficulty.
	puzzles map[string]*Puzzle
}

// Prepare surveys a level. Its errors are nav.ErrTooCluttered and that of the context.
func Prepare(ctx context.Context, s Setup) (*Survey, error) {
	rules := s.Rules
	if rules == nil {
		rules = logic.Compile(s.Level, s.Library, logic.NewNames(s.Level.Entities, nil))
	}
	// Weapons matter where a death does, and then so do the pickups and the deaths that give them.
	outside := model.Outside{Counters: s.Counters}
	unarmed := model.New(s.Level, s.Library, rules, outside)
	armory := arms.New(s.Level, s.Library, s.Least, s.Carried || unarmed.Kills(), unarmed.Opens)
	sorted := unarmed
	if len(armory.Guns) > 0 {
		outside.Arms = func(pickup string) bool { return armory.Lacking(pickup) != nil }
		sorted = model.New(s.Level, s.Library, rules, outside)
	}
	request := nav.Request{Level: s.Level, Library: s.Library, Model: sorted, Armory: armory, Starts: s.Starts, Jumps: s.Library.Game().Jump, Memo: s.Memo}
	request.MostHealth = max(engine.MaxHealth(s.Library), s.Least.Health)
	graph, err := nav.Survey(ctx, request)
	if err != nil {
		return nil, err
	}
	return &Survey{graph, armory, s.Level, map[string]*Puzzle{}}, nil
}

// Puzzle returns the level as it is at a difficulty. Difficulties that differ in nothing that matters share one.
func (s *Survey) Puzzle(difficulty string) *Puzzle {
	rules := s.Graph.Rules
	for other, p := range s.puzzles {
		differs := func(e logic.Event) bool {
			return e != logic.Start && rules.PresentAt(e.Entity(), other) != rules.PresentAt(e.Entity(), difficulty)
		}
		if !slices.ContainsFunc(s.Graph.Model.Events, differs) {
			return p
		}
	}
	s.puzzles[difficulty] = New(s.Graph, s.level, s.Armory, difficulty)
	return s.puzzles[difficulty]
}

package campaign

import (
	"fmt"
	"slices"
	"sync"

	"raysmith/pkg/engine"
	"raysmith/pkg/engine/internal/geom"
	"raysmith/pkg/engine/internal/logic"
	"raysmith/pkg/engine/internal/solve"
	"raysmith/pkg/level"
)

// Stage is one level of a game.
type Stage struct {
	Name string
	*file
	campaign *Campaign

	// Library, Rules, Entrances and Survey are worked out when they are first asked for, and only where Err is nil.
	Library   func() *level.Library
	Rules     func() *logic.Table
	Entrances func() Entrances
	Survey    func() (*solve.Survey, error)
}

// Entrances is the places at which play can begin in a level.
type Entrances struct {
	// Starts holds the first player entity, if there is one, and then the markers that exits arrive at.
	Starts []int
	// StartUsed is set where the player can be put at the level's own start: the game begins
	// with the level, or an exit leads there, or no exit leads on to the level at all.
	StartUsed bool

	names logic.Names
}

func newStage(c *Campaign, name string, f *file) *Stage {
	s := &Stage{Name: name, file: f, campaign: c}
	s.Library = sync.OnceValue(func() *level.Library { return level.NewLibrary(s.level, c.Game, c.Folder) })
	s.Rules = sync.OnceValue(func() *logic.Table { return logic.Compile(s.level, s.Library(), logic.NewNames(s.level.Entities, nil)) })
	s.Entrances = sync.OnceValue(s.findEntrances)
	s.Survey = sync.OnceValues(func() (*solve.Survey, error) { return s.SurveyFor(s.StartingKit(), c.ArmsMatter()) })
	return s
}

// Level is nil where Err says why the file can't be read.
func (s *Stage) Level() *level.Level { return s.level }

// Err is fs.ErrNotExist for a level that is missing.
func (s *Stage) Err() error { return s.err }

// StartingKit is what the player has as the game begins.
func (s *Stage) StartingKit() *engine.Inventory { return engine.StartingInventory(s.Library()) }

// HasMarker reports whether an exit can arrive at an id.
func (s *Stage) HasMarker(id string) bool {
	_, ok := logic.NewNames(s.level.Entities, nil).Marker(id)
	return ok
}

func (s *Stage) findEntrances() Entrances {
	c := s.campaign
	e := Entrances{names: logic.NewNames(s.level.Entities, nil)}
	if i := slices.IndexFunc(s.level.Entities, func(e level.Entity) bool { return e.Kind == level.Player }); i >= 0 {
		e.Starts = append(e.Starts, i)
	}
	if len(s.outline.Markers) == 0 {
		e.StartUsed = true
		return e
	}
	sources := slices.Clone(c.Reached())
	for _, name := range c.Names() {
		sources = append(sources, c.Stage(name))
	}
	ledOnTo := false
	for _, from := range sources {
		for _, exit := range from.outline.Exits {
			if exit.To == "" || c.Stage(exit.To) != s {
				continue
			}
			marker, arrives := e.names.Marker(exit.At)
			e.StartUsed = e.StartUsed || !arrives
			ledOnTo = ledOnTo || !exit.Back && from != s
			if arrives && !slices.Contains(e.Starts, marker) {
				e.Starts = append(e.Starts, marker)
			}
		}
	}
	hasStart := len(e.Starts) > 0 && s.level.Entities[e.Starts[0]].Kind == level.Player
	e.StartUsed = e.StartUsed || c.First() == s || !ledOnTo && (hasStart || len(e.Starts) == 0)
	return e
}

// entrance returns the entity at which the player appears who is sent to an id, or -1 where the level has no start.
func (s *Stage) entrance(id string) int {
	e := s.Entrances()
	if marker, ok := e.names.Marker(id); ok {
		return marker
	}
	if len(e.Starts) > 0 && s.level.Entities[e.Starts[0]].Kind == level.Player {
		return e.Starts[0]
	}
	return -1
}

// Arrive returns the value of engine.Options.Arrive that puts the player at an entrance.
func (s *Stage) Arrive(entrance int) string {
	if entrance < 0 || s.level.Entities[entrance].Kind == level.Player {
		return ""
	}
	return s.level.Entities[entrance].ID
}

// SurveyFor surveys the level from all its entrances.
func (s *Stage) SurveyFor(least *engine.Inventory, carried bool) (*solve.Survey, error) {
	setup := solve.Setup{Level: s.level, Library: s.Library(), Rules: s.Rules(), Least: least, Carried: carried, Counters: s.campaign.needs().counters, Memo: &s.campaign.cache.lattices}
	for _, i := range s.Entrances().Starts {
		setup.Starts = append(setup.Starts, geom.At(s.level.Entities[i].Pos()))
	}
	return solve.Prepare(s.campaign.ctx, setup)
}

// brokenExits lists the exits that lead to a level which can't be played.
func (s *Stage) brokenExits() (exits []int) {
	for i := range s.level.Entities {
		if e := &s.level.Entities[i]; e.Kind == level.Exit && e.To != "" && s.campaign.Stage(e.To).err != nil {
			exits = append(exits, i)
		}
	}
	return exits
}

// key spells out, for a memo, what every result depends on, and then the given facts.
func (s *Stage) key(facts string) string {
	c := s.campaign
	return fmt.Sprintln(s.gameKey(), c.Budget, c.needs(), s.Entrances().Starts, facts)
}

// gameKey stands for the game in a memo's key. An unsaved level needs none, since its memos last only as long as the Campaign.
func (s *Stage) gameKey() string {
	if s.campaign.Unsaved[s.Name] != nil {
		return ""
	}
	return string(s.campaign.gameText())
}

package nav

import (
	"cmp"
	"context"
	"errors"
	"image"

	"raysmith/pkg/engine/internal/arms"
	"raysmith/pkg/engine/internal/geom"
	"raysmith/pkg/engine/internal/logic"
	"raysmith/pkg/engine/internal/space"
	"raysmith/pkg/level"
)

// ErrTooCluttered is the error of a survey that would try too many places.
var ErrTooCluttered = errors.New("the level has too many thin walls and solid props to search")

// surveyor holds what is needed only while a graph is built.
type surveyor struct {
	*Graph
	ctx   context.Context
	level *level.Level
	// trial is the space with the gates of closed shut. They are all open between two trials.
	trial  space.View
	closed []bool
	starts []geom.Vec
	armory *arms.Armory
	// targets holds the armory's, by entity, and longestRange that of its guns.
	targets      map[int]arms.Target
	longestRange geom.Fixed
	// triggers holds, by cell, the events of entering it that open something, and keys those of taking
	// a key that lies there, or a weapon that is as good as one.
	triggers, keys map[image.Point][]logic.Event
	// keyEvents lists all of keys, in order.
	keyEvents []logic.Event
	links     []link
	openCells int
	// lattices is in the order of slots.
	lattices []lattice
	memo     *Memo
}

// Request is what to survey.
type Request struct {
	Level   *level.Level
	Library *level.Library
	Rules   *logic.Table
	Armory  *arms.Armory
	// Starts holds the places at which play can begin.
	Starts []geom.Vec
	// Memo may be nil.
	Memo *Memo
}

// Survey builds the graph of a level, with a node for each start.
func Survey(ctx context.Context, r Request) (*Graph, error) {
	l := r.Level
	g := &Graph{
		Space:     space.New(l),
		Rules:     r.Rules,
		GateSets:  new(Sets[int32, GateSet]),
		EventSets: new(Sets[logic.Event, EventSet]),
		Arrivals:  map[int][]int32{},
		cells:     make([]cell, len(l.Walls.Cells)),
	}
	g.Space.ReadObjects(l, r.Library)
	s := surveyor{Graph: g, ctx: ctx, level: l, starts: r.Starts, armory: r.Armory, memo: cmp.Or(r.Memo, new(Memo))}
	s.readArmory()
	s.findGates()
	s.readRules()
	if !s.shapeCells() {
		return nil, ErrTooCluttered
	}
	for _, stage := range []func(){s.placeNodes, s.linkNodes, s.findSites} {
		stage()
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
	}
	s.placeStarts()
	s.placeArrivals()
	s.sortEdges()
	return g, nil
}

// place returns where the entity of an event stands.
func (s *surveyor) place(e logic.Event) geom.Vec { return geom.At(s.level.Entities[e.Entity()].Pos()) }

func (s *surveyor) readArmory() {
	s.targets = map[int]arms.Target{}
	for _, t := range s.armory.Targets {
		s.targets[t.Entity] = t
	}
	for _, gun := range s.armory.Guns {
		s.longestRange = max(s.longestRange, gun.Range)
	}
}

// readRules notes, by cell, the events that a body sets off just by walking.
func (s *surveyor) readRules() {
	s.triggers = map[image.Point][]logic.Event{}
	s.keys = map[image.Point][]logic.Event{}
	for event := range s.Rules.Events {
		if event == logic.Start {
			continue
		}
		at := s.level.Entities[event.Entity()].Cell()
		portal, _ := s.Rules.Portal(at)
		switch cause := event.Cause(); {
		case cause == logic.Take && (s.Rules.Does(event, logic.GiveKey) || s.armory.Gives(event) != nil):
			at = geom.ClampCell(at, s.Space.Bounds())
			s.keys[at] = append(s.keys[at], event)
			s.keyEvents = append(s.keyEvents, event)
		case cause != logic.Enter || !at.In(s.Space.Bounds()):
		case s.Rules.Does(event, logic.Open):
			s.triggers[at] = append(s.triggers[at], event)
		case event == portal:
			s.cells[s.index(at)].portal = true
		}
	}
}

// findGates numbers the locked doors, and the cells in which each push wall can be.
func (s *surveyor) findGates() {
	s.Gates = space.NewGates(s.Space)
	s.Open = s.Gates.View(nil)
	for _, d := range s.Space.Doors() {
		if d.Lock != "" {
			s.Gates.Add(space.Gate{Cell: d.Cell, Door: d})
		}
	}
	for _, home := range s.Space.PushWallCells() {
		if entity, _ := s.Space.PushWallAt(home); s.Space.Wall(home.X, home.Y) != 0 {
			s.Walls = append(s.Walls, Wall{Entity: entity, Home: s.Gates.Add(space.Gate{Cell: home})})
		}
	}
	for i := range s.Walls {
		s.findSlides(&s.Walls[i])
	}
	s.closed = make([]bool, len(s.Gates.All))
	s.trial = s.Gates.View(s.closed)
}

func (s *surveyor) findSlides(w *Wall) {
	home := s.Gates.All[w.Home].Cell
	for way := range level.North + 1 {
		if behind := home.Sub(way.Step()); s.Open.Contents(behind.X, behind.Y)&space.HasWall != 0 {
			continue
		}
		for n := range s.Open.SlideLength(home, way) {
			w.Slides[way] = append(w.Slides[way], s.Gates.Add(space.Gate{Cell: home.Add(way.Step().Mul(n + 1))}))
		}
	}
}

// needs returns the gates in some cells that make works fail, each closed by itself.
func (s *surveyor) needs(cells image.Rectangle, works func(space.View) bool) GateSet {
	if len(s.Gates.All) == 0 {
		return 0
	}
	var room [8]int32
	needed := room[:0]
	for at := range geom.CellsIn(cells) {
		for _, id := range s.Gates.At(at) {
			s.closed[id] = true
			if !works(s.trial) {
				needed = append(needed, id)
			}
			s.closed[id] = false
		}
	}
	return s.GateSets.Of(needed...)
}

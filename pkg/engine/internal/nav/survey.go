package nav

import (
	"cmp"
	"context"
	"errors"
	"image"
	"slices"

	"raysmith/pkg/engine/internal/arms"
	"raysmith/pkg/engine/internal/geom"
	"raysmith/pkg/engine/internal/logic"
	"raysmith/pkg/engine/internal/model"
	"raysmith/pkg/engine/internal/space"
	"raysmith/pkg/level"
)

// ErrTooCluttered is the error of a survey that would try too many places.
var ErrTooCluttered = errors.New("the level has too many thin walls, solid props and ledges to search")

// Request is what to survey.
type Request struct {
	Level   *level.Level
	Library *level.Library
	Model   *model.Model
	Armory  *arms.Armory
	// Starts holds the places at which play can begin.
	Starts []geom.Vec
	Jumps  bool
	// MostHealth is what pickups heal the player up to.
	MostHealth int
	// Memo may be nil.
	Memo *Memo
}

// surveyor holds what is needed only while a graph is built.
type surveyor struct {
	*Graph
	// usable is made when uses first needs it.
	usable  []logic.Event
	ctx     context.Context
	level   *level.Level
	library *level.Library
	starts  []geom.Vec
	jumps   bool

	// trial is the space with the gates of closed shut. They are all open between two trials.
	// body is the same for a body, to which platforms are solid unless it is on one.
	trial, body space.View
	closed      []bool

	// targets holds the armory's, by entity, and longestRange that of its guns.
	armory       *arms.Armory
	targets      map[int]arms.Target
	longestRange geom.Fixed
	// takes lists the keys and pickups that matter and are taken on the way. pickups holds them by the cells near them.
	takes   []logic.Event
	pickups map[image.Point][]logic.Event
	decks   map[int32]deck

	links     []link
	openCells int
	// lattices is in the order of slots.
	lattices []lattice
	memo     *Memo
}

// Survey builds the graph of a level, with a node for each start.
func Survey(ctx context.Context, r Request) (*Graph, error) {
	l := r.Level
	g := &Graph{
		Space:     space.New(l),
		Rules:     r.Model.Rules,
		Model:     r.Model,
		GateSets:  new(Sets[int32, GateSet]),
		EventSets: new(Sets[logic.Event, EventSet]),
		Arrivals:  map[int][]int32{},
		cells:     make([]cell, len(l.Walls.Cells)),
		onDecks:   map[image.Point][]int32{},
		twins:     map[int32]int32{},

		mostHealth: r.MostHealth,
	}
	g.Space.ReadObjects(l, r.Library)
	s := surveyor{Graph: g, ctx: ctx, level: l, library: r.Library, starts: r.Starts, jumps: r.Jumps, decks: map[int32]deck{}, memo: cmp.Or(r.Memo, new(Memo))}
	s.readArmory(r.Armory)
	s.findDepths()
	s.findGates()
	s.markAreas()
	if !s.shapeCells() {
		return nil, ErrTooCluttered
	}
	for _, stage := range []func(){s.placeNodes, s.linkNodes, s.findLeaps, s.findSites, s.findBreakSites, s.placeStarts, s.placeArrivals, s.sortEdges} {
		stage()
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
	}
	return g, nil
}

// place returns where the entity of an event stands.
func (s *surveyor) place(e logic.Event) geom.Vec { return geom.At(s.level.Entities[e.Entity()].Pos()) }

func (s *surveyor) readArmory(armory *arms.Armory) {
	s.armory = armory
	s.targets = map[int]arms.Target{}
	for _, t := range armory.Targets {
		s.targets[t.Entity] = t
	}
	for _, gun := range armory.Guns {
		s.longestRange = max(s.longestRange, gun.Range)
	}
}

// findGates numbers the doors that can be shut, the props that come, go or break, the platforms' ends, and the cells in which each push wall can be.
func (s *surveyor) findGates() {
	s.Gates = space.NewGates(s.Space)
	s.Open = s.Gates.View(nil)
	for _, d := range s.Space.Doors() {
		if d.Lock != "" || s.Model.Closable[d.Entity] {
			s.Gates.Add(space.Gate{Cell: d.Cell, Door: d})
		}
	}
	for prop := range s.Space.AllPropsIn(s.Space.Bounds()) {
		if (s.Model.Dynamic[prop.Entity] || s.Model.Breaks(prop.Entity)) && prop.Pos.Cell().In(s.Space.Bounds()) {
			s.Gates.Add(space.GateOf(prop))
		}
	}
	for _, p := range s.Space.Platforms() {
		if !p.Cells.Empty() {
			s.Gates.Add(space.EndOf(p, false))
			s.Gates.Add(space.EndOf(p, true))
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
	s.Daring = int32(len(s.Gates.All))
	s.closed = make([]bool, len(s.Gates.All))
	s.trial = s.Gates.View(s.closed)
	s.body = s.trial.Through(space.RoundPlatforms)
	s.atStart = s.findClosedAtStart()
}

func (s *surveyor) findClosedAtStart() []bool {
	closed := make([]bool, s.Deadly()+1)
	closed[s.Deadly()] = true
	for id, gate := range s.Gates.All {
		switch {
		case gate.Door != nil:
			closed[id] = gate.Door.Lock != ""
		case gate.Prop != nil:
			closed[id] = !s.level.Entities[gate.Prop.Entity].Hidden
		case gate.Platform != nil:
			closed[id] = gate.Far && !gate.Platform.Lift
		}
	}
	for _, w := range s.Walls {
		closed[w.Home] = true
	}
	closed[s.Daring] = true
	return closed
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

func (s *surveyor) daring(gates GateSet) GateSet {
	s.HasDaring = true
	return s.GateSets.Union(gates, s.GateSets.Of(s.Daring))
}

// needs returns the gates in some cells that make works fail, each closed by itself.
func (s *surveyor) needs(cells image.Rectangle, works func() bool) GateSet {
	if len(s.Gates.All) == 0 {
		return 0
	}
	var room, others [8]int32
	needed, tried := room[:0], others[:0]
	for at := range geom.CellsIn(cells) {
		for _, id := range s.Gates.At(at) {
			if p := s.Gates.All[id].Platform; s.closed[id] || slices.Contains(tried, id) || p != nil && p.Lift {
				continue
			}
			tried = append(tried, id)
			s.closed[id] = true
			if !works() {
				needed = append(needed, id)
			}
			s.closed[id] = false
		}
	}
	return s.GateSets.Of(needed...)
}

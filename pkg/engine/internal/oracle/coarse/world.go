package coarse

import (
	"image"
	"math"
	"slices"

	"raysmith/pkg/level"
)

// set holds entities or rules, by their indices.
type set uint64

func (s set) has(i int) bool { return s>>i&1 != 0 }

func (s *set) put(i int, in bool) {
	*s &^= 1 << i
	if in {
		*s |= 1 << i
	}
}

// state is a moment of play.
type state struct {
	// level counts from 0.
	level int
	cell  image.Point
	// aloft is set while the player is above the floor of their cell: in the air, or held up by the
	// edge of a cell beside it. perch is then the cell that they last stood on.
	aloft bool
	perch image.Point

	// gone holds what has been taken or killed, and the switches that are spent.
	hidden, gone set
	// open holds the doors that have been opened for good, and the platforms that have been sent.
	open, barred set
	// moving holds the platforms that the player may get to before they stop, and arriving the pillars that may be waiting for room.
	moving, arriving set
	spent            set
	counts           [12]int16

	// over is set once the player has left the level.
	over bool
}

// finished keeps no more than goes on to the next level.
func (w *world) finished(s state) state {
	left := state{level: s.level, over: true}
	for i, c := range w.counters {
		if c.lasting {
			left.counts[i] = s.counts[i]
		}
	}
	return left
}

// index finds the entity of a cell. It holds their indices plus one.
type index struct{ grid level.Grid }

func newIndex(l *level.Level) index { return index{level.NewGrid(l.Walls.Width, l.Walls.Height)} }

func (x *index) cover(area image.Rectangle, entity int) {
	for n := range area.Dx() * area.Dy() {
		x.grid.Set(area.Min.X+n%area.Dx(), area.Min.Y+n/area.Dx(), level.TextureID(entity+1))
	}
}

func (x *index) at(cell image.Point) (entity int, found bool) {
	entity = int(x.grid.At(cell.X, cell.Y)) - 1
	return entity, entity >= 0
}

// world is a level, and what follows from it.
type world struct {
	*level.Level
	jump bool
	// Triggers are kept apart, as one may cover a door.
	things, triggers index
	counters         []counter
	unclear          bool
}

func newWorld(l *level.Level, jump bool, counters []counter) *world {
	w := &world{Level: l, jump: jump, things: newIndex(l), triggers: newIndex(l), counters: counters}
	for i, e := range l.Entities {
		if e.Kind == level.Trigger {
			w.triggers.cover(e.Cells(), i)
		} else {
			w.things.cover(e.Cells(), i)
		}
	}
	return w
}

// begin returns the states that play can start in: one for each answer to the start rules.
func (w *world) begin(s state) []state {
	for i, e := range w.Entities {
		s.hidden.put(i, e.Hidden)
		if e.Kind == level.Player {
			s.cell = e.Cell()
		}
	}
	return w.runRules([]state{s}, func(_ state, when level.When) bool { return when.Event == level.OnStart })
}

// thing returns the entity of a cell, if it is in the world and of one of some kinds.
func (w *world) thing(s state, cell image.Point, kinds ...level.Kind) (int, bool) {
	i, ok := w.things.at(cell)
	return i, ok && !s.hidden.has(i) && !s.gone.has(i) && slices.Contains(kinds, w.Entities[i].Kind)
}

func (w *world) isWall(cell image.Point) bool {
	return !cell.In(w.Bounds()) || w.Walls.At(cell.X, cell.Y) != 0 || w.IsClosed(cell.X, cell.Y)
}

// admits says how certain it is that neither a wall, a door nor a pillar keeps the player out of a cell.
func (w *world) admits(s state, cell image.Point) Certainty {
	i, found := w.thing(s, cell, level.Door, level.Prop)
	switch {
	case w.isWall(cell):
		return Never
	case !found, w.Entities[i].Kind == level.Door && w.opens(s, i):
		return Surely
	case s.arriving.has(i):
		return Maybe
	}
	return Never
}

func (w *world) opens(s state, door int) bool {
	lock := w.Entities[door].Lock
	unlocked := lock == "" || s.open.has(door)
	for i := range w.Entities {
		e := &w.Entities[i]
		unlocked = unlocked || e.Kind == level.Key && e.Color == lock && s.gone.has(i)
	}
	return unlocked && !s.barred.has(door)
}

// floors returns the lowest and the highest that a cell's floor can be. They differ for a lift, and for a platform on its way.
func (w *world) floors(s state, cell image.Point) (low, high int) {
	own := w.FloorHeight(cell.X, cell.Y)
	i, found := w.thing(s, cell, level.Platform)
	if !found {
		return own, own
	}
	switch e := &w.Entities[i]; {
	case e.Lock == "" || s.moving.has(i):
		return min(own, e.Height), max(own, e.Height)
	case s.open.has(i):
		return e.Height, e.Height
	}
	return own, own
}

// roof returns the lowest ceiling of some cells.
func (w *world) roof(cells ...image.Point) int {
	lowest := math.MaxInt16
	for _, cell := range cells {
		if !w.IsSky(cell.X, cell.Y) {
			lowest = min(lowest, w.CeilingHeight(cell.X, cell.Y))
		}
	}
	return lowest
}

// gap is the distance between the edges of two cells.
func gap(a, b image.Point) float64 {
	return math.Hypot(float64(max(0, abs(a.X-b.X)-1)), float64(max(0, abs(a.Y-b.Y)-1)))
}

func abs(n int) int { return max(n, -n) }

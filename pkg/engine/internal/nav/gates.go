package nav

import (
	"image"

	"raysmith/pkg/engine"
	"raysmith/pkg/level"
)

// Gate is a locked door, or a cell in which a push wall can be.
type Gate struct {
	Cell image.Point
	// Door is nil for the cell of a push wall.
	Door *engine.Door
}

// Wall is a push wall.
type Wall struct {
	Entity int32
	// Home is the gate that it starts in.
	Home int32
	// Slides holds, for each side, the gates that it would move through if no other push wall were there.
	Slides [4][]int32
}

// surveyor holds what is needed only while a graph is built.
type surveyor struct {
	*Graph
	triggers map[image.Point][]int32
	links    []link
}

type link struct {
	from int32
	Edge
}

// readEntities notes the ids, and what each cell does to a player who enters it.
func (s *surveyor) readEntities() {
	entities := s.Level.Entities
	for i := len(entities) - 1; i >= 0; i-- {
		if id := entities[i].ID; id != "" {
			s.named[id] = int32(i)
		}
	}
	for i := range entities {
		e, entity := &entities[i], int32(i)
		at := e.Cell()
		if !at.In(s.Level.Bounds()) {
			continue
		}
		other, taken := s.portals[at]
		_, opens := s.Target(entity, level.Door)
		_, leads := s.Target(entity, level.Marker)
		switch {
		case e.Kind == level.Trigger && opens:
			s.triggers[at] = append(s.triggers[at], entity)
		case e.Kind == level.Exit && (!taken || entities[other].Kind != level.Exit), e.Kind == level.Teleporter && leads && !taken:
			s.portals[at], s.cells[s.index(at)].portal = entity, true
		}
	}
}

// openWorld makes the world that is tried, on a level of its own, and opens every gate in it.
func (s *surveyor) openWorld() {
	own := *s.Level
	own.Walls = own.Walls.Clone()
	s.World = engine.New(&own, s.Library, engine.Options{Everything: true})
	for _, d := range s.World.Doors() {
		if d.Open = engine.One; d.Lock != "" {
			s.addGate(Gate{d.Cell, d})
		}
	}
	for i := range own.Entities {
		if e := &own.Entities[i]; e.Kind == level.PushWall && own.Walls.At(e.Cell().X, e.Cell().Y) != 0 {
			home := s.cellGate(e.Cell())
			s.Walls = append(s.Walls, Wall{Entity: int32(i), Home: home})
			s.closed[home] = true
			s.setGate(home, false)
		}
	}
	for i := range s.Walls {
		w := &s.Walls[i]
		home := s.Gates[w.Home].Cell
		for way := range level.North + 1 {
			if behind := home.Sub(way.Step()); s.World.Contents(behind.X, behind.Y)&engine.HasWall != 0 {
				continue
			}
			for n := range s.World.SlideLength(home, way) {
				w.Slides[way] = append(w.Slides[way], s.cellGate(home.Add(way.Step().Mul(n+1))))
			}
		}
	}
}

func (s *surveyor) addGate(gate Gate) int32 {
	id := int32(len(s.Gates))
	s.Gates, s.closed = append(s.Gates, gate), append(s.closed, false)
	s.gateAt[gate.Cell] = append(s.gateAt[gate.Cell], id)
	s.cells[s.index(gate.Cell)].gated = true
	return id
}

// cellGate returns the gate that is a whole cell, which it adds where there is none.
func (s *surveyor) cellGate(at image.Point) int32 {
	for _, id := range s.gateAt[at] {
		if s.Gates[id].Door == nil {
			return id
		}
	}
	return s.addGate(Gate{Cell: at})
}

// DoorGate returns the gate of the locked door in a cell.
func (g *Graph) DoorGate(at image.Point) (int32, bool) {
	for _, id := range g.gateAt[at] {
		if g.Gates[id].Door != nil {
			return id, true
		}
	}
	return 0, false
}

// setGate closes or opens a gate in the world that is tried.
func (g *Graph) setGate(id int32, closed bool) {
	if g.closed[id] == closed {
		return
	}
	g.closed[id] = closed
	gate, wall, open := g.Gates[id], level.TextureID(0), engine.One
	if closed {
		wall, open = 1, 0
	}
	if gate.Door != nil {
		gate.Door.Open = open
		return
	}
	g.World.Level().Walls.Set(gate.Cell.X, gate.Cell.Y, wall)
	// An edit lines up the doors beside it anew, but a push wall that moves does not.
	var room [9]bool
	lines, around := room[:0], Around(middle(gate.Cell), engine.One)
	for at := range CellsIn(around) {
		d := g.World.DoorAt(at)
		lines = append(lines, d != nil && d.NorthSouth)
	}
	g.World.CellsEdited(around.Inset(1))
	for at := range CellsIn(around) {
		if d := g.World.DoorAt(at); d != nil {
			d.NorthSouth = lines[0]
		}
		lines = lines[1:]
	}
}

// With calls f while the given gates are closed in World.
func (g *Graph) With(closed []bool, f func()) {
	for id := range g.Gates {
		g.setGate(int32(id), closed[id])
	}
	f()
	for id := range g.Gates {
		g.setGate(int32(id), false)
	}
}

// ClosedAtStart says which gates are closed before anything has happened.
func (g *Graph) ClosedAtStart() []bool {
	closed := make([]bool, len(g.Gates))
	for id, gate := range g.Gates {
		closed[id] = gate.Door != nil
	}
	for _, w := range g.Walls {
		closed[w.Home] = true
	}
	return closed
}

// needs returns the gates in some cells that make works fail, each closed by itself.
func (g *Graph) needs(cells image.Rectangle, works func() bool) List {
	var room [8]int32
	needed := room[:0]
	for at := range CellsIn(cells) {
		if !g.cell(at).gated {
			continue
		}
		for _, id := range g.gateAt[at] {
			if g.setGate(id, true); !works() {
				needed = append(needed, id)
			}
			g.setGate(id, false)
		}
	}
	return g.Intern(needed...)
}

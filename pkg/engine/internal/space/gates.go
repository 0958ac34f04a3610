package space

import (
	"image"

	"raysmith/pkg/engine/internal/geom"
)

// Gate is something that can be open or closed during play: a locked door, or a cell in which a push wall can be.
type Gate struct {
	Cell image.Point
	// Door is nil for a whole cell.
	Door *Door
}

// Gates supposes each gate of a space to be open or closed, whatever it is now.
// Gates are numbered from 0 as they are added. A door that is no gate counts as open.
type Gates struct {
	All []Gate
	// closed says which are closed in a view, by number. Those past its end are open.
	closed []bool

	space *Space
	// gated marks the cells that have an entry in at.
	gated []bool
	at    map[image.Point][]int32
}

// NewGates returns no gates yet.
func NewGates(s *Space) *Gates {
	return &Gates{space: s, gated: make([]bool, len(s.contents)), at: map[image.Point][]int32{}}
}

// Add returns a gate's number. A gate that was added before keeps its number.
func (g *Gates) Add(gate Gate) int32 {
	if id, ok := g.Find(gate); ok {
		return id
	}
	id := int32(len(g.All))
	g.All = append(g.All, gate)
	g.at[gate.Cell] = append(g.at[gate.Cell], id)
	g.gated[g.space.index(gate.Cell)] = true
	return id
}

// Find returns a gate's number.
func (g *Gates) Find(gate Gate) (int32, bool) {
	for _, id := range g.At(gate.Cell) {
		if g.All[id] == gate {
			return id, true
		}
	}
	return 0, false
}

// At returns the numbers of the gates in a cell.
func (g *Gates) At(cell image.Point) []int32 {
	if !cell.In(g.space.bounds) || !g.gated[g.space.index(cell)] {
		return nil
	}
	return g.at[cell]
}

// View shows the space with the given gates closed, and the others open. It keeps closed, and sees changes to it.
func (g *Gates) View(closed []bool) View {
	supposed := *g
	supposed.closed = closed
	return View{space: g.space, gates: &supposed}
}

func (g *Gates) isClosed(id int32) bool { return int(id) < len(g.closed) && g.closed[id] }

func (g *Gates) contents(cell image.Point, now Contents) Contents {
	id, ok := g.Find(Gate{Cell: cell})
	switch {
	case !ok:
		return now
	case g.isClosed(id):
		return now | HasWall
	}
	return now &^ HasWall
}

func (g *Gates) opening(d *Door) geom.Fixed {
	if id, ok := g.Find(Gate{d.Cell, d}); ok && g.isClosed(id) {
		return 0
	}
	return geom.One
}

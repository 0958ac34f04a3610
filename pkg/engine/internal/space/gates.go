package space

import (
	"image"

	"raysmith/pkg/engine/internal/geom"
)

// Gate is something that can be open or closed during play: a locked door, a cell in which a push wall can be,
// a solid prop that comes or goes, or one end of a platform's travel, which is open while the platform is there or would come.
type Gate struct {
	Cell image.Point
	// Door, Prop and Platform are nil for a whole cell. Far says which of a platform's ends it is.
	Door     *Door
	Prop     *Prop
	Platform *Platform
	Far      bool
}

// Gates lets a planner suppose each gate of a space to be open or closed, whatever it is now.
// Gates are numbered from 0 as they are added. A door that is no gate counts as open.
type Gates struct {
	All []Gate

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
	cells := geom.CellRect(gate.Cell)
	if gate.Platform != nil {
		cells = gate.Platform.Cells
	}
	if gate.Prop != nil {
		cells = geom.Around(gate.Prop.Pos, gate.Prop.Radius).Intersect(g.space.bounds)
	}
	for cell := range geom.CellsIn(cells) {
		g.at[cell] = append(g.at[cell], id)
		g.gated[g.space.index(cell)] = true
	}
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

// View shows the space with the given gates closed, by number, and all others open. It sees later changes to closed.
func (g *Gates) View(closed []bool) View {
	return View{space: g.space, supposed: &supposition{g, closed}}
}

// supposition says which gates are closed.
type supposition struct {
	*Gates
	closed []bool
}

func (s *supposition) isClosed(id int32) bool { return int(id) < len(s.closed) && s.closed[id] }

func (s *supposition) contents(cell image.Point, now Contents) Contents {
	id, ok := s.Find(Gate{Cell: cell})
	switch {
	case !ok:
		return now
	case s.isClosed(id):
		return now | HasWall
	}
	return now &^ HasWall
}

func (s *supposition) opening(d *Door) geom.Fixed {
	if id, ok := s.Find(Gate{Cell: d.Cell, Door: d}); ok && s.isClosed(id) {
		return 0
	}
	return geom.One
}

// GateOf is the gate that is closed while a prop is in the world.
func GateOf(p *Prop) Gate { return Gate{Cell: p.Pos.Cell(), Prop: p} }

// EndOf is the gate of one end of a platform's travel.
func EndOf(p *Platform, far bool) Gate { return Gate{Cell: p.Cells.Min, Platform: p, Far: far} }

// offset puts a platform at its lower end, where it hides least, unless that end is closed.
func (s *supposition) offset(p *Platform) geom.Fixed {
	lowIsFar := p.Far < p.Home
	if id, ok := s.Find(EndOf(p, lowIsFar)); ok && s.isClosed(id) {
		return p.OffsetAt(!lowIsFar)
	}
	return p.OffsetAt(lowIsFar)
}

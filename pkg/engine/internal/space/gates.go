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
	// lists holds the gates of each cell that has any. listOf holds a cell's place in it, where 0 is the empty list.
	lists  [][]int32
	listOf []int32
	// wallOf holds, for each cell, one more than the number of the gate that is the whole of it, or 0. It is nil until there is one.
	wallOf []int32
}

// NewGates returns no gates yet.
func NewGates(s *Space) *Gates {
	return &Gates{space: s, lists: [][]int32{nil}}
}

// Add returns a gate's number. A gate that was added before keeps its number.
func (g *Gates) Add(gate Gate) int32 {
	if id, ok := g.Find(gate); ok {
		return id
	}
	if g.listOf == nil {
		g.listOf = make([]int32, len(g.space.contents))
	}
	id := int32(len(g.All))
	g.All = append(g.All, gate)
	if gate == (Gate{Cell: gate.Cell}) {
		if g.wallOf == nil {
			g.wallOf = make([]int32, len(g.space.contents))
		}
		g.wallOf[g.space.index(gate.Cell)] = id + 1
	}
	cells := geom.CellRect(gate.Cell)
	if gate.Platform != nil {
		cells = gate.Platform.Cells
	}
	if gate.Prop != nil {
		cells = geom.Around(gate.Prop.Pos, gate.Prop.Radius).Intersect(g.space.bounds)
	}
	for cell := range geom.CellsIn(cells) {
		list := &g.listOf[g.space.index(cell)]
		if *list == 0 {
			*list = int32(len(g.lists))
			g.lists = append(g.lists, nil)
		}
		g.lists[*list] = append(g.lists[*list], id)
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
	if g.listOf == nil || !cell.In(g.space.bounds) {
		return nil
	}
	return g.lists[g.listOf[g.space.index(cell)]]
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
	if s.wallOf == nil || !cell.In(s.space.bounds) {
		return now
	}
	switch id := s.wallOf[s.space.index(cell)] - 1; {
	case id < 0:
		return now
	case s.isClosed(id):
		return now | HasWall
	default:
		return now &^ HasWall
	}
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

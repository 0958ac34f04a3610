package nav

import (
	"image"
	"slices"

	"raysmith/pkg/engine/internal/geom"
	"raysmith/pkg/engine/internal/space"
)

// doorstep is how far a body goes into a cell in order to enter it.
const doorstep = geom.One / 32

// link is an edge, and the node that it leaves.
type link struct {
	from int32
	Edge
}

func (s *surveyor) linkNodes() {
	for at := range geom.CellsIn(s.Space.Bounds()) {
		c := s.cell(at)
		if c.shape != plainCell {
			continue
		}
		for _, step := range [...]image.Point{{1, 0}, {0, 1}} {
			if next := s.cell(at.Add(step)); next.shape == plainCell {
				s.link(c.first, next.first, s.GateSets.Union(s.Nodes[c.first].Gates, s.Nodes[next.first].Gates))
			}
		}
	}
	for _, at := range s.Cluttered {
		if s.ctx.Err() != nil {
			return
		}
		l := &s.lattices[s.cell(at).first/(side*side)]
		for i := range side * side {
			s.linkSlot(at.Mul(side).Add(image.Pt(i%side, i/side)), &l.links[i], l.known)
		}
		if l.key != "" {
			s.memo.keep(l.key, l.pattern)
		}
	}
}

// slot returns the node at a place on the fine grid that all lattices lie on. A plain cell's node is at all of its places.
func (g *Graph) slot(at image.Point) (node int32, plain bool) {
	if at.X < 0 || at.Y < 0 {
		return -1, false
	}
	switch c := g.cell(at.Div(side)); c.shape {
	case plainCell:
		return c.first, true
	case latticeCell:
		return g.slots[int(c.first)+at.Y%side*side+at.X%side], false
	}
	return -1, false
}

// linkSlot links a node to those round it. linked has a bit for each, which it reads where they are known, and otherwise sets.
func (s *surveyor) linkSlot(at image.Point, linked *uint16, known bool) {
	node, _ := s.slot(at)
	if node < 0 {
		return
	}
	var room [8]int32
	tried := room[:0]
	for i := range 9 {
		if known && *linked>>i&1 == 0 {
			continue
		}
		other, plain := s.slot(at.Add(image.Pt(i%3-1, i/3-1)))
		if known {
			s.link(node, other, 0)
		} else if (plain || other > node) && !slices.Contains(tried, other) {
			tried = append(tried, other)
			if s.tryLink(node, other) {
				*linked |= 1 << i
			}
		}
	}
}

// tryLink links two nodes if a body can walk from each to the other.
func (s *surveyor) tryLink(a, b int32) bool {
	from, to := s.Nodes[a].Pos, s.Nodes[b].Pos
	if p, q := from.Cell(), to.Cell(); p.X != q.X && p.Y != q.Y && (s.acts(image.Pt(p.X, q.Y)) || s.acts(image.Pt(q.X, p.Y))) {
		return false // it would enter one of the cells between
	}
	works := func(v space.View) bool { return walks(v, from, to) && walks(v, to, from) }
	if !works(s.Open) {
		return false
	}
	ends := s.GateSets.Union(s.Nodes[a].Gates, s.Nodes[b].Gates)
	s.link(a, b, s.GateSets.Union(ends, s.needs(geom.Span(from, to, bodyReach), works)))
	return true
}

// acts reports whether entering a cell does something that matters to the way on.
func (s *surveyor) acts(at image.Point) bool {
	return s.cell(at).portal || len(s.triggers) > 0 && s.triggers[at] != nil
}

// walks reports whether a body that heads for a place nearby gets there, if need be by sliding a little.
func walks(v space.View, from, to geom.Vec) bool {
	const brush, tries = geom.One / 16, 3
	if v.Passable(from, to, 0) {
		return true
	}
	if !v.Passable(from, to, brush) {
		return false
	}
	for range tries {
		from = v.Move(from, to.Sub(from))
		if geom.Distance(from, to) < geom.One/256 {
			return true
		}
	}
	return false
}

func (s *surveyor) link(a, b int32, gates GateSet) {
	s.step(a, b, gates)
	s.step(b, a, gates)
}

// step adds an edge, and the sites of what lies in a cell that it enters.
func (s *surveyor) step(from, to int32, gates GateSet) {
	a, b := s.Nodes[from], s.Nodes[to]
	at := b.Pos.Cell()
	if at == a.Pos.Cell() || b.Passive == 0 && !s.cell(at).portal {
		s.links = append(s.links, link{from, Edge{to, gates}})
		return
	}
	site := Site{Node: from, Then: to, At: b.Pos, Aim: b.Pos, Gates: gates}
	if portal, ok := s.Rules.Portal(at); ok {
		site.Event = portal
		site.Passive = s.EventSets.Union(s.EventSets.Of(s.triggers[at]...), s.keysAt(threshold(a.Pos, b.Pos), gates))
		s.Sites = append(s.Sites, site)
		return
	}
	s.links = append(s.links, link{from, Edge{to, gates}})
	if !s.cell(a.Pos.Cell()).portal {
		for _, site.Event = range s.triggers[at] {
			s.Sites = append(s.Sites, site)
		}
	}
}

// threshold is where a body that walks from one place to another has just come into the other's cell.
func threshold(from, to geom.Vec) geom.Vec {
	p := from
	for p.Cell() != to.Cell() && geom.Distance(p, to) > doorstep {
		p = geom.Toward(p, to, doorstep)
	}
	return p
}

// sortEdges groups the edges by the node that they leave.
func (s *surveyor) sortEdges() {
	s.edgeStart = make([]int32, len(s.Nodes)+2)
	for _, l := range s.links {
		s.edgeStart[l.from+2]++
	}
	for i := 2; i < len(s.edgeStart); i++ {
		s.edgeStart[i] += s.edgeStart[i-1]
	}
	s.edges = make([]Edge, len(s.links))
	for _, l := range s.links {
		s.edges[s.edgeStart[l.from+1]] = l.Edge
		s.edgeStart[l.from+1]++
	}
}

package nav

import (
	"image"
	"slices"

	"raysmith/pkg/engine/internal/geom"
	"raysmith/pkg/engine/internal/logic"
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
				s.link(c.first, next.first, s.GateSets.Union(s.Nodes[c.first].Gates, s.Nodes[next.first].Gates), both)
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
	s.linkDecks()
	s.linkSteppingStones()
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

// linkSlot links a node to those round it. passages has two bits for each, which it reads where they are known, and otherwise sets.
func (s *surveyor) linkSlot(at image.Point, passages *uint32, known bool) {
	node, _ := s.slot(at)
	if node < 0 {
		return
	}
	var room [8]int32
	tried := room[:0]
	for i := range 9 {
		ways := passage(*passages >> (2 * i) & uint32(both))
		if known && ways == 0 {
			continue
		}
		other, plain := s.slot(at.Add(image.Pt(i%3-1, i/3-1)))
		if known {
			s.link(node, other, 0, ways)
		} else if (plain || other > node) && !slices.Contains(tried, other) {
			tried = append(tried, other)
			*passages |= uint32(s.tryLink(node, other)) << (2 * i)
		}
	}
}

// tryLink links two nodes in each direction that a body can go.
func (s *surveyor) tryLink(a, b int32) passage {
	from, to := s.Nodes[a].Pos, s.Nodes[b].Pos
	if p, q := from.Cell(), to.Cell(); p.X != q.X && p.Y != q.Y && (s.cell(image.Pt(p.X, q.Y)).entered || s.cell(image.Pt(q.X, p.Y)).entered) {
		return 0 // it would enter one of the cells between
	}
	ways := s.tryPassage(s.body, from, to)
	if ways != 0 {
		works := func() bool { return s.tryPassage(s.body, from, to)&ways == ways }
		ends := s.GateSets.Union(s.Nodes[a].Gates, s.Nodes[b].Gates)
		s.link(a, b, s.GateSets.Union(ends, s.needs(geom.Span(from, to, bodyReach), works)), ways)
	}
	return ways
}

func (s *surveyor) link(a, b int32, gates GateSet, ways passage) {
	motion := Drop
	if ways == both {
		motion = Walk
	}
	if ways&forth != 0 {
		s.step(a, b, gates, motion)
	}
	if ways&back != 0 {
		s.step(b, a, gates, motion)
	}
}

// step adds an edge, or a site where it leads into the area of something that branches. It also adds the sites of helpful triggers.
func (s *surveyor) step(from, to int32, gates GateSet, motion Motion) {
	a, b := &s.Nodes[from], &s.Nodes[to]
	if a.Harm|b.Harm != 0 {
		gates = s.GateSets.Union(gates, s.GateSets.Union(a.Gates, b.Gates)) // a remembered lattice knows nothing of its floor
	}
	if motion >= Drop && s.needsLuck(from, to, motion) {
		gates = s.daring(gates)
	}
	if a.Forced|b.Forced|b.Passive == 0 {
		s.links = append(s.links, link{from, Edge{To: to, Gates: gates, Motion: motion}})
		return
	}
	site := Site{Node: from, Then: to, At: b.Pos, Aim: b.Pos, Gates: gates, Motion: motion}
	site.Forced = s.EventSets.Without(b.Forced, func(e logic.Event) bool { return s.EventSets.Has(a.Forced, e) })
	if site.Forced != 0 {
		events := s.InOrder(site.Forced, b.Pos.Cell())
		site.Event = events[len(events)-1]
		site.Passive = s.passiveAt(threshold(a.Pos, b.Pos), b.Z, gates)
		s.Sites = append(s.Sites, site)
		return
	}
	if a.Forced != b.Forced {
		motion = max(motion, StepOut)
	}
	s.links = append(s.links, link{from, Edge{To: to, Gates: gates, Motion: motion}})
	for _, site.Event = range s.EventSets.Members(b.Passive) {
		if !motion.OneWay() && site.Event.Cause() == logic.Enter && !s.EventSets.Has(a.Passive, site.Event) {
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
	if p.Cell() != to.Cell() || from.Cell() == to.Cell() {
		return to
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

package nav

import (
	"cmp"
	"image"
	"slices"

	"raysmith/pkg/engine/internal/geom"
	"raysmith/pkg/engine/internal/logic"
	"raysmith/pkg/engine/internal/space"
)

const (
	// side is how many nodes a lattice has along a cell's edge. It is odd, so that one is in the middle.
	side = 5
	// mostNudge is a little over half the diagonal of the lattice, so that every free place has a node near it.
	mostNudge = geom.One * 3 / 20
	// bodyReach covers what a body can touch.
	bodyReach = space.BodyRadius + geom.One/64
)

func (s *surveyor) placeNodes() {
	const edgesOfPlain, edgesInLattice = 4, 5
	s.Nodes = make([]Node, 0, s.openCells+side*side*len(s.Cluttered))
	s.slots = make([]int32, 0, side*side*len(s.Cluttered))
	s.links = make([]link, 0, edgesOfPlain*s.openCells+edgesInLattice*side*side*len(s.Cluttered))
	for at := range geom.CellsIn(s.Space.Bounds()) {
		switch c := &s.cells[s.index(at)]; {
		case c.shape == plainCell:
			c.first = s.addNode(geom.Center(at))
		case c.shape == platformCell:
			s.placeDecks(at)
		case c.shape == latticeCell && s.ctx.Err() != nil:
			return
		case c.shape == latticeCell:
			c.first = int32(len(s.slots))
			s.placeLattice(at)
		}
	}
}

func (s *surveyor) placeLattice(at image.Point) {
	l := s.newLattice(at)
	s.lattices = append(s.lattices, l)
	middle := geom.Center(at)
	for i := range side * side {
		if !l.known {
			offset := geom.Vec{X: geom.Fixed(i%side-side/2) * geom.One / side, Y: geom.Fixed(i/side-side/2) * geom.One / side}
			if p, ok := s.body.Nudge(middle.Add(offset), mostNudge); ok && p.Cell() == at {
				l.fits |= 1 << i
				l.offsets[i] = [2]int32{int32(p.X - middle.X), int32(p.Y - middle.Y)}
			}
		}
		node := int32(-1)
		if l.fits>>i&1 != 0 {
			node = s.addNode(middle.Add(geom.Vec{X: geom.Fixed(l.offsets[i][0]), Y: geom.Fixed(l.offsets[i][1])}))
		}
		s.slots = append(s.slots, node)
	}
}

func (s *surveyor) addNode(p geom.Vec) int32 {
	n := Node{Pos: p, Z: s.body.Stand(p)}
	n.Gates = s.needs(geom.Around(p, bodyReach), func() bool { return s.body.Fits(p) })
	n.Passive = s.passiveAt(p, n.Z, n.Gates)
	n.Forced = s.forcedAt(p, n.Z)
	s.wade(&n)
	s.Nodes = append(s.Nodes, n)
	return int32(len(s.Nodes) - 1)
}

// placeStarts puts a node where the engine would put the player, for each start.
func (s *surveyor) placeStarts() {
	closed := s.ClosedAtStart()
	for _, p := range s.Space.Platforms() {
		if !p.Cells.Empty() {
			closed[s.EndGate(p, true)] = true // a lift is at home too
		}
	}
	atStart := s.Gates.View(closed)
	for _, start := range s.starts {
		node := int32(-1)
		if p, fits := atStart.NearestFree(start); fits {
			node = s.attach(p)[0]
		}
		s.Starts = append(s.Starts, node)
	}
}

// placeArrivals does the same for each marker that a rule moves the player to.
func (s *surveyor) placeArrivals() {
	for _, event := range s.Model.Events {
		for action := range s.Rules.Actions(event) {
			if action.Verb == logic.Teleport && s.Arrivals[action.Entity] == nil {
				s.Arrivals[action.Entity] = s.arrivals(geom.At(s.level.Entities[action.Entity].Pos()))
			}
		}
	}
}

// arrivals returns the node at a marker, and then where a body is put when each gate there is closed.
func (s *surveyor) arrivals(marker geom.Vec) []int32 {
	p, ok := s.Open.NearestFree(marker)
	if !ok {
		return nil
	}
	nodes := s.attach(p)
	for _, id := range s.Obstacles(nodes[0]) {
		s.closed[id] = true
		p, ok := s.trial.NearestFree(marker)
		s.closed[id] = false
		if ok {
			nodes = append(nodes, s.attach(p)...)
		}
	}
	return nodes
}

// attach adds a node at a place where a body fits, and links it to the nodes near it.
// On a platform it takes the nearest node instead, and that node's twin.
func (s *surveyor) attach(p geom.Vec) []int32 {
	if nodes := s.onDecks[p.Cell()]; len(nodes) > 0 {
		nearest := slices.MinFunc(nodes, func(a, b int32) int {
			return cmp.Compare(geom.Distance(s.Nodes[a].Pos, p), geom.Distance(s.Nodes[b].Pos, p))
		})
		if twin, ok := s.twins[nearest]; ok {
			return []int32{nearest, twin}
		}
		return []int32{nearest}
	}
	if q, fits := s.body.Nudge(p, bodyReach); fits {
		p = q // off the edge of a platform
	}
	node := s.addNode(p)
	for other := range s.NodesIn(geom.Around(p, geom.One/side)) {
		at := s.Nodes[other].Pos
		if shape := s.cell(at.Cell()).shape; shape == plainCell || shape == latticeCell && geom.Distance(p, at) < 2*geom.One/side {
			s.tryLink(node, other)
		}
	}
	return []int32{node}
}

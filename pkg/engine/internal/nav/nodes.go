package nav

import (
	"image"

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
			if p, ok := s.Open.Nudge(middle.Add(offset), mostNudge); ok && p.Cell() == at {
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
	n := Node{Pos: p, Gates: s.needs(geom.Around(p, bodyReach), func(v space.View) bool { return v.Fits(p) })}
	if len(s.triggers) > 0 {
		n.Passive = s.EventSets.Of(s.triggers[p.Cell()]...)
	}
	if s.cell(p.Cell()).shape == latticeCell {
		n.Passive = s.EventSets.Union(n.Passive, s.keysAt(p, n.Gates))
	}
	s.Nodes = append(s.Nodes, n)
	return int32(len(s.Nodes) - 1)
}

// keysAt returns the keys that a body at p picks up whenever the given gates are open.
func (s *surveyor) keysAt(p geom.Vec, open GateSet) EventSet {
	if len(s.keys) == 0 {
		return 0
	}
	var taken []logic.Event
	for at := range geom.CellsIn(geom.Around(p, space.PickupReach)) {
		for _, key := range s.keys[at] {
			place := s.place(key)
			reaches := func(v space.View) bool { return v.Reaches(p, place, space.PickupReach) }
			if reaches(s.Open) && s.GateSets.Union(open, s.needs(geom.Span(p, place, 0), reaches)) == open {
				taken = append(taken, key)
			}
		}
	}
	return s.EventSets.Of(taken...)
}

// placeStarts puts a node where the engine would put the player, for each start.
func (s *surveyor) placeStarts() {
	atStart := s.Gates.View(s.ClosedAtStart())
	for _, start := range s.starts {
		node := int32(-1)
		if p, fits := atStart.NearestFree(start); fits {
			node = s.attach(p)
		}
		s.Starts = append(s.Starts, node)
	}
}

// placeArrivals does the same for each marker that a rule moves the player to.
func (s *surveyor) placeArrivals() {
	for event := range s.Rules.Events {
		if action, ok := s.Rules.Find(event, logic.Teleport); ok && s.Arrivals[action.Entity] == nil {
			s.Arrivals[action.Entity] = s.arrivals(geom.At(s.level.Entities[action.Entity].Pos()))
		}
	}
}

// arrivals returns the node at a marker, and then where a body is put when each gate there is closed.
func (s *surveyor) arrivals(marker geom.Vec) []int32 {
	p, ok := s.Open.NearestFree(marker)
	if !ok {
		return nil
	}
	nodes := []int32{s.attach(p)}
	for _, id := range s.GateSets.Members(s.Nodes[nodes[0]].Gates) {
		s.closed[id] = true
		p, ok := s.trial.NearestFree(marker)
		s.closed[id] = false
		if ok {
			nodes = append(nodes, s.attach(p))
		}
	}
	return nodes
}

// attach adds a node at a place where a body fits, and links it to the nodes near it.
func (s *surveyor) attach(p geom.Vec) int32 {
	node := s.addNode(p)
	for other := range s.NodesIn(geom.Around(p, geom.One/side)) {
		at := s.Nodes[other].Pos
		if s.cell(at.Cell()).shape == plainCell || geom.Distance(p, at) < 2*geom.One/side {
			s.tryLink(node, other)
		}
	}
	return node
}

package nav

import (
	"context"
	"image"

	"raysmith/pkg/engine"
	"raysmith/pkg/level"
)

const (
	// side is how many nodes a lattice has along a cell's edge. It is odd, so that one is in the middle.
	side = 5
	// mostNudge is a little over half the diagonal of the lattice, so that every free place has a node near it.
	mostNudge = engine.One * 3 / 20
	// elbow is how near a cell an obstacle can be and leave it plain: a body then fits
	// anywhere in the cell but along its edges, and can walk from its middle to all of that.
	elbow = engine.One / 8
	// bodyReach covers what a body can touch.
	bodyReach = engine.BodyRadius + engine.One/64
	// mostClutter bounds a survey's work: each lattice counts once, and once more for each obstacle near it.
	mostClutter = 150_000
)

// shapeCells decides which cells are lattices. It reports false where there are too many.
func (s *surveyor) shapeCells() bool {
	w, bounds := s.World, s.Level.Bounds()
	for at := range CellsIn(bounds) {
		if w.Contents(at.X, at.Y)&engine.HasWall == 0 {
			s.cells[s.index(at)].shape = plainCell
		}
	}
	work := 0
	clutter := func(at image.Point) {
		if work++; s.cell(at).shape == plainCell {
			s.cells[s.index(at)].shape = latticeCell
			s.Cluttered = append(s.Cluttered, at)
			work++
		}
	}
	disc := func(p engine.Vec, radius engine.Fixed) {
		for at := range CellsIn(Around(p, radius)) {
			if Distance(p, within(at, p, 0)) < radius {
				clutter(at)
			}
		}
	}
	for _, gate := range s.Gates {
		if gate.Door != nil {
			s.clutterAlong(gate.Door, clutter)
		}
	}
	for at := range CellsIn(bounds) {
		if w.Contents(at.X, at.Y)&engine.HasSegments != 0 && work <= mostClutter {
			for _, i := range w.SegmentsAt(at.X, at.Y) {
				s.clutterBeside(at, w.Segments()[i], clutter)
			}
		}
	}
	for t := range w.ThingsIn(bounds) {
		if t.Radius > 0 {
			disc(t.Pos, t.Radius+elbow)
		} else if t.Kind == level.Key {
			disc(t.Pos, engine.PickupReach) // so that walking past a key can be told from walking over it
		}
	}
	return work <= mostClutter
}

// clutterAlong marks a door's cell, and the cells at the ends of its leaf.
func (s *surveyor) clutterAlong(d *engine.Door, clutter func(image.Point)) {
	along := image.Pt(1, 0)
	if d.NorthSouth {
		along = image.Pt(0, 1)
	}
	clutter(d.Cell)
	clutter(d.Cell.Add(along))
	clutter(d.Cell.Sub(along))
}

// clutterBeside marks a cell that a segment touches, and those of its neighbours that the segment comes near.
func (s *surveyor) clutterBeside(at image.Point, segment engine.Segment, clutter func(image.Point)) {
	clutter(at)
	for next := range CellsIn(Around(middle(at), engine.One)) {
		if s.cell(next).shape == plainCell && crosses(segment.From, segment.To, next, elbow) {
			clutter(next)
		}
	}
}

// crosses reports whether the line between two places meets a cell that is grown by a margin.
func crosses(a, b engine.Vec, at image.Point, margin engine.Fixed) bool {
	if !at.In(span(a, b, margin)) {
		return false
	}
	line, offset := b.Sub(a), middle(at).Sub(a)
	aside := line.X*offset.Y - line.Y*offset.X
	return max(aside, -aside) <= (engine.One/2+margin)*(max(line.X, -line.X)+max(line.Y, -line.Y))
}

// within returns the place nearest to p that is in a cell, at least inset from its edges.
func within(at image.Point, p engine.Vec, inset engine.Fixed) engine.Vec {
	m, half := middle(at), engine.One/2-inset
	return engine.Vec{X: max(m.X-half, min(p.X, m.X+half)), Y: max(m.Y-half, min(p.Y, m.Y+half))}
}

func (s *surveyor) placeNodes(ctx context.Context) {
	for at := range CellsIn(s.Level.Bounds()) {
		switch c := &s.cells[s.index(at)]; {
		case c.shape == plainCell:
			c.first = s.addNode(middle(at))
		case c.shape == latticeCell && ctx.Err() != nil:
			return
		case c.shape == latticeCell:
			c.first = int32(len(s.slots))
			for slot := range CellsIn(image.Rect(-side/2, -side/2, side/2+1, side/2+1)) {
				offset := engine.Vec{X: engine.Fixed(slot.X) * engine.One / side, Y: engine.Fixed(slot.Y) * engine.One / side}
				node := int32(-1)
				if p, ok := s.World.Nudge(middle(at).Add(offset), mostNudge, 0); ok && p.Cell() == at {
					node = s.addNode(p)
				}
				s.slots = append(s.slots, node)
			}
		}
	}
}

func (s *surveyor) addNode(p engine.Vec) int32 {
	n := Node{Pos: p, Gates: s.needs(Around(p, bodyReach), func() bool { return s.World.Fits(p, 0) })}
	if len(s.triggers) > 0 {
		n.Gives = s.Intern(s.triggers[p.Cell()]...)
	}
	if s.cell(p.Cell()).shape == latticeCell {
		n.Gives = s.Union(n.Gives, s.keysAt(p, n.Gates))
	}
	s.Nodes = append(s.Nodes, n)
	return int32(len(s.Nodes) - 1)
}

// keysAt lists the keys that a body at p picks up whenever the given gates are open.
func (s *surveyor) keysAt(p engine.Vec, open List) List {
	var near []*engine.Thing
	for t := range s.World.ThingsIn(Around(p, engine.PickupReach)) {
		if t.Kind == level.Key {
			near = append(near, t)
		}
	}
	var keys []int32
	for _, t := range near {
		reaches := func() bool { return s.World.Reaches(p, t.Pos, engine.PickupReach) }
		if reaches() && s.Union(open, s.needs(span(p, t.Pos, 0), reaches)) == open {
			keys = append(keys, int32(t.Entity))
		}
	}
	return s.Intern(keys...)
}

// placeStarts puts a node where the engine would put the player, for each start and each teleporter.
func (s *surveyor) placeStarts(starts []engine.Vec) {
	places, fits := make([]engine.Vec, len(starts)), make([]bool, len(starts))
	s.With(s.ClosedAtStart(), func() {
		for i, p := range starts {
			places[i], fits[i] = s.World.NearestFree(p, 0)
		}
	})
	for i, p := range places {
		if s.Starts = append(s.Starts, -1); fits[i] {
			s.Starts[i] = s.attach(p)
		}
	}
	byMarker := map[int32][]int32{}
	for i := range s.Level.Entities {
		e, entity := &s.Level.Entities[i], int32(i)
		if portal, ok := s.portals[e.Cell()]; ok && portal == entity && e.Kind == level.Teleporter {
			marker, _ := s.Target(entity, level.Marker)
			if byMarker[marker] == nil {
				byMarker[marker] = s.arrivals(engine.At(s.Level.Entities[marker].Pos()))
			}
			s.Arrivals[entity] = byMarker[marker]
		}
	}
}

// arrivals returns the node at a marker, and then where a body is put when each gate there is closed.
func (s *surveyor) arrivals(marker engine.Vec) []int32 {
	p, ok := s.World.NearestFree(marker, 0)
	if !ok {
		return nil
	}
	nodes := []int32{s.attach(p)}
	for _, id := range s.Members(s.Nodes[nodes[0]].Gates) {
		s.setGate(id, true)
		p, ok := s.World.NearestFree(marker, 0)
		if s.setGate(id, false); ok {
			nodes = append(nodes, s.attach(p))
		}
	}
	return nodes
}

// attach adds a node at a place where a body fits, and links it to the nodes near it.
func (s *surveyor) attach(p engine.Vec) int32 {
	node := s.addNode(p)
	for other := range s.NodesIn(Around(p, engine.One/side)) {
		at := s.Nodes[other].Pos
		if s.cell(at.Cell()).shape == plainCell || Distance(p, at) < 2*engine.One/side {
			s.tryLink(node, other)
		}
	}
	return node
}

package nav

import (
	"image"

	"raysmith/pkg/engine/internal/geom"
	"raysmith/pkg/engine/internal/space"
)

// A platform's cell has two sets of nodes, one for each end of its travel. They keep so far
// from its edges that a body there touches no other cell, and the nodes round it keep off it.

// deckReach is how far apart two nodes can be and be linked, where one is on a platform.
const deckReach = geom.One * 2 / 3

// deck is a platform at one of its ends.
type deck struct {
	platform *space.Platform
	far      bool
}

// Twin returns the node at the same place as one on a platform, at the platform's other end.
func (g *Graph) Twin(node int32) (int32, bool) {
	twin, ok := g.twins[node]
	return twin, ok
}

// EndGate returns the gate that is open while a platform is at one of its ends.
func (g *Graph) EndGate(p *space.Platform, far bool) int32 {
	id, _ := g.Gates.Find(space.EndOf(p, far))
	return id
}

// with calls try while the platforms of some nodes are at those nodes' ends. A body may use platforms only if one of them is on one.
func (s *surveyor) with(try func(), nodes ...int32) {
	var shut []int32
	for _, node := range nodes {
		if d, onDeck := s.decks[node]; onDeck {
			shut = append(shut, s.EndGate(d.platform, !d.far))
		}
	}
	s.suppose(shut, try)
}

func (s *surveyor) suppose(shut []int32, try func()) {
	before := s.body
	if len(shut) > 0 {
		s.body = s.trial
	}
	for _, gate := range shut {
		s.closed[gate] = true
	}
	try()
	for _, gate := range shut {
		s.closed[gate] = false
	}
	s.body = before
}

// placeDecks adds the nodes of a platform's cell.
func (s *surveyor) placeDecks(at image.Point) {
	p := s.Space.PlatformAt(at)
	for slot := range geom.CellsIn(image.Rect(-1, -1, 2, 2)) {
		place := geom.Center(at).Add(geom.Corner(slot).Scale(geom.One / side))
		var ends []int32
		for _, far := range [...]bool{false, true} {
			s.suppose([]int32{s.EndGate(p, !far)}, func() {
				if s.body.Fits(place) {
					ends = append(ends, s.addDeckNode(place, deck{p, far}))
				}
			})
		}
		s.onDecks[at] = append(s.onDecks[at], ends...)
		if len(ends) == 2 {
			s.twins[ends[0]], s.twins[ends[1]] = ends[1], ends[0]
		}
	}
}

func (s *surveyor) addDeckNode(p geom.Vec, d deck) int32 {
	node := s.addNode(p)
	s.decks[node] = d
	if !d.platform.Lift {
		s.Nodes[node].Gates = s.GateSets.Union(s.Nodes[node].Gates, s.GateSets.Of(s.EndGate(d.platform, d.far)))
	}
	return node
}

// linkDecks links each node on a platform to those near it, and on a lift to its twin.
func (s *surveyor) linkDecks() {
	for node := range int32(len(s.Nodes)) {
		d, onDeck := s.decks[node]
		if !onDeck {
			continue
		}
		if twin, ok := s.twins[node]; ok && d.platform.Lift {
			s.step(node, twin, s.GateSets.Union(s.Nodes[node].Gates, s.Nodes[twin].Gates), Ride)
		}
		for other := range s.NodesIn(geom.Around(s.Nodes[node].Pos, deckReach)) {
			od, bothOnDecks := s.decks[other]
			if geom.Distance(s.Nodes[node].Pos, s.Nodes[other].Pos) > deckReach || bothOnDecks && (other <= node || od.platform == d.platform && od.far != d.far) {
				continue
			}
			s.with(func() { s.tryLink(node, other) }, node, other)
			if !bothOnDecks {
				s.stepOffOnTheWay(node, other)
			}
		}
	}
}

// stepOffOnTheWay adds the daring step onto a ledge that a platform passes.
func (s *surveyor) stepOffOnTheWay(node, ledge int32) {
	twin, travels := s.twins[node]
	from, to := s.Nodes[node], s.Nodes[ledge]
	if !travels || to.Z-from.Z <= space.MaxStep || to.Z >= s.Nodes[twin].Z-space.MaxStep {
		return
	}
	eye := s.Open.Eye(to.Pos, to.Z)
	if !s.Open.Sees(space.Point{Vec: from.Pos, Z: eye.Z}, eye, space.Shot) {
		return
	}
	if !s.decks[node].far {
		node = twin // only a player who can be at the far end has been on the way there
	}
	s.step(node, ledge, s.daring(s.GateSets.Union(s.Nodes[node].Gates, to.Gates)), Drop)
}

// needsLuck reports whether a one-way edge ends on a lift that may not be there for it.
// A drop needs none where the lift is below at both ends, since it takes a rider to the other.
func (s *surveyor) needsLuck(from, to int32, motion Motion) bool {
	d, onDeck := s.decks[to]
	if !onDeck || !d.platform.Lift || d.platform.Travel == 0 {
		return false
	}
	twin, fits := s.twins[to]
	return motion > Drop || !fits || s.Nodes[twin].Z > s.Nodes[from].Z+space.MaxStep
}

package nav

import (
	"image"
	"slices"

	"raysmith/pkg/engine/internal/geom"
	"raysmith/pkg/engine/internal/hazard"
	"raysmith/pkg/engine/internal/logic"
	"raysmith/pkg/engine/internal/space"
)

// A node on a harmful floor needs one of a few gates, by its depth: the share of the player's health
// that it takes to wade there and out again. A search can close the deeper ones, to look for a cheaper way.

// depths holds the percentage at which each of those gates begins, after the first.
var depths = [...]hazard.Health{25, 50, 100}

// WadingGates is how many they are. The gate after them is Deadly.
const WadingGates = int32(len(depths) + 1)

// WadingGate returns the gate of a depth, counting from 0.
func (g *Graph) WadingGate(depth int32) int32 { return g.Daring + 1 + depth }

// Deadly is a gate that never opens. It is needed where no play gets to and away again alive.
func (g *Graph) Deadly() int32 { return g.WadingGate(WadingGates) }

// IsDeadly reports whether a cell is such a place.
func (g *Graph) IsDeadly(cell image.Point) bool {
	return g.Hazards.Harms(cell) && g.wadeIn.At(cell)+g.wadeOut.At(cell) >= hazard.Points(g.mostHealth)
}

// findDepths finds the least harm between each harmful cell and a refuge: a safe floor, or a place where a crossing may begin or end.
func (s *surveyor) findDepths() {
	s.Hazards = hazard.Find(s.Space, s.jumps)
	if s.Hazards == nil {
		return
	}
	var refuges []image.Point
	for cell := range geom.CellsIn(s.Space.Bounds()) {
		if !s.Hazards.Harms(cell) {
			refuges = append(refuges, cell)
		}
	}
	for _, start := range s.starts {
		refuges = append(refuges, start.Cell())
	}
	for event := range s.Rules.Events {
		for action := range s.Rules.Actions(event) {
			gift := s.library.Pickup(action.Text)
			heals := action.Verb == logic.Give && gift != nil && gift.Health > 0
			if action.Verb == logic.Teleport {
				refuges = append(refuges, s.level.Entities[action.Entity].Cell())
			}
			if event != logic.Start && (heals || action.Verb == logic.Teleport || action.Verb == logic.Finish || action.Verb == logic.GoBack) {
				refuges = slices.AppendSeq(refuges, geom.CellsIn(s.level.Entities[event.Entity()].Cells()))
			}
		}
	}
	s.wadeIn = s.Hazards.Least(hazard.Trip{From: refuges, Flies: true})
	s.wadeOut = s.Hazards.Least(hazard.Trip{From: refuges})
}

// wade gives a node the harm and the gate of the floor that it stands on.
func (s *surveyor) wade(n *Node) {
	cell := n.Pos.Cell()
	if !s.Hazards.Harms(cell) || n.Z > s.body.Floor(cell.X, cell.Y) {
		return
	}
	n.Harm = int32(s.Space.Harm(cell))
	gate := s.WadingGate(0)
	for _, percent := range depths {
		if 2*s.wadeOut.At(cell) >= hazard.Points(s.mostHealth)*percent/100 {
			gate++
		}
	}
	if s.IsDeadly(cell) {
		gate = s.Deadly()
	}
	n.Gates = s.GateSets.Union(n.Gates, s.GateSets.Of(gate))
}

// linkSteppingStones links the safe cells that touch at a corner between two harmful ones.
func (s *surveyor) linkSteppingStones() {
	if s.Hazards == nil {
		return
	}
	isStone := func(cell image.Point) bool { return s.cell(cell).shape == plainCell && !s.Hazards.Harms(cell) }
	for at := range geom.CellsIn(s.Space.Bounds()) {
		for _, dx := range [...]int{-1, 1} {
			next := at.Add(image.Pt(dx, 1))
			if s.Hazards.Harms(image.Pt(next.X, at.Y)) && s.Hazards.Harms(image.Pt(at.X, next.Y)) && isStone(at) && isStone(next) {
				s.tryLink(s.cell(at).first, s.cell(next).first)
			}
		}
	}
}

// HarmBetween is what the edge between two nodes costs at a run.
func (g *Graph) HarmBetween(from, to int32) hazard.Health {
	a, b := &g.Nodes[from], &g.Nodes[to]
	if a.Harm|b.Harm == 0 {
		return 0
	}
	return hazard.Cost(int(a.Harm+b.Harm), geom.Distance(a.Pos, b.Pos)/2)
}

// HarmOf is what a path costs at a run.
func (g *Graph) HarmOf(path []Hop) (total hazard.Health) {
	for i := 1; i < len(path); i++ {
		total += g.HarmBetween(path[i-1].Node, path[i].Node)
	}
	return total
}

// KeepsDry reports whether a line keeps so far from harmful floors that a body which swings wide does too.
func (g *Graph) KeepsDry(from, to geom.Vec) bool { return !g.Hazards.Near(from, to, space.BodyRadius) }

// costsNoMore reports whether the straight line between a path's ends is as safe as the path.
func (g *Graph) costsNoMore(path []Hop) bool {
	if g.Hazards == nil {
		return true
	}
	from, to := g.Nodes[path[0].Node].Pos, g.Nodes[path[len(path)-1].Node].Pos
	if harm := g.HarmOf(path); harm > 0 {
		return g.Hazards.Along(from, to) <= harm+geom.One/16
	}
	return g.KeepsDry(from, to)
}

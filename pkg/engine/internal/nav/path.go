package nav

import (
	"slices"

	"raysmith/pkg/engine"
)

// search is the memory of Path, kept so that a short search costs little in a large level.
type search struct {
	round   int32
	visits  []visit
	buckets [2 * notches][]int32
}

type visit struct{ round, cost, from int32 }

// notches is how many units of cost a cell is long. No edge is two cells long.
const notches = 10

// Path returns the nodes of a shortest walk from one node to the nearest that
// is a goal, no longer than most cells. It returns nil where there is none.
func (g *Graph) Path(from int32, closed []bool, most int, goal func(node int32) bool) []int32 {
	s := &g.search
	if s.round++; s.visits == nil {
		s.visits = make([]visit, len(g.Nodes))
	}
	for i := range s.buckets {
		s.buckets[i] = s.buckets[i][:0]
	}
	s.visits[from], s.buckets[0] = visit{s.round, 0, -1}, append(s.buckets[0], from)
	for cost, waiting := int32(0), 1; waiting > 0 && int(cost)/notches <= most; cost++ {
		bucket := &s.buckets[int(cost)%len(s.buckets)]
		for _, node := range *bucket {
			if waiting--; s.visits[node].cost != cost {
				continue
			}
			if goal(node) {
				return s.trace(node)
			}
			for _, e := range g.Edges(node) {
				next := cost + max(1, int32(Distance(g.Nodes[node].Pos, g.Nodes[e.To].Pos)*notches/engine.One))
				if v := &s.visits[e.To]; (v.round != s.round || next < v.cost) && g.Open(e.Gates, closed) {
					*v = visit{s.round, next, node}
					later := &s.buckets[int(next)%len(s.buckets)]
					*later, waiting = append(*later, e.To), waiting+1
				}
			}
		}
		*bucket = (*bucket)[:0]
	}
	return nil
}

func (s *search) trace(node int32) (path []int32) {
	for ; node >= 0; node = s.visits[node].from {
		path = append(path, node)
	}
	slices.Reverse(path)
	return path
}

// Straighten returns the corners of a path, cutting across wherever a body can. Call it within With.
func (g *Graph) Straighten(path []int32) []engine.Vec {
	const longest, patience = 16 * engine.One, 3
	corners := []engine.Vec{g.Nodes[path[0]].Pos}
	for i := 0; i < len(path)-1; {
		from, best := g.Nodes[path[i]].Pos, i+1
		for j := i + 2; j < len(path) && j <= best+patience; j++ {
			to := g.Nodes[path[j]].Pos
			if Distance(from, to) < longest && g.Direct(g.World, from, to) {
				best = j
			}
		}
		corners, i = append(corners, g.Nodes[path[best]].Pos), best
	}
	return corners
}

// Direct reports whether a body in a world can cut across between two places, clear of exits and teleporters.
func (g *Graph) Direct(w *engine.World, from, to engine.Vec) bool {
	return w.Passable(from, to, 0, 0) && !g.MeetsPortal(from, to) && !g.meetsDoor(from, to)
}

// meetsDoor reports whether a line comes near a door's leaf other than squarely.
func (g *Graph) meetsDoor(from, to engine.Vec) bool {
	line := to.Sub(from)
	for at := range CellsIn(span(from, to, bodyReach)) {
		if d := g.World.DoorAt(at); d != nil && crosses(from, to, at, bodyReach) {
			along, across := line.X, line.Y
			if d.NorthSouth {
				along, across = across, along
			}
			if max(along, -along) > max(across, -across) {
				return true
			}
		}
	}
	return false
}

// NodeNear returns the nearest node that a body at p can walk to, without entering an exit or a teleporter.
func (g *Graph) NodeNear(p engine.Vec, closed []bool) (found int32, ok bool) {
	best := 2 * engine.One
	for node := range g.NodesIn(Around(p, engine.One/side)) {
		n := g.Nodes[node]
		d := Distance(p, n.Pos)
		if d < best && g.Open(n.Gates, closed) && (n.Pos.Cell() == p.Cell() || !g.cell(n.Pos.Cell()).portal) && g.walks(p, n.Pos) {
			found, best, ok = node, d, true
		}
	}
	return found, ok
}

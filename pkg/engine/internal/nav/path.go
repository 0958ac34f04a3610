package nav

import (
	"slices"

	"raysmith/pkg/engine/internal/geom"
)

// Router finds walks through a graph. It keeps its memory, so that a short search costs little in a large level.
type Router struct {
	graph   *Graph
	round   int32
	visits  []visit
	buckets [2 * notches][]int32
}

type visit struct{ round, cost, from int32 }

// NewRouter returns a Router for a graph.
func NewRouter(g *Graph) *Router { return &Router{graph: g} }

// notches is how many units of cost a cell is long. No edge is two cells long.
const notches = 10

// Path returns the nodes of a shortest walk from one node to the nearest that
// is a goal, no longer than most cells. It returns nil where there is none.
func (r *Router) Path(from int32, closed []bool, most int, goal func(node int32) bool) []int32 {
	g := r.graph
	r.round++
	if r.visits == nil {
		r.visits = make([]visit, len(g.Nodes))
	}
	for i := range r.buckets {
		r.buckets[i] = r.buckets[i][:0]
	}
	r.visits[from] = visit{r.round, 0, -1}
	r.buckets[0] = append(r.buckets[0], from)
	for cost, waiting := int32(0), 1; waiting > 0 && int(cost)/notches <= most; cost++ {
		bucket := &r.buckets[int(cost)%len(r.buckets)]
		for _, node := range *bucket {
			waiting--
			if r.visits[node].cost != cost {
				continue
			}
			if goal(node) {
				return r.trace(node)
			}
			for _, e := range g.Edges(node) {
				next := cost + max(1, int32(geom.Distance(g.Nodes[node].Pos, g.Nodes[e.To].Pos)*notches/geom.One))
				if v := &r.visits[e.To]; (v.round != r.round || next < v.cost) && g.Passes(e.Gates, closed) {
					*v = visit{r.round, next, node}
					later := &r.buckets[int(next)%len(r.buckets)]
					*later = append(*later, e.To)
					waiting++
				}
			}
		}
		*bucket = (*bucket)[:0]
	}
	return nil
}

func (r *Router) trace(node int32) (path []int32) {
	for ; node >= 0; node = r.visits[node].from {
		path = append(path, node)
	}
	slices.Reverse(path)
	return path
}

// Straighten returns the corners of a path, cutting across wherever a body can while some gates are closed.
func (g *Graph) Straighten(path []int32, closed []bool) []geom.Vec {
	const longest, patience = 16 * geom.One, 3
	view := g.Gates.View(closed)
	corners := []geom.Vec{g.Nodes[path[0]].Pos}
	for i := 0; i < len(path)-1; {
		from := g.Nodes[path[i]].Pos
		best := i + 1
		for j := i + 2; j < len(path) && j <= best+patience; j++ {
			to := g.Nodes[path[j]].Pos
			if geom.Distance(from, to) < longest && view.Passable(from, to, 0) && g.MayCut(from, to) {
				best = j
			}
		}
		corners = append(corners, g.Nodes[path[best]].Pos)
		i = best
	}
	return corners
}

// MayCut reports whether a free line is safe to walk: it keeps clear of exits and teleporters, and meets doors squarely.
func (g *Graph) MayCut(from, to geom.Vec) bool {
	return !g.MeetsPortal(from, to) && !g.grazesDoor(from, to)
}

func (g *Graph) grazesDoor(from, to geom.Vec) bool {
	line := to.Sub(from)
	for at := range geom.CellsIn(geom.Span(from, to, bodyReach)) {
		if d := g.Space.DoorAt(at); d != nil && geom.MeetsCell(from, to, at, bodyReach) {
			along, across := line.X, line.Y
			if d.NorthSouth {
				along, across = across, along
			}
			if geom.Abs(along) > geom.Abs(across) {
				return true
			}
		}
	}
	return false
}

// NodeNear returns the nearest node that a body at p can walk to, without entering an exit or a teleporter.
func (g *Graph) NodeNear(p geom.Vec, closed []bool) (found int32, ok bool) {
	view := g.Gates.View(closed)
	best := 2 * geom.One
	for node := range g.NodesIn(geom.Around(p, geom.One/side)) {
		n := g.Nodes[node]
		d := geom.Distance(p, n.Pos)
		entersPortal := n.Pos.Cell() != p.Cell() && g.cell(n.Pos.Cell()).portal
		if d < best && g.Passes(n.Gates, closed) && !entersPortal && walks(view, p, n.Pos) {
			best = d
			found, ok = node, true
		}
	}
	return found, ok
}

package nav

import (
	"image"
	"math/bits"
	"slices"

	"raysmith/pkg/engine/internal/geom"
	"raysmith/pkg/engine/internal/space"
)

// Router finds ways through a graph. It keeps its memory, so that a short search costs little in a large level.
type Router struct {
	graph  *Graph
	round  int32
	visits []visit
	// buckets is a ring of nodes by their cost. Its length is a power of two, above the cost of any edge.
	buckets [][]int32
}

type visit struct {
	round, cost, length, from int32
	motion                    Motion
}

// NewRouter returns a Router for a graph.
func NewRouter(g *Graph) *Router {
	dearest := uint(longestEdge)
	if g.Hazards != nil {
		dearest += dearestHarm
	}
	return &Router{graph: g, buckets: make([][]int32, 1<<bits.Len(dearest))}
}

const (
	// notches is how many units of cost a cell is long.
	notches = 10
	// detour is what a ride or a fall costs on top of its length, so that a walk is preferred.
	detour, longestEdge = 6 * notches, 20 * notches
	// pointOfHealth is the walk that it prefers to losing one. dearestHarm bounds that for an edge.
	pointOfHealth, dearestHarm = 20 * notches, 100 * 20 * notches
)

// Query is what a way has to be.
type Query struct {
	From   int32
	Closed []bool
	// Goal says which nodes it may end at, and Most how many cells long it may be.
	Goal func(node int32) bool
	Most int
	// Reversible allows only what can be undone, so that it leads into no trap.
	Reversible bool
	// Dry keeps off harmful floors altogether.
	Dry bool
}

// Hop is a node of a way, and how a body gets there from the one before.
type Hop struct {
	Node   int32
	Motion Motion
}

// Path returns the cheapest way to a goal, by its length and its harmful floors, or nil.
func (r *Router) Path(q Query) []Hop {
	g := r.graph
	r.round++
	if r.visits == nil {
		r.visits = make([]visit, len(g.Nodes))
	}
	for i := range r.buckets {
		r.buckets[i] = r.buckets[i][:0]
	}
	r.visits[q.From] = visit{round: r.round, from: -1}
	r.buckets[0] = append(r.buckets[0], q.From)
	for cost, waiting := int32(0), 1; waiting > 0; cost++ {
		bucket := &r.buckets[int(cost)&(len(r.buckets)-1)]
		for _, node := range *bucket {
			waiting--
			if r.visits[node].cost != cost {
				continue
			}
			if q.Goal(node) {
				return r.trace(node)
			}
			waiting += r.relax(node, &q)
		}
		*bucket = (*bucket)[:0]
	}
	return nil
}

// relax queues the neighbours of a node that it is the cheapest way to so far, and counts them.
func (r *Router) relax(node int32, q *Query) (queued int) {
	g := r.graph
	here := r.visits[node]
	edges := g.Edges(node)
	for i := range edges {
		e := &edges[i]
		v := &r.visits[e.To]
		seen := v.round == r.round
		if seen && v.cost <= here.cost || q.Reversible && e.Motion.OneWay() || q.Dry && g.Nodes[e.To].Harm > 0 {
			continue
		}
		if e.length == 0 {
			e.length = g.measure(node, e)
		}
		length := here.length + int32(e.length)
		next := here.cost + int32(e.length)
		if g.Hazards != nil {
			next += int32(min(g.HarmBetween(node, e.To)*pointOfHealth/geom.One, dearestHarm))
		}
		if (!seen || next < v.cost) && int(length)/notches <= q.Most && (e.Gates == 0 || g.Passes(e.Gates, q.Closed)) {
			*v = visit{r.round, next, length, node, e.Motion}
			later := &r.buckets[int(next)&(len(r.buckets)-1)]
			*later = append(*later, e.To)
			queued++
		}
	}
	return queued
}

func (g *Graph) measure(from int32, e *Edge) int16 {
	length := max(1, int16(geom.Distance(g.Nodes[from].Pos, g.Nodes[e.To].Pos)*notches/geom.One))
	if e.Motion != Walk && e.Motion != StepOut {
		length += detour
	}
	return length
}

func (r *Router) trace(node int32) (path []Hop) {
	for ; node >= 0; node = r.visits[node].from {
		path = append(path, Hop{node, r.visits[node].motion})
	}
	slices.Reverse(path)
	return path
}

// Corner is a place on a way, and how a body gets there from the one before.
type Corner struct {
	space.Point
	Motion Motion
}

// CornerAt returns a node as a corner.
func (g *Graph) CornerAt(h Hop) Corner {
	return Corner{space.Point{Vec: g.Nodes[h.Node].Pos, Z: g.Nodes[h.Node].Z}, h.Motion}
}

// Straighten returns the corners of a path, cutting across wherever a body can while some gates are closed.
func (g *Graph) Straighten(path []Hop, closed []bool) []Corner {
	const longest, patience = 16 * geom.One, 3
	view := g.Gates.View(closed).Through(space.RoundPlatforms | space.OffDrops)
	corners := []Corner{g.CornerAt(path[0])}
	for i := 0; i < len(path)-1; {
		from := g.Nodes[path[i].Node].Pos
		best := i + 1
		for j := i + 2; j < len(path) && j <= best+patience && path[j-1].Motion == Walk && path[j].Motion == Walk; j++ {
			to := g.Nodes[path[j].Node].Pos
			if geom.Distance(from, to) < longest && view.Strolls(from, to) && g.MayCut(from, to) && g.costsNoMore(path[i:j+1]) {
				best = j
			}
		}
		corners = append(corners, g.CornerAt(path[best]))
		i = best
	}
	return corners
}

// MayCut reports whether a free line is safe to walk: it keeps clear of what branches by itself, and meets doors squarely.
func (g *Graph) MayCut(from, to geom.Vec) bool {
	return !g.MeetsForced(from, to) && !g.grazesDoor(from, to)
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

// NodeNear returns the nearest node that a body can walk to, without entering or leaving the cell of something that branches.
// passable tests a line in the space as it is, for a body on a platform or beside one.
func (g *Graph) NodeNear(body space.Point, closed []bool, passable func(from, to geom.Vec) bool) (found int32, ok bool) {
	view := g.Gates.View(closed).Through(space.RoundPlatforms)
	p := body.Vec
	best := 2 * geom.One
	for node := range g.NodesIn(geom.Around(p, geom.One*3/10)) {
		n := g.Nodes[node]
		d := geom.Distance(p, n.Pos)
		crosses := (n.Forced != 0 || g.cell(p.Cell()).forced && g.cell(p.Cell()).entered) && n.Pos.Cell() != p.Cell() && (!g.inTrigger(p.Cell()) || !g.sameAreas(p.Cell(), n.Pos.Cell()))
		if d >= best || crosses || geom.Abs(n.Z-body.Z) > space.MaxStep || !g.Passes(n.Gates, closed) {
			continue
		}
		if walks(view, p, n.Pos) || g.IsByLedge(p.Cell()) && passable(p, n.Pos) {
			best = d
			found, ok = node, true
		}
	}
	return found, ok
}

// IsByLedge reports whether a cell is at the top or the foot of a drop, or on or beside a platform.
func (g *Graph) IsByLedge(at image.Point) bool { return g.cell(at).edge }

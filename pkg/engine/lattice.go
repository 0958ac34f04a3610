package engine

import "image"

// The lattice is where NPCs can walk: a node at every half cell, linked to
// those of its eight neighbours that a body gets to. A node beside a thin wall
// or a prop is nudged clear of it, which finds gaps that lie off the lattice.
// Nodes are surveyed when first asked for, so the cost follows the area in use.

const (
	nodeSpacing = One / 2
	pageBits    = 5
	pageSide    = 1 << pageBits
)

// nodeSteps has the straight steps first, which a search then prefers. Step i^1 undoes step i.
var nodeSteps = [8]image.Point{{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {-1, -1}, {1, -1}, {-1, 1}}

type node struct {
	// marks holds, for each wave, the number of the latest one to get here, and the step toward its source.
	marks          [waveKinds]uint32
	nudgeX, nudgeY int16
	links          uint8
	placed, open   bool
	linked         bool
}

type page [pageSide * pageSide]node

// pathfinder is the lattice and the searches over it.
type pathfinder struct {
	pages        []*page
	across, down int

	chase, errand wave
	// awaited holds the hunters' nodes that the chase is spreading to, and asking those for its next round.
	awaited, asking []image.Point
	// errandAt is the tick of the latest search for a marker.
	errandAt int
}

// forget must be called when what blocks an NPC has changed.
func (f *pathfinder) forget() {
	f.pages, f.chase.queue = nil, f.chase.queue[:0]
}

// node returns a node of the lattice, or nil outside it.
func (w *World) node(at image.Point) *node {
	f := &w.paths
	if f.pages == nil {
		f.across, f.down = 2*w.bounds.Max.X>>pageBits+1, 2*w.bounds.Max.Y>>pageBits+1
		f.pages = make([]*page, f.across*f.down)
	}
	if uint(at.X>>pageBits) >= uint(f.across) || uint(at.Y>>pageBits) >= uint(f.down) {
		return nil
	}
	p := &f.pages[at.Y>>pageBits*f.across+at.X>>pageBits]
	if *p == nil {
		*p = new(page)
	}
	return &(*p)[at.Y&(pageSide-1)*pageSide+at.X&(pageSide-1)]
}

func latticePoint(at image.Point) Vec {
	return Vec{Fixed(at.X) * nodeSpacing, Fixed(at.Y) * nodeSpacing}
}

// nodePos returns where a body stands on a node, and false where none can.
func (w *World) nodePos(at image.Point) (Vec, bool) {
	n, p := w.node(at), latticePoint(at)
	if n == nil {
		return p, false
	}
	if !n.placed {
		const mostNudge = nodeSpacing * 5 / 8
		n.placed = true
		if q, free := w.Nudge(p, mostNudge, throughUnlocked); free {
			n.open, n.nudgeX, n.nudgeY = true, int16(q.X-p.X), int16(q.Y-p.Y)
		}
	}
	return p.Add(Vec{Fixed(n.nudgeX), Fixed(n.nudgeY)}), n.open
}

// survey finds an open node's links.
func (w *World) survey(at image.Point, n *node) {
	var room [24]obstacle
	from, _ := w.nodePos(at)
	near := w.obstacles(room[:0], from, One, throughUnlocked)
	n.linked = true
	for i, step := range nodeSteps {
		// The way that counts is the one toward this node, since a wave spreads against the walk.
		if to, open := w.nodePos(at.Add(step)); open && w.squeezes(near, to, from) {
			n.links |= 1 << i
		}
	}
}

// squeezes reports whether a body that walks straight at a place nearby gets there, if need be by sliding.
func (w *World) squeezes(near []obstacle, from, to Vec) bool {
	const brush = One / 5
	if clearOf(near, from, to, clearance-grazing) {
		return true
	}
	if !clearOf(near, from, to, clearance-brush) {
		return false
	}
	for range 3 {
		from = w.Move(from, to.Sub(from), throughUnlocked)
	}
	return to.Sub(from).shorter(One / 32)
}

// nodeNear returns the nearest node that a body at p can walk straight to.
func (w *World) nodeNear(p Vec) (found image.Point, ok bool) {
	base := p.Add(p).Add(Vec{One / 2, One / 2}).Cell()
	if q, open := w.nodePos(base); open && w.passable(p, q, 0) {
		return base, true
	}
	best := 2 * One
	for i := range 9 {
		at := base.Add(image.Pt(i%3-1, i/3-1))
		q, open := w.nodePos(at)
		d := q.Sub(p).Len()
		if !open || d >= best || !w.Clear(p, q, Shot) {
			continue
		}
		if d > One/8 && !w.passable(p, q, 0) {
			d += One / 2 // it will have to slide there
		}
		if d < best {
			found, best, ok = at, d, true
		}
	}
	return found, ok
}

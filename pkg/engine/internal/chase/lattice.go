package chase

import (
	"image"

	"raysmith/pkg/engine/internal/geom"
	"raysmith/pkg/engine/internal/space"
)

const (
	nodeSpacing = geom.One / 2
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

// lattice is where NPCs can walk: a node at every half cell, linked to those of
// its eight neighbours that a body gets to. A node beside a thin wall or a prop
// is nudged clear of it, which finds gaps that lie off the lattice. Nodes are
// surveyed when first asked for, so the cost follows the area in use.
type lattice struct {
	// now has the doors as they are, and planned has those open that an NPC can open.
	now, planned space.View
	// pages holds the nodes in squares, across by down of them. It is nil until a node is asked for.
	pages        []*page
	across, down int
}

func newLattice(s *space.Space) lattice {
	size := s.Bounds().Size()
	return lattice{now: s.View().Through(space.OffDrops), planned: s.View().Through(space.ThroughUnlocked | space.OffDrops),
		across: 2*size.X>>pageBits + 1, down: 2*size.Y>>pageBits + 1}
}

// node returns a node, or nil outside the lattice.
func (l *lattice) node(at image.Point) *node {
	if uint(at.X>>pageBits) >= uint(l.across) || uint(at.Y>>pageBits) >= uint(l.down) {
		return nil
	}
	if l.pages == nil {
		l.pages = make([]*page, l.across*l.down)
	}
	p := &l.pages[at.Y>>pageBits*l.across+at.X>>pageBits]
	if *p == nil {
		*p = new(page)
	}
	return &(*p)[at.Y&(pageSide-1)*pageSide+at.X&(pageSide-1)]
}

// position returns where a body stands on a node, and false where none can.
func (l *lattice) position(at image.Point) (geom.Vec, bool) {
	p := geom.Vec{X: geom.Fixed(at.X) * nodeSpacing, Y: geom.Fixed(at.Y) * nodeSpacing}
	n := l.node(at)
	if n == nil {
		return p, false
	}
	if !n.placed {
		const mostNudge = nodeSpacing * 5 / 8
		n.placed = true
		if q, free := l.planned.Nudge(p, mostNudge); free {
			n.open = true
			n.nudgeX, n.nudgeY = int16(q.X-p.X), int16(q.Y-p.Y)
		}
	}
	return p.Add(geom.Vec{X: geom.Fixed(n.nudgeX), Y: geom.Fixed(n.nudgeY)}), n.open
}

// link finds an open node's links.
func (l *lattice) link(at image.Point, n *node) {
	var room [24]space.Obstacle
	from, _ := l.position(at)
	near := l.planned.Near(room[:0], from, geom.One)
	n.linked = true
	for i, step := range nodeSteps {
		// The way that counts is the one toward this node, since a wave spreads against the walk.
		if to, open := l.position(at.Add(step)); open && l.squeezes(near, to, from) {
			n.links |= 1 << i
		}
	}
}

// squeezes reports whether a body that walks straight at a place nearby gets there, if need be by sliding.
func (l *lattice) squeezes(near space.Obstacles, from, to geom.Vec) bool {
	const brush = geom.One / 5
	if near.Allow(from, to, space.Grazing) {
		return true
	}
	if !near.Allow(from, to, brush) {
		return false
	}
	for range 3 {
		from = l.planned.Move(from, to.Sub(from))
	}
	return to.Sub(from).Shorter(geom.One / 32)
}

// nearest returns the nearest node that a body at p can walk straight to.
func (l *lattice) nearest(p geom.Vec) (found image.Point, ok bool) {
	base := p.Add(p).Add(geom.Vec{X: geom.One / 2, Y: geom.One / 2}).Cell()
	if q, open := l.position(base); open && l.now.Passable(p, q, space.Grazing) {
		return base, true
	}
	best := 2 * geom.One
	for at := range geom.CellsIn(geom.CellRect(base).Inset(-1)) {
		q, open := l.position(at)
		d := geom.Distance(q, p)
		if !open || d >= best || !l.now.Clear(p, q, space.Shot) {
			continue
		}
		if d > geom.One/8 && !l.now.Passable(p, q, space.Grazing) {
			d += geom.One / 2 // it will have to slide there
		}
		if d < best {
			best = d
			found, ok = at, true
		}
	}
	return found, ok
}

package engine

import "image"

// BodyRadius is that of the player and of every NPC.
const BodyRadius = One / 4

const (
	// clearance is a hair more than BodyRadius, which closes a gap of exactly a body's width.
	clearance = BodyRadius + One/512
	// stride is less than half the depth of the pinch at such a gap, so that no step hops over it.
	stride = One / 48
	// leg is how far a body moves among one gathering of obstacles.
	leg = One / 2
)

// Passes says what a body goes through.
type Passes uint8

// What a body can be let through. Walls and segments stop every body.
const (
	ThroughDoors Passes = 1 << iota
	ThroughProps
	// throughUnlocked is how an NPC plans: through the doors that it can open, and never through the others.
	throughUnlocked
)

// obstacle is a cell with corners a and b, or the line between them, swollen by radius.
type obstacle struct {
	a, b   Vec
	radius Fixed
	box    bool
}

// away is the vector from the obstacle's core to p.
func (o *obstacle) away(p Vec) Vec {
	if o.box {
		return p.Sub(Vec{max(o.a.X, min(p.X, o.b.X)), max(o.a.Y, min(p.Y, o.b.Y))})
	}
	return p.Sub(nearest(o.a, o.b, p))
}

func boxAt(cell image.Point) obstacle {
	return obstacle{a: corner(cell), b: corner(cell).Add(Vec{One, One}), box: true}
}

// touches reports whether the line between two places comes closer to the obstacle than margin.
func (o *obstacle) touches(from, to Vec, margin Fixed) bool {
	limit := o.radius + margin
	meets := func(a, b Vec) bool {
		_, crosses := crossing(from, to.Sub(from), a, b)
		return crosses || a.Sub(nearest(from, to, a)).shorter(limit) || b.Sub(nearest(from, to, b)).shorter(limit)
	}
	return o.away(from).shorter(limit) || o.away(to).shorter(limit) ||
		meets(o.a, o.b) || o.box && meets(Vec{o.a.X, o.b.Y}, Vec{o.b.X, o.a.Y})
}

// gap is how far open a door counts as being.
func (d *Door) gap(passes Passes) Fixed {
	switch {
	case passes&ThroughDoors != 0, passes&throughUnlocked != 0 && d.Unlocked():
		return One
	case passes&throughUnlocked != 0:
		return 0
	}
	return d.Open
}

// obstacles appends what a body could touch within reach of p.
func (w *World) obstacles(list []obstacle, p Vec, reach Fixed, passes Passes) []obstacle {
	reach += clearance
	keep := func(o obstacle) {
		if o.away(p).shorter(reach + o.radius) {
			list = append(list, o)
		}
	}
	cells := cellsAround(p, reach)
	for y := cells.Min.Y; y < cells.Max.Y; y++ {
		for x := cells.Min.X; x < cells.Max.X; x++ {
			cell, c := image.Pt(x, y), w.Contents(x, y)
			if c&solid != 0 {
				keep(boxAt(cell))
				continue
			}
			if d := w.DoorAt(cell); d != nil && d.gap(passes) < One {
				a, b := d.leafAt(d.gap(passes))
				keep(obstacle{a: a, b: b})
			}
			if c&HasSegments != 0 {
				for _, i := range w.SegmentsAt(x, y) {
					keep(obstacle{a: w.segments[i].From, b: w.segments[i].To})
				}
			}
		}
	}
	if passes&ThroughProps == 0 {
		for t := range w.ThingsIn(cellsAround(p, reach+maxPropRadius)) {
			if t.Radius > 0 {
				keep(obstacle{a: t.Pos, b: t.Pos, radius: t.Radius})
			}
		}
	}
	return list
}

// cellsAround covers the square that reaches so far from p.
func cellsAround(p Vec, reach Fixed) image.Rectangle {
	return image.Rect((p.X - reach).cell(), (p.Y - reach).cell(), (p.X+reach).cell()+1, (p.Y+reach).cell()+1)
}

// Fits reports whether a body can stand at p.
func (w *World) Fits(p Vec, passes Passes) bool {
	var room [8]obstacle
	return len(w.obstacles(room[:0], p, 0, passes)) == 0
}

// Move returns where a body ends up that starts at from and tries to move by
// delta, sliding along what it meets. No delta is long enough to pass through anything.
func (w *World) Move(from, delta Vec, passes Passes) Vec {
	var room [16]obstacle
	legs := delta.Len()/leg + 1
	for i := range legs {
		part := nth(delta, i, legs)
		length := part.Len()
		near := w.obstacles(room[:0], from, 2*length+stride, passes)
		if len(near) == 0 {
			from = from.Add(part)
			continue
		}
		strides := length/stride + 1
		for j := range strides {
			if to, free := pushOut(near, from.Add(nth(part, j, strides))); free && to.Sub(from).shorter(2*stride) {
				from = to
			}
		}
	}
	return from
}

// nth is one of n nearly equal parts of v, which add up to it exactly.
func nth(v Vec, i, n Fixed) Vec {
	return Vec{v.X*(i+1)/n - v.X*i/n, v.Y*(i+1)/n - v.Y*i/n}
}

// pushOut moves p out of what it overlaps, the deepest first, so that the
// corners between the cells of a flat wall never catch a body sliding along it.
func pushOut(near []obstacle, p Vec) (Vec, bool) {
	const tries, rounding = 5, 4
	for range tries {
		var push Vec
		deepest := Fixed(0)
		for i := range near {
			away, limit := near[i].away(p), near[i].radius+clearance
			if !away.shorter(limit) {
				continue
			}
			if depth := limit - away.Len(); depth > deepest {
				deepest, push = depth, away.withLength(depth+rounding)
			}
		}
		if deepest == 0 {
			return p, true
		}
		p = p.Add(push)
	}
	return p, false
}

// NearestFree returns p where a body fits there, and otherwise the closest
// place found where one does. It reports false where the level has no room at all.
func (w *World) NearestFree(p Vec, passes Passes) (Vec, bool) {
	var room [16]obstacle
	if q, free := pushOut(w.obstacles(room[:0], p, BodyRadius, passes), p); free && w.Fits(q, passes) {
		return q, true
	}
	origin := w.clamp(p.Cell())
	best, distance := p, Fixed(-1)
	for ring := 0; ring <= max(w.bounds.Max.X, w.bounds.Max.Y) && (distance < 0 || Fixed(ring-1)*One < distance); ring++ {
		for cell := range ringAround(origin, ring) {
			if w.Contents(cell.X, cell.Y)&solid != 0 {
				continue
			}
			for _, spot := range spotsInCell {
				q := corner(cell).Add(spot)
				if d := q.Sub(p).Len(); (distance < 0 || d < distance) && w.Fits(q, passes) {
					best, distance = q, d
				}
			}
		}
	}
	return best, distance >= 0
}

var spotsInCell = func() (spots []Vec) {
	steps := [...]Fixed{0, One * 9 / 32, One / 2, One * 23 / 32}
	for _, y := range steps {
		for _, x := range steps {
			spots = append(spots, Vec{x, y})
		}
	}
	return spots
}()

// ringAround yields the cells at the edge of the square that reaches n cells from origin.
func ringAround(origin image.Point, n int) func(yield func(image.Point) bool) {
	return func(yield func(image.Point) bool) {
		for y := -n; y <= n; y++ {
			step := 2 * n
			if abs(y) == n {
				step = 1
			}
			for x := -n; x <= n; x += step {
				if !yield(origin.Add(image.Pt(x, y))) {
					return
				}
			}
		}
	}
}

func (t *terrain) clamp(cell image.Point) image.Point {
	return image.Pt(max(0, min(cell.X, t.bounds.Max.X-1)), max(0, min(cell.Y, t.bounds.Max.Y-1)))
}

package engine

import "image"

// Passable reports whether a body can go straight from one place to another,
// overlapping nothing on the way by more than slack.
func (w *World) Passable(from, to Vec, slack Fixed, passes Passes) bool {
	const piece = 2 * One
	var room [24]obstacle
	line := to.Sub(from)
	length := line.Len()
	pieces := length/piece + 1
	for i := range pieces {
		part := nth(line, i, pieces)
		near := w.obstacles(room[:0], from.Add(part.Scale(One/2)), length/pieces/2+2, passes)
		if !clearOf(near, from, from.Add(part), clearance-slack) {
			return false
		}
		from = from.Add(part)
	}
	return true
}

// Nudge returns p, or a place less than most away from it, where a body fits.
func (w *World) Nudge(p Vec, most Fixed, passes Passes) (Vec, bool) {
	if w.Contents(p.X.cell(), p.Y.cell())&solid != 0 {
		return p, false
	}
	var room [16]obstacle
	q, free := pushOut(w.obstacles(room[:0], p, most, passes), p)
	return q, free && q.Sub(p).shorter(most)
}

// Gap is the narrowest place between two things that stop a body.
type Gap struct {
	Middle Vec
	Width  Fixed
}

// Gaps returns the gaps, wider than a body and at most widest, whose middles
// lie in a cell. Doors count as open.
func (w *World) Gaps(cell image.Point, widest Fixed) (gaps []Gap) {
	var room [24]obstacle
	near := w.obstacles(room[:0], center(cell), One*3/4+widest/2, ThroughDoors)
	for i := range near {
		for j := range i {
			gap := between(&near[i], &near[j])
			// A few units allow for the rounding of coordinates that are meant to be exactly so far apart.
			const rounding = 4
			if gap.Width > 2*BodyRadius+rounding && gap.Width <= widest+rounding && gap.Middle.Cell() == cell &&
				clearOf(near, gap.Middle, gap.Middle, BodyRadius-rounding) {
				gaps = append(gaps, gap)
			}
		}
	}
	return gaps
}

// between measures two obstacles that don't cross. Their closest approach is then at a corner of one of them.
func between(a, b *obstacle) Gap {
	best := Gap{Width: farthest * One}
	for _, pair := range [2][2]*obstacle{{a, b}, {b, a}} {
		o, other := pair[0], pair[1]
		corners := []Vec{o.a, o.b, {o.a.X, o.b.Y}, {o.b.X, o.a.Y}}
		if !o.box {
			corners = corners[:2]
		}
		for _, p := range corners {
			away := other.away(p)
			if width := away.Len() - o.radius - other.radius; width < best.Width {
				best = Gap{p.Sub(away.withLength(o.radius + width/2)), width}
			}
		}
	}
	return best
}

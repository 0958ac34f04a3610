package space

import (
	"image"

	"raysmith/pkg/engine/internal/geom"
)

// Gap is the narrowest place between two things that stop a body.
type Gap struct {
	Middle geom.Vec
	Width  geom.Fixed
}

// Gaps returns the gaps, wider than a body and at most widest, whose middles lie in a cell.
func (v View) Gaps(cell image.Point, widest geom.Fixed) (gaps []Gap) {
	// A few units allow for the rounding of coordinates that are meant to be exactly so far apart.
	const rounding = 4
	var room [24]Obstacle
	near := v.Near(room[:0], geom.Center(cell), geom.One*3/4+widest/2)
	for i := range near {
		for j := range i {
			gap := between(&near[i], &near[j])
			if gap.Width > 2*BodyRadius+rounding && gap.Width <= widest+rounding && gap.Middle.Cell() == cell &&
				near.Allow(gap.Middle, gap.Middle, clearance-BodyRadius+rounding) {
				gaps = append(gaps, gap)
			}
		}
	}
	return gaps
}

// between measures two obstacles that don't cross. Their closest approach is then at a corner of one of them.
func between(a, b *Obstacle) Gap {
	best := Gap{Width: geom.Farthest * geom.One}
	for _, pair := range [2][2]*Obstacle{{a, b}, {b, a}} {
		o, other := pair[0], pair[1]
		corners := []geom.Vec{o.a, o.b}
		if o.box {
			c, d := o.otherCorners()
			corners = append(corners, c, d)
		}
		for _, p := range corners {
			away := other.away(p)
			if width := away.Len() - o.radius - other.radius; width < best.Width {
				best = Gap{p.Sub(away.WithLength(o.radius + width/2)), width}
			}
		}
	}
	return best
}

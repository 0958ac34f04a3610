package solid

import (
	"math"

	"raysmith/assets/gen/internal/flat"
	"raysmith/assets/gen/internal/noise"
)

// Shape is a signed distance field, with a sphere that contains it.
type Shape struct {
	distance func(p Vec) float64
	centre   Vec
	radius   float64
}

func hypot(a, b float64) float64 { return math.Sqrt(a*a + b*b) }

// corner joins the distances to two slabs at right angles.
func corner(a, b float64) float64 {
	if a > 0 && b > 0 {
		return hypot(a, b)
	}
	return max(a, b)
}

// Ball is a sphere.
func Ball(x, y, z, radius float64) Shape {
	c := Vec{x, y, z}
	return Shape{func(p Vec) float64 { return p.Sub(c).Len() - radius }, c, radius}
}

// Egg is an ellipsoid, given by its centre and three radii.
func Egg(x, y, z, rx, ry, rz float64) Shape {
	return Shape{func(p Vec) float64 {
		q := Vec{(p.X - x) / rx, (p.Y - y) / ry, (p.Z - z) / rz}
		k := q.Len()
		return (k - 1) * (k + 1e-9) / (Vec{q.X / rx, q.Y / ry, q.Z / rz}.Len() + 1e-9)
	}, Vec{x, y, z}, max(rx, ry, rz)}
}

// Box is given by its centre, half its size, and the radius of its edges.
func Box(x, y, z, hx, hy, hz, round float64) Shape {
	return Shape{func(p Vec) float64 {
		return corner(corner(math.Abs(p.X-x)-hx+round, math.Abs(p.Y-y)-hy+round), math.Abs(p.Z-z)-hz+round) - round
	}, Vec{x, y, z}, Vec{hx, hy, hz}.Len()}
}

// Limb joins two spheres smoothly.
func Limb(a, b Vec, ra, rb float64) Shape {
	span := b.Sub(a)
	squared := span.dot(span) + 1e-9
	return Shape{func(p Vec) float64 {
		p = p.Sub(a)
		t := min(max(p.dot(span)/squared, 0), 1)
		return p.Sub(span.Mul(t)).Len() - ra - (rb-ra)*t
	}, a.Mix(b, 0.5), span.Len()/2 + max(ra, rb)}
}

// Horn is a chain of limbs through points, whose radius goes from ra to rb.
func Horn(ra, rb float64, points ...Vec) Shape {
	var links []Shape
	last := float64(len(points) - 1)
	for i, p := range points[1:] {
		links = append(links, Limb(points[i], p, noise.Mix(ra, rb, float64(i)/last), noise.Mix(ra, rb, float64(i+1)/last)))
	}
	return Blend(0.01, links...)
}

// Rod is a cylinder with flat ends.
func Rod(a, b Vec, radius float64) Shape {
	axis, half, c := b.Sub(a).unit(), b.Sub(a).Len()/2, a.Mix(b, 0.5)
	round := min(0.5, radius/2, half/2)
	return Shape{func(p Vec) float64 {
		p = p.Sub(c)
		along := p.dot(axis)
		return corner(p.Sub(axis.Mul(along)).Len()-radius+round, math.Abs(along)-half+round) - round
	}, c, hypot(half, radius)}
}

// Disc is an upright cylinder around the y axis.
func Disc(y0, y1, radius float64) Shape { return Rod(Vec{Y: y0}, Vec{Y: y1}, radius) }

// Ring is a level torus around the y axis.
func Ring(y, radius, thickness float64) Shape {
	return Shape{func(p Vec) float64 { return hypot(hypot(p.X, p.Z)-radius, p.Y-y) - thickness }, Vec{Y: y}, radius + thickness}
}

// Lathe turns a profile around the y axis. The profile is radius, y, radius, y and so on.
func Lathe(profile ...float64) Shape {
	low, high, widest := math.MaxFloat64, -math.MaxFloat64, 0.0
	for i := 0; i < len(profile); i += 2 {
		widest, low, high = max(widest, profile[i]), min(low, profile[i+1]), max(high, profile[i+1])
	}
	section := flat.Polygon(append([]float64{-widest, profile[len(profile)-1], -widest, profile[1]}, profile...)...)
	return Shape{
		func(p Vec) float64 { return section(hypot(p.X, p.Z), p.Y) },
		Vec{Y: (low + high) / 2}, hypot(widest, (high-low)/2),
	}
}

// Slab thickens a flat shape along z. The shape lies within reach of the origin.
func Slab(s flat.Shape, reach, half, round float64) Shape {
	return Shape{
		func(p Vec) float64 { return corner(s(p.X, p.Y)+round, math.Abs(p.Z)-half+round) - round },
		Vec{}, hypot(reach, half),
	}
}

// Blend melts shapes together wherever they come within a distance of each other.
func Blend(within float64, shapes ...Shape) Shape {
	all := Shape{distance: func(p Vec) float64 {
		d := shapes[0].distance(p)
		for _, s := range shapes[1:] {
			e := s.distance(p)
			h := max(within-math.Abs(d-e), 0) / within
			d = min(d, e) - h*h*within/4
		}
		return d
	}}
	for _, s := range shapes {
		all.centre = all.centre.Add(s.centre.Mul(1 / float64(len(shapes))))
	}
	for _, s := range shapes {
		all.radius = max(all.radius, s.centre.Sub(all.centre).Len()+s.radius+within/2)
	}
	return all
}

// Minus cuts other shapes out.
func (s Shape) Minus(holes ...Shape) Shape {
	return Shape{func(p Vec) float64 {
		d := s.distance(p)
		for _, hole := range holes {
			d = max(d, -hole.distance(p))
		}
		return d
	}, s.centre, s.radius}
}

// Within keeps only what another shape covers too.
func (s Shape) Within(other Shape) Shape {
	return Shape{func(p Vec) float64 { return max(s.distance(p), other.distance(p)) }, s.centre, s.radius}
}

// Cut removes everything further than a distance from the origin in a direction.
func (s Shape) Cut(direction Vec, at float64) Shape {
	direction = direction.unit()
	return Shape{func(p Vec) float64 { return max(s.distance(p), p.dot(direction)-at) }, s.centre, s.radius}
}

// Between keeps what lies between two heights.
func (s Shape) Between(y0, y1 float64) Shape { return s.Cut(Vec{Y: 1}, y1).Cut(Vec{Y: -1}, -y0) }

// Grow moves the surface outwards.
func (s Shape) Grow(by float64) Shape {
	return Shape{func(p Vec) float64 { return s.distance(p) - by }, s.centre, s.radius + by}
}

// Emboss moves the surface outwards by depth times a pattern, which stays between -1 and 1.
func (s Shape) Emboss(depth float64, pattern func(p Vec) float64) Shape {
	return Shape{func(p Vec) float64 {
		d := s.distance(p)
		if d > 2*depth+1 {
			return d - depth
		}
		return d - depth*pattern(p)
	}, s.centre, s.radius + depth}
}

// Rough adds lumps of a depth, about a size apart.
func (s Shape) Rough(depth, size float64) Shape {
	return s.Emboss(depth, func(p Vec) float64 { return noise.Space(p.X/size, p.Y/size, p.Z/size) })
}

// Creased adds the level folds of cloth.
func (s Shape) Creased(depth float64) Shape {
	return s.Emboss(depth, func(p Vec) float64 { return noise.Space(p.X/7, (p.Y+0.5*math.Abs(p.X))/2.4, p.Z/7) })
}

// Fluted adds ribs around the y axis.
func (s Shape) Fluted(depth float64, ribs int) Shape {
	return s.Emboss(depth, func(p Vec) float64 { return 2*math.Abs(math.Sin(math.Atan2(p.X, p.Z)*float64(ribs)/2)) - 1 })
}

// Both replaces what is left of x = 0 with a reflection of what is right of it.
func (s Shape) Both() Shape {
	return Shape{
		func(p Vec) float64 { return s.distance(Vec{math.Abs(p.X), p.Y, p.Z}) },
		Vec{0, s.centre.Y, s.centre.Z}, s.radius + math.Abs(s.centre.X),
	}
}

// Covers reports whether a point is inside, so that a shape can mark out paint.
func (s Shape) Covers(p Vec) bool { return s.distance(p) < 0 }

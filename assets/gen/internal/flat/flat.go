// Package flat describes shapes in the plane by their signed distance.
package flat

import "math"

// Shape returns the distance from a point to its outline, negative inside.
type Shape func(x, y float64) float64

func length(x, y float64) float64 { return math.Sqrt(x*x + y*y) }

// Rect spans two corners.
func Rect(x0, y0, x1, y1 float64) Shape {
	return func(x, y float64) float64 {
		dx, dy := max(x0-x, x-x1), max(y0-y, y-y1)
		return length(max(dx, 0), max(dy, 0)) + min(max(dx, dy), 0)
	}
}

// Rounded is a Rect whose corners have a radius.
func Rounded(x0, y0, x1, y1, radius float64) Shape {
	return Rect(x0+radius, y0+radius, x1-radius, y1-radius).Grow(radius)
}

// Disc is a filled circle.
func Disc(cx, cy, radius float64) Shape {
	return func(x, y float64) float64 { return length(x-cx, y-cy) - radius }
}

// Stroke is a line of some width through points, given as x, y, x, y and so on.
func Stroke(width float64, xy ...float64) Shape {
	return func(x, y float64) float64 {
		least := math.MaxFloat64
		for i := 0; i+3 < len(xy); i += 2 {
			px, py, dx, dy := x-xy[i], y-xy[i+1], xy[i+2]-xy[i], xy[i+3]-xy[i+1]
			t := min(max((px*dx+py*dy)/(dx*dx+dy*dy+1e-12), 0), 1)
			px, py = px-dx*t, py-dy*t
			least = min(least, px*px+py*py)
		}
		return math.Sqrt(least) - width/2
	}
}

// Polygon fills the outline through points, given as for Stroke.
func Polygon(xy ...float64) Shape {
	xy = append(xy[:len(xy):len(xy)], xy[0], xy[1])
	outline := Stroke(0, xy...)
	return func(x, y float64) float64 {
		d := outline(x, y)
		for i := 0; i+3 < len(xy); i += 2 {
			x0, y0, x1, y1 := xy[i], xy[i+1], xy[i+2], xy[i+3]
			if (y0 > y) != (y1 > y) && x < x0+(y-y0)/(y1-y0)*(x1-x0) {
				d = -d
			}
		}
		return d
	}
}

// Union covers what any of the shapes covers.
func Union(shapes ...Shape) Shape {
	return func(x, y float64) float64 {
		least := math.MaxFloat64
		for _, s := range shapes {
			least = min(least, s(x, y))
		}
		return least
	}
}

// Grow moves the outline outwards.
func (s Shape) Grow(by float64) Shape {
	return func(x, y float64) float64 { return s(x, y) - by }
}

// Outline is a line of some width along the edge.
func (s Shape) Outline(width float64) Shape {
	return func(x, y float64) float64 { return math.Abs(s(x, y)) - width/2 }
}

// Minus cuts another shape out.
func (s Shape) Minus(hole Shape) Shape {
	return func(x, y float64) float64 { return max(s(x, y), -hole(x, y)) }
}

// Within keeps only what another shape covers too.
func (s Shape) Within(other Shape) Shape {
	return func(x, y float64) float64 { return max(s(x, y), other(x, y)) }
}

// Place scales the shape about the origin, and then moves the origin to a point.
func (s Shape) Place(cx, cy, scale float64) Shape {
	return func(x, y float64) float64 { return s((x-cx)/scale, (y-cy)/scale) * scale }
}

// Mirror replaces what is left of x = 0 with a reflection of what is right of it.
func (s Shape) Mirror() Shape {
	return func(x, y float64) float64 { return s(math.Abs(x), y) }
}

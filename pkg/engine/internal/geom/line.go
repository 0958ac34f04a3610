package geom

import (
	"image"
	"math"
	"math/bits"
)

// Share is a part of the way along a line, in 1/2³² of it.
type Share int64

// Whole is all of the way.
const Whole Share = 1 << 32

// shareOf returns num/den, for 0 ≤ num ≤ den and den > 0.
func shareOf(num, den int64) Share {
	q, _ := bits.Div64(uint64(num)>>32, uint64(num)<<32, uint64(den))
	return Share(q)
}

// Of returns that part of a vector.
func (s Share) Of(v Vec) Vec {
	return Vec{v.X * Fixed(s) / Fixed(Whole), v.Y * Fixed(s) / Fixed(Whole)}
}

// Nearest returns the point of the line from a to b that is closest to p.
func Nearest(a, b, p Vec) Vec {
	along := b.Sub(a)
	length := Dot(along, along)
	reached := Dot(along, p.Sub(a))
	switch {
	case reached <= 0:
		return a
	case reached >= length:
		return b
	}
	return a.Add(shareOf(reached, length).Of(along))
}

// Crossing returns how far along the ray from origin it meets the line from a to b.
func Crossing(origin, ray, a, b Vec) (Share, bool) {
	along, offset := b.Sub(a), a.Sub(origin)
	den := Cross(ray, along)
	onRay, onLine := Cross(offset, along), Cross(offset, ray)
	if den < 0 {
		den, onRay, onLine = -den, -onRay, -onLine
	}
	if den == 0 || onRay < 0 || onRay > den || onLine < 0 || onLine > den {
		return 0, false
	}
	return shareOf(onRay, den), true
}

// EntersCircle returns how far along dir a ray from the origin meets a circle that is not behind it.
func EntersCircle(middle, dir Vec, radius Fixed) (Fixed, bool) {
	ahead := Fixed(Dot(dir, middle)) / One
	aside := Abs(Fixed(Cross(dir, middle)) / One)
	if ahead < 0 || aside > radius {
		return 0, false
	}
	return max(0, ahead-Fixed(Sqrt(int64(radius*radius-aside*aside)))), true
}

// GridWalk goes through the cells that a line passes, in order.
type GridWalk struct {
	Cell image.Point
	x, y axis
}

// NewGridWalk starts in the cell of from.
func NewGridWalk(from, line Vec) GridWalk {
	return GridWalk{from.Cell(), newAxis(from.X, line.X), newAxis(from.Y, line.Y)}
}

// Leaves says how far along the line it leaves Cell. Whole or more means that it ends there.
func (w *GridWalk) Leaves() Share { return min(w.x.next, w.y.next) }

// Advance moves to the next cell. At a corner it moves along x first.
func (w *GridWalk) Advance() {
	if w.x.next <= w.y.next {
		w.Cell.X += w.x.advance()
	} else {
		w.Cell.Y += w.y.advance()
	}
}

// axis counts off where a line crosses the grid lines of one direction.
type axis struct {
	next, gap Share
	step      int
}

func newAxis(start, length Fixed) axis {
	if length == 0 {
		return axis{next: math.MaxInt64 / 2}
	}
	ahead := One - start&(One-1)
	step := 1
	if length < 0 {
		ahead = One - ahead
		step = -1
	}
	n := Share(Abs(length))
	return axis{Share(ahead) * Whole / n, Share(One) * Whole / n, step}
}

func (a *axis) advance() int {
	a.next += a.gap
	return a.step
}

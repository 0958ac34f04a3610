// Package geom is the engine's arithmetic: fixed-point lengths, angles, lines
// and rectangles of cells. Its results are the same on every processor, which
// those of floating point are not.
package geom

import (
	"image"
	"math"

	"raysmith/pkg/level"
)

// Fixed is a length in 1/65536 of a cell.
type Fixed int64

// One is the side of a cell.
const One Fixed = 1 << fractionBits

const fractionBits = 16

// Farthest bounds coordinates, in cells, so that products of two lengths can't overflow.
const Farthest = 4096

// FromFloat rounds a number of cells.
func FromFloat(cells float64) Fixed {
	return Fixed(math.Round(max(-Farthest, min(cells, Farthest)) * float64(One)))
}

// Float returns f in cells.
func (f Fixed) Float() float64 { return float64(f) / float64(One) }

// Mul returns f×g, rounded towards zero so that no direction is favoured.
func (f Fixed) Mul(g Fixed) Fixed { return f * g / One }

// Floor returns the whole number of cells at or below f.
func Floor(f Fixed) int { return int(f >> fractionBits) }

// Abs returns n without its sign.
func Abs[T ~int | ~int64](n T) T { return max(n, -n) }

// Sqrt is the exact integer root. The floating-point one is only its first guess.
func Sqrt(n int64) int64 {
	r := int64(math.Sqrt(float64(n)))
	for r*r > n {
		r--
	}
	for (r+1)*(r+1) <= n {
		r++
	}
	return r
}

// Vec is a place or a displacement.
type Vec struct{ X, Y Fixed }

// At converts a level's point.
func At(p level.Point) Vec { return Vec{FromFloat(p.X), FromFloat(p.Y)} }

// Point converts back to a level's point.
func (v Vec) Point() level.Point { return level.Point{X: v.X.Float(), Y: v.Y.Float()} }

// Cell is the cell that v lies in.
func (v Vec) Cell() image.Point { return image.Pt(Floor(v.X), Floor(v.Y)) }

// Add returns v+u.
func (v Vec) Add(u Vec) Vec { return Vec{v.X + u.X, v.Y + u.Y} }

// Sub returns v−u.
func (v Vec) Sub(u Vec) Vec { return Vec{v.X - u.X, v.Y - u.Y} }

// Scale returns v×f.
func (v Vec) Scale(f Fixed) Vec { return Vec{v.X.Mul(f), v.Y.Mul(f)} }

// Len is v's length, rounded down.
func (v Vec) Len() Fixed { return Fixed(Sqrt(Dot(v, v))) }

// Shorter reports whether v's length is below f.
func (v Vec) Shorter(f Fixed) bool { return Dot(v, v) < int64(f*f) }

// WithLength returns a vector of v's direction. The zero vector stays as it is.
func (v Vec) WithLength(f Fixed) Vec {
	n := v.Len()
	if n == 0 {
		return v
	}
	return Vec{v.X * f / n, v.Y * f / n}
}

// Dot is the dot product. It keeps twice the fraction bits, so that it is exact.
func Dot(v, u Vec) int64 { return int64(v.X*u.X + v.Y*u.Y) }

// Cross is the cross product, as exact as Dot.
func Cross(v, u Vec) int64 { return int64(v.X*u.Y - v.Y*u.X) }

// Right returns v after a quarter turn clockwise.
func Right(v Vec) Vec { return Vec{-v.Y, v.X} }

// Distance is that between two places.
func Distance(a, b Vec) Fixed { return a.Sub(b).Len() }

// Toward returns the place so far along the way from one place to another.
func Toward(from, to Vec, length Fixed) Vec { return from.Add(to.Sub(from).WithLength(length)) }

// Nth is one of n nearly equal parts of v, which add up to it exactly.
func Nth(v Vec, i, n Fixed) Vec {
	return Vec{v.X*(i+1)/n - v.X*i/n, v.Y*(i+1)/n - v.Y*i/n}
}

// Bit is 1 for true and 0 for false.
func Bit(b bool) int {
	if b {
		return 1
	}
	return 0
}

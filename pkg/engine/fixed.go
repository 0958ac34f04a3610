package engine

import (
	"image"
	"math"
	"math/bits"

	"raysmith/pkg/level"
)

// Fixed is a length in 1/65536 of a cell. The world keeps no floating-point
// state, whose last bits differ between processors.
type Fixed int64

// One is the side of a cell.
const One Fixed = 1 << fractionBits

const fractionBits = 16

// farthest bounds coordinates, in cells, so that products of two lengths can't overflow.
const farthest = 4096

// FromFloat rounds a number of cells. The result is the same on every machine.
func FromFloat(cells float64) Fixed {
	return Fixed(math.Round(max(-farthest, min(cells, farthest)) * float64(One)))
}

// Float returns f in cells.
func (f Fixed) Float() float64 { return float64(f) / float64(One) }

// Mul returns f×g, rounded towards zero so that no direction is favoured.
func (f Fixed) Mul(g Fixed) Fixed { return f * g / One }

func (f Fixed) cell() int { return int(f >> fractionBits) }

func abs[T ~int | ~int64](n T) T { return max(n, -n) }

// Vec is a place or a displacement.
type Vec struct{ X, Y Fixed }

// At converts a level's point.
func At(p level.Point) Vec { return Vec{FromFloat(p.X), FromFloat(p.Y)} }

func corner(cell image.Point) Vec { return Vec{Fixed(cell.X) * One, Fixed(cell.Y) * One} }

func center(cell image.Point) Vec { return corner(cell).Add(Vec{One / 2, One / 2}) }

// Point converts back to a level's point.
func (v Vec) Point() level.Point { return level.Point{X: v.X.Float(), Y: v.Y.Float()} }

// Cell is the cell that v lies in.
func (v Vec) Cell() image.Point { return image.Pt(v.X.cell(), v.Y.cell()) }

// Add returns v+u.
func (v Vec) Add(u Vec) Vec { return Vec{v.X + u.X, v.Y + u.Y} }

// Sub returns v−u.
func (v Vec) Sub(u Vec) Vec { return Vec{v.X - u.X, v.Y - u.Y} }

// Scale returns v×f.
func (v Vec) Scale(f Fixed) Vec { return Vec{v.X.Mul(f), v.Y.Mul(f)} }

// Len is v's length, rounded down.
func (v Vec) Len() Fixed { return Fixed(sqrt(v.dot(v))) }

// dot and cross keep twice the fraction bits, so that they are exact.
func (v Vec) dot(u Vec) int64   { return int64(v.X*u.X + v.Y*u.Y) }
func (v Vec) cross(u Vec) int64 { return int64(v.X*u.Y - v.Y*u.X) }

// shorter reports whether v's length is below f.
func (v Vec) shorter(f Fixed) bool { return v.dot(v) < int64(f*f) }

// withLength returns a vector of v's direction. The zero vector stays as it is.
func (v Vec) withLength(f Fixed) Vec {
	n := v.Len()
	if n == 0 {
		return v
	}
	return Vec{v.X * f / n, v.Y * f / n}
}

// sqrt is the exact integer root. The floating-point one is only its first guess.
func sqrt(n int64) int64 {
	r := int64(math.Sqrt(float64(n)))
	for r*r > n {
		r--
	}
	for (r+1)*(r+1) <= n {
		r++
	}
	return r
}

// share is a part of the way along a line, in 1/2³² of it.
type share int64

const whole share = 1 << 32

// shareOf returns num/den, for 0 ≤ num ≤ den and den > 0.
func shareOf(num, den int64) share {
	q, _ := bits.Div64(uint64(num)>>32, uint64(num)<<32, uint64(den))
	return share(q)
}

func (v Vec) part(s share) Vec {
	return Vec{v.X * Fixed(s) / Fixed(whole), v.Y * Fixed(s) / Fixed(whole)}
}

package geom

import "math"

// Angle is a direction in 1/65536 of a turn, clockwise from east. It wraps round by itself.
type Angle uint16

// QuarterTurn is a right angle.
const QuarterTurn Angle = 1 << 14

// Degrees converts an angle as levels give it.
func Degrees(d float64) Angle {
	return Angle(int64(math.Round(math.Mod(d, 360) / 360 * (1 << 16))))
}

// Degrees returns a from 0 up to 360.
func (a Angle) Degrees() float64 { return float64(a) * 360 / (1 << 16) }

// Dir is the vector of length One that points along a.
func (a Angle) Dir() Vec { return Vec{sine(a + QuarterTurn), sine(a)} }

// Turn returns the signed turn, in units of Angle, that takes a to b the short way.
func Turn(a, b Angle) int { return int(int16(b - a)) }

// Within reports whether b is at most so far from a, to either side.
func (a Angle) Within(b, most Angle) bool { return Abs(Turn(a, b)) <= int(most) }

// sine sums the Taylor series over a quarter turn, with 30 fraction bits.
func sine(a Angle) Fixed {
	if a >= 2*QuarterTurn {
		return -sine(a - 2*QuarterTurn)
	}
	const halfPi = 1686629713
	x := int64(min(a, 2*QuarterTurn-a)) * halfPi / int64(QuarterTurn)
	square := x * x >> 30
	sum := int64(1 << 30)
	for n := int64(10); n > 0; n -= 2 {
		sum = 1<<30 - square*sum>>30/(n*(n+1))
	}
	return Fixed((x*sum>>30 + 1<<13) >> 14)
}

// Angle is the direction of v, to within one unit. The zero vector points east.
func (v Vec) Angle() Angle {
	x, y := Abs(int64(v.X)), Abs(int64(v.Y))
	var a Angle
	switch {
	case y > x:
		a = QuarterTurn - arctangent(x<<30/y)
	case x > 0:
		a = arctangent(y << 30 / x)
	}
	if v.X < 0 {
		a = 2*QuarterTurn - a
	}
	if v.Y < 0 {
		a = -a
	}
	return a
}

// arctangent takes a slope from 0 to 1, with 30 fraction bits. The coefficients
// are those of a minimax polynomial, in units of 1/256 Angle.
func arctangent(slope int64) Angle {
	square := slope * slope >> 30
	sum := int64(0)
	for _, c := range [...]int64{55633, -227320, 481008, -881957, 2669819} {
		sum = sum*square>>30 + c
	}
	return Angle((sum*slope>>30 + 128) >> 8)
}

// Package solid models things as signed distance fields and photographs them
// as sprites. Lengths are in pixels, 128 to a cell. A model stands on y = 0 and
// faces +z, towards the camera, with +x to the right of the picture.
package solid

import "math"

// Vec is a point or a direction.
type Vec struct{ X, Y, Z float64 }

// V is short for a Vec.
func V(x, y, z float64) Vec { return Vec{x, y, z} }

// Add returns a + b.
func (a Vec) Add(b Vec) Vec { return Vec{a.X + b.X, a.Y + b.Y, a.Z + b.Z} }

// Sub returns a - b.
func (a Vec) Sub(b Vec) Vec { return Vec{a.X - b.X, a.Y - b.Y, a.Z - b.Z} }

// Mul scales a.
func (a Vec) Mul(k float64) Vec { return Vec{a.X * k, a.Y * k, a.Z * k} }

// Len is the length of a.
func (a Vec) Len() float64 { return math.Sqrt(a.dot(a)) }

// Mix goes from a to b as t goes from 0 to 1.
func (a Vec) Mix(b Vec, t float64) Vec { return a.Add(b.Sub(a).Mul(t)) }

func (a Vec) dot(b Vec) float64 { return a.X*b.X + a.Y*b.Y + a.Z*b.Z }

func (a Vec) unit() Vec { return a.Mul(1 / (a.Len() + 1e-12)) }

func (a Vec) cross(b Vec) Vec {
	return Vec{a.Y*b.Z - a.Z*b.Y, a.Z*b.X - a.X*b.Z, a.X*b.Y - a.Y*b.X}
}

// square returns the unit vector nearest to a that is at right angles to a unit axis.
func (a Vec) square(axis Vec) Vec { return a.Sub(axis.Mul(a.dot(axis))).unit() }

// Joint finds the knee or elbow between two bones of equal length. It points towards bend.
func Joint(from, to Vec, bone float64, bend Vec) Vec {
	span := to.Sub(from)
	out := math.Sqrt(max(bone*bone-span.dot(span)/4, 0))
	return from.Mix(to, 0.5).Add(bend.square(span.unit()).Mul(out))
}

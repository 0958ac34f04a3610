// Package vec is the renderer's floating-point geometry on the map.
package vec

import (
	"image"
	"math"

	"raysmith/pkg/engine"
	"raysmith/pkg/level"
)

// Farthest bounds places and depths, in cells, so that sizes on the screen stay finite.
const Farthest = 1 << 14

// Vec is a place or a direction.
type Vec struct{ X, Y float64 }

// New returns a Vec.
func New(x, y float64) Vec { return Vec{x, y} }

// Of converts one of the engine's fixed-point vectors.
func Of(v engine.Vec) Vec { return Vec{v.X.Float(), v.Y.Float()} }

// OfCell converts whole numbers. For a cell it gives the north-west corner.
func OfCell(p image.Point) Vec { return Vec{float64(p.X), float64(p.Y)} }

// Heading is the unit vector at an angle clockwise from east.
func Heading(degrees float64) Vec {
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	return Vec{cos, sin}
}

// Sub is v - u.
func (v Vec) Sub(u Vec) Vec { return Vec{v.X - u.X, v.Y - u.Y} }

// Scale is v times t.
func (v Vec) Scale(t float64) Vec { return Vec{v.X * t, v.Y * t} }

// Along is v plus t times u.
func (v Vec) Along(u Vec, t float64) Vec { return Vec{v.X + u.X*t, v.Y + u.Y*t} }

// Dot is the dot product.
func (v Vec) Dot(u Vec) float64 { return v.X*u.X + v.Y*u.Y }

// Cross is positive where u is clockwise of v.
func (v Vec) Cross(u Vec) float64 { return v.X*u.Y - v.Y*u.X }

// Len is the length.
func (v Vec) Len() float64 { return math.Sqrt(v.Dot(v)) }

// Point is v as a place in a level.
func (v Vec) Point() level.Point { return level.Point(v) }

// CrossSlab returns the depths at which a ray enters and leaves the range from low to high, along one axis.
func CrossSlab(pos, ray, low, high float64) (in, out float64) {
	switch {
	case ray > 0:
		return (low - pos) / ray, (high - pos) / ray
	case ray < 0:
		return (high - pos) / ray, (low - pos) / ray
	case pos >= low && pos < high:
		return math.Inf(-1), math.Inf(1)
	}
	return math.Inf(1), math.Inf(-1)
}

// SlideCorner is the north-west corner of a push wall in motion.
func SlideCorner(s *engine.Slide) Vec {
	return OfCell(s.From).Along(OfCell(s.Toward.Step()), s.Offset.Float())
}

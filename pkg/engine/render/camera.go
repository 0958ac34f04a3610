package render

import (
	"cmp"
	"image"
	"math"

	"raysmith/pkg/engine"
	"raysmith/pkg/level"
)

// The horizontal field of view, in degrees. A Camera's is kept within these limits.
const (
	MinFOV     = 40
	DefaultFOV = 70
	MaxFOV     = 120
)

// Camera is a point of view. It may be inside a wall, which it sees out of, or outside the map.
type Camera struct {
	X, Y float64
	// Angle is in degrees clockwise from east. Pitch, up to 60 degrees either
	// way, looks up by sliding the picture, so that walls stay upright.
	Angle, Pitch float64
	// Lift is how far the eye is above its usual height of half a wall.
	Lift float64
	// FOV is the horizontal field of view; 0 means DefaultFOV.
	FOV float64
}

// Eye returns the player's point of view.
func Eye(p *engine.Player) Camera {
	return Camera{X: p.Pos.X.Float(), Y: p.Pos.Y.Float(), Angle: p.Angle.Degrees(), Pitch: float64(p.Pitch) * 360 / (1 << 16)}
}

type vec struct{ x, y float64 }

func vecOf(v engine.Vec) vec { return vec{v.X.Float(), v.Y.Float()} }

func heading(degrees float64) vec {
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	return vec{cos, sin}
}

func (v vec) minus(u vec) vec            { return vec{v.x - u.x, v.y - u.y} }
func (v vec) along(u vec, t float64) vec { return vec{v.x + u.x*t, v.y + u.y*t} }
func (v vec) dot(u vec) float64          { return v.x*u.x + v.y*u.y }
func (v vec) cross(u vec) float64        { return v.x*u.y - v.y*u.x }
func (v vec) point() level.Point         { return level.Point{X: v.x, Y: v.y} }

const (
	// nearest and farthest bound depths, so that sizes on the screen stay finite.
	nearest  = 1.0 / 1024
	farthest = 1 << 14
)

// lens is a camera's projection onto a picture. Depth is measured along ahead, not along the ray.
type lens struct {
	pos, ahead, right vec
	eye               float64
	// focal is how many pixels a cell covers at depth 1.
	focal           float64
	middle, horizon float64
	size            image.Point
}

func newLens(c Camera, size image.Point) lens {
	l := lens{
		pos:    vec{clamp(c.X, -farthest, farthest), clamp(c.Y, -farthest, farthest)},
		ahead:  heading(clamp(math.Mod(c.Angle, 360), -360, 360)),
		eye:    clamp(0.5+c.Lift, 0.02, 0.98),
		middle: float64(size.X) / 2,
		size:   size,
	}
	l.right = vec{-l.ahead.y, l.ahead.x}
	l.focal = l.middle / math.Tan(clamp(cmp.Or(c.FOV, DefaultFOV), MinFOV, MaxFOV)*math.Pi/360)
	l.horizon = float64(size.Y)/2 + l.focal*math.Tan(clamp(c.Pitch, -60, 60)*math.Pi/180)
	return l
}

// ray leads from the eye through the middle of a column, to depth 1.
func (l *lens) ray(x int) vec { return l.ahead.along(l.right, (float64(x)+0.5-l.middle)/l.focal) }

// plane returns the depth at which the middle of a row meets the floor or the ceiling.
func (l *lens) plane(y int) (depth float64, floor bool) {
	below := float64(y) + 0.5 - l.horizon
	if below > 0 {
		return min(l.eye*l.focal/below, farthest), true
	}
	return min((1-l.eye)*l.focal/math.Abs(below), farthest), false
}

// firstPixel is the first of n rows or columns whose middle is at or past an edge.
func firstPixel(edge float64, n int) int { return int(math.Ceil(clamp(edge-0.5, 0, float64(n)))) }

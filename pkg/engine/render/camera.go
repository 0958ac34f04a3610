package render

import (
	"cmp"
	"image"
	"math"

	"raysmith/pkg/engine"
	"raysmith/pkg/engine/render/internal/raster"
	"raysmith/pkg/engine/render/internal/vec"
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

const (
	// nearest and farthest bound depths, so that sizes on the screen stay finite.
	nearest  = 1.0 / 1024
	farthest = vec.Farthest
)

// projection is how a camera maps the world onto a picture. Depth is measured along ahead, not along the ray.
type projection struct {
	pos, ahead, right vec.Vec
	// eye is the height above the floor.
	eye float64
	// focal is how many pixels a cell covers at depth 1.
	focal           float64
	middle, horizon float64
	size            image.Point
}

func newProjection(c Camera, size image.Point) projection {
	l := projection{
		pos:    vec.New(raster.Clamp(c.X, -farthest, farthest), raster.Clamp(c.Y, -farthest, farthest)),
		ahead:  vec.Heading(raster.Clamp(math.Mod(c.Angle, 360), -360, 360)),
		eye:    raster.Clamp(0.5+c.Lift, 0.02, 0.98),
		middle: float64(size.X) / 2,
		size:   size,
	}
	l.right = vec.New(-l.ahead.Y, l.ahead.X)
	l.focal = l.middle / math.Tan(raster.Clamp(cmp.Or(c.FOV, DefaultFOV), MinFOV, MaxFOV)*math.Pi/360)
	l.horizon = float64(size.Y)/2 + l.focal*math.Tan(raster.Clamp(c.Pitch, -60, 60)*math.Pi/180)
	return l
}

// ray leads from the eye through the middle of a column, to depth 1.
func (l *projection) ray(x int) vec.Vec {
	return l.ahead.Along(l.right, (float64(x)+0.5-l.middle)/l.focal)
}

// plane returns the depth at which the middle of a row meets the floor or the ceiling.
func (l *projection) plane(y int) (depth float64, floor bool) {
	below := float64(y) + 0.5 - l.horizon
	if below > 0 {
		return min(l.eye*l.focal/below, farthest), true
	}
	return min((1-l.eye)*l.focal/math.Abs(below), farthest), false
}

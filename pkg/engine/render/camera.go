package render

import (
	"cmp"
	"image"
	"math"

	"raysmith/pkg/engine"
	"raysmith/pkg/engine/render/internal/raster"
	"raysmith/pkg/engine/render/internal/vec"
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
	// With HasZ the camera's feet are at the height Z, in cells. Without, they are on the floor of its cell.
	// Either way the eye is kept between that cell's floor and roof.
	Z    float64
	HasZ bool
	// Torch shines a beam from the eye through the middle of the picture.
	Torch bool
}

// Eye returns the player's point of view.
func Eye(p *engine.Player) Camera {
	return Camera{X: p.Pos.X.Float(), Y: p.Pos.Y.Float(), Angle: p.Angle.Degrees(), Pitch: float64(p.Pitch) * 360 / (1 << 16),
		Z: (p.Eye() - engine.EyeHeight).Float(), HasZ: true, Torch: p.TorchOn}
}

// Feet returns the height that the camera stands at in a world, in cells.
func (c Camera) Feet(w *engine.World) float64 {
	if c.HasZ {
		return c.Z
	}
	cell := c.place().Point().Cell()
	return w.Floor(cell.X, cell.Y).Float()
}

func (c Camera) place() vec.Vec {
	return vec.New(raster.Clamp(c.X, -farthest, farthest), raster.Clamp(c.Y, -farthest, farthest))
}

// minClearance is how near the eye comes to a floor or a roof.
const minClearance = 0.02

// eyeHeight is where the camera sees from. flat says that it is within the walls' height in a world without heights.
func (c Camera) eyeHeight(w *engine.World) (eye float64, flat bool) {
	const highest = 2 * level.MaxHeight / level.CellHeight
	feet := c.Feet(w)
	eye = raster.Clamp(feet+0.5+c.Lift, -highest, highest)
	cell := c.place().Point().Cell()
	here := heightsAt(w, cell)
	if !w.HasHeights() && (feet == 0 || !here.sky || eye < 1-minClearance) {
		return raster.Clamp(eye, minClearance, 1-minClearance), true
	}
	if w.Contents(cell.X, cell.Y)&engine.HasWall != 0 {
		return eye, false
	}
	if !here.sky {
		eye = min(eye, here.ceiling.Float()-minClearance)
	}
	return max(eye, here.floor.Float()+minClearance), false
}

const (
	// nearest and farthest bound depths, so that sizes on the screen stay finite.
	nearest  = 1.0 / 1024
	farthest = vec.Farthest
)

// projection is how a camera maps the world onto a picture. Depth is measured along ahead, not along the ray.
type projection struct {
	pos, ahead, right vec.Vec
	// eye is a height. flat says that the frame needs no more than one floor and one ceiling.
	eye  float64
	flat bool
	// focal is how many pixels a cell covers at depth 1.
	focal, perFocal float64
	middle, horizon float64
	size            image.Point
}

func newProjection(w *engine.World, c Camera, size image.Point) projection {
	l := projection{
		pos:    c.place(),
		ahead:  vec.Heading(raster.Clamp(math.Mod(c.Angle, 360), -360, 360)),
		middle: float64(size.X) / 2,
		size:   size,
	}
	l.eye, l.flat = c.eyeHeight(w)
	l.right = vec.New(-l.ahead.Y, l.ahead.X)
	l.focal = l.middle / math.Tan(raster.Clamp(cmp.Or(c.FOV, DefaultFOV), MinFOV, MaxFOV)*math.Pi/360)
	l.perFocal = 1 / l.focal
	l.horizon = float64(size.Y)/2 + l.focal*math.Tan(raster.Clamp(c.Pitch, -60, 60)*math.Pi/180)
	return l
}

// ray leads from the eye through the middle of a column, to depth 1.
func (l *projection) ray(x int) vec.Vec {
	return l.ahead.Along(l.right, (float64(x)+0.5-l.middle)/l.focal)
}

// inView turns a way from the eye into how far to the right it leads, as X, and how deep, as Y.
func (l *projection) inView(offset vec.Vec) vec.Vec {
	return vec.New(offset.Dot(l.right), offset.Dot(l.ahead))
}

// columnOf is the first column at or past a place that inView gave.
func (l *projection) columnOf(p vec.Vec) int {
	return raster.FirstPixel(l.middle+p.X*l.focal/p.Y, l.size.X)
}

// plane returns the depth at which the middle of a row meets the floor or the ceiling of a flat world.
func (l *projection) plane(y int) (depth float64, floor bool) {
	below := float64(y) + 0.5 - l.horizon
	if below > 0 {
		return min(l.eye*l.focal/below, farthest), true
	}
	return min((1-l.eye)*l.focal/math.Abs(below), farthest), false
}

// planeAt returns the depth at which the middle of a row meets the plane at a height, and how far that is from the eye's.
func (l *projection) planeAt(y int, z float64) (depth, rise float64) {
	rise = math.Abs(z - l.eye)
	return raster.Clamp(rise*l.focal/math.Abs(float64(y)+0.5-l.horizon), nearest, farthest), rise
}

// rowBelow is the first row of a window whose middle is below a height, where a cell covers size pixels.
func (l *projection) rowBelow(z, size float64, in window) int {
	return int(raster.Clamp(l.horizon+0.5-(z-l.eye)*size, float64(in.top), float64(in.bottom)))
}

// heightAt is the height that shows at a place down the screen, where a row covers perRow cells.
func (l *projection) heightAt(y, perRow float64) float64 { return l.eye + (l.horizon-y)*perRow }

func (l *projection) allRows() window { return window{0, l.size.Y} }

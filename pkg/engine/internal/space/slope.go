package space

import (
	"image"

	"raysmith/pkg/engine/internal/geom"
)

// Point is a place and a height.
type Point struct {
	geom.Vec
	Z geom.Fixed
}

// Eye returns the point that a body sees and reaches from, or that stands for a thing with its feet at some height.
// It stays under the ceiling, so that what lies in a low niche can be seen.
func (v View) Eye(p geom.Vec, feet geom.Fixed) Point {
	if !v.space.HasHeights() {
		return Point{Vec: p}
	}
	return Point{p, min(feet+EyeHeight, v.roof(geom.Floor(p.X), geom.Floor(p.Y))-Eighth/2)}
}

// eyeOnFloor is Eye for what stands on the floor of its cell.
func (v View) eyeOnFloor(p geom.Vec) Point {
	return v.Eye(p, v.Floor(geom.Floor(p.X), geom.Floor(p.Y)))
}

// beam is the heights of a ray.
type beam struct{ from, rise geom.Fixed }

func (b beam) at(s geom.Share) geom.Fixed { return b.from + s.Of(geom.Vec{X: b.rise}).X }

// leaves returns how far along a ray it goes into the floor or the ceiling of a cell that it passes from one share to another.
func (v View) leaves(b beam, cell image.Point, entered, left geom.Share) (geom.Share, bool) {
	floor, roof := v.Floor(cell.X, cell.Y), v.roof(cell.X, cell.Y)
	first, last := b.at(entered), b.at(min(left, geom.Whole))
	switch {
	case first < floor || first > roof:
		return entered, true
	case last < floor:
		return geom.Share(floor-b.from) * geom.Whole / geom.Share(b.rise), true
	case last > roof:
		return geom.Share(roof-b.from) * geom.Whole / geom.Share(b.rise), true
	}
	return 0, false
}

// steepest is the most that a shot rises or falls by itself, for each cell that it flies.
const steepest = 3 * geom.One

// Along returns the point that a shot comes to after flying so far over the map.
func Along(from Point, dir geom.Vec, slope, distance geom.Fixed) Point {
	return Point{from.Add(dir.Scale(distance)), from.Z + slope.Mul(distance)}
}

// Flight returns how far over the map a shot of some slope gets with a range.
func Flight(reach, slope geom.Fixed) geom.Fixed {
	if slope == 0 {
		return reach
	}
	return reach * geom.One / geom.Vec{X: geom.One, Y: slope}.Len()
}

// AimAt returns the slope at which a shot along dir hits a body that it meets after some distance.
// It tries the most level one, and then the body's middle and its top, which may show over a ledge.
func (v View) AimAt(from Point, dir geom.Vec, distance, feet geom.Fixed) (slope geom.Fixed, ok bool) {
	if !v.space.HasHeights() {
		return 0, true
	}
	const margin = Eighth / 2
	low, high := feet+margin, feet+BodyHeight-margin
	for _, z := range [...]geom.Fixed{max(low, min(from.Z, high)), feet + BodyHeight/2, high} {
		slope = (z - from.Z) * geom.One / max(distance, geom.One/16)
		if geom.Abs(slope) <= steepest && v.Cast(from, Along(from, dir, slope, distance), Shot).By == 0 {
			return slope, true
		}
	}
	return 0, false
}

// PropHeight is how high a solid prop stops shots. It stops bodies at every height.
const PropHeight = geom.One

// Strikes reports whether a shot is as high as something upright and round while it passes it, from some distance on.
func (v View) Strikes(z, slope, distance, feet, radius, height geom.Fixed) bool {
	near, far := z+slope.Mul(distance), z+slope.Mul(distance+radius)
	return !v.space.HasHeights() || max(near, far) >= feet && min(near, far) <= feet+height
}

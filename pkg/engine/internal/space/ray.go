package space

import (
	"image"
	"math"

	"raysmith/pkg/engine/internal/geom"
)

// How far from the middle of the player's body a hand reaches.
const (
	UseReach    = geom.One
	PickupReach = geom.One / 2
)

// TargetRadius makes an NPC a little easier to hit than its body is wide.
const TargetRadius = geom.One * 5 / 16

// Ray says what travels along a line, and so what stops it. Props and bodies stop neither.
type Ray int

// The kinds of rays.
const (
	// Sight, and light, pass see-through segments and doors.
	Sight Ray = iota
	// Shot, and a hand that uses or picks up, pass neither.
	Shot
	// overAll passes every thin wall, and has no height.
	overAll
)

// Hit is where a ray ended.
type Hit struct {
	At geom.Vec
	// By is what stopped it, in Cell. It is 0 where the ray went all the way.
	By   Contents
	Cell image.Point
}

// Trace follows the line from one place to another until something stops it. A ray that
// starts inside a wall ends there. Among heights, it runs from the height of an eye to that of an eye.
func (v View) Trace(from, to geom.Vec, ray Ray) Hit {
	if !v.space.HasHeights() {
		return v.trace(from, to, ray, nil)
	}
	return v.Cast(v.eyeOnFloor(from), v.eyeOnFloor(to), ray)
}

// Cast is Trace between two points. In a flat level their heights mean nothing.
func (v View) Cast(from, to Point, ray Ray) Hit {
	if !v.space.HasHeights() {
		return v.trace(from.Vec, to.Vec, ray, nil)
	}
	return v.trace(from.Vec, to.Vec, ray, &beam{from.Z, to.Z - from.Z})
}

// Sees reports whether a ray gets from one point to another.
func (v View) Sees(from, to Point, ray Ray) bool { return v.Cast(from, to, ray).By == 0 }

// Unwalled reports whether a shot could get from one place to another at some height.
func (v View) Unwalled(from, to geom.Vec) bool {
	if !v.space.HasHeights() {
		return v.Clear(from, to, Shot)
	}
	return v.trace(from, to, overAll, nil).By == 0
}

func (v View) trace(from, to geom.Vec, ray Ray, heights *beam) Hit {
	line := to.Sub(from)
	walk := geom.NewGridWalk(from, line)
	for entered := geom.Share(0); ; walk.Advance() {
		cell, left := walk.Cell, walk.Leaves()
		c := v.Contents(cell.X, cell.Y)
		if c&Solid != 0 {
			return Hit{from.Add(entered.Of(line)), c & Solid, cell}
		}
		stop, by := left+geom.Whole>>16, Contents(0)
		if heights != nil {
			if at, leaves := v.leaves(*heights, cell, entered, left); leaves {
				stop, by = at, HasLedge
			}
		}
		if c&(HasDoor|HasSegments) != 0 {
			if at, thin := v.traceThin(from, line, cell, ray, heights); thin != 0 && at <= stop {
				stop, by = at, thin
			}
		}
		if by != 0 {
			return Hit{from.Add(stop.Of(line)), by, cell}
		}
		if left >= geom.Whole {
			return Hit{At: to, Cell: cell}
		}
		entered = left
	}
}

// Clear reports whether a ray gets from one place to another.
func (v View) Clear(from, to geom.Vec, ray Ray) bool { return v.Trace(from, to, ray).By == 0 }

// Reaches reports whether a hand gets from one place to another: no farther
// than reach, along a line that crosses no wall, segment or closed door.
func (v View) Reaches(from, to geom.Vec, reach geom.Fixed) bool {
	return to.Sub(from).Shorter(reach+1) && v.Clear(from, to, Shot)
}

// Touches is Reaches for a body and a thing, each with the height of its feet, which may differ by so much.
func (v View) Touches(body, thing Point, reach, height geom.Fixed) bool {
	return thing.Sub(body.Vec).Shorter(reach+1) && geom.Abs(thing.Z-body.Z) <= height &&
		v.Sees(v.Eye(body.Vec, body.Z), v.Eye(thing.Vec, thing.Z), Shot)
}

// spans reports whether a thin wall is as high as a ray, where that crosses it. On the edge of a cell, it stands on the higher floor too.
func (v View) spans(s *Segment, p geom.Vec, heights *beam, at geom.Share) bool {
	if heights == nil {
		return true
	}
	z := heights.at(at)
	for cell := range geom.CellsIn(geom.Around(p, geom.One/256)) {
		if floor := v.Floor(cell.X, cell.Y); z >= floor+s.Bottom && z <= floor+s.Top {
			return true
		}
	}
	return false
}

// traceThin finds the first of a cell's door and segments along a line.
func (v View) traceThin(from, line geom.Vec, cell image.Point, ray Ray, heights *beam) (first geom.Share, by Contents) {
	first = math.MaxInt64
	if d := v.space.DoorAt(cell); d != nil && (ray != Sight || !d.SeeThrough) {
		open := v.opening(d)
		a, b := leafAt(d, open)
		if at, ok := geom.Crossing(from, line, a, b); ok && open < geom.One {
			first, by = at, HasDoor
		}
	}
	for _, i := range v.space.SegmentsAt(cell.X, cell.Y) {
		if s := &v.space.segments[i]; ray == Shot || ray == Sight && !s.SeeThrough {
			if at, ok := geom.Crossing(from, line, s.From, s.To); ok && at < first && v.spans(s, from.Add(at.Of(line)), heights, at) {
				first, by = at, HasSegments
			}
		}
	}
	return first, by
}

// Meets returns how far a shot along dir flies until it meets something round at p, if that is less than most.
// A wall between that point and p shields the thing, so that nothing is hit through a thin wall.
func (v View) Meets(from, dir, p geom.Vec, radius, most geom.Fixed) (geom.Fixed, bool) {
	d, ok := geom.EntersCircle(p.Sub(from), dir, radius)
	return d, ok && d < most && v.unshielded(from.Add(dir.Scale(d)), p)
}

// unshielded reports whether no wall or thin wall stands between the edge of something round and its middle.
func (v View) unshielded(edge, middle geom.Vec) bool {
	if !v.space.HasHeights() {
		return v.Clear(edge, middle, Shot)
	}
	z := max(v.eyeOnFloor(edge).Z, v.eyeOnFloor(middle).Z)
	return v.Cast(Point{edge, z}, Point{middle, z}, Shot).By&^HasLedge == 0
}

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
)

// Hit is where a ray ended.
type Hit struct {
	At geom.Vec
	// By is what stopped it, in Cell. It is 0 where the ray went all the way.
	By   Contents
	Cell image.Point
}

// Trace follows the line from one place to another until something stops it.
// A ray that starts inside a wall ends there.
func (v View) Trace(from, to geom.Vec, ray Ray) Hit {
	line := to.Sub(from)
	walk := geom.NewGridWalk(from, line)
	for entered := geom.Share(0); ; walk.Advance() {
		cell, left := walk.Cell, walk.Leaves()
		c := v.Contents(cell.X, cell.Y)
		if c&Solid != 0 {
			return Hit{from.Add(entered.Of(line)), c & Solid, cell}
		}
		if c&(HasDoor|HasSegments) != 0 {
			if at, by := v.traceThin(from, line, cell, ray); by != 0 && at <= left+geom.Whole>>16 {
				return Hit{from.Add(at.Of(line)), by, cell}
			}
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

// traceThin finds the first of a cell's door and segments along a line.
func (v View) traceThin(from, line geom.Vec, cell image.Point, ray Ray) (first geom.Share, by Contents) {
	first = math.MaxInt64
	if d := v.space.DoorAt(cell); d != nil && (ray == Shot || !d.SeeThrough) {
		open := v.opening(d)
		a, b := leafAt(d, open)
		if at, ok := geom.Crossing(from, line, a, b); ok && open < geom.One {
			first, by = at, HasDoor
		}
	}
	for _, i := range v.space.SegmentsAt(cell.X, cell.Y) {
		if s := &v.space.segments[i]; ray == Shot || !s.SeeThrough {
			if at, ok := geom.Crossing(from, line, s.From, s.To); ok && at < first {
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
	return d, ok && d < most && v.Clear(from.Add(dir.Scale(d)), p, Shot)
}

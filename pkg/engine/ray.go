package engine

import (
	"image"
	"math"
)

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
	At Vec
	// By is what stopped it, in Cell. It is 0 where the ray went all the way.
	By   Contents
	Cell image.Point
}

// Trace follows the line from one place to another until something stops it.
// A ray that starts inside a wall ends there.
func (t *terrain) Trace(from, to Vec, ray Ray) Hit {
	line, cell := to.Sub(from), from.Cell()
	x, y := newAxis(from.X, line.X), newAxis(from.Y, line.Y)
	for entered := share(0); ; {
		left := min(x.next, y.next)
		c := t.Contents(cell.X, cell.Y)
		if c&solid != 0 {
			return Hit{from.Add(line.part(entered)), c & solid, cell}
		}
		if c&(HasDoor|HasSegments) != 0 {
			if at, by := t.traceThin(from, line, cell, ray); by != 0 && at <= left+whole>>16 {
				return Hit{from.Add(line.part(at)), by, cell}
			}
		}
		if entered = left; entered >= whole {
			return Hit{At: to, Cell: cell}
		}
		if x.next <= y.next {
			cell.X += x.advance()
		} else {
			cell.Y += y.advance()
		}
	}
}

// Clear reports whether a ray gets from one place to another.
func (t *terrain) Clear(from, to Vec, ray Ray) bool { return t.Trace(from, to, ray).By == 0 }

// traceThin finds the first of a cell's door and segments along a line.
func (t *terrain) traceThin(from, line Vec, cell image.Point, ray Ray) (first share, by Contents) {
	first = math.MaxInt64
	if d := t.DoorAt(cell); d != nil && d.Open < One && (ray == Shot || !d.SeeThrough) {
		a, b := d.Leaf()
		if at, ok := crossing(from, line, a, b); ok {
			first, by = at, HasDoor
		}
	}
	for _, i := range t.SegmentsAt(cell.X, cell.Y) {
		if s := &t.segments[i]; ray == Shot || !s.SeeThrough {
			if at, ok := crossing(from, line, s.From, s.To); ok && at < first {
				first, by = at, HasSegments
			}
		}
	}
	return first, by
}

// axis counts off where a line crosses the grid lines of one direction.
type axis struct {
	next, gap share
	step      int
}

func newAxis(start, length Fixed) axis {
	if length == 0 {
		return axis{next: math.MaxInt64 / 2}
	}
	ahead, step := One-start&(One-1), 1
	if length < 0 {
		ahead, step = One-ahead, -1
	}
	n := share(abs(length))
	return axis{share(ahead) * whole / n, share(One) * whole / n, step}
}

func (a *axis) advance() int {
	a.next += a.gap
	return a.step
}

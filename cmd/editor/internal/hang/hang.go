// Package hang finds the upright surfaces of a level that a thing can hang on, and puts things flat on them.
package hang

import (
	"cmp"
	"image"
	"math"

	"raysmith/cmd/editor/internal/document"
	"raysmith/cmd/editor/internal/heights"
	"raysmith/pkg/level"
)

// Gap is how far before its wall a thing stands, which puts it in the open cell.
const Gap = 1.0 / 64

// Wall is a straight stretch of wall, ledge, lintel or thin wall.
type Wall struct {
	// left is its end on the left of someone who faces it.
	left   level.Point
	length float64
	// angle is the way that it faces.
	angle float64
	// low and high are the heights of its edges, in cells.
	low, high float64
}

// Part says which upright face on one side of a cell is meant.
type Part int

// The parts.
const (
	Lower Part = iota // a wall, or the face below a floor
	Upper             // the face above a ceiling
)

func cells(eighths int) float64 { return float64(eighths) / level.CellHeight }

// span returns the heights between which one side of a cell has a face. high is not above low where it has none.
func span(l *level.Level, cell image.Point, side level.Side, part Part) (low, high float64) {
	front := cell.Add(side.Step())
	if !heights.IsOpen(l, front) || !cell.In(l.Bounds()) {
		return 0, 0
	}
	floor, ceiling := l.FloorHeight(front.X, front.Y), l.CeilingHeight(front.X, front.Y)
	switch {
	case !heights.IsOpen(l, cell):
		return cells(floor), cells(ceiling)
	case part == Lower:
		return cells(floor), cells(l.FloorHeight(cell.X, cell.Y))
	case l.IsSky(cell.X, cell.Y):
		return 0, 0
	}
	return cells(l.CeilingHeight(cell.X, cell.Y)), cells(ceiling)
}

// Face returns a face of a cell, with those that continue it to either side. It reports false where there is none.
func Face(l *level.Level, cell image.Point, side level.Side, part Part) (Wall, bool) {
	const farthest = 4 // no picture reaches farther
	low, high := span(l, cell, side, part)
	right := image.Pt(side.Step().Y, -side.Step().X)
	continued := func(step image.Point) (n int) {
		for ; n < farthest; n++ {
			nextLow, nextHigh := span(l, cell.Add(step.Mul(n+1)), side, part)
			if min(high, nextHigh)-max(low, nextLow) < (high-low)/2 {
				break
			}
		}
		return n
	}
	toLeft := continued(right.Mul(-1))
	w := Wall{left: level.Center(cell), length: float64(toLeft + 1 + continued(right)), angle: 90 * float64(side), low: low, high: high}
	w.left = w.place(-0.5-float64(toLeft), 0.5)
	return w, high > low
}

// ThinWall returns the side of a thin wall that is seen from a place. It stands on the floor at another, near.
func ThinWall(l *level.Level, index int, from, near level.Point) Wall {
	s := &l.Segments[index]
	left, right := s.From, s.To
	if (right.X-left.X)*(from.Y-left.Y)-(right.Y-left.Y)*(from.X-left.X) < 0 {
		left, right = right, left
	}
	dx, dy := right.X-left.X, right.Y-left.Y
	floor := l.FloorHeight(near.Cell().X, near.Cell().Y)
	bottom, top := s.Span()
	angle := document.Heading(math.Round(math.Atan2(dx, -dy)*18000/math.Pi) / 100)
	return Wall{left: left, length: math.Hypot(dx, dy), angle: angle, low: cells(floor + bottom), high: cells(floor + top)}
}

// Nearest returns the wall that is nearest to a place on the map, within a cell of it. Steps are too low to count.
func Nearest(l *level.Level, at level.Point) (nearest Wall, found bool) {
	const lowest = 0.5
	best := 1.0
	consider := func(w Wall) {
		along, out := w.measure(at)
		if d := math.Hypot(along-max(0, min(along, w.length)), out); d < best && w.high-w.low >= lowest && w.length > 0 {
			nearest, found, best = w, true, d
		}
	}
	for cell := range document.Box(document.CellRect(at.Cell()).Inset(-1)).Cells() {
		for side := range level.North + 1 {
			// From an open cell, only what faces it counts, and not the far side of its walls.
			w, exists := Face(l, cell, side, Lower)
			if _, out := w.measure(at); exists && (out >= 0 || cell == at.Cell()) {
				consider(w)
			}
		}
	}
	for i := range l.Segments {
		consider(ThinWall(l, i, at, at))
	}
	return nearest, found
}

// Angle is the way that the wall faces, in degrees.
func (w Wall) Angle() float64 { return w.angle }

// place is so far along the wall from its left end, and so far out from it.
func (w Wall) place(along, out float64) level.Point {
	sin, cos := math.Sincos(w.angle * math.Pi / 180)
	return level.Point{X: w.left.X + along*sin + out*cos, Y: w.left.Y - along*cos + out*sin}
}

// measure is the reverse of place.
func (w Wall) measure(p level.Point) (along, out float64) {
	sin, cos := math.Sincos(w.angle * math.Pi / 180)
	dx, dy := p.X-w.left.X, p.Y-w.left.Y
	return dx*sin - dy*cos, dx*cos + dy*sin
}

// Spot is where the middle of a thing's picture should go.
type Spot struct {
	Wall Wall
	// At is a place on the map, level with it.
	At level.Point
	// Z is its height in cells, where HasZ is set. Otherwise the thing stays as high above the floor as it is.
	Z    float64
	HasZ bool
	// Snap keeps it on a grid of eighths along the wall, and of sixteenths up it.
	Snap bool
}

// Put hangs an entity at a spot, or as near to it as keeps its picture within the wall's edges.
func Put(e *level.Entity, l *level.Level, lib *level.Library, s Spot) {
	if lib.Mount(e) != level.OnWall {
		e.Mount = level.OnWall
	}
	w, size := s.Wall, sizeOf(e, lib)
	stepsAlong, stepsUp := 100.0, 100.0
	if s.Snap {
		stepsAlong, stepsUp = 8, 16
	}
	along, _ := w.measure(s.At)
	at := w.place(within(rounded(along, stepsAlong), size.width, 0, w.length), Gap)
	e.X, e.Y = rounded(at.X, 1e6), rounded(at.Y, 1e6)
	e.Angle = w.angle
	middle := Middle(e, l, lib)
	if s.HasZ {
		middle = rounded(s.Z, stepsUp)
	}
	raise(e, within(middle, size.height, w.low, w.high)-Middle(e, l, lib))
}

// raise changes an entity's lift, and its z only for what a lift can't hold. So a level without heights gets none.
func raise(e *level.Entity, by float64) {
	lift := rounded(cells(e.Z)+e.Lift+by, 1000)
	e.Z = 0
	if math.Abs(lift) > 1 {
		e.Z = max(level.MinHeight, min(int(lift*level.CellHeight), level.MaxHeight))
	}
	e.Lift = max(-1, min(rounded(lift-cells(e.Z), 1000), 1))
}

// Middle is the height of the middle of the picture of an entity that is on a wall, in cells.
func Middle(e *level.Entity, l *level.Level, lib *level.Library) float64 {
	cell, size := e.Cell(), sizeOf(e, lib)
	bottom := cells(l.FloorHeight(cell.X, cell.Y))
	if look := lib.Look(e); look != nil && look.Hangs {
		bottom = cells(l.CeilingHeight(cell.X, cell.Y)) - 1
		if look.Lift == 0 {
			bottom += 1 - size.height
		}
	}
	return bottom + cells(e.Z) + e.Lift + size.lift + size.height/2
}

// size is that of an entity's picture, in cells, with the lift of its type.
type size struct{ width, height, lift float64 }

func sizeOf(e *level.Entity, lib *level.Library) size {
	const placeholder = 0.5
	look, scale := lib.Look(e), cmp.Or(e.Scale, 1)
	if look == nil {
		return size{width: placeholder * scale, height: placeholder * scale}
	}
	standing := look.Animation(level.Standing)
	frame := standing.Cut(func(path string) image.Point {
		pixels, _ := lib.ImageSize(path) // a picture that can't be read shows as a square
		return pixels
	})[0][0].Part
	s := size{width: look.Height * scale, height: look.Height * scale, lift: look.Lift}
	if !frame.Empty() {
		s.width *= float64(frame.Dx()) / float64(frame.Dy())
	}
	return s
}

// within moves the middle of something so long until it lies from low to high, or else centres it there.
func within(middle, length, low, high float64) float64 {
	if length >= high-low {
		return (low + high) / 2
	}
	return max(low+length/2, min(middle, high-length/2))
}

func rounded(n, steps float64) float64 { return math.Round(n*steps)/steps + 0 }

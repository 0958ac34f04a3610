package heights

import (
	"fmt"
	"image"
	"iter"
	"math"

	"raysmith/cmd/editor/internal/document"
	"raysmith/pkg/level"
)

// Flight is a straight flight of stairs. Its first and last rows are the landings.
type Flight struct {
	// Bottom and Top are the heights of the landings.
	Bottom, Top int
	// Rows counts the landings too.
	Rows, Width int

	// corner is a cell of the bottom landing. up leads to the next row, and across along one.
	corner, up, across image.Point
	// like is the cell whose textures a row that is dug out of a wall gets.
	like image.Point
}

// PlanFlight lays a flight over the rectangle between two cells, from the floor of one to that of the other.
// Where that is too short to be walked, the flight grows at its foot. Where the floors are alike, it
// climbs from the first cell by the highest steps or, with down, descends.
func PlanFlight(l *level.Level, from, to image.Point, down bool) (Flight, error) {
	along := runOf(l, from, to)
	length := dot(to.Sub(from), along)
	start, end := At(l, Floor, from), At(l, Floor, to)
	switch {
	case start != end:
	case down:
		end = Clamp(start - length*level.MaxStep)
	default:
		end = Clamp(start + length*level.MaxStep)
	}
	sideways := to.Sub(from).Sub(along.Mul(length))
	f := Flight{
		Bottom: start, Top: end, Rows: length + 1, Width: abs(sideways.X+sideways.Y) + 1,
		corner: from, up: along, across: signs(sideways), like: from,
	}
	if end < start {
		f.Bottom, f.Top = end, start
		f.corner = from.Add(along.Mul(length))
		f.up = along.Mul(-1)
	}
	return f.lengthened(l)
}

// runOf returns the step along which a flight runs: the one that crosses from one floor to the
// other in more of the rectangle's lanes, and else the one along its longer side.
func runOf(l *level.Level, from, to image.Point) image.Point {
	d := to.Sub(from)
	eastWest, northSouth := image.Pt(signs(d).X, 0), image.Pt(0, signs(d).Y)
	start, end := At(l, Floor, from), At(l, Floor, to)
	// A corner that is on the level of the cell across from it says that the rows lie that way.
	rowsAreColumns := At(l, Floor, image.Pt(from.X, to.Y)) == start && At(l, Floor, image.Pt(to.X, from.Y)) == end
	rowsAreRows := At(l, Floor, image.Pt(to.X, from.Y)) == start && At(l, Floor, image.Pt(from.X, to.Y)) == end
	switch {
	case start != end && rowsAreColumns:
		return eastWest
	case start != end && rowsAreRows:
		return northSouth
	case abs(d.X) >= abs(d.Y):
		return eastWest
	default:
		return northSouth
	}
}

// lengthened adds rows at the foot until no step is too high.
func (f Flight) lengthened(l *level.Level) (Flight, error) {
	needed := (f.Top-f.Bottom+level.MaxStep-1)/level.MaxStep + 1
	for f.Rows < needed {
		f.corner = f.corner.Sub(f.up)
		f.Rows++
		for cell := range f.row(0) {
			if !IsOpen(l, cell) {
				return f, fmt.Errorf("stairs from %d up to %d need %d cells, landings included, and a wall is in the way", f.Bottom, f.Top, needed)
			}
		}
	}
	return f, nil
}

func (f Flight) row(n int) iter.Seq[image.Point] {
	return func(yield func(image.Point) bool) {
		for lane := range f.Width {
			if !yield(f.corner.Add(f.up.Mul(n)).Add(f.across.Mul(lane))) {
				return
			}
		}
	}
}

// Cells is the rectangle that the flight covers.
func (f Flight) Cells() image.Rectangle {
	return document.Span(f.corner, f.corner.Add(f.up.Mul(f.Rows-1)).Add(f.across.Mul(f.Width-1)))
}

// Build makes the steps as even as eighths allow, digs through walls, and lifts the ceilings that are too low.
func (f Flight) Build(e *document.Edit) {
	if f.Rows < 2 {
		return
	}
	l := e.Document().Level()
	for n := range f.Rows {
		height := f.Bottom + int(math.Round(float64((f.Top-f.Bottom)*n)/float64(f.Rows-1)))
		for cell := range f.row(n) {
			if wall := l.Walls.At(cell.X, cell.Y); wall != 0 {
				f.dig(e, cell, wall)
				put(e, Ceiling, cell, height+level.CellHeight)
			}
			put(e, Floor, cell, height)
			keepHeadroom(e, cell, height)
		}
	}
}

func (f Flight) dig(e *document.Edit, cell image.Point, wall level.TextureID) {
	l := e.Document().Level()
	e.SetCell(level.WallLayer, cell, 0)
	e.SetCell(level.SideLayer, cell, wall)
	for _, layer := range [...]level.Layer{level.FloorLayer, level.CeilingLayer} {
		e.SetCell(layer, cell, l.Grid(layer).At(f.like.X, f.like.Y))
	}
}

func dot(a, b image.Point) int { return a.X*b.X + a.Y*b.Y }

func signs(p image.Point) image.Point { return image.Pt(max(-1, min(p.X, 1)), max(-1, min(p.Y, 1))) }

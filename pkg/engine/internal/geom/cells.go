package geom

import (
	"image"
	"iter"
)

// Corner is the north-west corner of a cell.
func Corner(cell image.Point) Vec { return Vec{Fixed(cell.X) * One, Fixed(cell.Y) * One} }

// Center is the middle of a cell.
func Center(cell image.Point) Vec { return Corner(cell).Add(Vec{One / 2, One / 2}) }

// CellRect covers one cell.
func CellRect(cell image.Point) image.Rectangle {
	return image.Rectangle{Min: cell, Max: cell.Add(image.Pt(1, 1))}
}

// Around covers the square that reaches so far from p.
func Around(p Vec, reach Fixed) image.Rectangle {
	return image.Rect(Floor(p.X-reach), Floor(p.Y-reach), Floor(p.X+reach)+1, Floor(p.Y+reach)+1)
}

// Span covers the line between two places, and a margin round it.
func Span(a, b Vec, margin Fixed) image.Rectangle {
	low := Vec{min(a.X, b.X) - margin, min(a.Y, b.Y) - margin}
	high := Vec{max(a.X, b.X) + margin, max(a.Y, b.Y) + margin}
	return image.Rectangle{Min: low.Cell(), Max: high.Cell().Add(image.Pt(1, 1))}
}

// ClampCell returns the cell of bounds that is nearest to a cell.
func ClampCell(cell image.Point, bounds image.Rectangle) image.Point {
	return image.Pt(max(bounds.Min.X, min(cell.X, bounds.Max.X-1)), max(bounds.Min.Y, min(cell.Y, bounds.Max.Y-1)))
}

// Inside returns the place nearest to p that is in a cell, at least inset from its edges.
func Inside(cell image.Point, p Vec, inset Fixed) Vec {
	m := Center(cell)
	half := One/2 - inset
	return Vec{max(m.X-half, min(p.X, m.X+half)), max(m.Y-half, min(p.Y, m.Y+half))}
}

// MeetsCell reports whether the line between two places meets a cell that is grown by a margin.
func MeetsCell(a, b Vec, cell image.Point, margin Fixed) bool {
	if !cell.In(Span(a, b, margin)) {
		return false
	}
	line := b.Sub(a)
	aside := Fixed(Cross(line, Center(cell).Sub(a)))
	return Abs(aside) <= (One/2+margin)*(Abs(line.X)+Abs(line.Y))
}

// CellsIn yields some cells, row by row.
func CellsIn(r image.Rectangle) iter.Seq[image.Point] {
	return func(yield func(image.Point) bool) {
		for y := r.Min.Y; y < r.Max.Y; y++ {
			for x := r.Min.X; x < r.Max.X; x++ {
				if !yield(image.Pt(x, y)) {
					return
				}
			}
		}
	}
}

// Ring yields the cells at the edge of the square that reaches n cells from origin.
func Ring(origin image.Point, n int) iter.Seq[image.Point] {
	return func(yield func(image.Point) bool) {
		for y := -n; y <= n; y++ {
			step := 2 * n
			if Abs(y) == n {
				step = 1
			}
			for x := -n; x <= n; x += step {
				if !yield(origin.Add(image.Pt(x, y))) {
					return
				}
			}
		}
	}
}

// ClipToCell returns the part of the line from a to b that lies in a cell, or within a hair of it.
// Of a line that misses the cell, it returns a point near it.
func ClipToCell(a, b Vec, cell image.Point) (from, to Vec) {
	const hair = One / 128
	line, corner := b.Sub(a), Corner(cell)
	first, last := Share(0), Whole
	clip := func(start, length, edge Fixed) {
		if length == 0 {
			return
		}
		enters := Share(edge-hair-start) * Whole / Share(length)
		leaves := Share(edge+One+hair-start) * Whole / Share(length)
		first = max(first, min(enters, leaves))
		last = min(last, max(enters, leaves))
	}
	clip(a.X, line.X, corner.X)
	clip(a.Y, line.Y, corner.Y)
	first = min(first, Whole)
	return a.Add(first.Of(line)), a.Add(max(first, last).Of(line))
}

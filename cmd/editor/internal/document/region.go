package document

import (
	"image"
	"iter"

	"raysmith/pkg/level"
)

// Region is a set of cells. It never changes once it is made. The zero Region is empty.
type Region struct {
	bounds image.Rectangle
	has    []bool
}

// RegionOf returns the cells within a rectangle for which has is true.
func RegionOf(within image.Rectangle, has func(image.Point) bool) Region {
	var tight image.Rectangle
	for cell := range cellsIn(within) {
		if !cell.In(tight) && has(cell) {
			tight = tight.Union(CellRect(cell))
		}
	}
	r := Region{tight, make([]bool, 0, tight.Dx()*tight.Dy())}
	for cell := range cellsIn(tight) {
		r.has = append(r.has, has(cell))
	}
	return r
}

// Box returns all the cells of a rectangle.
func Box(cells image.Rectangle) Region {
	return RegionOf(cells, func(image.Point) bool { return true })
}

// Bounds is the smallest rectangle that holds the region.
func (r Region) Bounds() image.Rectangle { return r.bounds }

// Empty reports whether the region has no cells.
func (r Region) Empty() bool { return r.bounds.Empty() }

// Has reports whether a cell is in the region.
func (r Region) Has(cell image.Point) bool {
	return cell.In(r.bounds) && r.has[(cell.Y-r.bounds.Min.Y)*r.bounds.Dx()+cell.X-r.bounds.Min.X]
}

// Cells yields the cells, row by row.
func (r Region) Cells() iter.Seq[image.Point] {
	return func(yield func(image.Point) bool) {
		i := 0
		for cell := range cellsIn(r.bounds) {
			if r.has[i] && !yield(cell) {
				return
			}
			i++
		}
	}
}

// Moved returns the region so many cells away.
func (r Region) Moved(by image.Point) Region { return Region{r.bounds.Add(by), r.has} }

// Same reports whether the two were made as one, which is quick to see.
func (r Region) Same(other Region) bool {
	return r.bounds == other.bounds && (r.Empty() || &r.has[0] == &other.has[0])
}

func cellsIn(r image.Rectangle) iter.Seq[image.Point] {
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

// CellRect is the rectangle of one cell.
func CellRect(cell image.Point) image.Rectangle {
	return image.Rectangle{Min: cell, Max: cell.Add(image.Pt(1, 1))}
}

// Span is the rectangle that has two cells in opposite corners.
func Span(a, b image.Point) image.Rectangle { return CellRect(a).Union(CellRect(b)) }

// Neighbours yields the four sides of a cell, each with the cell beyond it.
func Neighbours(cell image.Point) iter.Seq2[level.Side, image.Point] {
	return func(yield func(level.Side, image.Point) bool) {
		for side := range level.North + 1 {
			if !yield(side, cell.Add(side.Step())) {
				return
			}
		}
	}
}

package space

import (
	"image"

	"raysmith/pkg/engine/internal/geom"
	"raysmith/pkg/level"
)

// Eighth is the unit of a level's heights.
const Eighth = geom.One / level.CellHeight

// Eighths converts one of a level's heights.
func Eighths(height int) geom.Fixed { return geom.Fixed(height) * Eighth }

// cellHeights is how far a cell's floor and ceiling are from those of a flat level, as Fixed.
type cellHeights struct{ floor, ceiling int32 }

// heights holds the floors and ceilings as they are now.
type heights struct {
	// cells is nil until one is not flat, and uneven counts those that are not.
	cells  []cellHeights
	uneven int
	// ofObjects says that an entity or a thin wall has a height of its own.
	ofObjects bool
}

// HasHeights reports whether any cell, entity or thin wall has a height of its own.
func (s *Space) HasHeights() bool { return s.heights.uneven > 0 || s.heights.ofObjects }

func (s *Space) heightsAt(x, y int) cellHeights {
	if s.heights.cells == nil || uint(x) >= uint(s.bounds.Max.X) || uint(y) >= uint(s.bounds.Max.Y) {
		return cellHeights{}
	}
	return s.heights.cells[y*s.bounds.Max.X+x]
}

// Floor is the height of a cell's floor now. Outside the grid it is 0.
func (s *Space) Floor(x, y int) geom.Fixed { return geom.Fixed(s.heightsAt(x, y).floor) }

// Ceiling is the height of a cell's ceiling. Where IsSky, it stops nothing.
func (s *Space) Ceiling(x, y int) geom.Fixed { return geom.Fixed(s.heightsAt(x, y).ceiling) + geom.One }

// IsSky reports whether a cell has no roof.
func (s *Space) IsSky(x, y int) bool { return s.level.IsSky(x, y) }

func (s *Space) isClosed(cell image.Point) bool {
	return s.Ceiling(cell.X, cell.Y) <= s.Floor(cell.X, cell.Y) && !s.IsSky(cell.X, cell.Y)
}

// readHeights reads a cell's heights from a level, and reports whether either differs from before.
func (s *Space) readHeights(l *level.Level, cell image.Point) bool {
	return s.setHeights(cell, Eighths(l.FloorHeight(cell.X, cell.Y)), Eighths(l.CeilingHeight(cell.X, cell.Y)))
}

func (s *Space) setHeights(cell image.Point, floor, ceiling geom.Fixed) (changed bool) {
	before, after := s.heightsAt(cell.X, cell.Y), cellHeights{int32(floor), int32(ceiling - geom.One)}
	if after == before {
		return false
	}
	h := &s.heights
	if h.cells == nil {
		h.cells = make([]cellHeights, len(s.contents))
	}
	h.cells[s.index(cell)] = after
	switch flat := (cellHeights{}); flat {
	case before:
		h.uneven++
	case after:
		h.uneven--
	}
	return true
}

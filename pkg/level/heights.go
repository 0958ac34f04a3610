package level

import (
	"image"
	"slices"
)

// Heights are whole eighths of a cell, all measured from the same zero.
const (
	// CellHeight is as long as the side of a cell. It is also the height of a ceiling that was never set.
	CellHeight = 8
	MinHeight  = -256
	MaxHeight  = 256
)

// What heights mean for a body.
const (
	BodyHeight = 6
	EyeHeight  = 4 // above the feet
	MaxStep    = 2 // the most that a body steps up
)

// FloorHeight is the height of a cell's floor. Outside the grid it is 0.
func (l *Level) FloorHeight(x, y int) int { return int(l.FloorHeights.At(x, y)) }

// CeilingHeight is the height of a cell's ceiling. Under the sky it only says where the walls beside the cell end.
func (l *Level) CeilingHeight(x, y int) int { return int(l.CeilingHeights.At(x, y)) + CellHeight }

// SetFloorHeight changes a cell's floor, and makes the grid where the level has none yet.
func (l *Level) SetFloorHeight(x, y, height int) { l.setNumber(FloorHeightLayer, x, y, height) }

// SetCeilingHeight is SetFloorHeight for the ceiling.
func (l *Level) SetCeilingHeight(x, y, height int) { l.setNumber(CeilingHeightLayer, x, y, height) }

func (l *Level) setNumber(layer Layer, x, y, number int) {
	g := l.Grid(layer)
	if g.Cells == nil {
		*g = NewGrid(l.Walls.Width, l.Walls.Height)
	}
	g.Set(x, y, layer.Info().Cell(number))
}

// IsSky reports whether a cell has no roof.
func (l *Level) IsSky(x, y int) bool { return l.Ceilings.At(x, y) == 0 }

// IsClosed reports whether a cell has its roof at or below its floor, which makes it as solid as a wall. Sky closes no cell.
func (l *Level) IsClosed(x, y int) bool {
	return l.CeilingHeight(x, y) <= l.FloorHeight(x, y) && !l.IsSky(x, y)
}

// HasHeights reports whether anything in the level has a height of its own.
// A version 1 level has none. It may look at every cell.
func (l *Level) HasHeights() bool {
	return l.ObjectsHaveHeights() || !l.FloorHeights.Empty() || !l.CeilingHeights.Empty()
}

// ObjectsHaveHeights is HasHeights for the entities and thin walls alone.
func (l *Level) ObjectsHaveHeights() bool {
	for i := range l.Entities {
		if e := &l.Entities[i]; e.Z != 0 || e.Kind == Platform {
			return true
		}
	}
	return slices.ContainsFunc(l.Segments, func(s Segment) bool {
		bottom, top := s.Span()
		return bottom != 0 || top != CellHeight
	})
}

// Span returns how far the thin wall's lower and upper edges are above the floor.
func (s *Segment) Span() (bottom, top int) {
	if s.Top == 0 {
		return s.Bottom, CellHeight
	}
	return s.Bottom, s.Top
}

// Cells is the rectangle of the cells that the entity covers: its own, and as many more as Size says.
func (e *Entity) Cells() image.Rectangle {
	corner := e.Cell()
	return image.Rectangle{Min: corner, Max: corner.Add(atLeastOneCell(e.Size))}
}

func atLeastOneCell(size image.Point) image.Point { return image.Pt(max(size.X, 1), max(size.Y, 1)) }

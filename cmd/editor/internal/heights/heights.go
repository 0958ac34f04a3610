// Package heights builds with floor and ceiling heights: it sets them, and makes
// doorways, windows, stairs and lifts. Each function adds to an open transaction,
// and knows nothing of pointers or tools. Heights are in eighths of a cell.
package heights

import (
	"image"
	"iter"

	"raysmith/cmd/editor/internal/document"
	"raysmith/pkg/level"
)

// The two layers that hold heights.
const (
	Floor   = level.FloorHeightLayer
	Ceiling = level.CeilingHeightLayer
)

// IsLayer reports whether a layer holds heights.
func IsLayer(layer level.Layer) bool { return layer == Floor || layer == Ceiling }

// At returns the height of a cell's Floor or Ceiling.
func At(l *level.Level, layer level.Layer, cell image.Point) int {
	return layer.Info().Number(l.Grid(layer).At(cell.X, cell.Y))
}

// Clamp returns the nearest height that a file can hold.
func Clamp(height int) int { return max(level.MinHeight, min(height, level.MaxHeight)) }

// IsOpen reports whether a cell is on the map and no wall.
func IsOpen(l *level.Level, cell image.Point) bool {
	return cell.In(l.Bounds()) && l.Walls.At(cell.X, cell.Y) == 0
}

// TooLow reports whether a cell's roof leaves no room for a body.
func TooLow(l *level.Level, cell image.Point) bool {
	return At(l, Ceiling, cell)-At(l, Floor, cell) < level.BodyHeight && !l.IsSky(cell.X, cell.Y)
}

// Set gives an open cell's Floor or Ceiling a height. The sky rises with a floor, and the doors and push walls beside the cell are fitted to it.
func Set(e *document.Edit, layer level.Layer, cell image.Point, height int) {
	doc := e.Document()
	l := doc.Level()
	before := At(l, layer, cell)
	if !IsOpen(l, cell) || before == height {
		return
	}
	put(e, layer, cell, height)
	if layer == Floor && height > before && l.IsSky(cell.X, cell.Y) {
		sky := At(l, Ceiling, cell)
		put(e, Ceiling, cell, max(sky, height+min(sky-before, level.CellHeight)))
	}
	for _, next := range document.Neighbours(cell) {
		if doc.World().DoorAt(next) != nil {
			refitDoor(e, next)
		} else if isPushWall(doc, next) {
			FitOpening(e, next) // it slides only over floors as high as its own
		}
	}
}

func isPushWall(doc *document.Document, cell image.Point) bool {
	if doc.Level().Walls.At(cell.X, cell.Y) == 0 {
		return false
	}
	for thing := range doc.World().ThingsIn(document.CellRect(cell)) {
		if thing.Kind == level.PushWall {
			return true
		}
	}
	return false
}

// put writes a height, and does nothing else.
func put(e *document.Edit, layer level.Layer, cell image.Point, height int) {
	e.SetCell(layer, cell, layer.Info().Cell(Clamp(height)))
}

// keepHeadroom lifts a cell's ceiling until it is a whole cell above some floor.
func keepHeadroom(e *document.Edit, cell image.Point, floor int) {
	put(e, Ceiling, cell, max(At(e.Document().Level(), Ceiling, cell), floor+level.CellHeight))
}

// Editable yields the open cells of a region. Of several it leaves out the doorways, since a door stretches with its cell.
func Editable(doc *document.Document, cells document.Region) iter.Seq[image.Point] {
	single := cells.Bounds().Size() == image.Pt(1, 1)
	return func(yield func(image.Point) bool) {
		for cell := range cells.Cells() {
			if IsOpen(doc.Level(), cell) && (single || doc.World().DoorAt(cell) == nil) && !yield(cell) {
				return
			}
		}
	}
}

// Around yields the open cells outside a region that share a side with it, some more than once.
func Around(l *level.Level, cells document.Region) iter.Seq[image.Point] {
	return func(yield func(image.Point) bool) {
		for cell := range cells.Cells() {
			for _, next := range document.Neighbours(cell) {
				if !cells.Has(next) && IsOpen(l, next) && !yield(next) {
					return
				}
			}
		}
	}
}

// NextStop returns where a surface at some height snaps to, upward for a direction of 1 and downward
// for -1: to the nearest height of a neighbour or, where none lies that way, to the next whole cell.
func NextStop(l *level.Level, layer level.Layer, cells document.Region, height, direction int) int {
	nearest := 0
	for next := range Around(l, cells) {
		if away := (At(l, layer, next) - height) * direction; away > 0 && (nearest == 0 || away < nearest) {
			nearest = away
		}
	}
	if nearest == 0 {
		const whole = level.CellHeight
		nearest = whole - (height*direction%whole+whole)%whole
	}
	return height + nearest*direction
}

func abs(n int) int { return max(n, -n) }

// TooSteep reports whether the step up from one cell to its neighbour is more than a body climbs.
func TooSteep(l *level.Level, from, to image.Point) bool {
	return At(l, Floor, to)-At(l, Floor, from) > level.MaxStep
}

// TooTight reports whether a body that steps up from one cell to its neighbour would hit the first one's roof.
func TooTight(l *level.Level, from, to image.Point) bool {
	return At(l, Floor, to)+level.BodyHeight > At(l, Ceiling, from) && !l.IsSky(from.X, from.Y)
}

package rooms

import (
	"image"
	"iter"

	"raysmith/cmd/editor/internal/document"
	"raysmith/cmd/editor/internal/heights"
	"raysmith/pkg/level"
)

// LaySides textures the steps of cells that have just been built. Cells at other heights than the usual get it even where
// nothing shows yet, for the openings that will be cut. A flat level stays without sides.
func LaySides(e *document.Edit, cells iter.Seq[image.Point], textures Textures) {
	l := e.Document().Level()
	for cell := range cells {
		isFlat := heights.At(l, heights.Floor, cell) == 0 && heights.At(l, heights.Ceiling, cell) == level.CellHeight
		if !isFlat || l.Sides.At(cell.X, cell.Y) != 0 || showsSide(l, cell) {
			e.SetCell(level.SideLayer, cell, textures(level.SideLayer, cell))
		}
	}
}

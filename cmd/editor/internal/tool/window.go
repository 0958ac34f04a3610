package tool

import (
	"image"

	"raysmith/cmd/editor/internal/document"
	"raysmith/cmd/editor/internal/heights"
)

// windowCutter turns the walls that the pointer passes over into windows or counters, or back.
type windowCutter struct {
	gesture
	change func(e *document.Edit, cell image.Point)
	last   image.Point
}

func (w *windowCutter) Press(p Pointer) {
	cut := func(o heights.Opening) func(*document.Edit, image.Point) {
		return func(e *document.Edit, cell image.Point) { o.Cut(e, cell, cell.Add(p.openCell().Sub(p.Cell()))) }
	}
	switch {
	case p.Ctrl:
		w.begin("Wall up")
		w.change = heights.WallUp
	case p.Shift:
		w.begin("Cut counter")
		w.change = cut(heights.Counter)
	default:
		w.begin("Cut window")
		w.change = cut(heights.Window)
	}
	w.last = p.Cell()
	w.Move(p)
}

func (w *windowCutter) Move(p Pointer) {
	if !w.edit.Open() {
		return
	}
	for cell := range lineCells(w.last, p.Cell()) {
		w.change(w.edit, cell)
	}
	w.last = p.Cell()
	w.edit.Show()
}

func (w *windowCutter) Ghost(p Pointer) Ghost {
	if p.InPreview() {
		return Ghost{}
	}
	return Ghost{Cells: oneCell(p.Cell())}
}

func (w *windowCutter) Hint(bool) string {
	return "Click a wall to make it a window. Shift+click makes a counter, and Ctrl+click a wall again."
}

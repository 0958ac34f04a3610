package tool

import (
	"image"
	"math"

	"raysmith/cmd/editor/internal/document"
	"raysmith/cmd/editor/internal/rooms"
	"raysmith/pkg/level"
)

// StretchHandle is a place by which the selected cells are stretched.
type StretchHandle struct {
	At level.Point
	// out points away from the selection: across one edge or, at a corner, across two.
	out image.Point
}

// StretchHandles returns those of the selected cells, while Select is in hand. They lie outside
// the cells by the pointer's reach, so that a small selection can still be dragged.
func (k *Kit) StretchHandles(reach float64) []StretchHandle {
	box := k.Doc.Selection().Cells.Bounds()
	if box.Empty() || k.name != Select || k.Pasting() {
		return nil
	}
	place := func(low, high, out int) float64 {
		return float64(low+high)/2 + float64(out)*(float64(high-low)/2+reach)
	}
	var handles []StretchHandle
	for out := range document.Box(image.Rect(-1, -1, 2, 2)).Cells() {
		if out != (image.Point{}) {
			at := level.Point{X: place(box.Min.X, box.Max.X, out.X), Y: place(box.Min.Y, box.Max.Y, out.Y)}
			handles = append(handles, StretchHandle{at, out})
		}
	}
	return handles
}

// stretchHandleAt returns the handle under the pointer, or nil.
func (k *Kit) stretchHandleAt(p Pointer) *StretchHandle {
	if p.InPreview() {
		return nil
	}
	for _, h := range k.StretchHandles(p.Reach) {
		if distance(h.At, p.At) < p.Reach {
			return &h
		}
	}
	return nil
}

func (s *selector) beginStretch(h *StretchHandle) {
	s.begin(s.kit.onSelection("Stretch"))
	s.drag = func(e *document.Edit, p Pointer) {
		dx, dy := int(math.Round(p.At.X-s.start.At.X)), int(math.Round(p.At.Y-s.start.At.Y))
		for side := range level.North + 1 {
			if out := side.Step(); out.X*h.out.X+out.Y*h.out.Y > 0 {
				rooms.Stretch(e, side, dx*out.X+dy*out.Y)
			}
		}
		s.note = sizeNote(s.kit.Doc.Selection().Cells.Bounds())
	}
}

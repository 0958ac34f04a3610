package tool

import (
	"image"

	"raysmith/cmd/editor/internal/document"
)

// stamp is a paste that follows the pointer. It is in the level already, as an
// open transaction, so the preview shows it too; a click commits it.
type stamp struct {
	gesture
	name   string
	clip   *document.Clip
	middle image.Point
}

// Paste has a clip follow the pointer, from the given cell on, until a click puts it down.
func (k *Kit) Paste(name string, c *document.Clip, middle image.Point) {
	k.Tool().Cancel()
	c, err := k.Doc.Import(c)
	if err != nil {
		k.report(err)
		return
	}
	k.stamp = &stamp{gesture{kit: k}, name, c, middle}
	k.stamp.lift()
}

// Pasting reports whether a paste is following the pointer.
func (k *Kit) Pasting() bool { return k.stamp != nil && k.stamp.edit.Open() }

// PutDown commits the paste where it is, and takes the select tool to go on with it. Without a paste it puts a floating selection down.
func (k *Kit) PutDown() {
	switch {
	case k.Pasting():
		k.report(k.stamp.edit.Commit())
		k.Use(Select)
	case !k.Doc.Editing():
		k.Doc.Select(k.Doc.Selection().PutDown())
	}
}

// Duplicate puts a copy of the selection beside it, where there is room, and selects that.
func (k *Kit) Duplicate() {
	c := k.Doc.Copy()
	if c == nil {
		return
	}
	extent := k.Doc.Extent(k.Doc.Selection()).Intersect(k.Doc.Level().Bounds())
	at := extent.Min
	for _, by := range [...]image.Point{{0, -extent.Dy()}, {-extent.Dx(), 0}, {0, extent.Dy()}, {extent.Dx(), 0}} {
		if extent.Add(by).In(k.Doc.Level().Bounds()) {
			at = extent.Min.Add(by)
		}
	}
	if at == extent.Min {
		k.Paste("Duplicate", c, extent.Min.Add(c.Size().Div(2)))
		return
	}
	k.do("Duplicate", func(e *document.Edit) { e.Paste(c, at) })
}

func (s *stamp) lift() {
	s.begin(s.name)
	s.show()
}

func (s *stamp) show() {
	s.redo(func(e *document.Edit) { e.Paste(s.clip, s.middle.Sub(s.clip.Size().Div(2))) })
}

func (s *stamp) turn(t document.Turn) {
	s.clip = s.clip.Turned(t)
	s.show()
}

func (s *stamp) Press(p Pointer) { s.Move(p) }

func (s *stamp) Move(p Pointer) {
	// In the preview the pointer would be on the paste itself, and chase it towards the camera.
	if cell := p.At.Cell(); cell != s.middle && !p.InPreview() {
		s.middle = cell
		s.show()
	}
}

func (s *stamp) Release(p Pointer) {
	if !p.Shift {
		s.kit.PutDown()
		return
	}
	s.gesture.Release(p)
	s.lift()
}

func (s *stamp) Ghost(Pointer) Ghost {
	return Ghost{Note: sizeNote(image.Rectangle{Max: s.clip.Size()})}
}

func (s *stamp) Hint(bool) string {
	return "Click to put it down; Shift+click puts down a copy and goes on. X, Y flip and Z rotates. Escape cancels."
}

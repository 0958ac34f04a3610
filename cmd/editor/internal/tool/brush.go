package tool

import (
	"image"

	"raysmith/cmd/editor/internal/document"
	"raysmith/cmd/editor/internal/heights"
	"raysmith/cmd/editor/internal/words"
	"raysmith/pkg/level"
)

// brush paints or erases the cells that the pointer passes over.
type brush struct {
	gesture
	erases bool
	layer  level.Layer
	paint  scatter
	last   image.Point
	// resumes is set once there is a stroke for Shift to draw on from.
	resumes bool
}

func (b *brush) Press(p Pointer) {
	switch object := b.kit.objectAt(p); {
	case b.erases && !object.Empty() && !heights.IsLayer(b.kit.Layer):
		b.kit.do("Delete "+b.kit.Doc.Describe(object), func(e *document.Edit) { e.Erase(object) })
	case !b.erases && p.InPreview() && !heights.IsLayer(b.kit.Layer):
		b.paintSurface(p)
	default:
		b.beginStroke(p)
	}
}

func (b *brush) beginStroke(p Pointer) {
	if p.InPreview() && !b.kit.mayPaintClicked(b.kit.cellOn(b.kit.LayerAt(p), p)) {
		return
	}
	b.layer = b.kit.LayerAt(p)
	b.paint = emptying()
	if b.erases {
		b.begin("Erase " + words.Spaced(b.layer.String()))
	} else {
		b.begin("Paint " + words.Spaced(b.layer.String()))
		b.paint = b.kit.scatter(b.edit, b.layer, b.kit.random.Uint64())
	}
	if !p.Shift || !b.resumes || p.InPreview() {
		b.last = b.kit.cellOn(b.layer, p)
	}
	b.resumes = true
	b.Move(p)
}

func (b *brush) Move(p Pointer) {
	if !b.edit.Open() {
		return
	}
	to := b.kit.cellOn(b.layer, p)
	for cell := range lineCells(b.last, to) {
		if b.kit.mayPaint(cell) {
			b.kit.paintCell(b.edit, b.layer, cell, b.paint.at(cell))
		}
	}
	b.last = to
	b.edit.Show()
}

// paintSurface is a click in the preview, where the surface decides the layer.
func (b *brush) paintSurface(p Pointer) {
	k, cell := b.kit, p.Cell()
	paint := func(name string, f func(*document.Edit, level.TextureID)) {
		k.do(name, func(e *document.Edit) { f(e, k.scatter(e, k.Layer, k.random.Uint64()).at(cell)) })
	}
	switch entity := k.EntityAt(p); {
	case entity != nil:
		if f := textureField(entity.Kind); f != nil {
			paint("Paint "+entity.Kind.String(), func(e *document.Edit, id level.TextureID) {
				e.SetField([]int{entity.Handle}, f.Name, level.Value{Number: float64(id)})
			})
		}
	case p.Aim.On == OnSegment:
		paint("Paint thin wall", func(e *document.Edit, id level.TextureID) {
			e.ChangeSegment(p.Aim.Index, func(s *level.Segment) { s.Texture = id })
		})
	case p.Ctrl:
		if k.mayPaintClicked(p.openCell()) {
			paint("Add block", func(e *document.Edit, id level.TextureID) { e.SetCell(level.WallLayer, p.openCell(), id) })
		}
	case !k.onMap(cell) || !k.mayPaintClicked(cell):
	case k.jambAt(p) != nil && !p.Shift:
		door := k.jambAt(p).Handle
		paint("Paint jambs", func(e *document.Edit, id level.TextureID) {
			e.ChangeEntity(door, func(entity *level.Entity) { entity.Jamb = id })
		})
	case p.Aim.On.Upright() && !p.Shift:
		paint("Paint face", func(e *document.Edit, id level.TextureID) { e.SetFace(cell, p.Aim.Side, id) })
	default:
		paint("Paint "+k.LayerAt(p).String(), func(e *document.Edit, id level.TextureID) {
			if k.LayerAt(p) == level.SideLayer {
				e.SetFaces(cell, level.Faces{})
			}
			e.SetCell(k.LayerAt(p), cell, id)
		})
	}
}

func textureField(kind level.Kind) *level.Field {
	fields := kind.Info().Fields
	for i := range fields {
		if fields[i].Type == level.TextureField {
			return &fields[i]
		}
	}
	return nil
}

func (b *brush) Ghost(p Pointer) Ghost {
	cells := oneCell(p.Cell())
	switch {
	case b.edit.Open() || p.InPreview():
		return Ghost{}
	case b.erases && !b.kit.objectAt(p).Empty():
		return Ghost{}
	case p.Shift && b.resumes:
		cells = regionOfLine(b.last, p.Cell())
	}
	if b.erases {
		return Ghost{Cells: cells, Erases: true}
	}
	return b.kit.painted(cells)
}

func (b *brush) Hint(inPreview bool) string {
	if b.erases {
		return hint(inPreview, "Drag to erase cells. Click an entity or a thin wall to delete it.",
			"Click to remove a block, a floor, a ceiling or an entity. Drag to look, WASD to walk.")
	}
	return hint(inPreview, "Drag to paint. Shift+click draws on in a line. Right-click picks up.",
		"Click paints a face, floor or ceiling. Shift: whole block. Ctrl: add a block. Page Up raises. Drag to look, WASD to walk.")
}

package tool

import (
	"fmt"
	"image"

	"raysmith/cmd/editor/internal/document"
	"raysmith/cmd/editor/internal/heights"
	"raysmith/pkg/level"
)

// builder makes something between two cells: by a drag on the map, and by two clicks in the preview, where a drag looks around.
type builder struct {
	gesture
	blueprint
	from, to image.Point
	// waiting is set between the two clicks.
	waiting bool
	ghost   Ghost
}

// blueprint is what a builder makes.
type blueprint struct {
	name, mapHint, previewHint string
	// plan changes nothing. shift is held for the other way of building, where there is one.
	plan func(l *level.Level, from, to image.Point, shift bool) (Ghost, func(*document.Edit), error)
}

var stairs = blueprint{
	name:        "Build stairs",
	mapHint:     "Drag from one floor to another, as wide as the stairs. On level ground they climb, and with Shift descend.",
	previewHint: "Click one floor and then another, for stairs between them. The wheel raises and lowers.",
	plan: func(l *level.Level, from, to image.Point, shift bool) (Ghost, func(*document.Edit), error) {
		f, err := heights.PlanFlight(l, from, to, shift)
		return Ghost{Cells: document.Box(f.Cells()), Label: fmt.Sprintf("%d to %d", f.Bottom, f.Top), Note: sizeNote(f.Cells())}, f.Build, err
	},
}

var lift = blueprint{
	name:        "Build lift",
	mapHint:     "Drag over the lift's cells and onto the floor that it goes to. One beside a ledge finds that by itself.",
	previewHint: "Click where the lift waits, and then the floor that it goes to. The wheel raises and lowers.",
	plan: func(l *level.Level, from, to image.Point, _ bool) (Ghost, func(*document.Edit), error) {
		plan, err := heights.PlanLift(l, from, to)
		build := func(e *document.Edit) { e.Select(document.Selection{Entities: []int{plan.Build(e)}}) }
		return Ghost{Cells: document.Box(plan.Cells), Label: fmt.Sprintf("%d to %d", plan.From, plan.To), Note: sizeNote(plan.Cells)}, build, err
	},
}

// cellAt keeps a drag that leaves the map on it.
func (b *builder) cellAt(p Pointer) image.Point {
	cell, last := b.kit.heightCellAt(p), b.kit.Doc.Level().Bounds().Max.Sub(image.Pt(1, 1))
	return image.Pt(max(0, min(cell.X, last.X)), max(0, min(cell.Y, last.Y)))
}

func (b *builder) Press(p Pointer) {
	if !b.waiting {
		if !b.kit.onMap(p.Cell()) {
			return
		}
		b.from = b.cellAt(p)
	}
	b.waiting = p.InPreview() && !b.waiting
	if !b.waiting {
		b.begin(b.name)
		b.build(p)
	}
}

func (b *builder) Move(p Pointer) {
	if b.edit.Open() && b.cellAt(p) != b.to {
		b.build(p)
	}
}

func (b *builder) build(p Pointer) {
	b.to = b.cellAt(p)
	b.redo(func(e *document.Edit) {
		ghost, build, err := b.planTo(p)
		b.ghost = ghost
		e.Refuse(err)
		if err == nil {
			build(e)
		}
	})
}

func (b *builder) planTo(p Pointer) (Ghost, func(*document.Edit), error) {
	ghost, build, err := b.plan(b.kit.Doc.Level(), b.from, b.cellAt(p), p.Shift)
	if err != nil {
		ghost.Erases = true
		ghost.Label = "no room"
	}
	return ghost, build, err
}

func (b *builder) Cancel() bool {
	waited := b.waiting
	b.waiting = false
	return b.gesture.Cancel() || waited
}

func (b *builder) Ghost(p Pointer) Ghost {
	switch {
	case b.edit.Open():
		return b.ghost
	case b.waiting:
		ghost, _, _ := b.planTo(p)
		return ghost
	default:
		return Ghost{Cells: oneCell(b.cellAt(p))}
	}
}

func (b *builder) Hint(inPreview bool) string { return hint(inPreview, b.mapHint, b.previewHint) }

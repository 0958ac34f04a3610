package tool

import (
	"errors"
	"image"
	"strings"

	"raysmith/cmd/editor/internal/document"
	"raysmith/cmd/editor/internal/heights"
	"raysmith/pkg/level"
)

// placer drops entities, and turns each towards where its drag goes. A press on
// an entity that is there already is the selector's.
type placer struct {
	gesture
	selector selector
	handle   int
	pressed  level.Point
	// hung says that what is being placed is on a wall, and so does not turn.
	hung bool
}

// inHandAt returns the entity in hand as a click would place it. It reports false for one that finds no wall to hang on.
func (k *Kit) inHandAt(p Pointer) (level.Entity, bool) {
	e := k.entity
	if k.wouldHang(&e, p) {
		found := k.Hang(&e, p)
		return e, found
	}
	return k.dropAt(e, p), true
}

// dropAt returns an entity as it would stand under the pointer.
func (k *Kit) dropAt(e level.Entity, p Pointer) level.Entity {
	info, cell := e.Kind.Info(), p.openCell()
	if info.OnWall || info.Opening {
		cell = p.Cell()
	}
	at := level.Center(cell)
	if !k.Snap && !info.FillsCell && !p.Aim.On.Upright() {
		at = k.snapped(p.At)
	}
	e.X, e.Y = at.X, at.Y
	if e.Kind == level.Door {
		e.Jamb = jambFor(k.Doc.Level(), cell)
	}
	return e
}

// takesHold reports whether a press would be on an entity, and not a drop beside or on top of it.
// On the map a thing that lies flat is not in the way of one that goes elsewhere in its cell.
func (pl *placer) takesHold(p Pointer) bool {
	k := pl.kit
	inTheWay := func(e *level.Entity) bool {
		lib := k.Doc.Library()
		return p.InPreview() || lib.Mount(e) == "" || lib.Mount(e) == lib.Mount(&k.entity) || e.Kind == level.Switch
	}
	return !p.Shift && (k.entityAt(p, inTheWay) != nil || k.handleAt(p) != nil)
}

func (pl *placer) Press(p Pointer) {
	k := pl.kit
	if pl.takesHold(p) {
		pl.selector.Press(p)
		return
	}
	e, fits := k.inHandAt(p)
	if !fits {
		k.report(errNoWall)
		return
	}
	info, cell := e.Kind.Info(), e.Cell()
	if !k.onMap(cell) {
		return
	}
	if info.OnWall && k.Doc.Level().Walls.At(cell.X, cell.Y) == 0 {
		k.report(errors.New("a " + strings.ToLower(info.Label) + " goes on a wall"))
		return
	}
	pl.begin("Place " + document.Label(k.Doc.Library(), &e))
	if only := k.Doc.FirstOf(e.Kind); info.Unique && only != nil {
		pl.handle = only.Handle
		pl.edit.ChangeEntity(pl.handle, func(old *level.Entity) { old.X, old.Y = e.X, e.Y })
	} else {
		e.Type = e.TypeName()
		pl.handle = pl.edit.AddEntity(e)
	}
	pl.pressed = p.At
	pl.hung = k.Hangs(&e)
	pl.edit.Select(document.Selection{Entities: []int{pl.handle}})
	k.cutOpenings(pl.edit)
	pl.edit.Show()
}

// cutOpenings clears the wall under each selected entity that takes a wall's
// place, and fits the heights of its cell to the rooms beside it.
func (k *Kit) cutOpenings(e *document.Edit) {
	l := k.Doc.Level()
	for _, entity := range k.Doc.Selected() {
		cell := entity.Cell()
		wall := l.Walls.At(cell.X, cell.Y)
		switch info := entity.Kind.Info(); {
		case info.OnWall && wall != 0:
			heights.FitOpening(e, cell)
		case info.Opening && wall != 0:
			openDoorway(e, cell)
			heights.FitDoor(e, cell, wall)
		case info.Opening && !k.Doc.Selection().Cells.Has(cell): // one that moves with its cell keeps its heights
			heights.FitDoor(e, cell, 0)
		}
	}
}

// openDoorway clears a wall. A bare doorway gets the floor and the ceiling of a room beside it.
func openDoorway(e *document.Edit, cell image.Point) {
	l := e.Document().Level()
	e.SetCell(level.WallLayer, cell, 0)
	for side := range level.North + 1 {
		next := cell.Add(side.Step())
		for _, layer := range [...]level.Layer{level.FloorLayer, level.CeilingLayer} {
			if grid := l.Grid(layer); grid.At(cell.X, cell.Y) == 0 && l.Walls.At(next.X, next.Y) == 0 {
				e.SetCell(layer, cell, grid.At(next.X, next.Y))
			}
		}
	}
}

func (pl *placer) Move(p Pointer) {
	pl.selector.Move(p)
	if pl.edit.Open() && hasSize(pl.kit.entity.Kind) && !p.InPreview() {
		pl.edit.ChangeEntity(pl.handle, func(e *level.Entity) { document.Cover(e, pl.area(p)) })
		pl.edit.Show()
	}
	if pl.edit.Open() && !pl.hung && pl.kit.Turns(pl.kit.entity.Kind) && distance(p.At, pl.pressed) > max(bodyReach, p.Reach) {
		pl.edit.ChangeEntity(pl.handle, func(e *level.Entity) { e.Angle = pl.kit.facing(pl.pressed, p.At) })
		pl.edit.Show()
	}
}

func hasSize(kind level.Kind) bool { return kind.Info().Field("size") != nil }

// area is the cells that have been dragged out.
func (pl *placer) area(p Pointer) image.Rectangle {
	return document.Span(pl.pressed.Cell(), p.Cell()).Intersect(pl.kit.Doc.Level().Bounds())
}

func (pl *placer) Release(p Pointer) {
	pl.selector.Release(p)
	pl.gesture.Release(p)
}

func (pl *placer) Cancel() bool { return pl.selector.Cancel() || pl.gesture.Cancel() }

func (pl *placer) Ghost(p Pointer) Ghost {
	if pl.edit.Open() && hasSize(pl.kit.entity.Kind) {
		return Ghost{Note: sizeNote(pl.area(p))}
	}
	if pl.edit.Open() || pl.selector.edit.Open() || pl.takesHold(p) {
		return pl.selector.Ghost(p)
	}
	if e, fits := pl.kit.inHandAt(p); fits && pl.kit.onMap(e.Cell()) {
		return Ghost{Entity: &e}
	}
	return Ghost{}
}

func (pl *placer) Hint(inPreview bool) string {
	if hasSize(pl.kit.entity.Kind) && !inPreview {
		return "Click for one cell, or drag out a rectangle. Drag an entity to move it. Shift+click places on top of another."
	}
	if pl.kit.Hangs(&pl.kit.entity) {
		return hint(inPreview, "Click beside a wall to hang it there. Drag it along the walls. Its height is set in the preview.",
			"Click a wall to hang it there, and drag it about. Drag elsewhere to look, WASD to walk.")
	}
	return hint(inPreview, "Click to place; drag to set its facing. Drag an entity to move it. Shift+click places on top of another.",
		"Click to place. Drag an entity to move it. Drag elsewhere to look, WASD to walk.")
}

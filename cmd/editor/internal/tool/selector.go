package tool

import (
	"fmt"
	"image"
	"math"
	"slices"

	"raysmith/cmd/editor/internal/document"
	"raysmith/cmd/editor/internal/rooms"
	"raysmith/pkg/level"
)

// selector selects with a click or a box, drags and stretches what is selected, and turns an entity by its handle.
type selector struct {
	gesture
	start Pointer
	// drag does the gesture again for where the pointer is now.
	drag  func(*document.Edit, Pointer)
	moved bool
	note  string
}

// TurnHandle is the tip of an entity's arrow, by which it is turned. reach is the pointer's.
func TurnHandle(e *level.Entity, reach float64) level.Point {
	sin, cos := math.Sincos(e.Angle * math.Pi / 180)
	length := max(0.8, 3.5*reach)
	return level.Point{X: e.X + length*cos, Y: e.Y + length*sin}
}

// handleAt returns the only selected entity where the pointer is on its handle.
func (k *Kit) handleAt(p Pointer) *level.Entity {
	if p.InPreview() || k.HideObjects || len(k.Doc.Selection().Entities) != 1 {
		return nil
	}
	for _, e := range k.Doc.Selected() {
		if k.TurnsFreely(e) && distance(TurnHandle(e, p.Reach), p.At) <= p.Reach {
			return e
		}
	}
	return nil
}

func (s *selector) Press(p Pointer) {
	k := s.kit
	s.start, s.moved, s.note = p, false, ""
	now, object := k.Doc.Selection(), k.objectAt(p)
	turned, stretched := k.handleAt(p), k.stretchHandleAt(p)
	switch {
	case p.Shift || p.Ctrl:
		s.beginBox(object)
	case turned != nil:
		s.beginTurn(turned.Handle)
	case stretched != nil:
		s.beginStretch(stretched)
	case !object.Empty():
		if !object.Without(now).Empty() {
			k.Doc.Select(object)
		}
		s.beginMove()
	case now.Cells.Has(p.Cell()):
		s.beginMove()
	default:
		s.beginBox(object)
	}
}

// beginBox selects what a click is on, until it becomes a drag.
func (s *selector) beginBox(object document.Selection) {
	s.begin("Select")
	doc, before := s.kit.Doc, s.kit.Doc.Selection()
	s.drag = func(e *document.Edit, p Pointer) {
		box, chosen := document.Span(s.start.Cell(), p.Cell()), object
		if s.moved || object.Empty() && (before.Empty() || s.start.Shift || s.start.Ctrl) {
			chosen, s.note = doc.Within(box), sizeNote(box)
			if s.kit.HideObjects {
				chosen.Entities = nil
			}
		}
		switch {
		case s.start.Ctrl:
			chosen = before.Without(chosen)
		case s.start.Shift:
			chosen = before.With(chosen)
		}
		e.Select(chosen)
	}
	s.redo(func(e *document.Edit) { s.drag(e, s.start) })
}

func (s *selector) beginTurn(handle int) {
	s.begin(s.kit.onSelection("Turn"))
	s.drag = func(e *document.Edit, p Pointer) {
		e.ChangeEntity(handle, func(entity *level.Entity) {
			entity.Angle = s.kit.facing(entity.Pos(), p.At)
			s.note = fmt.Sprintf("%g°", entity.Angle)
		})
	}
}

// beginMove moves by whole cells where the selection has cells, or something that fills one.
func (s *selector) beginMove() {
	s.begin(s.kit.onSelection("Move"))
	k := s.kit
	if only := k.onlyHanging(); only != nil {
		s.drag = k.slideOnWall(*only, s.start)
		return
	}
	byCells := !k.Doc.Selection().Cells.Empty() ||
		slices.ContainsFunc(k.Doc.Selected(), func(e *level.Entity) bool { return e.Kind.Info().FillsCell })
	s.drag = func(e *document.Edit, p Pointer) {
		by := k.snapped(level.Point{X: p.At.X - s.start.At.X, Y: p.At.Y - s.start.At.Y})
		if byCells {
			cells := p.At.Cell().Sub(s.start.At.Cell())
			by = level.Point{X: float64(cells.X), Y: float64(cells.Y)}
			e.MoveSelection(cells)
			k.cutOpenings(e)
		} else {
			e.SlideObjects(k.stayOnMap(by))
		}
		s.note = fmt.Sprintf("by %g, %g", by.X, by.Y)
	}
}

// stayOnMap shortens a slide that would take a selected entity off the map.
func (k *Kit) stayOnMap(by level.Point) level.Point {
	const margin = 0.25
	size := k.Doc.Level().Bounds().Max
	limit := func(by, at float64, size int) float64 {
		return max(min(0, margin-at), min(by, max(0, float64(size)-margin-at)))
	}
	for _, e := range k.Doc.Selected() {
		by = level.Point{X: limit(by.X, e.X, size.X), Y: limit(by.Y, e.Y, size.Y)}
	}
	return by
}

func (s *selector) Move(p Pointer) {
	s.moved = s.moved || distance(p.At, s.start.At) > p.Reach/2 || p.Aim.On.IsWall() && math.Abs(p.Aim.Z-s.start.Aim.Z) > p.Reach/2
	if s.moved {
		s.redo(func(e *document.Edit) { s.drag(e, p) })
	}
}

// Release selects the room that a double click is in.
func (s *selector) Release(p Pointer) {
	k := s.kit
	clicked := s.edit.Open() && !s.moved
	s.gesture.Release(p)
	if !clicked || !s.start.Double || !k.objectAt(s.start).Empty() {
		return
	}
	room := rooms.At(k.Doc, s.start.openCell()).Selection(k.Doc)
	if k.HideObjects {
		room.Entities = nil
	}
	switch {
	case room.Empty():
	case s.start.Ctrl:
		k.Doc.Select(k.Doc.Selection().Without(room))
	case s.start.Shift:
		k.Doc.Select(k.Doc.Selection().PutDown().With(room))
	default:
		k.Doc.Select(room)
	}
}

func (s *selector) Ghost(p Pointer) Ghost {
	if s.edit.Open() {
		return Ghost{Note: s.note}
	}
	if e := s.kit.handleAt(p); e != nil {
		return Ghost{Points: []level.Point{TurnHandle(e, p.Reach)}}
	}
	if h := s.kit.stretchHandleAt(p); h != nil {
		return Ghost{Points: []level.Point{h.At}}
	}
	return Ghost{}
}

func (s *selector) Hint(inPreview bool) string {
	if selection := s.kit.Doc.Selection(); selection.Floating() && !selection.Cells.Empty() && !inPreview {
		return "The selection floats: what it covers comes back when it moves on. Enter, or a click beside it, puts it down."
	}
	return hint(inPreview, "Click or drag to select, double-click for a room; Shift adds, Ctrl subtracts. Drag it to move, a handle to stretch, an arrow's tip to turn.",
		"Click to select; drag an entity to move it. Drag elsewhere to look, WASD to walk.")
}

// Nudge moves the selection one cell or, where it has no cells and fine is set, a tenth of one.
func (k *Kit) Nudge(by image.Point, fine bool) {
	k.do(k.onSelection("Nudge"), func(e *document.Edit) {
		if fine && k.Doc.Selection().Cells.Empty() {
			e.SlideObjects(k.stayOnMap(level.Point{X: float64(by.X) / 10, Y: float64(by.Y) / 10}))
		} else {
			e.MoveSelection(by)
		}
	})
}

// Turn flips or rotates the paste that follows the pointer, or else the selection.
func (k *Kit) Turn(t document.Turn) {
	if k.Pasting() {
		k.stamp.turn(t)
		return
	}
	k.do(t.String(), func(e *document.Edit) { e.TurnSelection(t) })
}

// Face turns each selected entity on its own spot, or else the one that is about to be placed.
func (k *Kit) Face(degrees float64) {
	turn := func(e *level.Entity) {
		if k.TurnsFreely(e) {
			e.Angle = document.Heading(e.Angle + degrees)
		}
	}
	if len(k.Doc.Selection().Entities) == 0 {
		turn(&k.entity)
		return
	}
	k.do(k.onSelection("Turn"), func(e *document.Edit) {
		for _, handle := range k.Doc.Selection().Entities {
			e.ChangeEntity(handle, turn)
		}
	})
}

// Delete erases the selection.
func (k *Kit) Delete() {
	k.do(k.onSelection("Delete"), func(e *document.Edit) {
		e.Erase(k.Doc.Selection())
		e.Select(document.Selection{})
	})
}

// onSelection names a step for the history, by what it does to which selection.
func (k *Kit) onSelection(verb string) string { return verb + " " + k.Doc.Describe(k.Doc.Selection()) }

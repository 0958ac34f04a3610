package tool

import (
	"fmt"

	"raysmith/cmd/editor/internal/document"
	"raysmith/pkg/level"
)

// thinWall chains segments from click to click, and drags their ends. While a
// chain is open, its next segment is in the level and follows the pointer.
type thinWall struct {
	gesture
	// from is where the open chain has got to, or the end that is being dragged.
	from level.Point
	// holding is set from a press on an end until its release, and dragged once that end has moved.
	holding, dragged bool
	// first is set while the press that started a chain is down: dragging then draws one segment.
	first bool
	// held and target are where the end was taken hold of, and where the chain's next corner is.
	held, target level.Point
}

// corner is where a click would put an end: on another end, or on the grid.
func (t *thinWall) corner(p Pointer) level.Point {
	if end, ok := t.kit.endAt(p); ok {
		return end
	}
	return t.kit.snapped(p.At)
}

func (t *thinWall) Press(p Pointer) {
	if t.edit.Open() {
		t.Move(p)
		ends := t.target == t.from
		t.gesture.Release(p)
		if !ends {
			t.chainFrom(t.target)
		}
		return
	}
	if end, ok := t.kit.endAt(p); ok {
		t.begin("Move thin wall's end")
		t.from, t.held, t.holding, t.dragged = end, p.At, true, false
		return
	}
	t.chainFrom(t.corner(p))
	t.first = true
}

func (t *thinWall) chainFrom(p level.Point) {
	t.begin("Draw thin wall")
	t.from, t.target, t.holding = p, p, false
}

func (t *thinWall) Move(p Pointer) {
	if !t.edit.Open() {
		return
	}
	t.edit.Restart() // or the end that follows the pointer would snap to itself
	t.target = t.corner(p)
	if t.holding {
		t.dragged = t.dragged || distance(p.At, t.held) > p.Reach/2
	}
	t.redo(func(e *document.Edit) {
		switch k := t.kit; {
		case t.holding && t.dragged:
			t.moveEnds(e)
		case !t.holding && t.target != t.from:
			id := k.scatter(e, level.WallLayer, 0).at(t.target.Cell())
			e.AddSegment(level.Segment{From: t.from, To: t.target, Texture: id, SeeThrough: k.isGrate(k.Paints[level.WallLayer][0])})
		}
	})
}

// moveEnds moves every end that was at the held place, so that a chain stays joined. A segment that shrinks to nothing goes.
func (t *thinWall) moveEnds(e *document.Edit) {
	var empty []int
	for i, s := range t.kit.Doc.Level().Segments {
		if s.From != t.from && s.To != t.from {
			continue
		}
		e.ChangeSegment(i, func(s *level.Segment) {
			for _, end := range [...]*level.Point{&s.From, &s.To} {
				if *end == t.from {
					*end = t.target
				}
			}
			if s.From == s.To {
				empty = append(empty, i)
			}
		})
	}
	e.RemoveSegments(empty...)
}

func (t *thinWall) Release(p Pointer) {
	holding, first := t.holding, t.first
	t.holding, t.first = false, false
	switch {
	case !t.edit.Open():
	case holding && !t.dragged:
		t.chainFrom(t.from)
	case holding, first && t.target != t.from:
		t.gesture.Release(p)
	}
}

func (t *thinWall) Ghost(p Pointer) Ghost {
	if !t.edit.Open() {
		return Ghost{Points: []level.Point{t.corner(p)}}
	}
	return Ghost{Points: []level.Point{t.from, t.target}, Note: fmt.Sprintf("%.2f long", distance(t.from, t.target))}
}

func (t *thinWall) Hint(inPreview bool) string {
	return hint(inPreview, "Click to chain thin walls; Escape or a second click ends the chain. Drag an end to move it. V: snap.",
		"Click on the floor to chain thin walls. Escape ends the chain. Drag to look, WASD to walk.")
}

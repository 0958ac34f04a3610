package tool

import (
	"errors"
	"math"

	"raysmith/cmd/editor/internal/document"
	"raysmith/cmd/editor/internal/hang"
	"raysmith/cmd/editor/internal/heights"
	"raysmith/pkg/level"
)

// This file is what the tools do with things that hang on walls.

var errNoWall = errors.New("it hangs on a wall: click on one, or beside one")

// Hangs reports whether an entity is flat on a wall.
func (k *Kit) Hangs(e *level.Entity) bool { return k.Doc.Library().Mount(e) == level.OnWall }

// TurnsFreely reports whether an entity's angle matters, and is not its wall's.
func (k *Kit) TurnsFreely(e *level.Entity) bool { return k.Turns(e.Kind) && !k.Hangs(e) }

// wouldHang reports whether an entity that is dropped under the pointer goes on a
// wall. A switch and what lies flat on floors do where the pointer is on one.
func (k *Kit) wouldHang(e *level.Entity, p Pointer) bool {
	onWall := p.Aim.On.IsWall() || !p.InPreview() && k.onMap(p.Cell()) && !heights.IsOpen(k.Doc.Level(), p.Cell())
	return k.Hangs(e) || onWall && (e.Kind == level.Switch || k.Doc.Library().Mount(e) == level.OnFloor)
}

// spotAt returns the spot on the wall that the pointer is on, or else on the nearest.
func (k *Kit) spotAt(p Pointer) (s hang.Spot, found bool) {
	l := k.Doc.Level()
	s = hang.Spot{At: p.At, Z: p.Aim.Z, HasZ: p.InPreview() && p.Aim.On != OnFloor && p.Aim.On != OnCeiling, Snap: k.Snap}
	switch index, onSegment := k.SegmentAt(p); {
	case p.Aim.On == OnCeilingSide:
		s.Wall, found = hang.Face(l, p.Aim.Cell, p.Aim.Side, hang.Upper)
	case p.Aim.On.Upright():
		s.Wall, found = hang.Face(l, p.Aim.Cell, p.Aim.Side, hang.Lower)
	case onSegment && p.InPreview():
		s.Wall, found = hang.ThinWall(l, index, p.Aim.From, p.At), true
	default:
		s.Wall, found = hang.Nearest(l, p.At)
	}
	return s, found
}

// Hang puts an entity on the wall under the pointer, or else on the nearest. It reports false where there is none.
func (k *Kit) Hang(e *level.Entity, p Pointer) bool {
	spot, found := k.spotAt(p)
	if found {
		hang.Put(e, k.Doc.Level(), k.Doc.Library(), spot)
	}
	return found
}

// SetField sets a field of the selected entities. One that comes to hang by that, as by another type, goes to the nearest wall.
func (k *Kit) SetField(e *document.Edit, name string, v level.Value) {
	var standing []int
	for _, entity := range k.Doc.Selected() {
		if !k.Hangs(entity) {
			standing = append(standing, entity.Handle)
		}
	}
	e.SetField(k.Doc.Selection().Entities, name, v)
	if name != "mount" && name != "type" {
		return
	}
	for _, handle := range standing {
		e.ChangeEntity(handle, func(entity *level.Entity) {
			if k.Hangs(entity) {
				k.Hang(entity, Pointer{At: entity.Pos()})
			}
		})
	}
}

// onlyHanging returns the selected entity if that is all of the selection, and hangs on a wall.
func (k *Kit) onlyHanging() *level.Entity {
	s := k.Doc.Selection()
	if len(s.Entities) != 1 || len(s.Segments) > 0 || !s.Cells.Empty() {
		return nil
	}
	if e := k.Doc.Selected()[0]; k.Hangs(e) {
		return e
	}
	return nil
}

// SlidesOnWall reports whether a drag of the selection follows the walls, and not the floor.
func (k *Kit) SlidesOnWall() bool { return k.onlyHanging() != nil }

// slideOnWall returns the drag of an entity that hangs. It follows the pointer over the
// walls, and stays where it last was while that is on none.
func (k *Kit) slideOnWall(held level.Entity, start Pointer) func(*document.Edit, Pointer) {
	l, lib := k.Doc.Level(), k.Doc.Library()
	rise := hang.Middle(&held, l, lib) - start.Aim.Z
	last := held
	return func(e *document.Edit, p Pointer) {
		if spot, found := k.spotAt(p); found {
			// It keeps its place in the hand: upward on every wall, and sideways on those that face as its own does.
			spot.Z += rise
			if math.Abs(spot.Wall.Angle()-held.Angle) < 1 {
				spot.At = level.Point{X: p.At.X + held.X - start.At.X, Y: p.At.Y + held.Y - start.At.Y}
			}
			last = held
			hang.Put(&last, l, lib, spot)
		}
		e.ChangeEntity(held.Handle, func(entity *level.Entity) { *entity = last })
	}
}

// forgetWall takes from an entity's settings what came of the wall that it is on.
func (k *Kit) forgetWall(e *level.Entity) {
	if !k.Hangs(e) {
		return
	}
	e.Angle = 0
	e.Z = 0
	e.Lift = 0
	if t := k.Doc.Library().Prop(e.TypeName()); e.Kind == level.Switch || t != nil && t.Mount != "" {
		e.Mount = ""
	}
}

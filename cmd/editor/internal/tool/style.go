package tool

import (
	"raysmith/cmd/editor/internal/document"
	"raysmith/cmd/editor/internal/rooms"
	"raysmith/pkg/level"
)

// RoomStyle is what the brushes of all layers hold together.
type RoomStyle struct {
	// Paints leaves the brush of a layer as it is where it has none. The zero Paint is no texture.
	Paints  [level.LayerCount][]Paint
	Heights BrushHeights
}

// styleLayers are those that a style has textures for.
var styleLayers = [...]level.Layer{level.WallLayer, level.FloorLayer, level.CeilingLayer, level.SideLayer}

// UseStyle loads the brushes, and takes the Room Style tool unless the tool in hand builds with a style.
func (k *Kit) UseStyle(style RoomStyle) {
	k.LoadStyle(style)
	if k.name != Room && k.name != Corridor {
		k.Use(Restyle)
	}
}

// restyler gives a whole room, or the selection, the brushes' style.
type restyler struct {
	clicks
	// room is kept while the pointer stays in it, since finding it can take a million steps.
	room     rooms.Room
	cells    document.Region
	revision int
}

// target returns the selection where the pointer is in that, and else the room under the pointer.
func (r *restyler) target(p Pointer) (rooms.Room, document.Region) {
	doc := r.kit.Doc
	if selected := doc.Selection().Cells; selected.Has(p.openCell()) {
		return rooms.Of(doc, selected), selected
	}
	if r.revision != doc.Revision() || !r.room.Floor.Has(p.openCell()) {
		r.room = rooms.At(doc, p.openCell())
		r.cells = r.room.Cells()
		r.revision = doc.Revision()
	}
	return r.room, r.cells
}

func (r *restyler) Press(p Pointer) {
	k := r.kit
	room, _ := r.target(p)
	if room.Floor.Empty() {
		return
	}
	k.do("Restyle room", func(e *document.Edit) {
		wanted := k.Heights.forRoom()
		if p.Shift {
			room.MoveFloor(e, wanted.Floor)
		}
		if !p.Ctrl {
			room.SetHeadroom(e, wanted.Ceiling-wanted.Floor)
		}
		room.Paint(e, k.textures(e, k.random.Uint64()))
	})
}

func (r *restyler) Ghost(p Pointer) Ghost {
	_, cells := r.target(p)
	return Ghost{Cells: cells}
}

func (r *restyler) Hint(bool) string {
	return "Right-click picks up a room's style, and a click puts it on another. Shift: its floor height too. Ctrl: only the textures."
}

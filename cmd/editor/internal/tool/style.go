package tool

import (
	"image"

	"raysmith/cmd/editor/internal/document"
	"raysmith/cmd/editor/internal/heights"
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

// LoadStyle loads the brushes. Sides that the style has nothing for get its first wall.
func (k *Kit) LoadStyle(style RoomStyle) {
	for _, layer := range styleLayers {
		if len(style.Paints[layer]) > 0 {
			k.Paints[layer] = style.Paints[layer]
		}
	}
	if len(style.Paints[level.SideLayer]) == 0 {
		k.Paints[level.SideLayer] = []Paint{k.Paints[level.WallLayer][0]}
	}
	k.Heights = style.Heights
}

// UseStyle loads the brushes, and takes the Room Style tool unless the tool in hand builds with a style.
func (k *Kit) UseStyle(style RoomStyle) {
	k.LoadStyle(style)
	if k.name != Room && k.name != Corridor {
		k.Use(Restyle)
	}
}

// PickUpStyle loads the brushes from the room that a cell is in, if it is in one.
func (k *Kit) PickUpStyle(cell image.Point) {
	l := k.Doc.Level()
	room := rooms.At(k.Doc, cell)
	if room.Floor.Empty() {
		return
	}
	style := RoomStyle{Heights: BrushHeights{room.Height(l, heights.Floor), room.Height(l, heights.Ceiling)}}
	for _, layer := range styleLayers {
		for _, id := range room.Sample(l, layer) {
			style.Paints[layer] = append(style.Paints[layer], k.PaintOf(id))
		}
	}
	k.LoadStyle(style)
}

// textures scatters each layer's brush. A paint gets its id only when its layer is first asked for.
func (k *Kit) textures(e *document.Edit, seed uint64) rooms.Textures {
	var paints [level.LayerCount]dabs
	return func(layer level.Layer, cell image.Point) level.TextureID {
		if paints[layer].ids == nil {
			paints[layer] = k.dabs(e, layer, seed+uint64(layer))
		}
		return paints[layer].at(cell)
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

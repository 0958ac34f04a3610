package tool

import (
	"cmp"
	"image"
	"math/rand/v2"
	"slices"

	"raysmith/cmd/editor/internal/document"
	"raysmith/cmd/editor/internal/heights"
	"raysmith/cmd/editor/internal/rooms"
	"raysmith/pkg/level"
)

// Paint is a texture to paint with: an id of the level, or else a name that gets an id when it is first used.
type Paint struct {
	ID   level.TextureID
	Name string
}

// Matches reports whether two paints are the same. A name matches the id that it has been given since.
func (p Paint) Matches(other Paint) bool {
	return p == other || p.Name == other.Name && p.Name != "" && (p.ID == 0 || other.ID == 0)
}

// brushes is what the painting tools put down, on each layer.
type brushes struct {
	doc *document.Document
	// Paints holds at least one for each layer. Several are scattered at random.
	Paints  [level.LayerCount][]Paint
	Heights BrushHeights
}

// firstPaints are the textures that the brush starts with, where those are not the walls'.
var firstPaints = map[level.Layer]string{level.FloorLayer: "flagstone", level.CeilingLayer: "beams"}

func newBrushes(doc *document.Document) brushes {
	b := brushes{doc: doc, Heights: flatRoom}
	for _, layer := range level.Layers() {
		b.Paints[layer] = []Paint{{Name: cmp.Or(firstPaints[layer], "brick")}}
	}
	return b
}

// Texture returns what a paint shows.
func (b *brushes) Texture(p Paint) level.Texture {
	if t, ok := b.doc.Library().Texture(p.ID); ok {
		return t
	}
	return level.Texture{Image: p.Name}
}

// ID returns a paint's id in the level, after giving it one if it has none. An
// id that undo has taken away is made again from the name.
func (b *brushes) ID(e *document.Edit, p Paint) level.TextureID {
	if t, known := b.doc.Library().Texture(p.ID); p.Name == "" || known && t.Image == p.Name {
		return p.ID
	}
	return e.TextureID(level.Texture{Image: p.Name})
}

// Number returns a paint with its id, and puts that in the brushes that hold the paint, so that they follow changes to its entry.
func (b *brushes) Number(e *document.Edit, p Paint) Paint {
	numbered := Paint{b.ID(e, p), p.Name}
	for _, paints := range b.Paints {
		for i := range paints {
			if paints[i].Matches(p) {
				paints[i] = numbered
			}
		}
	}
	return numbered
}

// PaintOf returns the paint for an id of the level.
func (b *brushes) PaintOf(id level.TextureID) Paint {
	t, _ := b.doc.Library().Texture(id)
	return Paint{id, t.Image}
}

// isGrate reports whether a paint is tagged as one that can be seen through.
func (b *brushes) isGrate(p Paint) bool {
	t, _ := b.doc.Library().Resolve(b.Texture(p))
	return slices.Contains(t.Tags, "grate")
}

// LoadStyle loads the brushes. Sides that the style has nothing for get its first wall.
func (b *brushes) LoadStyle(style RoomStyle) {
	for _, layer := range styleLayers {
		if len(style.Paints[layer]) > 0 {
			b.Paints[layer] = style.Paints[layer]
		}
	}
	if len(style.Paints[level.SideLayer]) == 0 {
		b.Paints[level.SideLayer] = []Paint{b.Paints[level.WallLayer][0]}
	}
	b.Heights = style.Heights
}

// PickUpStyle loads the brushes from the room that a cell is in, if it is in one.
func (b *brushes) PickUpStyle(cell image.Point) {
	l := b.doc.Level()
	room := rooms.At(b.doc, cell)
	if room.Floor.Empty() {
		return
	}
	style := RoomStyle{Heights: BrushHeights{room.Height(l, heights.Floor), room.Height(l, heights.Ceiling)}}
	for _, layer := range styleLayers {
		for _, id := range room.Sample(l, layer) {
			style.Paints[layer] = append(style.Paints[layer], b.PaintOf(id))
		}
	}
	b.LoadStyle(style)
}

// PickUpPlainStyle loads each brush with one texture: the floor, ceiling and heights of a cell, and the commonest wall and side of its room.
func (b *brushes) PickUpPlainStyle(cell image.Point) {
	l := b.doc.Level()
	if !heights.IsOpen(l, cell) {
		return
	}
	b.PickUpStyle(cell)
	for _, layer := range styleLayers {
		b.Paints[layer] = b.Paints[layer][:1:1]
	}
	for _, layer := range []level.Layer{level.FloorLayer, level.CeilingLayer} {
		if id := l.Grid(layer).At(cell.X, cell.Y); id != 0 {
			b.Paints[layer] = []Paint{b.PaintOf(id)}
		}
	}
	b.Heights = BrushHeights{heights.At(l, heights.Floor, cell), heights.At(l, heights.Ceiling, cell)}
}

// textures scatters each layer's brush. A paint gets its id only when its layer is first asked for.
func (b *brushes) textures(e *document.Edit, seed uint64) rooms.Textures {
	var paints [level.LayerCount]scatter
	return func(layer level.Layer, cell image.Point) level.TextureID {
		if paints[layer].ids == nil {
			paints[layer] = b.scatter(e, layer, seed+uint64(layer))
		}
		return paints[layer].at(cell)
	}
}

// scatter chooses among paints for each cell. The same cell always gets the same
// one, so that a shape does not flicker while it is dragged.
type scatter struct {
	ids  []level.TextureID
	seed uint64
}

// emptying is the scatter that erases.
func emptying() scatter { return scatter{ids: []level.TextureID{0}} }

func (b *brushes) scatter(e *document.Edit, layer level.Layer, seed uint64) scatter {
	if heights.IsLayer(layer) {
		return scatter{ids: []level.TextureID{layer.Info().Cell(*b.Heights.Of(layer))}}
	}
	s := scatter{seed: seed}
	for _, p := range b.Paints[layer] {
		s.ids = append(s.ids, b.ID(e, p))
	}
	return s
}

func (s scatter) at(cell image.Point) level.TextureID {
	if len(s.ids) == 1 {
		return s.ids[0]
	}
	var random rand.PCG
	random.Seed(s.seed, uint64(cell.X)<<32^uint64(cell.Y))
	return s.ids[random.Uint64()%uint64(len(s.ids))]
}

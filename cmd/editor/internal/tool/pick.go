package tool

import (
	"cmp"
	"image"
	"math"

	"raysmith/cmd/editor/internal/document"
	"raysmith/cmd/editor/internal/heights"
	"raysmith/pkg/engine"
	"raysmith/pkg/level"
)

// bodyReach is how far from an entity's place its picture on the map extends, in cells.
const bodyReach = 0.38

func distance(a, b level.Point) float64 { return math.Hypot(a.X-b.X, a.Y-b.Y) }

// EntityAt returns the entity under the pointer, for reading until the next edit, or nil.
func (k *Kit) EntityAt(p Pointer) *level.Entity {
	return k.entityAt(p, anyEntity)
}

// entityAt prefers the nearest, and among equals the one that was placed last.
func (k *Kit) entityAt(p Pointer, wanted func(*level.Entity) bool) *level.Entity {
	l := k.Doc.Level()
	if p.InPreview() {
		if p.Aim.On == OnEntity && p.Aim.Index < len(l.Entities) && wanted(&l.Entities[p.Aim.Index]) {
			return &l.Entities[p.Aim.Index]
		}
		return nil
	}
	if k.HideObjects {
		return nil
	}
	var found *level.Entity
	reach, best := max(bodyReach, p.Reach), math.Inf(1)
	last := l.Bounds().Max.Sub(image.Pt(1, 1))
	cell := image.Pt(max(0, min(p.Cell().X, last.X)), max(0, min(p.Cell().Y, last.Y)))
	for thing := range k.Doc.World().ThingsIn(document.Span(cell, cell).Inset(-int(reach) - 1)) {
		e := &l.Entities[thing.Entity]
		d := distance(e.Pos(), p.At)
		if thing.Mount == level.OnWall {
			const pictureOut = engine.One * 3 / 10 // the map shows its picture before the wall
			d = min(d, distance(thing.Pos.Add(thing.Angle.Dir().Scale(pictureOut)).Point(), p.At))
		}
		touched := d <= reach || e.Kind.Info().FillsCell && e.Cell() == p.Cell()
		if touched && wanted(e) && (d < best || d == best && e.Handle > found.Handle) {
			found, best = e, d
		}
	}
	return found
}

// SegmentAt returns the index of the thin wall under the pointer.
func (k *Kit) SegmentAt(p Pointer) (index int, ok bool) {
	segments := k.Doc.Level().Segments
	if p.InPreview() {
		return p.Aim.Index, p.Aim.On == OnSegment && p.Aim.Index < len(segments)
	}
	best := p.Reach
	for i := range segments {
		if d := distance(p.At, nearestOn(&segments[i], p.At)); d <= best {
			index, ok, best = i, true, d
		}
	}
	return index, ok
}

func nearestOn(s *level.Segment, p level.Point) level.Point {
	dx, dy := s.To.X-s.From.X, s.To.Y-s.From.Y
	if dx == 0 && dy == 0 {
		return s.From
	}
	t := max(0, min(((p.X-s.From.X)*dx+(p.Y-s.From.Y)*dy)/(dx*dx+dy*dy), 1))
	return level.Point{X: s.From.X + t*dx, Y: s.From.Y + t*dy}
}

// endAt returns the end of a thin wall that is under the pointer.
func (k *Kit) endAt(p Pointer) (end level.Point, ok bool) {
	best := p.Reach
	for _, s := range k.Doc.Level().Segments {
		for _, at := range [...]level.Point{s.From, s.To} {
			if d := distance(at, p.At); d <= best {
				end, ok, best = at, true, d
			}
		}
	}
	return end, ok
}

// objectAt selects the entity or else the thin wall under the pointer.
func (k *Kit) objectAt(p Pointer) document.Selection {
	if e := k.EntityAt(p); e != nil {
		return document.Selection{Entities: []int{e.Handle}}
	}
	if i, ok := k.SegmentAt(p); ok {
		return document.Selection{Segments: []int{i}}
	}
	return document.Selection{}
}

// PickUp takes what is under the pointer in hand: an entity with its settings,
// or a texture. Where there is nothing on the layer, it takes the eraser.
// On a layer of heights it takes the cell's heights, and on a floor with a tool for rooms that room's style.
func (k *Kit) PickUp(p Pointer) {
	if k.name == Restyle || k.name.usesStyle() && k.EntityAt(p) == nil && heights.IsOpen(k.Doc.Level(), p.Cell()) {
		k.PickUpStyle(p.openCell())
		return
	}
	if heights.IsLayer(k.Layer) {
		k.pickUpHeights(p)
		k.UseLayer(k.Layer)
		return
	}
	if e := k.EntityAt(p); e != nil {
		k.remember(*e)
		k.UseEntity(e.Kind, e.Type)
		return
	}
	cell, layer := p.Cell(), k.LayerAt(p)
	id := k.Doc.Level().Grid(layer).At(cell.X, cell.Y)
	if i, ok := k.SegmentAt(p); ok {
		id, layer = k.Doc.Level().Segments[i].Texture, level.WallLayer
	} else if door := k.jambAt(p); door != nil && door.Jamb != 0 {
		id = door.Jamb
	} else if p.Aim.On == OnFace {
		id = k.Doc.World().Face(cell.X, cell.Y, p.Aim.Side)
	} else if p.Aim.On.Upright() {
		id = cmp.Or(k.Doc.Level().Faces[cell].IDs[p.Aim.Side], id)
	}
	switch {
	case id != 0:
		k.Layer = layer
		k.UsePaint(k.PaintOf(id))
	case !p.InPreview() && k.onMap(cell):
		k.Use(Eraser)
	}
}

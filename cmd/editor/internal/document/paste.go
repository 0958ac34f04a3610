package document

import (
	"image"
	"slices"

	"raysmith/pkg/level"
)

// Paste puts a copy of a clip with its top left corner at a cell, and selects
// it, floating. Texture ids and entity ids that clash are renumbered, and links and rules
// within the clip follow. What falls off the map is left out, and so is a second start.
// The clip must have come through Import.
func (e *Edit) Paste(c *Clip, at image.Point) {
	l := e.doc.level
	ids := e.adopt(e.ownSpellings(c.part.Textures))
	texture := func(id level.TextureID) level.TextureID {
		if to, ok := ids[id]; ok {
			return to
		}
		return id
	}
	e.adoptTypes(c.part.Types)
	pasted := Selection{covered: e.doc.coveredBy(c, at)}
	pasted.Cells = e.putCells(c, at, texture)
	for _, s := range c.part.Segments {
		s = shift(at).segment(s)
		if encloses(l.Bounds(), s.From) || encloses(l.Bounds(), s.To) {
			s.Texture = texture(s.Texture)
			pasted.Segments = append(pasted.Segments, e.AddSegment(s))
		}
	}
	entities, renamed := e.doc.pastedEntities(c, at)
	e.pasteRules(c, entities, renamed)
	names := asNames(e.doc.library)
	for _, entity := range entities {
		entity.Texture = texture(entity.Texture)
		entity.Jamb = texture(entity.Jamb)
		entity.Sound = names.sound(entity.Sound)
		pasted.Entities = append(pasted.Entities, e.AddEntity(entity))
	}
	e.Select(pasted)
}

// pastedEntities returns the entities that a paste adds, with ids and groups of their own, and the names that have changed for that.
func (d *Document) pastedEntities(c *Clip, at image.Point) (entities []level.Entity, renamed map[string]string) {
	names := d.namer()
	present := d.level.Names()
	renamed = map[string]string{}
	for i := range c.part.Entities {
		names.taken[c.part.Entities[i].ID]++
		names.taken[c.part.Entities[i].Group]++
	}
	for _, entity := range c.part.Entities {
		entity = shift(at).entity(entity)
		if !entity.Cell().In(d.level.Bounds()) || entity.Kind.Info().Unique && d.FirstOf(entity.Kind) != nil {
			continue
		}
		if id := entity.ID; len(present.Resolve(id)) > 0 {
			entity.ID = names.like(id)
			renamed[id] = entity.ID
		}
		joins := slices.Contains(c.shared.Groups, entity.Group) && present.IsGroup(entity.Group)
		if group := entity.Group; len(present.Resolve(group)) > 0 && !joins {
			if renamed[group] == "" {
				renamed[group] = names.like(group)
			}
			entity.Group = renamed[group]
		}
		entities = append(entities, entity)
	}
	for i := range entities {
		relink(&entities[i], renamed)
	}
	return entities, renamed
}

// FirstOf returns the first entity of a kind, for reading until the next edit, or nil.
func (d *Document) FirstOf(kind level.Kind) *level.Entity {
	for i := range d.level.Entities {
		if e := &d.level.Entities[i]; e.Kind == kind {
			return e
		}
	}
	return nil
}

// adoptTypes declares the types that the level has no meaning for.
func (e *Edit) adoptTypes(t level.Types) {
	lib := e.Library()
	e.ChangeSettings(func(s *level.Level) {
		s.Types.Props = WithMissing(s.Types.Props, t.Props, lib.Prop)
		s.Types.Pickups = WithMissing(s.Types.Pickups, t.Pickups, lib.Pickup)
		s.Types.NPCs = WithMissing(s.Types.NPCs, t.NPCs, lib.NPC)
		s.Types.Weapons = WithMissing(s.Types.Weapons, t.Weapons, lib.Weapon)
	})
}

// putCells writes a clip's cells, and returns those that were on the map.
func (e *Edit) putCells(c *Clip, at image.Point, texture func(level.TextureID) level.TextureID) Region {
	for cell := range c.cells.Cells() {
		to := cell.Add(at)
		if !to.In(e.doc.level.Bounds()) {
			continue
		}
		for layer, grid := range c.part.Grids() {
			value := grid.At(cell.X, cell.Y)
			if layer.Info().Textures {
				value = texture(value)
			}
			e.setID(layer, to, value)
		}
		faces := c.part.Faces[cell]
		for side, id := range faces.IDs {
			faces.IDs[side] = texture(id)
		}
		e.SetFaces(to, faces)
	}
	moved := c.cells.Moved(at)
	return RegionOf(moved.bounds.Intersect(e.doc.level.Bounds()), moved.Has)
}

// SlideObjects moves the selected entities and thin walls by any distance, and leaves cells alone.
func (e *Edit) SlideObjects(by level.Point) {
	slide := func(p level.Point) level.Point { return level.Point{X: Tidy(p.X + by.X), Y: Tidy(p.Y + by.Y)} }
	for _, handle := range e.doc.selection.Entities {
		e.ChangeEntity(handle, func(entity *level.Entity) {
			p := slide(entity.Pos())
			if entity.Kind.Info().FillsCell {
				p = level.Center(p.Cell())
			}
			entity.X, entity.Y = p.X, p.Y
		})
	}
	for _, i := range e.doc.selection.Segments {
		e.ChangeSegment(i, func(s *level.Segment) { s.From, s.To = slide(s.From), slide(s.To) })
	}
}

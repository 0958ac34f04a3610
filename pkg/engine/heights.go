package engine

import (
	"cmp"
	"image"
	"slices"

	"raysmith/pkg/engine/internal/space"
	"raysmith/pkg/level"
)

// Eighth is the unit of a level's heights.
const Eighth = space.Eighth

// EyeHeight is how far the eye is above the feet. A light shines from as high.
const EyeHeight = space.EyeHeight

// HasHeights reports whether any cell, entity or thin wall has a height of its own. It costs nothing.
func (w *World) HasHeights() bool { return w.space.HasHeights() }

// Floor is the height of a cell's floor now. On a moving platform it lies between the eighths.
func (w *World) Floor(x, y int) Fixed { return w.space.Floor(x, y) }

// Ceiling is the height of a cell's ceiling. Under the sky it only says where the walls beside the cell end.
func (w *World) Ceiling(x, y int) Fixed { return w.space.Ceiling(x, y) }

func (w *World) floorAt(pos Vec) Fixed {
	cell := pos.Cell()
	return w.Floor(cell.X, cell.Y)
}

// mountingOf is how far an entity's feet are above its floor or, where it hangs, its ceiling.
func mountingOf(e *level.Entity, look *level.Look) Fixed {
	z := space.Eighths(e.Z)
	switch {
	case look == nil || !look.Hangs:
		return z
	case look.Lift == 0:
		return z - FromFloat(look.Height*cmp.Or(e.Scale, 1)) // its top touches the ceiling
	}
	return z - One // it is as far below the ceiling as in a room one cell high
}

// restingHeight is the Z of a thing that stands on the floor of its cell, or hangs from the ceiling.
func (w *World) restingHeight(t *Thing) Fixed {
	if t.Look != nil && t.Look.Hangs {
		cell := t.Pos.Cell()
		return w.Ceiling(cell.X, cell.Y) + t.mounting
	}
	if t.Kind == level.NPC {
		return w.view.Stand(t.Pos) + t.mounting
	}
	return w.floorAt(t.Pos) + t.mounting
}

// settleThings puts the things and lights in some cells at their resting heights. It does not read
// the level's entities, which an editor may have changed along with the cells.
func (w *World) settleThings(cells image.Rectangle) {
	var rises map[int]Fixed // by entity, of those with a light
	for t := range w.things.in(cells) {
		if t.Kind == "" {
			continue // it is in flight
		}
		z := w.restingHeight(t)
		if z != t.Z && t.npc == nil && t.shines() {
			if rises == nil {
				rises = map[int]Fixed{}
			}
			rises[t.Entity] = z - t.Z
		}
		t.Z = z
	}
	if rises == nil {
		return
	}
	lights := slices.Clone(w.things.lights)
	for i := range lights {
		lights[i].Z += rises[lights[i].entity]
	}
	w.things.lights = lights
}

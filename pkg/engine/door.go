package engine

import (
	"raysmith/pkg/engine/internal/geom"
	"raysmith/pkg/engine/internal/space"
)

func (w *World) openDoor(d *Door) {
	if w.space.OpenDoor(d) {
		w.soundDoor(d)
	}
}

// soundDoor is for a door that has just begun to move.
func (w *World) soundDoor(d *Door) {
	name := "door-open"
	if space.StateOf(d) == space.Closing {
		name = "door-close"
	}
	w.sound(name, geom.Center(d.Cell))
}

// occupied reports whether a door would touch a body or a corpse if it closed.
func (w *World) occupied(d *Door) bool {
	for t := range w.things.in(geom.CellRect(d.Cell).Inset(-1)) {
		if t.npc != nil && space.InDoorway(d, t.Pos) {
			return true
		}
	}
	return space.InDoorway(d, w.Player.Pos)
}

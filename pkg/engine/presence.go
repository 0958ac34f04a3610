package engine

import (
	"slices"

	"raysmith/pkg/engine/internal/geom"
	"raysmith/pkg/engine/internal/space"
	"raysmith/pkg/level"
)

// Present reports whether an entity is in the world: the options have not left it out, it is not hidden, and it has not been taken.
func (w *World) Present(entity int) bool {
	t := w.things.byEntity[entity]
	return t != nil && !t.hidden && !t.taken()
}

// Spent reports whether an entity has been taken, used, pushed, broken or killed. An enemy that the options leave out dies as it appears.
func (w *World) Spent(entity int) bool {
	t := w.things.byEntity[entity]
	if t == nil {
		dead, absent := w.things.leftOut[entity]
		return dead || absent && !w.level.Entities[entity].Hidden
	}
	return t.spent || t.npc != nil && t.npc.Health == 0
}

func (t *Thing) taken() bool { return t.spent && (t.Kind == level.Key || t.Kind == level.Pickup) }

// show brings an entity into the world. What was taken, broken or killed never returns, and a solid thing waits for room.
func (w *World) show(entity int) {
	t := w.things.byEntity[entity]
	if t == nil {
		w.killAbsent(entity)
		return
	}
	if t.hidden && !t.taken() && !t.broken() && (t.npc == nil || t.npc.Health > 0) && !slices.Contains(w.things.arriving, t) {
		w.things.arriving = append(w.things.arriving, t)
		w.admitArrivals()
	}
}

func (w *World) hide(entity int) {
	t := w.things.byEntity[entity]
	w.things.arriving = slices.DeleteFunc(w.things.arriving, func(other *Thing) bool { return other == t })
	if t != nil && !t.hidden {
		w.setHidden(t, true)
	}
}

func (w *World) admitArrivals() {
	w.things.arriving = slices.DeleteFunc(w.things.arriving, func(t *Thing) bool {
		room := w.hasRoomFor(t)
		if room {
			w.setHidden(t, false)
		}
		return room
	})
}

func (w *World) hasRoomFor(t *Thing) bool {
	switch {
	case t.npc != nil:
		return !t.Pos.Sub(w.Player.Pos).Shorter(elbowRoom) || !beside(t.Z, w.Player.Z)
	case t.Radius == 0:
		return true
	}
	inWay := func(body Vec) bool { return t.Pos.Sub(body).Shorter(t.Radius + BodyRadius) }
	for other := range w.things.in(geom.Around(t.Pos, t.Radius+BodyRadius)) {
		if other.npc != nil && other.npc.Health > 0 && inWay(other.Pos) {
			return false
		}
	}
	return !inWay(w.Player.Pos)
}

func (w *World) setHidden(t *Thing, hidden bool) {
	t.hidden = hidden
	t.Z = w.restingHeight(t)
	if hidden {
		w.things.unlink(t)
	} else if !t.taken() {
		w.things.link(t)
	}
	if t.npc != nil || t.Kind == level.Light || t.Look != nil && t.Look.Light.Shines() {
		w.things.list(w.level)
	}
	switch {
	case t.Radius > 0:
		w.space.HideProp(space.Prop{Entity: t.Entity, Pos: t.Pos}, hidden)
		w.paths.Forget()
	case t.npc == nil && t.Kind != level.Light:
		w.Player.portal = w.portalAt(w.Player.Pos.Cell()) // an exit that appears under the player waits to be entered
	}
}

package engine

import (
	"raysmith/pkg/engine/internal/geom"
	"raysmith/pkg/engine/internal/space"
)

const (
	// callRange is how far an NPC's call carries, along a line of sight.
	callRange = 5 * One
	// feelRange is how near an NPC notices the player, whichever way it faces.
	feelRange = One * 3 / 4
	// playerHalfView is fixed, because no rule may depend on the player's settings.
	playerHalfView = quarterTurn / 2
)

// PlayerSees reports whether a place is in the player's line of sight, within 45° of straight ahead.
func (w *World) PlayerSees(p Vec) bool {
	return w.Player.Angle.Within(p.Sub(w.Player.Pos).Angle(), playerHalfView) && w.Clear(w.Player.Pos, p, Sight)
}

// glance looks for the player. Once roused, an NPC keeps track of them on all sides and at any distance that it can shoot.
func (n *Character) glance() {
	w := n.world
	if n.waiting && w.PlayerSees(n.Pos) {
		n.waiting = false
	}
	n.sees = false
	if n.behavior.roused == nil || w.options.Unnoticed || w.outcome != Playing {
		return
	}
	line := w.Player.Pos.Sub(n.Pos)
	if n.roused {
		n.sees = line.Shorter(max(n.sight, n.reach+BodyRadius))
	} else {
		n.sees = line.Shorter(n.sight) && (line.Shorter(feelRange) || n.Angle.Within(line.Angle(), n.halfView))
	}
	n.sees = n.sees && w.view.Sees(w.eyeOf(n.feet()), w.eyeOf(w.Player.feet()), Sight)
	if n.sees && n.rouse() {
		n.calls = true
	}
}

// callOthers is done once, by an NPC that saw the player or was hurt. Those that it rouses call no others.
func (n *Character) callOthers() {
	w := n.world
	if !n.calls {
		return
	}
	n.calls = false
	for t := range w.things.in(geom.Around(n.Pos, callRange)) {
		if t.npc.Listens() && t.Pos.Sub(n.Pos).Shorter(callRange) && w.Clear(n.Pos, t.Pos, Sight) {
			t.npc.rouse()
		}
	}
}

// Listens reports whether a shot or a call would rouse it.
func (n *Character) Listens() bool {
	return n != nil && !n.roused && n.Health > 0 && !n.behavior.deaf && n.behavior.roused != nil
}

func (w *World) makeNoise(from Vec) {
	if w.options.Unnoticed {
		return
	}
	for _, cell := range w.Earshot(from) {
		for t := range w.things.in(geom.CellRect(cell)) {
			if t.npc.Listens() && w.Clear(space.EarAt(cell, from), t.Pos, Sight) {
				t.npc.rouse()
			}
		}
	}
	// A thin wall can cut a cell's middle off from an NPC that is in plain view.
	for t := range w.things.in(geom.Around(from, space.Hearing*One/2)) {
		if t.npc.Listens() && w.Clear(from, t.Pos, Sight) {
			t.npc.rouse()
		}
	}
}

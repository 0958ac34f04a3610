package engine

import (
	"image"

	"raysmith/pkg/engine/internal/geom"
	"raysmith/pkg/engine/internal/logic"
	"raysmith/pkg/engine/internal/space"
	"raysmith/pkg/level"
)

// This file finds the events that the player sets off: by using, by walking into cells and by picking up.

// use works one thing in front of the player: a switch if there is one, or else
// the door or push wall that is most nearly straight ahead.
func (w *World) use() {
	if t := w.switchAhead(); t != nil {
		w.flip(t)
		w.emit(Event{Kind: Switched, Pos: t.Pos, Sound: "switch"})
		w.fire(logic.Use, t.Entity)
		return
	}
	const fan = quarterTurn / 6
	p := &w.Player
	eye := w.view.Eye(p.Pos, p.Z)
	for _, side := range [...]int{0, -1, 1, -2, 2} {
		hand := (p.Angle + Angle(side)*fan).Dir().Scale(UseReach + 2)
		hit := w.view.Cast(eye, space.Point{Vec: p.Pos.Add(hand), Z: eye.Z}, Shot)
		if hit.By == HasDoor {
			w.tryDoor(w.DoorAt(hit.Cell))
			return
		}
		if t := w.pushWallAt(hit.Cell); hit.By == HasWall && t != nil && geom.Abs(t.Z-p.Z) <= space.UseHeight {
			if toward := space.PushedToward(hit, p.Pos); Presses(hit.At.Sub(p.Pos), toward) {
				w.push(t, toward)
				return
			}
		}
	}
}

func (w *World) tryDoor(d *Door) {
	if d.Unlocked() {
		w.openDoor(d)
	} else {
		w.fire(logic.Use, d.Entity)
	}
}

func (w *World) switchAhead() (found *Thing) {
	p := &w.Player
	nearest := 2 * UseReach
	for t := range w.things.in(geom.Around(p.Pos, UseReach)) {
		if t.Kind != level.Switch || t.spent || !w.view.Touches(p.feet(), t.feet(), UseReach, space.UseHeight) {
			continue
		}
		line := t.Pos.Sub(p.Pos)
		if d := line.Len(); d < nearest && (d <= PickupReach || p.Angle.Within(line.Angle(), quarterTurn*2/3)) {
			found, nearest = t, d
		}
	}
	return found
}

func (w *World) flip(t *Thing) {
	t.spent = true
	t.PoseSince = w.tick
	if on := w.library.Sprite("switch-on"); on != nil {
		t.Look = on
	}
}

// enterAlong enters the cells that a step has led into. One that cuts a corner
// enters the cell on its way too, so that no step hops between two triggers.
func (w *World) enterAlong(from, to Vec) {
	start, end := from.Cell(), to.Cell()
	if start.X != end.X && start.Y != end.Y {
		walk := geom.NewGridWalk(from, to.Sub(from))
		walk.Advance()
		w.enter(start, walk.Cell)
		if w.exit != nil || w.Player.Pos != to {
			return
		}
		start = walk.Cell
	}
	if start != end || w.HasHeights() || w.CanJump() { // a fall or a ride can lead into a portal too
		w.enter(start, end)
	}
}

// enter sets off the areas of a cell that the player has just come into from another, or from above or below.
func (w *World) enter(from, cell image.Point) {
	p := &w.Player
	before := p.Pos
	for _, area := range w.rules.AreasAt(cell) {
		if area.Role == logic.Trigger && !from.In(area.Cells) {
			w.fire(logic.Enter, area.Event.Entity())
		}
	}
	if p.Pos != before || w.exit != nil {
		return // a trigger has taken the player away
	}
	if portal := w.portalAt(cell); portal != p.portal {
		p.portal = portal
		if portal != logic.NoEvent {
			w.fire(logic.Enter, portal.Entity())
		}
	}
}

// portalAt returns the exit or teleporter of a cell that is level with the player's feet, or logic.NoEvent.
func (w *World) portalAt(cell image.Point) logic.Event {
	for _, area := range w.rules.AreasAt(cell) {
		t := w.things.byEntity[area.Event.Entity()]
		if area.Role != logic.Trigger && geom.Abs(w.Floor(cell.X, cell.Y)+t.mounting-w.Player.Z) <= space.MaxStep {
			return area.Event
		}
	}
	return logic.NoEvent
}

// collect takes the keys and pickups within reach.
func (w *World) collect() {
	var room [4]*Thing
	near := room[:0]
	for t := range w.things.in(geom.Around(w.Player.Pos, PickupReach)) {
		if (t.pickup != nil || t.Kind == level.Key) && w.view.Touches(w.Player.feet(), t.feet(), PickupReach, space.MaxStep) {
			near = append(near, t)
		}
	}
	for _, t := range near {
		if t.pickup != nil && !w.Wants(t.pickup) {
			continue
		}
		w.things.take(t)
		if t.Entity >= 0 {
			w.fire(logic.Take, t.Entity)
		} else {
			w.give(t.typeName)
		}
	}
}

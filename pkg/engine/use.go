package engine

import (
	"image"

	"raysmith/pkg/engine/internal/geom"
	"raysmith/pkg/engine/internal/logic"
	"raysmith/pkg/engine/internal/space"
	"raysmith/pkg/level"
)

// This file finds the events that the player sets off: by using, by walking into cells and by picking up.

// target is what Use would work: a thing, or else a door, or else a push wall and the way that it would go.
type target struct {
	thing    *Thing
	door     *Door
	pushWall *Thing
	toward   level.Side
}

// aim finds one thing in front of the player: a switch or something that a
// rule answers for, or else the door or push wall that is most nearly straight ahead.
func (w *World) aim() target {
	if t := w.thingAhead(); t != nil {
		return target{thing: t}
	}
	const fan = quarterTurn / 6
	p := &w.Player
	eye := w.view.Eye(p.Pos, p.Z)
	for _, side := range [...]int{0, -1, 1, -2, 2} {
		hand := (p.Angle + Angle(side)*fan).Dir().Scale(UseReach + 2)
		hit := w.view.Cast(eye, space.Point{Vec: p.Pos.Add(hand), Z: eye.Z}, Shot)
		if hit.By == HasDoor {
			return target{door: w.DoorAt(hit.Cell)}
		}
		if t := w.pushWallAt(hit.Cell); hit.By == HasWall && t != nil && geom.Abs(t.Z-p.Z) <= space.UseHeight {
			if toward := space.PushedToward(hit, p.Pos); Presses(hit.At.Sub(p.Pos), toward) {
				return target{pushWall: t, toward: toward}
			}
		}
	}
	return target{}
}

// Prompt is what Use would do.
type Prompt struct {
	// Verb is "Open", "Use", "Read" or "Talk".
	Verb string
	// Entity is an index in the level's entities.
	Entity int
}

// Prompt says what Use would do now. It keeps quiet about push walls, which are secrets.
func (w *World) Prompt() (Prompt, bool) {
	switch ahead := w.aim(); {
	case w.outcome != Playing:
	case ahead.door != nil && space.StateOf(ahead.door) != space.Opening && space.StateOf(ahead.door) != space.Ajar:
		return Prompt{"Open", ahead.door.Entity}, true
	case ahead.thing != nil:
		return Prompt{w.verbFor(ahead.thing), ahead.thing.Entity}, true
	}
	return Prompt{}, false
}

// verbFor takes a prop that does nothing but say something as one to read.
func (w *World) verbFor(t *Thing) string {
	if t.npc != nil {
		return "Talk"
	}
	use := logic.On(logic.Use, t.Entity)
	for action := range w.rules.Actions(use) {
		if t.Kind == level.Prop && action.Verb == logic.Say && len(action.Choices) == 0 {
			return "Read"
		}
		break
	}
	return "Use"
}

func (w *World) use() {
	switch ahead := w.aim(); {
	case ahead.thing != nil:
		w.useThing(ahead.thing)
	case ahead.pushWall != nil:
		w.push(ahead.pushWall, ahead.toward)
	case ahead.door == nil:
	case ahead.door.Unlocked():
		w.openDoor(ahead.door)
	case ahead.door.Barred():
		w.emitOwn(Told, "door-locked", w.say("This door is barred"))
	default:
		w.fire(logic.Use, ahead.door.Entity)
	}
}

func (w *World) useThing(t *Thing) {
	if t.Kind == level.Switch {
		w.flip(t)
		w.emit(Event{Kind: Switched, Pos: t.Pos, Sound: "switch"})
	} else {
		w.emit(Event{Kind: Used, Pos: t.Pos})
	}
	w.fire(logic.Use, t.Entity)
}

func (w *World) isUsable(t *Thing) bool {
	switch {
	case t.Kind == level.Switch:
		return !t.spent || w.rules.IsAuthored(logic.On(logic.Use, t.Entity))
	case t.Kind == level.Prop && !t.broken(), t.npc != nil && t.npc.Health > 0:
		return w.rules.answers(t.Entity)
	}
	return false
}

func (w *World) thingAhead() (found *Thing) {
	p := &w.Player
	nearest := 2 * UseReach
	for t := range w.things.in(geom.Around(p.Pos, UseReach)) {
		if !w.isUsable(t) || !w.view.Touches(p.feet(), t.feet(), UseReach, space.UseHeight) {
			continue
		}
		line := t.Pos.Sub(p.Pos)
		if d := line.Len(); d < nearest && (d <= PickupReach || p.Angle.Within(line.Angle(), quarterTurn*2/3)) {
			found, nearest = t, d
		}
	}
	return found
}

// flip turns a switch on, or off again.
func (w *World) flip(t *Thing) {
	t.spent = !t.spent
	t.PoseSince = w.tick
	e, shone := &w.level.Entities[t.Entity], t.shines()
	t.Look = w.library.Look(e)
	if on := w.library.Sprite(level.SwitchSprite(e, true)); on != nil && t.spent {
		t.Look = on
	}
	if shone || t.shines() {
		w.things.list(w.level)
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
		if area.Role == logic.Trigger && !from.In(area.Cells) && w.Present(area.Event.Entity()) {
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
		if area.Role != logic.Trigger && !t.hidden && geom.Abs(w.Floor(cell.X, cell.Y)+t.mounting-w.Player.Z) <= space.MaxStep {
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
		if (t.pickup != nil || t.Kind == level.Key || t.Kind == level.Pickup && w.rules.Watches(t.Entity)) && w.view.Touches(w.Player.feet(), t.feet(), PickupReach, space.MaxStep) {
			near = append(near, t)
		}
	}
	for _, t := range near {
		if t.hidden || t.pickup != nil && !w.Wants(t.pickup) && (t.Entity < 0 || !w.rules.Watches(t.Entity)) {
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

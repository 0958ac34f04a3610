package engine

import (
	"image"

	"raysmith/pkg/level"
)

// How far from the middle of the player's body a hand reaches.
const (
	UseReach    = One
	PickupReach = One / 2
)

// Reaches reports whether a hand gets from one place to another: no farther
// than reach, along a line that crosses no wall, segment or closed door.
func (w *World) Reaches(from, to Vec, reach Fixed) bool {
	return to.Sub(from).shorter(reach+1) && w.Clear(from, to, Shot)
}

// use works one thing in front of the player: a switch if there is one, or else
// the door or push wall that is most nearly straight ahead.
func (w *World) use() {
	if t := w.switchAhead(); t != nil {
		w.flip(t)
		w.emit(Event{Kind: Switched, Pos: t.Pos, Sound: "switch"})
		w.activate(w.entity(t).Target)
		return
	}
	const fan = quarterTurn / 6
	p := &w.Player
	for _, side := range [...]int{0, -1, 1, -2, 2} {
		hit := w.Trace(p.Pos, p.Pos.Add((p.Angle + Angle(side)*fan).Dir().Scale(UseReach+2)), Shot)
		if hit.By == HasDoor {
			w.tryDoor(w.DoorAt(hit.Cell))
			return
		}
		if t := w.pushWallAt(hit.Cell); hit.By == HasWall && t != nil {
			if toward := pushedToward(hit, p.Pos); Presses(hit.At.Sub(p.Pos), toward) {
				w.push(t, toward)
				return
			}
		}
	}
}

func (w *World) switchAhead() (found *Thing) {
	p, nearest := &w.Player, 2*UseReach
	for t := range w.ThingsIn(cellsAround(p.Pos, UseReach)) {
		if t.Kind != level.Switch || t.spent || !w.Reaches(p.Pos, t.Pos, UseReach) {
			continue
		}
		line := t.Pos.Sub(p.Pos)
		if d := line.Len(); d < nearest && (d <= PickupReach || p.Angle.within(line.Angle(), quarterTurn*2/3)) {
			found, nearest = t, d
		}
	}
	return found
}

func (w *World) flip(t *Thing) {
	t.spent, t.PoseSince = true, w.tick
	if on := w.library.Sprite("switch-on"); on != nil {
		t.Look = on
	}
}

// activate opens the door with an id for good, or wakes the NPC.
func (w *World) activate(id string) {
	t := w.named[id]
	switch {
	case t == nil:
	case t.Kind == level.Door:
		if d := w.DoorAt(w.entity(t).Cell()); d != nil {
			w.openForGood(d)
		}
	case t.npc != nil:
		t.npc.waiting = false
		w.rouse(t.npc)
	}
}

// enterAlong enters the cells that a step has led into. One that cuts a corner
// enters the cell on its way too, so that no step hops between two triggers.
func (w *World) enterAlong(from, to Vec) {
	start, end := from.Cell(), to.Cell()
	if start.X != end.X && start.Y != end.Y {
		between := image.Pt(start.X, end.Y)
		if newAxis(from.X, to.X-from.X).next <= newAxis(from.Y, to.Y-from.Y).next {
			between = image.Pt(end.X, start.Y)
		}
		if w.enter(between); w.exit != nil || w.Player.Pos != to {
			return
		}
	}
	if start != end {
		w.enter(end)
	}
}

// enter applies the cell that the player has just walked into: its triggers,
// and then its first exit or else its first teleporter.
func (w *World) enter(cell image.Point) {
	var exit, destination *Thing
	for _, t := range w.onEntry[cell] {
		switch e := w.entity(t); {
		case t.Kind == level.Trigger:
			if e.Text != "" {
				w.emitOwn(Told, "message", e.Text)
			}
			w.activate(e.Target)
		case t.Kind == level.Exit && exit == nil:
			exit = t
		case t.Kind == level.Teleporter && destination == nil:
			destination = w.marker(e.Target)
		}
	}
	switch {
	case exit != nil:
		if w.exit, w.outcome = w.entity(exit), Finished; w.exit.Back {
			w.outcome = WentBack
		}
		w.emitOwn(Exited, "exit", "")
	case destination != nil:
		w.place(destination.Pos, destination.Angle)
		w.emitOwn(Teleported, "teleport", "")
	}
}

// marker returns the marker with an id, or nil.
func (w *World) marker(id string) *Thing {
	if t := w.named[id]; t != nil && t.Kind == level.Marker {
		return t
	}
	return nil
}

package engine

import (
	"reflect"
	"slices"

	"raysmith/pkg/level"
)

// Reloaded returns a World of an edited level, in which play goes on. The
// player stays, or is moved to the nearest free spot, and keeps what they hold.
// The dead stay dead, what was taken, used or pushed stays so, and an NPC that
// was not edited carries on from where it is. w must not be used again.
//
// An entity is followed by its Handle; without one by its id, or else by its place.
// l must not be w's own level, changed in place.
func (w *World) Reloaded(l *level.Level, library *level.Library) *World {
	next := New(l, library, w.options)
	next.tick, next.random = w.tick, w.random
	if w.outcome == Died {
		next.outcome = Died
	}
	heirs := w.heirs(next)
	for _, p := range w.pushed {
		if t := heirs[p.wall]; t != nil && t.Pos.Cell() == p.wall.Pos.Cell() && next.isPushWall(t) && next.startSlide(t, p.toward) {
			next.finishSlide()
		}
	}
	for _, d := range w.doors {
		next.inheritDoor(d)
	}
	next.Player = w.Player
	for _, old := range w.things {
		if t := heirs[old]; t != nil {
			next.inherit(t, old, reflect.DeepEqual(next.entity(t), w.entity(old)))
		} else if old.Entity < 0 && !old.spent {
			next.drop(old.typeName, old.Pos)
		}
	}
	next.Player.Pos, _ = next.NearestFree(w.Player.Pos, 0)
	next.events = nil
	return next
}

// identity tells an entity from the others across an edit.
type identity struct {
	kind   level.Kind
	handle int
	id     string
	pos    level.Point
}

func identify(e *level.Entity) identity {
	switch {
	case e.Handle != 0:
		return identity{kind: e.Kind, handle: e.Handle}
	case e.ID != "":
		return identity{kind: e.Kind, id: e.ID}
	}
	return identity{kind: e.Kind, pos: e.Pos()}
}

// heirs maps w's things to those of next that are the same entity. Twins pair off in order.
func (w *World) heirs(next *World) map[*Thing]*Thing {
	waiting := map[identity][]*Thing{}
	for _, t := range next.things {
		who := identify(next.entity(t))
		waiting[who] = append(waiting[who], t)
	}
	heirs := map[*Thing]*Thing{}
	for _, old := range w.things {
		if old.Entity < 0 {
			continue
		}
		if who := identify(w.entity(old)); len(waiting[who]) > 0 {
			heirs[old], waiting[who] = waiting[who][0], waiting[who][1:]
		}
	}
	return heirs
}

// inheritDoor keeps a door as open as it was, unless its lock has been changed.
func (w *World) inheritDoor(old *Door) {
	d := w.DoorAt(old.Cell)
	if d == nil || d.Lock != old.Lock || old.state == closed {
		return
	}
	d.Open, d.state, d.closesAt, d.forGood = old.Open, old.state, old.closesAt, old.forGood
	if !slices.Contains(w.busyDoors, d) {
		w.busyDoors = append(w.busyDoors, d)
	}
}

func (w *World) inherit(t, old *Thing, unedited bool) {
	switch {
	case t.npc != nil:
		w.inheritCharacter(t.npc, old.npc, unedited)
	case !old.spent || t.Kind == level.PushWall:
	case t.Kind == level.Switch:
		if unedited { // one that was given another door must work again
			w.flip(t)
		}
	default:
		t.spent = true
		w.unlink(t)
	}
}

func (w *World) inheritCharacter(n, old *Character, unedited bool) {
	if old.Health > 0 && !unedited {
		return
	}
	n.Angle, n.waiting = old.Angle, old.waiting
	w.moveThing(n.Thing, old.Pos)
	if old.Health == 0 {
		n.Health, n.Pose, n.PoseSince = 0, old.Pose, old.PoseSince
		w.activate(w.entity(n.Thing).Target)
		return
	}
	w.settle(n)
	n.Health = max(1, n.Health-(old.kind.Health-old.Health))
	n.roused, n.reactsAt, n.readyAt = old.roused && n.behavior.roused != nil, old.reactsAt, old.readyAt
	if len(w.entity(n.Thing).Route) > 0 {
		n.legs = old.legs
	} else if old.legs > 0 { // planBeat turns round first
		n.legs, n.heading = old.legs, old.heading+2*quarterTurn
	}
}

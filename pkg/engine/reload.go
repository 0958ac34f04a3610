package engine

import (
	"reflect"
	"slices"

	"raysmith/pkg/engine/internal/logic"
	"raysmith/pkg/engine/internal/space"
	"raysmith/pkg/level"
)

// Reloaded returns a World of an edited level, in which play goes on. The
// player stays, or is moved to the nearest free spot, and keeps what they hold.
// The dead stay dead, what was taken, used, broken or pushed stays so, and an NPC that
// was not edited carries on from where it is. What the player has opened stays open,
// wherever it was moved and whatever its lock now is. w must not be used again.
//
// An entity is followed by its Handle; without one by its id, or else by its place.
// l must not be w's own level, changed in place.
func (w *World) Reloaded(l *level.Level, library *level.Library) *World {
	r := reloading{old: w, next: New(l, library, w.options)}
	next := r.next
	next.tick = w.tick
	next.random = w.random
	next.fuses = w.fuses
	if w.outcome == Died {
		next.outcome = Died
	}
	r.match()
	for npc := range next.things.leftOut {
		next.things.leftOut[npc] = next.things.leftOut[npc] || w.tick > 0 && (!l.Entities[npc].Hidden || w.things.leftOut[npc])
	}
	for _, old := range w.things.all {
		if t := r.same[old]; t != nil {
			r.keepDamage(t.breakable, old.breakable) // first, since a wall may have slid over the remains
		}
	}
	r.repeatPushes()
	next.Player = w.Player
	for _, old := range w.things.all {
		r.keepPresence(old)
		r.keepThing(old)
	}
	r.keepDoors()
	r.keepPlatforms()
	r.keepRules()
	next.Player.Pos, _ = next.view.NearestFree(w.Player.Pos)
	next.Player.keepAboveFloor(next.view)
	if !next.HasHeights() && !next.CanJump() {
		next.Player.Z = 0 // nothing would bring them down
	}
	next.Player.portal = next.portalAt(next.Player.Pos.Cell())
	next.events = nil
	return next
}

// reloading carries the state of play from one World into another.
type reloading struct {
	old, next *World
	// same maps each thing of old to the thing of next that is the same entity.
	same map[*Thing]*Thing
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

// match fills in same. Entities that can't be told apart pair off in order.
func (r *reloading) match() {
	waiting := map[identity][]*Thing{}
	for _, t := range r.next.things.all {
		who := identify(&r.next.level.Entities[t.Entity])
		waiting[who] = append(waiting[who], t)
	}
	r.same = map[*Thing]*Thing{}
	for _, old := range r.old.things.all {
		if old.Entity < 0 {
			continue
		}
		if who := identify(&r.old.level.Entities[old.Entity]); len(waiting[who]) > 0 {
			r.same[old] = waiting[who][0]
			waiting[who] = waiting[who][1:]
		}
	}
}

func (r *reloading) edited(old *Thing) bool {
	return !reflect.DeepEqual(r.old.level.Entities[old.Entity], r.next.level.Entities[r.same[old].Entity])
}

func (r *reloading) repeatPushes() {
	for _, p := range r.old.pushed {
		t := r.same[p.wall]
		if t != nil && t.Pos.Cell() == p.wall.Pos.Cell() && r.next.isPushWall(t) && r.next.startSlide(t, p.toward) {
			r.next.space.FinishSlide()
		}
	}
}

// keepDoors keeps each door as open as it was, unless its lock has been changed. What a rule has opened or barred stays so in any case.
func (r *reloading) keepDoors() {
	for _, old := range r.old.Doors() {
		d := r.next.DoorAt(old.Cell)
		if t := r.same[r.old.things.byEntity[old.Entity]]; t != nil && space.IsKept(old) {
			d = r.next.DoorAt(r.next.level.Entities[t.Entity].Cell())
		}
		if d != nil && (space.IsKept(old) || d.Lock == old.Lock && !space.IsKept(d)) {
			r.next.space.CopyDoor(d, old)
		}
	}
}

// keepPresence carries over what rules have shown and hidden, unless the designer has changed how it starts.
func (r *reloading) keepPresence(old *Thing) {
	t := r.same[old]
	if t == nil || r.old.level.Entities[old.Entity].Hidden != r.next.level.Entities[t.Entity].Hidden {
		return
	}
	if hidden := old.hidden && !slices.Contains(r.old.things.arriving, old); hidden != t.hidden {
		r.next.setHidden(t, hidden)
	}
}

func (r *reloading) keepPlatforms() {
	for _, old := range r.old.platforms {
		if t := r.same[r.old.things.byEntity[old.Entity]]; t != nil {
			p := r.next.platform(t.Entity)
			p.far, p.carried = old.far, old.carried
			if old.atRest() {
				p.moveTo(r.next, p.OffsetAt(p.far))
			} else {
				p.moveTo(r.next, min(old.Offset, p.Travel))
			}
		}
	}
}

func (r *reloading) keepThing(old *Thing) {
	switch t := r.same[old]; {
	case old.Entity < 0 && !old.spent:
		r.next.drop(old.typeName, old.Pos)
	case t == nil || t.Kind == level.Prop:
	case t.npc != nil:
		r.keepCharacter(t.npc, old.npc)
	case t.Kind == level.Trigger:
		if old.fired {
			r.reopen(logic.Enter, old)
		}
	case !old.spent || t.Kind == level.PushWall:
	case t.Kind == level.Switch && r.next.rules.IsAuthored(logic.On(logic.Use, t.Entity)):
		r.next.flip(t)
	case t.Kind == level.Switch:
		if r.reopen(logic.Use, old) || !r.edited(old) && !r.next.rules.Does(logic.On(logic.Use, t.Entity), logic.Open, logic.Send) {
			r.next.flip(t)
		}
	default:
		r.next.things.take(t)
		if key, ok := r.next.rules.FindOwn(logic.On(logic.Take, t.Entity), logic.GiveKey); ok {
			r.next.Player.giveKey(key.Text) // its colour may have changed
		}
	}
}

// reopen opens the door that a switch or a trigger has opened before. It reports
// false where that now leads to another door, which the player has yet to open with it.
func (r *reloading) reopen(cause logic.Cause, old *Thing) bool {
	t := r.same[old]
	was, opened := r.old.rules.FindOwn(logic.On(cause, old.Entity), logic.Open, logic.Send)
	now, opens := r.next.rules.FindOwn(logic.On(cause, t.Entity), logic.Open, logic.Send)
	if !opened || !opens {
		return false
	}
	sameID := r.old.level.Entities[old.Entity].Target == r.next.level.Entities[t.Entity].Target
	if !sameID && r.same[r.old.things.byEntity[was.Entity]] != r.next.things.byEntity[now.Entity] {
		return false
	}
	t.fired = true
	performer{r.next}.Perform(now)
	return true
}

func (r *reloading) keepCharacter(n, old *Character) {
	if old.Health > 0 && r.edited(old.Thing) {
		return
	}
	n.Angle = old.Angle
	n.waiting = old.waiting
	n.placeAt(old.Pos)
	if old.Health == 0 {
		n.Health = 0
		n.Pose, n.PoseSince = old.Pose, old.PoseSince
		if open, ok := r.next.rules.FindOwn(logic.On(logic.Death, n.Entity), logic.Open, logic.Send); ok {
			performer{r.next}.Perform(open)
		}
		return
	}
	n.settle()
	n.Health = max(1, n.Health-(old.kind.Health-old.Health))
	n.roused = old.roused && n.behavior.roused != nil
	n.reactsAt, n.readyAt = old.reactsAt, old.readyAt
	n.legs = old.legs
	if len(n.route()) == 0 && old.legs > 0 {
		n.heading = old.heading + 2*quarterTurn // planBeat turns round first
	}
}

// keepDamage keeps a prop broken, or as damaged as it was, while it can be broken at all.
func (r *reloading) keepDamage(b, old *Breakable) {
	switch {
	case b == nil || old == nil:
	case old.Health == 0:
		b.clearAway(r.next)
		b.PoseSince = old.PoseSince
	default:
		b.Health = max(1, b.Health-(old.kind.Health-old.Health))
	}
}

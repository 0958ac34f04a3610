package engine

import (
	"raysmith/pkg/engine/internal/logic"
	"raysmith/pkg/engine/internal/space"
)

// fire runs the rules of something that has happened to an entity.
func (w *World) fire(cause logic.Cause, entity int) {
	if t := w.things.byEntity[entity]; t != nil {
		t.fired = true
	}
	w.rules.Apply(logic.On(cause, entity), performer{w})
}

// performer is a World as rules see it.
type performer struct{ *World }

// Holds tests a condition.
func (w performer) Holds(c logic.Condition) bool { return w.Player.HasKey(c.Key) }

// Perform carries out an action.
func (w performer) Perform(a logic.Action) {
	switch a.Verb {
	case logic.Open:
		w.openForGood(w.door(a.Entity))
	case logic.Admit:
		w.openDoor(w.door(a.Entity))
	case logic.Send:
		w.platform(a.Entity).send(w.World, true)
	case logic.Wake:
		w.wake(a.Entity)
	case logic.Message:
		w.emitOwn(Told, a.Sound, a.Text)
	case logic.GiveKey:
		w.Player.giveKey(a.Text)
		w.emitOwn(FoundKey, "key", "You found the "+a.Text+" key")
	case logic.Give:
		w.give(a.Text)
	case logic.Teleport:
		w.placeAt(a.Entity)
		w.emitOwn(Teleported, "teleport", "")
	case logic.Finish:
		w.leave(a.Entity, Finished)
	case logic.GoBack:
		w.leave(a.Entity, WentBack)
	}
}

func (w performer) door(entity int) *Door { return w.DoorAt(w.level.Entities[entity].Cell()) }

func (w performer) openForGood(d *Door) {
	if !d.Unlocked() {
		w.paths.Forget()
	}
	space.KeepOpen(d)
	w.openDoor(d)
}

func (w performer) wake(entity int) {
	if t := w.things.byEntity[entity]; t != nil {
		t.npc.waiting = false
		t.npc.rouse()
	}
}

func (w performer) leave(exit int, outcome Outcome) {
	w.exit = &w.level.Entities[exit]
	w.outcome = outcome
	w.emitOwn(Exited, "exit", "")
}

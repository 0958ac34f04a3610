package engine

import (
	"slices"

	"raysmith/pkg/engine/internal/geom"
	"raysmith/pkg/engine/internal/logic"
	"raysmith/pkg/engine/internal/space"
)

// performer is a World as rules see it.
type performer struct{ *World }

// HasKey and the methods after it implement logic.World.
func (w performer) HasKey(color string) bool { return w.Player.HasKey(color) }
func (w performer) Count(counter int) int    { return w.rules.counts[counter] }
func (w performer) Spent(rule int) bool      { return w.rules.spent[rule] }
func (w performer) Spend(rule int)           { w.rules.spent[rule] = true }

func (w performer) IsDead(entity int) bool {
	if t := w.things.byEntity[entity]; t != nil {
		return t.broken() || t.npc != nil && t.npc.Health == 0
	}
	return w.things.leftOut[entity]
}

// SetCount keeps a counter of the game in the inventory too, which goes on to the next level.
func (w performer) SetCount(counter, value int) {
	w.rules.counts[counter] = value
	name := w.rules.Counters[counter]
	if _, lasting := w.level.Counter(name, w.library.Game()); !lasting {
		return
	}
	if w.Player.Counters == nil {
		w.Player.Counters = map[string]int{}
	}
	w.Player.Counters[name] = value
}

func (w performer) Postpone(rest logic.Thread, ticks int) {
	w.rules.timers = append(w.rules.timers, timer{rest, w.tick + ticks})
}

func (w performer) Cancel(list int) {
	w.rules.timers = slices.DeleteFunc(w.rules.timers, func(t timer) bool { return t.List == list })
}

func (w performer) Tested(i, failed int) {
	const kept = 32
	rule := &w.rules.Rules[i]
	if rule.Source < 0 {
		return
	}
	test := RuleTest{Tick: w.tick, Rule: rule.Source, Ran: failed == logic.Passed, UsedUp: failed == logic.UsedUp}
	if failed >= 0 {
		test.Failed = failed
		test.Value = w.Count(rule.If[failed].Counter)
	}
	log := w.rules.log
	w.rules.log = append(slices.Delete(log, 0, max(0, len(log)+1-kept)), test)
}

// Perform carries out an action.
func (w performer) Perform(a logic.Action) {
	if w.exit != nil {
		return
	}
	switch a.Verb {
	case logic.Open:
		w.openForGood(w.door(a.Entity))
	case logic.Admit:
		w.openDoor(w.door(a.Entity))
	case logic.Send:
		w.platform(a.Entity).send(w.World, true)
	case logic.Recall:
		w.platform(a.Entity).send(w.World, false)
	case logic.Close:
		w.bar(w.door(a.Entity))
	case logic.Show:
		w.show(a.Entity)
		w.playSingle(a.Entity)
	case logic.Hide:
		w.hide(a.Entity)
	case logic.Hurt:
		w.harmPlayer(a.Amount, w.Player.Pos, w.options.Invulnerable)
	case logic.Mood:
		w.setMood(a.Source)
	case logic.Wake:
		w.wake(a.Entity)
	case logic.Message:
		w.emitOwn(Told, a.Sound, w.say(a.Text)) // a locked door's refusal is such a message
	case logic.GiveKey:
		w.Player.giveKey(a.Text)
		w.emitOwn(FoundKey, "key", w.say("You found the "+a.Text+" key"))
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

// bar closes a door, and puts whoever is in the doorway out on the nearer side.
func (w performer) bar(d *Door) {
	if w.space.BarDoor(d) {
		w.soundDoor(d)
	}
	w.paths.Forget()
	w.evict(geom.CellRect(d.Cell), false)
}

func (w performer) wake(entity int) {
	if t := w.things.byEntity[entity]; t != nil {
		t.npc.waiting = false
		t.npc.rouse()
	}
}

func (w performer) leave(exit int, outcome Outcome) {
	if w.outcome == Died {
		return
	}
	w.exit = &w.level.Entities[exit]
	w.outcome = outcome
	w.emitOwn(Exited, "exit", "")
}

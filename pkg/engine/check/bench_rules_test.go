package check

import (
	"fmt"
	"testing"

	"raysmith/pkg/level"
)

// station has 60 rules. Its way leads through 8 toggles, 3 gates that take items, 3 ambushes and 4 doors that a
// conversation unlocks. Each toggle closes a closet as it opens the way, and six closets hold the items.
// No door stays shut behind the player, so every toggle can be turned back until the end.
func station() *level.Level {
	h := newHalls()
	for room := range hallCount - 1 {
		for along := range passageLength {
			h.dig(h.passage(room, along, 0))
		}
	}
	h.Counters = map[string]level.Counter{}
	items := []string{"fuse", "coin", "gear"}
	for i, room := range []int{1, 3, 7, 9, 13, 15, 19, 25} {
		h.toggle(room)
		if i < 2*len(items) {
			h.put(level.Entity{Kind: level.Pickup, Type: "coins", Group: items[i%3] + "s"}, h.in(room, 3, 9))
		}
	}
	for i, room := range []int{16, 22, 28} {
		h.itemGate(room, items[i])
	}
	for _, room := range []int{6, 18, 31} {
		h.ambush(room)
	}
	for _, room := range []int{4, 12, 21, 33} {
		h.conversation(room)
	}
	for room := 0; len(h.Rules) < 60; room++ {
		h.scenery(room)
	}
	return h.Level
}

func named(what string, room int) string { return fmt.Sprint(what, room) }

func action(verb level.Verb, name string, amount int) level.Action {
	return level.Action{Verb: verb, Name: name, Amount: amount}
}

func (h halls) on(event level.Event, name string, rule level.Rule) {
	rule.When = level.When{Event: event, Name: name}
	h.Rules = append(h.Rules, rule)
}

// gate puts a door between a room and the next, and returns its id.
func (h halls) gate(room int, lock string) string {
	id := named("gate", room)
	h.put(level.Entity{Kind: level.Door, ID: id, Lock: lock}, h.passage(room, 1, 0))
	return id
}

func (h halls) toggle(room int) {
	gate := h.gate(room, level.SwitchLock)
	lever, closet, state := named("lever", room), named("closet", room), named("on", room)
	for y := hallSide; y < hallSide+3; y++ {
		h.dig(h.in(room, 3, y))
	}
	h.put(level.Entity{Kind: level.Door, ID: closet}, h.in(room, 3, hallSide))
	h.put(level.Entity{Kind: level.Switch, ID: lever}, h.in(room, 3, 0))
	h.on(level.OnUse, lever, level.Rule{
		If:   []level.Condition{{Counter: state, AtLeast: 1}},
		Do:   []level.Action{action(level.Set, state, 0), action(level.Close, gate, 0), action(level.Open, closet, 0)},
		Else: []level.Action{action(level.Set, state, 1), action(level.Open, gate, 0), action(level.Close, closet, 0)},
	})
}

func (h halls) itemGate(room int, item string) {
	panel := named("panel", room)
	h.Counters[item] = level.Counter{Label: item}
	h.put(level.Entity{Kind: level.Switch, ID: panel}, h.in(room, 2, 0))
	h.on(level.OnTake, item+"s", level.Rule{Do: []level.Action{action(level.Add, item, 1)}})
	h.on(level.OnUse, panel, level.Rule{
		If:   []level.Condition{{Counter: item, AtLeast: 2}},
		Once: true,
		Do:   []level.Action{action(level.Add, item, -2), action(level.Open, h.gate(room, level.SwitchLock), 0)},
		Else: []level.Action{{Verb: level.Message, Text: "Two are needed."}},
	})
}

func (h halls) ambush(room int) {
	arena, wave := named("arena", room), named("wave", room)
	behind, ahead := h.gate(room-1, ""), h.gate(room, level.SwitchLock)
	h.put(level.Entity{Kind: level.Trigger, ID: arena, Size: h.area(room).Size()}, h.in(room, 0, 0))
	for x := 2; x < 5; x++ {
		h.put(level.Entity{Kind: level.NPC, Type: "guard", Group: wave, Hidden: true}, h.in(room, x, 4))
	}
	h.on(level.OnEnter, arena, level.Rule{Once: true, Do: []level.Action{action(level.Close, behind, 0), action(level.Show, wave, 0)}})
	h.on(level.OnCleared, wave, level.Rule{Do: []level.Action{action(level.Open, behind, 0), action(level.Open, ahead, 0)}})
}

// conversation has a terminal tell the code for a keypad, to a player who asks for it.
func (h halls) conversation(room int) {
	terminal, keypad, code := named("terminal", room), named("keypad", room), named("code", room)
	h.put(level.Entity{Kind: level.Prop, Type: "pillar", ID: terminal}, h.in(room-2, 6, 6))
	h.put(level.Entity{Kind: level.Switch, ID: keypad}, h.in(room, 2, 0))
	choices := []level.Choice{{Text: "Log off"}, {Text: "Ask for the code", Do: []level.Action{action(level.Set, code, 1)}}}
	h.on(level.OnUse, terminal, level.Rule{Do: []level.Action{{Verb: level.Say, Pages: []string{"Ready."}, Choices: choices}}})
	h.on(level.OnUse, keypad, level.Rule{
		If: []level.Condition{{Counter: code, AtLeast: 1}},
		Do: []level.Action{action(level.Open, h.gate(room, level.SwitchLock), 0)},
	})
}

// scenery adds a rule that does not affect the way: a note, a light switch or an announcement.
func (h halls) scenery(room int) {
	id := named("scenery", room)
	switch room % 3 {
	case 0:
		h.put(level.Entity{Kind: level.Prop, Type: "pillar", ID: id}, h.in(room, 0, 0))
		h.on(level.OnUse, id, level.Rule{Do: []level.Action{{Verb: level.Say, Pages: []string{"Keep out."}}}})
	case 1:
		lamp, dark := named("lamp", room), named("dark", room)
		h.put(level.Entity{Kind: level.Switch, ID: id}, h.in(room, 0, 0))
		h.on(level.OnUse, id, level.Rule{
			If:   []level.Condition{{Counter: dark, AtLeast: 1}},
			Do:   []level.Action{action(level.Set, dark, 0), action(level.Show, lamp, 0)},
			Else: []level.Action{action(level.Set, dark, 1), action(level.Hide, lamp, 0)},
		})
	default:
		h.put(level.Entity{Kind: level.Trigger, ID: id}, h.passage(room, 3, 0))
		h.on(level.OnEnter, id, level.Rule{Once: true, Do: []level.Action{{Verb: level.Message, Text: "Mind the doors."}}})
	}
}

func BenchmarkStation(b *testing.B) { benchmarkProof(b, station()) }

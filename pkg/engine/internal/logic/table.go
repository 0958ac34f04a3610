package logic

import (
	"iter"
	"slices"
)

// Table is a level's rules. Nothing changes it once it is compiled.
type Table struct {
	// Rules is in the order of the entities.
	Rules []Rule
	// starts[i] is the index of the first rule of entity i, and starts[i+1] that after its last.
	starts []int32

	Names
	areas
}

// RulesOf yields the rules of an event, in order.
func (t *Table) RulesOf(e Event) iter.Seq[*Rule] {
	return func(yield func(*Rule) bool) {
		if e == NoEvent {
			return
		}
		rules := t.Rules[t.starts[e.Entity()]:t.starts[e.Entity()+1]]
		for i := range rules {
			if rules[i].When == e && !yield(&rules[i]) {
				return
			}
		}
	}
}

// Actions yields what an event does where its conditions hold.
func (t *Table) Actions(e Event) iter.Seq[Action] {
	return func(yield func(Action) bool) {
		for rule := range t.RulesOf(e) {
			for _, action := range rule.Do {
				if !yield(action) {
					return
				}
			}
		}
	}
}

// Find returns the first action of an event that has one of some verbs.
func (t *Table) Find(e Event, verbs ...Verb) (Action, bool) {
	for action := range t.Actions(e) {
		if slices.Contains(verbs, action.Verb) {
			return action, true
		}
	}
	return Action{}, false
}

// Does reports whether an event has an action with one of some verbs.
func (t *Table) Does(e Event, verbs ...Verb) bool {
	_, found := t.Find(e, verbs...)
	return found
}

// KeyOf returns the colour of the key with which the player gets through a door.
func (t *Table) KeyOf(door int) (color string, ok bool) {
	for rule := range t.RulesOf(On(Use, door)) {
		for _, c := range rule.If {
			return c.Key, true
		}
	}
	return "", false
}

// Openers returns, for each door and platform, the events that open it or give its key, in the order of the entities.
func (t *Table) Openers() map[int][]Event {
	needing := map[string][]int{}
	for i := range t.Rules {
		for _, c := range t.Rules[i].If {
			needing[c.Key] = append(needing[c.Key], t.Rules[i].When.Entity())
		}
	}
	openers := map[int][]Event{}
	for i := range t.Rules {
		rule := &t.Rules[i]
		for _, action := range rule.Do {
			switch action.Verb {
			case Open, Send:
				openers[action.Entity] = append(openers[action.Entity], rule.When)
			case GiveKey:
				for _, door := range needing[action.Text] {
					openers[door] = append(openers[door], rule.When)
				}
			}
		}
	}
	return openers
}

package logic

import (
	"iter"
	"slices"

	"raysmith/pkg/level"
)

// Table is a level's rules. Nothing changes it once it is compiled.
type Table struct {
	// Rules has those that entities have by their kinds, and from Authored on the designer's, in their order.
	Rules    []Rule
	Authored int
	// Code holds the actions of all rules.
	Code []Action
	// Counters holds the names of those that rules use.
	Counters []string

	Names
	areas
	library *level.Library
	// own holds, for each entity, the event of the rule that it has by its kind, and that rule.
	own []ownRule
	// byName holds the designer's rules by what their When names.
	byName map[trigger][]int
}

type ownRule struct {
	when Event
	rule int32
}

// trigger is a cause, and the id or the group that it happens to.
type trigger struct {
	cause Cause
	name  string
}

// authored returns the designer's rules for an event: those that name the entity's id, and those that name its group.
func (t *Table) authored(e Event) (byID, byGroup []int) {
	switch {
	case len(t.byName) == 0 || e == NoEvent:
		return nil, nil
	case e == Start:
		return t.byName[trigger{cause: Start.Cause()}], nil
	}
	entity := &t.entities[e.Entity()]
	if !slices.Contains(causesOf[entity.Kind], e.Cause()) || e.Cause() == Death && !t.canDie(entity) {
		return nil, nil
	}
	if first, ok := t.Named(entity.ID); ok && first == e.Entity() {
		byID = t.byName[trigger{e.Cause(), entity.ID}]
	}
	if _, isID := t.Named(entity.Group); !isID && entity.Group != "" {
		byGroup = t.byName[trigger{e.Cause(), entity.Group}]
	}
	return byID, byGroup
}

// causesOf lists the causes that a designer's rule can wait for, by kind.
var causesOf = map[level.Kind][]Cause{
	level.Trigger: {Enter}, level.Switch: {Use}, level.Prop: {Use, Death}, level.NPC: {Use, Death}, level.Pickup: {Take}, level.Key: {Take},
}

// canDie reports whether an entity is an NPC or a breakable prop. A group is cleared when all such of its members are gone.
func (t *Table) canDie(e *level.Entity) bool {
	return e.Kind == level.NPC || t.library.Breakable(e) != nil
}

// IsAuthored reports whether a rule of the designer's waits for an event.
func (t *Table) IsAuthored(e Event) bool {
	byID, byGroup := t.authored(e)
	return len(byID)+len(byGroup) > 0
}

// Watches reports whether the When of some rule names an entity.
func (t *Table) Watches(entity int) bool {
	return len(t.byName) > 0 && slices.ContainsFunc(causesOf[t.entities[entity].Kind], func(c Cause) bool { return t.IsAuthored(On(c, entity)) })
}

// PresentAt reports whether an entity exists at a difficulty. One that a rule waits for always does.
func (t *Table) PresentAt(entity int, difficulty string) bool {
	return t.entities[entity].PresentAt(difficulty) || t.Watches(entity)
}

// RulesOf yields the indices of an event's rules, in order.
func (t *Table) RulesOf(e Event) iter.Seq[int] {
	return func(yield func(int) bool) {
		if e >= 0 && t.own[e.Entity()].when == e && !yield(int(t.own[e.Entity()].rule)) {
			return
		}
		for a, b := t.authored(e); len(a)+len(b) > 0; a = a[1:] {
			if len(a) == 0 || len(b) > 0 && b[0] < a[0] {
				a, b = b, a
			}
			if !yield(a[0]) {
				return
			}
		}
	}
}

// Events yields each event that has a rule, in order.
func (t *Table) Events(yield func(Event) bool) {
	if t.IsAuthored(Start) && !yield(Start) {
		return
	}
	for i, own := range t.own {
		for cause := range causes {
			if e := On(cause, i); (own.when == e || len(t.byName) > 0 && t.IsAuthored(e)) && !yield(e) {
				return
			}
		}
	}
}

// RuleAt returns the rule that a place in Code is in.
func (t *Table) RuleAt(at int) int {
	rule, _ := slices.BinarySearchFunc(t.Rules, at, func(r Rule, at int) int { return r.End - 1 - at })
	return rule
}

// ChoiceAt returns the Say that has a choice whose actions are at a place in Code, and that choice's index.
func (t *Table) ChoiceAt(at int) (say *Action, choice int) {
	for i := at - 1; ; i-- {
		if choice := slices.IndexFunc(t.Code[i].Choices, func(c Choice) bool { return c.At == at }); choice >= 0 {
			return &t.Code[i], choice
		}
	}
}

// ActionsOf yields all that a rule might do, in either branch and after any choice, one entity at a time.
func (t *Table) ActionsOf(rule int) iter.Seq[Action] {
	return func(yield func(Action) bool) {
		for _, action := range t.Code[t.Rules[rule].Do:t.Rules[rule].End] {
			for each := range action.Each {
				if action.Verb < jump && !yield(each) {
					return
				}
			}
		}
	}
}

// Actions yields all that an event might do.
func (t *Table) Actions(e Event) iter.Seq[Action] {
	return func(yield func(Action) bool) {
		for rule := range t.RulesOf(e) {
			for action := range t.ActionsOf(rule) {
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

// FindOwn is Find within the rule that an entity has by its kind.
func (t *Table) FindOwn(e Event, verbs ...Verb) (Action, bool) {
	action, found := t.Find(e, verbs...)
	return action, found && action.Source == nil
}

// Does reports whether an event might do an action with one of some verbs.
func (t *Table) Does(e Event, verbs ...Verb) bool {
	_, found := t.Find(e, verbs...)
	return found
}

// KeyOf returns the colour of the key with which the player gets through a door.
func (t *Table) KeyOf(door int) (color string, ok bool) {
	for rule := range t.RulesOf(On(Use, door)) {
		for _, c := range t.Rules[rule].If {
			return c.Key, true
		}
	}
	return "", false
}

// Openers returns, for each door and platform, the events that might open it or give its key, in order.
func (t *Table) Openers() map[int][]Event {
	needing := map[string][]int{}
	for door := range t.own {
		if color, ok := t.KeyOf(door); ok && t.entities[door].Kind == level.Door {
			needing[color] = append(needing[color], door)
		}
	}
	openers := map[int][]Event{}
	for e := range t.Events {
		for action := range t.Actions(e) {
			switch action.Verb {
			case Open, Send:
				openers[action.Entity] = append(openers[action.Entity], e)
			case GiveKey:
				for _, door := range needing[action.Text] {
					openers[door] = append(openers[door], e)
				}
			}
		}
	}
	return openers
}

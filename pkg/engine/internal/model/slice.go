package model

import (
	"slices"

	"raysmith/pkg/engine/internal/logic"
	"raysmith/pkg/level"
)

// slice is the part of a level's rules that can affect the way. It is found backward, from the
// actions that open, close or move something, through the counters and entities that those depend on.
type slice struct {
	Rules *logic.Table
	// Events lists those that matter, in order.
	Events []logic.Event
	// Closable holds the doors that a rule closes, and Dynamic the entities that matter and come or go.
	Closable, Dynamic map[int]bool
	// Authored is set where a rule of the designer's matters, or hurts the player, or makes something usable, which may take the Use that a door or a switch needs.
	Authored bool
	// Hurts is set where a rule or a floor does. The health that lies about then matters, and that can differ by difficulty.
	Hurts bool

	level   *level.Level
	library *level.Library
	outside Outside
	keys    map[string]bool
	hidable map[int]bool

	// rules and counters say which matter. entities holds those whose presence does, and needed the events that do by themselves.
	rules, counters []bool
	entities        map[int]bool
	needed          map[logic.Event]bool
	// testers holds, for each counter, the rules that matter and test it. One that tests it in a choice is listed twice.
	testers [][]int
	// bounds holds, for each counter, the highest value that a test tells from the one below, and spending all that is taken from it.
	bounds, spending []int
	// repeats marks the rules of an event that can happen again. forced marks those that the
	// player can't decline: the event happens by itself, or has another rule that matters.
	repeats, forced []bool
}

func newSlice(l *level.Level, library *level.Library, rules *logic.Table, outside Outside) *slice {
	counters := len(rules.Counters)
	s := &slice{
		Rules: rules, level: l, library: library, outside: outside,
		Closable: map[int]bool{}, Dynamic: map[int]bool{}, hidable: map[int]bool{}, keys: map[string]bool{},
		entities: map[int]bool{}, needed: map[logic.Event]bool{},
		rules: make([]bool, len(rules.Rules)), repeats: make([]bool, len(rules.Rules)), forced: make([]bool, len(rules.Rules)),
		counters: make([]bool, counters), testers: make([][]int, counters), bounds: make([]int, counters), spending: make([]int, counters),
	}
	s.readTargets()
	events := slices.Collect(rules.Events)
	for s.grow(events) {
		continue
	}
	s.describe(events)
	return s
}

// readTargets notes what follows from the actions alone.
func (s *slice) readTargets() {
	for i := range s.Rules.Rules {
		for _, c := range s.Rules.Rules[i].If {
			s.keys[c.Key] = true
		}
		for a := range s.Rules.ActionsOf(i) {
			switch a.Verb {
			case logic.Close:
				s.Closable[a.Entity] = true
			case logic.Hide:
				s.hidable[a.Entity] = true
			case logic.Hurt:
				s.Authored = true
				s.Hurts = true
			}
		}
	}
	for _, id := range s.library.TextureIDs() {
		s.Hurts = s.Hurts || s.library.FloorDamage(id) > 0 && slices.Contains(s.level.Floors.Cells, id)
	}
	for counter := range s.counters {
		s.counters[counter] = s.IsCarried(counter)
	}
	for i := range s.level.Entities {
		e := &s.level.Entities[i]
		if (e.Hidden || s.hidable[i]) && s.isSolid(i) {
			s.entities[i] = true
		}
		if s.Breaks(i) || s.outside.Arms != nil && s.outside.Arms(s.library.Drop(e)) {
			s.need(i)
		}
	}
}

// need notes that the death of an NPC or a prop matters, whatever rules it has.
func (s *slice) need(entity int) {
	s.needed[logic.On(logic.Death, entity)] = true
	s.entities[entity] = true
}

// Breaks reports whether an entity is a solid prop that can be broken, and so a gate that a weapon opens.
func (s *slice) Breaks(entity int) bool {
	return s.library.Breakable(&s.level.Entities[entity]) != nil && s.isSolid(entity)
}

// Opens reports whether a death does more for the way than to remove a prop or leave an item.
func (s *slice) Opens(entity int) bool {
	for rule := range s.Rules.RulesOf(logic.On(logic.Death, entity)) {
		if s.rules[rule] {
			return true
		}
	}
	return false
}

func (s *slice) isSolid(entity int) bool {
	e := &s.level.Entities[entity]
	return e.Kind == level.Prop && s.library.PropRadius(e) > 0
}

// IsCarried reports whether a counter is the game's, and some level tests it.
func (s *slice) IsCarried(counter int) bool {
	_, tested := s.outside.Counters[s.Rules.Counters[counter]]
	return tested && s.IsLasting(counter)
}

// IsLasting reports whether a counter is the game's.
func (s *slice) IsLasting(counter int) bool {
	_, lasting := s.level.Counter(s.Rules.Counters[counter], s.library.Game())
	return lasting
}

// MattersFrom reports whether anything can affect the way from a place in Code to the end of its rule.
func (s *slice) MattersFrom(at int) bool {
	rule := s.Rules.RuleAt(at)
	end := s.Rules.Rules[rule].End
	if at < s.Rules.Rules[rule].Else {
		end = s.Rules.Rules[rule].Else
	}
	return s.anyMatters(rule, at, end)
}

// Counts reports whether a counter matters.
func (s *slice) Counts(counter int) bool { return s.counters[counter] }

// Matters reports whether a rule can affect the way.
func (s *slice) Matters(rule int) bool { return s.rules[rule] }

// grow reports whether it has found more that matters.
func (s *slice) grow(events []logic.Event) (grown bool) {
	for _, e := range events {
		for i := range s.Rules.RulesOf(e) {
			if rule := &s.Rules.Rules[i]; !s.rules[i] && s.anyMatters(i, rule.Do, rule.End) {
				s.add(i)
				grown = true
			}
			if s.rules[i] && e != logic.Start && !s.entities[e.Entity()] {
				s.entities[e.Entity()] = true
				grown = true
			}
		}
	}
	return grown
}

func (s *slice) add(i int) {
	rule := &s.Rules.Rules[i]
	s.rules[i] = true
	s.Authored = s.Authored || rule.Source >= 0
	test := func(conditions []logic.Condition, times int) {
		for _, c := range conditions {
			s.counters[c.Counter] = true
			s.testers[c.Counter] = append(s.testers[c.Counter], slices.Repeat([]int{i}, times)...)
			s.bounds[c.Counter] = max(s.bounds[c.Counter], c.Least, (c.Most+1)%(level.MaxCount+1))
		}
	}
	test(rule.If, 1)
	for _, a := range s.Rules.Code[rule.Do:rule.End] {
		for _, choice := range a.Choices {
			test(choice.If, 2)
		}
	}
	for _, npc := range rule.Cleared {
		s.need(npc)
	}
}

// anyMatters looks at Code[from:to], which is in a rule.
func (s *slice) anyMatters(rule, from, to int) bool {
	for at := from; at < to; at++ {
		for each := range s.Rules.Code[at].Each {
			if s.matters(rule, at, each) {
				return true
			}
		}
	}
	return false
}

// Branches reports whether the answer to the Say at a place in Code can affect the way.
func (s *slice) Branches(say int) bool { return s.anyMatters(-1, say+1, s.Rules.Code[say].Next) }

// matters reports whether an action at a place in Code can affect the way. rule is the one that it is in, or -1.
func (s *slice) matters(rule, at int, a logic.Action) bool {
	switch a.Verb {
	case logic.Open:
		return s.level.Entities[a.Entity].Lock != "" || s.Closable[a.Entity]
	case logic.Send, logic.Recall:
		return s.level.Entities[a.Entity].Lock != "" // a lift comes when it is needed
	case logic.Show, logic.Hide:
		return s.entities[a.Entity] && (s.level.Entities[a.Entity].Hidden || s.hidable[a.Entity])
	case logic.GiveKey:
		return s.keys[a.Text]
	case logic.Give:
		return s.outside.Arms != nil && s.outside.Arms(a.Text)
	case logic.Add, logic.Set:
		return s.counters[a.Counter] && !s.isLastUse(rule, at, a.Counter)
	}
	return a.Verb == logic.Close || a.Verb == logic.Teleport || a.Verb == logic.Finish || a.Verb == logic.GoBack
}

// isLastUse reports whether an action changes a counter after the only test of it has been used up, as a panel takes its fuses.
func (s *slice) isLastUse(rule, at, counter int) bool {
	return rule >= 0 && s.Rules.Rules[rule].Once && at < s.Rules.Rules[rule].Else &&
		slices.Equal(s.testers[counter], []int{rule}) && !s.IsCarried(counter)
}

// describe notes what follows once it is known what matters.
func (s *slice) describe(events []logic.Event) {
	for _, e := range events {
		own := slices.DeleteFunc(slices.Collect(s.Rules.RulesOf(e)), func(rule int) bool { return !s.rules[rule] })
		for _, rule := range own {
			s.repeats[rule] = s.repeats[rule] || e.Cause() == logic.Enter || e.Cause() == logic.Use
			s.forced[rule] = s.forced[rule] || e.Cause() != logic.Use || len(own) > 1
		}
		s.Authored = s.Authored || e.Cause() == logic.Use && s.Rules.IsAuthored(e)
		if len(own) > 0 {
			s.Events = append(s.Events, e)
		}
	}
	for e := range s.needed {
		s.Events = append(s.Events, e)
	}
	slices.Sort(s.Events)
	s.Events = slices.Compact(s.Events)
	for entity := range s.entities {
		if s.level.Entities[entity].Hidden || s.hidable[entity] {
			s.Dynamic[entity] = true
			s.Authored = true
		}
	}
	for _, a := range s.Rules.Code {
		if a.Verb == logic.Add && a.Amount < 0 {
			s.spending[a.Counter] -= a.Amount
		}
	}
}

// Effects returns the actions of a rule that can affect the way.
func (s *slice) Effects(rule int) (effects []logic.Action) {
	for at := s.Rules.Rules[rule].Do; at < s.Rules.Rules[rule].End; at++ {
		for each := range s.Rules.Code[at].Each {
			if s.matters(rule, at, each) {
				effects = append(effects, each)
			}
		}
	}
	return effects
}

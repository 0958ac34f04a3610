// Package model sorts a level's rules by what they mean for the way through it. It drops what
// can't affect the way, finds what only ever helps, and leaves the rest for a search to branch on.
package model

import (
	"slices"

	"raysmith/pkg/engine/internal/logic"
	"raysmith/pkg/level"
)

// Role is what an event is to a search.
type Role uint8

// The roles.
const (
	// Ignored: it can't affect the way.
	Ignored Role = iota
	// Helpful: it only opens the way, whenever it happens.
	Helpful
	// Branching: it may close, spend or move something, or when it happens matters.
	Branching
)

// Outside is what matters beyond a level's own rules.
type Outside struct {
	// Arms reports whether a type of pickup has a weapon or ammunition that matters. It may be nil.
	Arms func(pickup string) bool
	// Counters holds the game's counters that some level tests.
	Counters map[string]Demand
}

// Demand is how rules test a counter.
type Demand struct {
	// Cap is the value from which on no rule can tell a difference. Exact is set where less can be better than more.
	Cap   int
	Exact bool
}

// Model is the sorted rules of a level.
type Model struct {
	*slice
	// helps says, by rule, whether it only opens the way. summed says, by counter, whether more of it is never worse.
	helps, summed []bool
	// shownOnly holds the hidden entities whose coming only opens the way.
	shownOnly map[int]bool
}

// New sorts the rules of a level.
func New(l *level.Level, library *level.Library, rules *logic.Table, outside Outside) *Model {
	m := &Model{slice: newSlice(l, library, rules, outside), shownOnly: map[int]bool{}}
	m.helps = slices.Clone(m.rules)
	m.summed = slices.Clone(m.counters)
	for entity := range m.Dynamic {
		e := &l.Entities[entity]
		isArea := e.Kind == level.Trigger || e.Kind == level.Exit || e.Kind == level.Teleporter
		m.shownOnly[entity] = e.Hidden && !m.hidable[entity] && !m.isSolid(entity) && !isArea
	}
	// All is taken to help, until something shows that it does not.
	for m.demote() {
		continue
	}
	return m
}

// demote reports whether it has found more that does not only help.
func (m *Model) demote() (changed bool) {
	drop := func(fact *bool, holds bool) {
		if *fact && !holds {
			*fact = false
			changed = true
		}
	}
	for rule := range m.helps {
		if m.rules[rule] {
			drop(&m.helps[rule], m.onlyHelps(rule))
			m.eachHarmTo(rule, func(counter int) { drop(&m.summed[counter], false) })
		}
	}
	for counter, name := range m.Rules.Counters {
		drop(&m.summed[counter], !m.IsCarried(counter) || !m.outside.Counters[name].Exact)
	}
	for entity, only := range m.shownOnly {
		drop(&only, m.Role(logic.On(logic.Take, entity)) != Branching)
		m.shownOnly[entity] = only
	}
	return changed
}

func (m *Model) onlyHelps(i int) bool {
	rule := &m.Rules.Rules[i]
	if slices.ContainsFunc(rule.If, func(c logic.Condition) bool { return !m.summed[c.Counter] }) {
		return false
	}
	for at := rule.Do; at < rule.End; at++ {
		action := m.Rules.Code[at]
		if action.Verb == logic.Say && m.Branches(at) {
			return false
		}
		for each := range action.Each {
			if m.matters(i, at, each) && (at >= rule.Else || !m.opens(i, each)) {
				return false
			}
		}
	}
	return true
}

// opens reports whether an action can only ever open the way.
func (m *Model) opens(rule int, a logic.Action) bool {
	switch a.Verb {
	case logic.Open:
		return !m.Closable[a.Entity]
	case logic.Show:
		return m.shownOnly[a.Entity]
	case logic.Add:
		return a.Amount > 0 && m.summed[a.Counter] && (m.Rules.Rules[rule].Once || !m.repeats[rule])
	}
	return a.Verb == logic.GiveKey || a.Verb == logic.Give
}

// eachHarmTo visits the counters of which a rule makes more worse than less.
func (m *Model) eachHarmTo(i int, visit func(counter int)) {
	rule := &m.Rules.Rules[i]
	// What the player can leave undone does no harm by being possible.
	harmless := m.helps[i] || !m.forced[i] && !m.anyMatters(i, rule.Else, rule.End)
	assured := map[int]int{}
	test := func(conditions []logic.Condition, harmless bool) {
		for _, c := range conditions {
			if !harmless || c.Most < level.MaxCount {
				visit(c.Counter)
			}
			assured[c.Counter] = max(assured[c.Counter], c.Least)
		}
	}
	test(rule.If, harmless)
	for at := rule.Do; at < rule.End; at++ {
		a := &m.Rules.Code[at]
		if at == rule.Else || a.Verb == logic.Wait {
			clear(assured)
		}
		switch {
		case a.Verb == logic.Say && m.Branches(at):
			canDecline := slices.ContainsFunc(a.Choices, func(c logic.Choice) bool { return len(c.If) == 0 })
			for _, choice := range a.Choices {
				test(choice.If, canDecline)
			}
		case a.Verb != logic.Add && a.Verb != logic.Set || !m.matters(i, at, *a):
		case a.Verb == logic.Set || assured[a.Counter]+a.Amount < 0:
			visit(a.Counter) // what was collected before may be lost
		}
	}
}

// Role sorts an event. The last death of a group may branch although each death is Helpful: see LastKill.
func (m *Model) Role(e logic.Event) Role {
	role := Ignored
	if m.needed[e] {
		role = Helpful
	}
	for rule := range m.Rules.RulesOf(e) {
		if !m.rules[rule] {
			continue
		}
		role = Helpful
		// A condition on what happens only once, or by itself, makes its time matter.
		timed := len(m.Rules.Rules[rule].If) > 0 && e.Cause() != logic.Use
		if (timed || !m.helps[rule]) && m.Rules.Rules[rule].Cleared == nil {
			return Branching
		}
	}
	// A prop that rules show and hide has its gate decided by the config, and so its breaking must go there too.
	if role == Helpful && (e == logic.Start || m.Dynamic[e.Entity()] && (e.Cause() == logic.Enter || e.Cause() == logic.Death && m.Breaks(e.Entity()))) {
		return Branching
	}
	return role
}

// LastKill returns the others of an NPC's group, if its death branches where it is the last.
func (m *Model) LastKill(e logic.Event) (others []int, branches bool) {
	for i := range m.Rules.RulesOf(e) {
		if rule := &m.Rules.Rules[i]; m.rules[i] && rule.Cleared != nil && (!m.helps[i] || len(rule.If) > 0) {
			return slices.DeleteFunc(slices.Clone(rule.Cleared), func(npc int) bool { return npc == e.Entity() }), true
		}
	}
	return nil, false
}

// Helps reports whether a rule matters, and only opens the way.
func (m *Model) Helps(rule int) bool { return m.helps[rule] }

// IsSummed reports whether more of a counter is never worse, so that a search can collect all of it at once.
func (m *Model) IsSummed(counter int) bool { return m.summed[counter] }

// IsShownOnly reports whether an entity's coming only opens the way, and it never goes again.
func (m *Model) IsShownOnly(entity int) bool { return m.shownOnly[entity] }

// HappensOnce reports whether an event can't happen again.
func (m *Model) HappensOnce(e logic.Event) bool {
	return e.Cause() != logic.Enter && (e.Cause() != logic.Use || !m.Rules.IsAuthored(e))
}

// IsPlainPortal reports whether an event is that of an exit or a teleporter which is always there.
func (m *Model) IsPlainPortal(e logic.Event) bool {
	_, takesAway := m.Rules.FindOwn(e, logic.Teleport, logic.Finish, logic.GoBack)
	return takesAway && !m.Dynamic[e.Entity()]
}

// Kills reports whether the way can depend on a death.
func (m *Model) Kills() bool {
	return slices.ContainsFunc(m.Events, func(e logic.Event) bool { return e.Cause() == logic.Death })
}

// Demands returns how the rules that matter use each of the game's counters.
func (m *Model) Demands() map[string]Demand {
	demands := map[string]Demand{}
	for counter, name := range m.Rules.Counters {
		if m.counters[counter] && m.IsLasting(counter) {
			demands[name] = Demand{m.Cap(counter), !m.summed[counter]}
		}
	}
	return demands
}

// Cap is the value of a counter from which on no rule can tell a difference, short of spending from it again and again.
func (m *Model) Cap(counter int) int {
	return min(level.MaxCount, max(m.bounds[counter], m.outside.Counters[m.Rules.Counters[counter]].Cap)+m.spending[counter])
}

package coarse

import (
	"slices"

	"raysmith/pkg/level"
)

// This file interprets rules. A Say has one outcome for each choice, so each step turns a list of states into another.

// counter is one of any level's, or of the game's if it is lasting. Counting stops at top.
type counter struct {
	name    string
	top     int
	lasting bool
}

func countersOf(game *level.Game, levels []*level.Level) (counters []counter) {
	var all level.Level
	for _, l := range levels {
		all.Rules = append(all.Rules, l.Rules...)
	}
	for _, name := range all.CounterNames(nil) {
		_, lasting := game.Counters[name]
		counters = append(counters, counter{name, topOf(name, all.Rules), lasting})
	}
	return counters
}

func (w *world) counter(name string) int {
	return slices.IndexFunc(w.counters, func(c counter) bool { return c.name == name })
}

// topOf returns the value past which no rule can tell a counter's values apart. Only one that is never lowered has one.
func topOf(counter string, rules []level.Rule) int {
	top := 0
	for i := range rules {
		for a := range rules[i].Actions() {
			if a.Verb == level.Add && a.Name == counter && a.Amount < 0 {
				return level.MaxCount
			}
		}
		for c := range rules[i].Conditions() {
			if c.Counter == counter {
				top = max(top, c.AtLeast)
			}
			if c.Counter == counter && c.AtMost != nil {
				top = max(top, *c.AtMost+1)
			}
		}
	}
	return min(top, level.MaxCount)
}

func (w *world) isNamed(entity int, name string) bool {
	e := &w.Entities[entity]
	return name != "" && (e.ID == name || e.Group == name)
}

// hasRule reports whether a rule waits for an event at an entity.
func (w *world) hasRule(event level.Event, entity int) bool {
	return slices.ContainsFunc(w.Rules, func(r level.Rule) bool { return r.When.Event == event && w.isNamed(entity, r.When.Name) })
}

// fire does what follows from an event: first what the entity's own target does, and then the rules.
func (w *world) fire(s state, event level.Event, entity int) []state {
	e := &w.Entities[entity]
	if e.Kind != level.NPC || event == level.OnDeath {
		s = w.perform(s, level.Action{Verb: level.Open, Name: e.Target})
	}
	return w.runRules([]state{s}, func(s state, when level.When) bool {
		happens := when.Event == event || event == level.OnDeath && when.Event == level.OnCleared && w.isCleared(s, when.Name)
		return happens && w.isNamed(entity, when.Name)
	})
}

func (w *world) isCleared(s state, group string) bool {
	for i := range w.Entities {
		if w.Entities[i].Kind == level.NPC && w.isNamed(i, group) && !s.gone.has(i) {
			return false
		}
	}
	return true
}

func (w *world) runRules(states []state, concerns func(state, level.When) bool) []state {
	for i := range w.Rules {
		rule := &w.Rules[i]
		if !concerns(states[0], rule.When) { // no action kills, so all states agree
			continue
		}
		states = each(states, func(s state) []state {
			if s.spent.has(i) {
				return []state{s}
			}
			if !w.holds(s, rule.If) {
				return w.runActions(s, rule.Else)
			}
			s.spent.put(i, rule.Once)
			return w.runActions(s, rule.Do)
		})
	}
	return states
}

// each takes every state a step further, but for one that is finished.
func each(states []state, step func(state) []state) (after []state) {
	for _, s := range states {
		if s.over {
			after = append(after, s)
		} else {
			after = append(after, step(s)...)
		}
	}
	return after
}

func (w *world) holds(s state, conditions []level.Condition) bool {
	return !slices.ContainsFunc(conditions, func(c level.Condition) bool {
		count := int(s.counts[w.counter(c.Counter)])
		return count < c.AtLeast || c.AtMost != nil && count > *c.AtMost
	})
}

func (w *world) runActions(first state, actions []level.Action) []state {
	states := []state{first}
	for _, a := range actions {
		states = each(states, func(s state) (after []state) {
			for _, choice := range a.Choices {
				if w.holds(s, choice.If) {
					after = append(after, w.runActions(s, choice.Do)...)
				}
			}
			if after == nil {
				return []state{w.perform(s, a)}
			}
			return after
		})
	}
	return states
}

func (w *world) perform(s state, a level.Action) state {
	switch a.Verb {
	case level.Wait:
		w.unclear = true
	case level.Add, level.Set:
		counter, value := w.counter(a.Name), a.Amount
		if a.Verb == level.Add {
			value += int(s.counts[counter])
		}
		s.counts[counter] = int16(max(0, min(value, w.counters[counter].top)))
	default:
		for i := range w.Entities {
			if w.isNamed(i, a.Name) && !s.over {
				s = w.actOn(s, a.Verb, i)
			}
		}
	}
	return s
}

func (w *world) actOn(s state, verb level.Verb, entity int) state {
	e := &w.Entities[entity]
	switch verb {
	case level.Open, level.Close:
		opens := verb == level.Open
		if e.Kind == level.Platform && opens != s.open.has(entity) {
			s.moving.put(entity, true)
		}
		s.open.put(entity, opens)
		if e.Kind == level.Door {
			s.barred.put(entity, !opens)
			w.unclear = w.unclear || !opens && s.cell == e.Cell()
		}
	case level.Show:
		if e.Kind == level.Prop && s.hidden.has(entity) && gap(s.cell, e.Cell()) == 0 {
			s.arriving.put(entity, true)
		}
		s.hidden.put(entity, false)
	case level.Hide:
		s.hidden.put(entity, true)
	case level.Teleport:
		s = s.standingIn(e.Cell())
		s.arriving = 0
	case level.Finish:
		return w.finished(s)
	}
	return s
}

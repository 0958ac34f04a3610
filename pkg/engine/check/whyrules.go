package check

import (
	"slices"

	"raysmith/pkg/engine/internal/logic"
)

// This file says why a designer's rules don't open the way.

// likeliest returns the entity of one of some events, if possible one that the player gets to, or -1.
func likeliest(t try, events []logic.Event) int {
	events = slices.DeleteFunc(slices.Clone(events), func(e logic.Event) bool { return e.Entity() < 0 })
	i := slices.IndexFunc(events, func(e logic.Event) bool { return t.reached[e.Entity()] && e.Cause() == logic.Use })
	return append(events, logic.NoEvent)[max(i, 0)].Entity()
}

// eventsThat lists the events that might do some action.
func (p *play) eventsThat(does func(logic.Action) bool) (events []logic.Event) {
	for e := range p.rules.Events {
		if slices.ContainsFunc(slices.Collect(p.rules.Actions(e)), does) {
			events = append(events, e)
		}
	}
	return events
}

// showers lists the events that might show an entity, or for an exit leave by it.
func (p *play) showers(entity int) []logic.Event {
	return p.eventsThat(func(a logic.Action) bool {
		return a.Entity == entity && (a.Verb == logic.Show || a.Verb == logic.Finish && a.Source != nil)
	})
}

// unshown describes something that stays hidden, and returns the entity that would show it, or -1.
func (p *play) unshown(t try, entity int) (shower int, reason string) {
	if shower = likeliest(t, p.showers(entity)); shower < 0 {
		return -1, "is hidden, and nothing shows it"
	}
	return shower, "is hidden"
}

// unmet says what a rule of an entity waits for in vain. It returns an entity that would help and is not reached, or -1.
func (p *play) unmet(t try, entity int) (source int, reason string) {
	for _, e := range p.puzzle.Model.Events {
		if e.Entity() != entity {
			continue
		}
		for i := range p.rules.RulesOf(e) {
			if source, reason := p.unmetIn(t, i); reason != "" && p.puzzle.Model.Matters(i) {
				return source, reason
			}
		}
	}
	return -1, ""
}

func (p *play) unmetIn(t try, index int) (source int, reason string) {
	rule := &p.rules.Rules[index]
	if i := slices.IndexFunc(rule.Cleared, func(npc int) bool { return !t.reached[npc] }); i >= 0 {
		return rule.Cleared[i], "is one of a group with " + p.name(rule.Cleared[i])
	}
	conditions := slices.Clone(rule.If)
	for action := range p.rules.ActionsOf(index) {
		for _, choice := range action.Choices {
			conditions = append(conditions, choice.If...)
		}
	}
	for _, c := range conditions {
		if c.Key != "" || c.Least <= t.Most[c.Counter] {
			continue
		}
		raisers := p.eventsThat(func(a logic.Action) bool {
			return (a.Verb == logic.Add || a.Verb == logic.Set) && a.Counter == c.Counter && a.Amount > 0
		})
		raisers = slices.DeleteFunc(raisers, func(e logic.Event) bool { return e.Entity() < 0 || t.reached[e.Entity()] })
		return likeliest(t, raisers), p.needsMore(p.rules.Counters[c.Counter], c.Least, t.Most[c.Counter])
	}
	return -1, ""
}

package check

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"raysmith/pkg/level"
)

// This file finds the faults of a designer's rules that show without a search.

// blameRule reports a problem of one of the level's rules. The message goes on from its number.
func (r *run) blameRule(rule *Rule, index int, message string) *Problem {
	p := r.about(rule, fmt.Sprintf("rule %d %s", index+1, message))
	p.RuleIndex = index + 1
	if named := r.names.Resolve(r.Level.Rules[index].When.Name); len(named) > 0 {
		p.Entity = named[0]
		p.At, p.Placed = r.Level.Entities[p.Entity].Pos(), true
	}
	return p
}

func checkRules(r *run) {
	for i := range r.Level.Rules {
		r.checkRuleKeys(i)
		r.checkRuleNames(i)
	}
	for _, counters := range []map[string]level.Counter{r.Level.Counters, r.Library.Game().Counters} {
		for _, name := range slices.Sorted(maps.Keys(counters)) {
			r.unknownKeys(fmt.Sprintf("the counter %q", name), counters[name].Unknown)
		}
	}
	r.checkHidden()
}

func (r *run) checkRuleKeys(i int) {
	rule := &r.Level.Rules[i]
	keys := func(unknown level.Unknown) {
		for _, key := range unknown.Keys() {
			r.blameRule(unknownKey, i, r.hasUnknown(unknown, key))
		}
	}
	keys(rule.Unknown)
	if rule.When.Event == "" {
		r.blameRule(unknownRule, i, fmt.Sprintf("waits for the unknown event %q, and so never runs; it is kept as it is", strings.Join(rule.When.Unknown.Keys(), ", ")))
	} else {
		keys(rule.When.Unknown)
	}
	for c := range rule.Conditions() {
		keys(c.Unknown)
	}
	for a := range rule.Actions() {
		if a.Verb == "" {
			r.blameRule(unknownRule, i, fmt.Sprintf("has the unknown action %q, which does nothing and is kept as it is", strings.Join(a.Unknown.Keys(), ", ")))
			continue
		}
		keys(a.Unknown)
		for _, choice := range a.Choices {
			keys(choice.Unknown)
		}
	}
}

func (r *run) checkRuleNames(i int) {
	rule := &r.Level.Rules[i]
	if info := rule.When.Event.Info(); info.NamesEntities() {
		r.checkRuleLink(i, rule.When.Name, info.Kinds)
	}
	for a := range rule.Actions() {
		if kinds := a.Verb.Info().Kinds(); kinds != nil {
			r.checkRuleLink(i, a.Name, kinds)
		}
		switch {
		case a.Verb == level.Give && r.Library.Pickup(a.Name) == nil:
			r.blameRule(unknownName, i, fmt.Sprintf("gives the pickup %q, which is not declared", a.Name))
		case a.Verb == level.Sound && r.Library.Sound(a.Name) == "":
			r.blameRule(unknownName, i, fmt.Sprintf("plays %q, which is no sound", a.Name))
		case a.Verb == level.Music && a.Name != "" && r.Library.Tune(a.Name) == "":
			r.blameRule(unknownName, i, fmt.Sprintf("plays %q, which is neither a tune's name nor a file", a.Name))
		}
	}
}

func (r *run) checkRuleLink(rule int, name string, kinds []level.Kind) {
	switch named := r.names.Resolve(name); {
	case name == "":
		r.blameRule(danglingLink, rule, "has no "+anyOf(kinds)+" picked")
	case len(named) == 0:
		r.blameRule(danglingLink, rule, fmt.Sprintf("names %q, but nothing has that id or group", name))
	case len(r.namedOf(name, kinds...)) == 0:
		r.blameRule(danglingLink, rule, fmt.Sprintf("names %s, which is no %s", r.name(named[0]), anyOf(kinds)))
	}
}

// namedOf returns the entities of an id or a group that are of some kinds.
func (r *run) namedOf(name string, kinds ...level.Kind) []int {
	return slices.DeleteFunc(slices.Clone(r.names.Resolve(name)), func(i int) bool { return !slices.Contains(kinds, r.Level.Entities[i].Kind) })
}

func anyOf(kinds []level.Kind) string {
	words := make([]string, len(kinds))
	for i, kind := range kinds {
		words[i] = kind.String()
	}
	return strings.Join(words, " or ")
}

// actedOn returns the entities that some rule does a verb to.
func (r *run) actedOn(verb level.Verb) map[int]bool {
	entities, seen := map[int]bool{}, map[string]bool{}
	for i := range r.Level.Rules {
		for a := range r.Level.Rules[i].Actions() {
			if a.Verb != verb || seen[a.Name] {
				continue
			}
			seen[a.Name] = true
			for _, entity := range r.names.Resolve(a.Name) {
				entities[entity] = true
			}
		}
	}
	return entities
}

func (r *run) checkHidden() {
	shown, leftBy := r.actedOn(level.Show), r.actedOn(level.Finish)
	for i := range r.Level.Entities {
		// A rule can leave by an exit, or move the player to a marker, that is not in the world.
		if e := &r.Level.Entities[i]; e.Hidden && !shown[i] && !leftBy[i] && e.Kind != level.Marker {
			r.blame(neverShown, i, "is hidden, and no rule shows it").Fix = r.change("Have it there from the start", i, func(e *level.Entity) { e.Hidden = false })
		}
	}
}

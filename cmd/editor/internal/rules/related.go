package rules

import (
	"iter"
	"slices"

	"raysmith/pkg/level"
)

// Related lists the rules that some entities start, those that act on them, and those that raise an item which any of these test.
func Related(l *level.Level, entities ...*level.Entity) []int {
	direct := slices.Concat(StartedBy(l, entities...), ActingOn(l, entities...))
	tested := map[string]bool{}
	for _, index := range direct {
		for c := range l.Rules[index].Conditions() {
			tested[c.Counter] = true
		}
	}
	return append(direct, withAction(l, func(a *level.Action) bool { return isGain(*a) && tested[a.Name] })...)
}

// Links yields pairs of places among the level's entities: one that starts a rule, and one that the rule
// acts on, or that starts another rule which tests a counter that this one raises.
func Links(l *level.Level, names level.Names, index int) iter.Seq2[int, int] {
	r := &l.Rules[index]
	var targets []int
	for a := range r.Actions() {
		if a.Verb.Info().Kinds() != nil {
			targets = append(targets, names.Resolve(a.Name)...)
		}
		if isGain(*a) {
			for _, reader := range Reading(l, a.Name) {
				targets = append(targets, names.Resolve(l.Rules[reader].When.Name)...)
			}
		}
	}
	sources := names.Resolve(r.When.Name)
	if r.When.Event == level.OnStart {
		if start := slices.IndexFunc(l.Entities, func(e level.Entity) bool { return e.Kind == level.Player }); start >= 0 {
			sources = []int{start}
		}
	}
	return func(yield func(from, to int) bool) {
		for _, from := range sources {
			for _, to := range targets {
				if !yield(from, to) {
					return
				}
			}
		}
	}
}

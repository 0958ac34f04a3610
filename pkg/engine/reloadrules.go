package engine

import (
	"reflect"
	"slices"

	"raysmith/pkg/engine/internal/logic"
)

// keepRules carries over the counters, which rules are used up, and what those that were not edited are waiting for.
func (r *reloading) keepRules() {
	old, next := &r.old.rules, &r.next.rules
	for i, name := range next.Counters {
		if was := slices.Index(old.Counters, name); was >= 0 {
			performer{r.next}.SetCount(i, old.counts[was])
		} else if _, lasting := r.next.level.Counter(name, r.next.library.Game()); lasting {
			next.counts[i] = r.next.Player.Counters[name]
		}
	}
	for rule := range old.spent {
		if now, ok := r.sameRule(rule); ok {
			next.spent[now] = true
		}
	}
	for _, t := range old.timers {
		if rest, ok := r.sameThread(t.Thread); ok {
			next.timers = append(next.timers, timer{rest, t.due})
		}
	}
	if say, thread := old.runner.Asking(); say != nil {
		if rest, ok := r.sameThread(thread); ok {
			next.runner.Resume(rest, performer{r.next})
			next.page = old.page
		}
	}
	r.next.mood = r.old.mood
}

// sameRule finds a rule after an edit: one that is equal, or else the one in its place if that waits for the same.
func (r *reloading) sameRule(rule int) (int, bool) {
	source := r.old.rules.Rules[rule].Source
	was, all := &r.old.level.Rules[source], r.next.level.Rules
	stays := source < len(all) && all[source].When.Event == was.When.Event && all[source].When.Name == was.When.Name
	if !stays || !reflect.DeepEqual(all[source], *was) {
		for i := range all {
			if reflect.DeepEqual(all[i], *was) {
				return r.next.rules.Authored + i, true
			}
		}
	}
	return r.next.rules.Authored + source, stays
}

// sameThread finds a place among a rule's actions after an edit, if they are still laid out alike.
func (r *reloading) sameThread(t logic.Thread) (logic.Thread, bool) {
	old, next := r.old.rules.Table, r.next.rules.Table
	rule := slices.IndexFunc(old.Rules, func(rule logic.Rule) bool { return rule.Do <= t.At && t.At < rule.End })
	same, ok := r.sameRule(rule)
	if !ok {
		return t, false
	}
	was, now := old.Rules[rule], next.Rules[same]
	alike := slices.EqualFunc(old.Code[was.Do:was.End], next.Code[now.Do:now.End], func(a, b logic.Action) bool { return a.Verb == b.Verb })
	return logic.Thread{List: t.List - was.Do + now.Do, At: t.At - was.Do + now.Do}, alike
}

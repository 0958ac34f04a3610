package check

import (
	"fmt"
	"maps"
	"slices"

	"raysmith/pkg/engine/internal/geom"
	"raysmith/pkg/level"
)

// counterUse is what some rules do with a counter.
type counterUse struct {
	// first is the index of the first rule that names it.
	first        int
	read, raised bool
}

func counterUses(rules []level.Rule) map[string]counterUse {
	uses := map[string]counterUse{}
	for i := len(rules) - 1; i >= 0; i-- {
		for c := range rules[i].Conditions() {
			uses[c.Counter] = counterUse{i, true, uses[c.Counter].raised}
		}
		for a := range rules[i].Actions() {
			if a.Verb == level.Add || a.Verb == level.Set {
				uses[a.Name] = counterUse{i, uses[a.Name].read, uses[a.Name].raised || a.Amount > 0}
			}
		}
	}
	return uses
}

// addOtherLevels adds what the rest of the game does with its counters.
func (r *run) addOtherLevels(uses map[string]counterUse) {
	game := r.Library.Game()
	if len(game.Counters) == 0 {
		return
	}
	stages := slices.Clone(r.game.Reached())
	for _, name := range r.game.Names() {
		stages = append(stages, r.game.Stage(name))
	}
	for _, s := range stages {
		if s.Err() != nil {
			continue
		}
		for name, other := range counterUses(s.Level().Rules) {
			own, used := uses[name]
			_, here := r.Level.Counter(name, game)
			if _, there := s.Level().Counter(name, game); used && here && there {
				uses[name] = counterUse{own.first, own.read || other.read, own.raised || other.raised}
			}
		}
	}
}

// checkCounters warns of counters that are used by halves, and then of the rules that can never run.
func checkCounters(r *run) {
	if len(r.Level.Rules) == 0 {
		return
	}
	uses := counterUses(r.Level.Rules)
	r.addOtherLevels(uses)
	for _, name := range slices.Sorted(maps.Keys(uses)) {
		switch use := uses[name]; {
		case !use.read:
			r.blameRule(idleCounter, use.first, "changes "+r.counter(name)+", which no rule reads")
		case !use.raised:
			r.blameRule(idleCounter, use.first, "uses "+r.counter(name)+", which no rule raises")
		}
	}
	for i := range r.Level.Rules {
		if reason := r.whyNever(&r.Level.Rules[i], uses); reason != "" {
			r.blameRule(deadRule, i, "can never run: "+reason)
		}
	}
}

// whyNever says why a rule's Do can't run, or is empty where it may.
func (r *run) whyNever(rule *level.Rule, uses map[string]counterUse) string {
	for _, c := range rule.If {
		least, most := rangeOf(rule.If, c.Counter)
		highest, known := r.highest[c.Counter]
		switch {
		case least > most:
			return fmt.Sprintf("%s can't be at least %d and at most %d", r.counter(c.Counter), least, most)
		case least > 0 && !uses[c.Counter].raised:
			return fmt.Sprintf("it needs %d of %s, which no rule raises", least, r.counter(c.Counter))
		case known && least > highest:
			return "it " + r.needsMore(c.Counter, least, highest)
		}
	}
	named := r.namedOf(rule.When.Name, rule.When.Event.Info().Kinds...)
	// Scenery may share the group of an ambush, and is then not waited for.
	isScenery := func(i int) bool {
		return r.Level.Entities[i].Kind == level.Prop && r.Library.Breakable(&r.Level.Entities[i]) == nil
	}
	if mortals := slices.DeleteFunc(slices.Clone(named), isScenery); rule.When.Event == level.OnCleared && len(mortals) > 0 {
		named = mortals
	}
	isOut := func(entity int) bool { return !r.canSetOff(entity, rule.When.Event) }
	if i := slices.IndexFunc(named, isOut); i >= 0 && (rule.When.Event == level.OnCleared || !slices.ContainsFunc(named, func(e int) bool { return !isOut(e) })) {
		return r.whyOut(named[i], rule.When.Event)
	}
	return ""
}

func (r *run) whyOut(entity int, event level.Event) string {
	switch kind := r.Level.Entities[entity].Kind; {
	case event != level.OnUse && kind == level.Prop:
		return r.name(entity) + " can't be broken"
	case event != level.OnUse && kind == level.NPC:
		return r.name(entity) + " can't be killed"
	}
	return "the player never gets to " + r.name(entity)
}

// rangeOf returns the values of a counter for which all of some conditions hold.
func rangeOf(conditions []level.Condition, counter string) (least, most int) {
	most = level.MaxCount
	for _, c := range conditions {
		if from, to := c.Range(); c.Counter == counter {
			least, most = max(least, from), min(most, to)
		}
	}
	return least, most
}

// canSetOff reports false where the search has shown that an event never happens to an entity.
func (r *run) canSetOff(entity int, event level.Event) bool {
	e := &r.Level.Entities[entity]
	switch {
	case e.Kind == level.Prop && event != level.OnUse: // it may be shot from afar, and so may an NPC
		return r.Library.Breakable(e) != nil
	case e.Kind == level.NPC && event != level.OnUse:
		return !r.Library.Invulnerable(e)
	case r.reached == nil || r.reached[entity]:
		return true
	case e.Kind != level.Trigger:
		return false
	}
	for cell := range geom.CellsIn(e.Cells().Intersect(r.Level.Bounds())) {
		if r.getsInto(cell) {
			return true
		}
	}
	return false
}

package solve

import (
	"slices"

	"raysmith/pkg/engine/internal/logic"
	"raysmith/pkg/engine/internal/nav"
)

// This file has the flags that add to counters, and the gates that open once they have added enough.

func (t *flagTable) runOf(rule int, event logic.Event) ruleRun {
	if t.graph.Rules.Rules[rule].Once || t.graph.Rules.Rules[rule].Cleared != nil {
		event = logic.NoEvent
	}
	return ruleRun{rule, event}
}

// addFlagOf returns the flag of a helpful rule's additions to counters, which it makes where there is none yet.
func (t *flagTable) addFlagOf(rule int, event logic.Event) (flag, bool) {
	run := t.runOf(rule, event)
	if f, made := t.addFlags[run]; made {
		return f, true
	}
	e := effect{closes: none}
	for _, action := range t.graph.Model.Effects(rule) {
		if action.Verb == logic.Add {
			e.adds = append(e.adds, Count{action.Counter, action.Amount})
		}
	}
	if e.adds == nil {
		return none, false
	}
	f := t.addFlag(e)
	t.addFlags[run] = f
	for _, add := range e.adds {
		if !slices.Contains(t.adders[add.Counter], f) {
			t.adders[add.Counter] = append(t.adders[add.Counter], f)
		}
	}
	return f, true
}

// gatesOf returns the thresholds of those conditions that are on summed counters.
func (t *flagTable) gatesOf(conditions []logic.Condition) nav.GateSet {
	var gates []int32
	for _, c := range conditions {
		if c.Key == "" && c.Least > 0 && t.graph.Model.IsSummed(c.Counter) {
			gates = append(gates, t.threshold(Count{c.Counter, c.Least}))
		}
	}
	return t.graph.GateSets.Of(gates...)
}

func (t *flagTable) threshold(least Count) int32 {
	if _, made := t.thresholds[least]; !made {
		t.thresholds[least] = t.addGate()
		t.leastOf[t.thresholds[least]] = least
	}
	return t.thresholds[least]
}

// thresholdsOf returns the sets of thresholds that change what a rule does: its own, and that with each choice's.
func (t *flagTable) thresholdsOf(i int) (sets []nav.GateSet) {
	rule := &t.graph.Rules.Rules[i]
	own := t.gatesOf(rule.If)
	sets = append(sets, own)
	for _, action := range t.graph.Rules.Code[rule.Do:rule.End] {
		for _, choice := range action.Choices {
			sets = append(sets, t.gatesOf(choice.If), t.graph.GateSets.Union(own, t.gatesOf(choice.If)))
		}
	}
	return sets
}

// sum is what some flags add to a counter.
func (t *flagTable) sum(held flags, counter int) (total int) {
	for _, f := range t.adders[counter] {
		if held.has(f) {
			total += t.amountOf(f, counter)
		}
	}
	return total
}

func (t *flagTable) amountOf(f flag, counter int) (total int) {
	for _, add := range t.effects[f].adds {
		if add.Counter == counter {
			total += add.Amount
		}
	}
	return total
}

package document

import (
	"fmt"
	"reflect"
	"slices"

	"raysmith/pkg/level"
)

func ruleList(l *level.Level) *[]level.Rule { return &l.Rules }

// AddRule appends a rule, and returns its index.
func (e *Edit) AddRule(r level.Rule) int {
	index := len(e.doc.level.Rules)
	e.Refuse(withoutPlace(level.CheckRules(r)))
	e.apply(&spliceSwap[level.Rule]{ruleList, []int{index}, []level.Rule{r}})
	return index
}

// ChangeRule lets f change a copy of a rule in place, and puts that in the level. What a file could not hold is refused.
func (e *Edit) ChangeRule(index int, f func(*level.Rule)) {
	rules := e.doc.level.Rules
	if index < 0 || index >= len(rules) {
		return
	}
	s := &itemSwap[level.Rule]{ruleList, index, rules[index].Clone()}
	f(&s.item)
	if !reflect.DeepEqual(rules[index], s.item) {
		e.Refuse(withoutPlace(level.CheckRules(s.item)))
		e.apply(s)
	}
}

// RemoveRules takes out the rules with the given indices, which must be in rising order.
func (e *Edit) RemoveRules(indices ...int) {
	if len(indices) > 0 && indices[len(indices)-1] < len(e.doc.level.Rules) {
		e.apply(&spliceSwap[level.Rule]{list: ruleList, places: slices.Clone(indices)})
	}
}

// SwapRules has two rules change places.
func (e *Edit) SwapRules(i, j int) {
	rules := e.doc.level.Rules
	if min(i, j) < 0 || max(i, j) >= len(rules) {
		return
	}
	first, second := rules[i], rules[j]
	e.ChangeRule(i, func(r *level.Rule) { *r = second })
	e.ChangeRule(j, func(r *level.Rule) { *r = first })
}

// Note adds a sentence to what the user is told once the transaction is committed.
func (e *Edit) Note(sentence string) {
	if !slices.Contains(e.notes, sentence) {
		e.notes = append(e.notes, sentence)
	}
}

// Mentions reports whether a rule holds a name of some type.
func Mentions(r *level.Rule, of level.OperandType, name string) bool {
	for held := range r.Names(of) {
		if *held == name {
			return true
		}
	}
	return false
}

// Mentioned returns all the names of one type that some rules hold.
func Mentioned(rules []level.Rule, of level.OperandType) map[string]bool {
	names := map[string]bool{}
	for i := range rules {
		for name := range rules[i].Names(of) {
			names[*name] = true
		}
	}
	delete(names, "")
	return names
}

// renameIn changes a rule in place.
func renameIn(r *level.Rule, of level.OperandType, names map[string]string) {
	for name := range r.Names(of) {
		if to, renamed := names[*name]; renamed {
			*name = to
		}
	}
}

// RenameInRules replaces a name or a path of some type in every rule.
func (e *Edit) RenameInRules(of level.OperandType, from, to string) {
	for i := range e.doc.level.Rules {
		if Mentions(&e.doc.level.Rules[i], of, from) {
			e.ChangeRule(i, func(r *level.Rule) { renameIn(r, of, map[string]string{from: to}) })
		}
	}
}

// lostNames returns the ids and groups of some removed entities that now mean nothing.
func (d *Document) lostNames(removed []level.Entity) map[string]bool {
	lost := map[string]bool{}
	if len(d.level.Rules) == 0 {
		return lost
	}
	names := d.level.Names()
	for i := range removed {
		for _, name := range []string{removed[i].ID, removed[i].Group} {
			if name != "" && len(names.Resolve(name)) == 0 {
				lost[name] = true
			}
		}
	}
	return lost
}

// removeRulesOf takes out the rules that wait for one of some names.
func (e *Edit) removeRulesOf(names map[string]bool) {
	var orphans []int
	for i := range e.doc.level.Rules {
		if names[e.doc.level.Rules[i].When.Name] {
			orphans = append(orphans, i)
		}
	}
	e.RemoveRules(orphans...)
}

// removeActionsOn takes out the actions on some names, and the rules that this leaves without any effect.
func (e *Edit) removeActionsOn(names map[string]bool) {
	var spent []int
	for i := range e.doc.level.Rules {
		r := e.doc.level.Rules[i].Clone()
		if len(names) == 0 || !withoutActionsOn(&r, names) {
			continue
		}
		e.ChangeRule(i, func(to *level.Rule) { *to = r })
		if e.doc.hasNoEffect(i) {
			spent = append(spent, i)
		}
	}
	e.RemoveRules(spent...)
}

// withoutActionsOn changes a rule in place, and reports whether it did.
func withoutActionsOn(r *level.Rule, names map[string]bool) (changed bool) {
	prune := func(actions *[]level.Action) {
		before := len(*actions)
		*actions = slices.DeleteFunc(*actions, func(a level.Action) bool { return a.Verb.Info().Kinds() != nil && names[a.Name] })
		changed = changed || len(*actions) < before
	}
	prune(&r.Do)
	prune(&r.Else)
	for a := range r.Actions() {
		for i := range a.Choices {
			prune(&a.Choices[i].Do)
		}
	}
	return changed
}

// hasNoEffect reports whether a rule does no more than wait, and keep counters that are no items and that no other rule uses.
func (d *Document) hasNoEffect(index int) bool {
	rules := d.level.Rules
	for a := range rules[index].Actions() {
		if a.Verb == level.Wait {
			continue
		}
		if a.Verb != level.Add && a.Verb != level.Set {
			return false
		}
		if counter, lasting := d.level.Counter(a.Name, d.Game()); lasting || counter.Label != "" {
			return false
		}
		for other := range rules {
			if other != index && Mentions(&rules[other], level.CounterOperand, a.Name) {
				return false
			}
		}
	}
	return true
}

// followGroups has rules follow each of some groups that has lost its last member to another group.
func (e *Edit) followGroups(old map[string]bool, group string) {
	if group != "" && e.doc.ids()[group] > 0 {
		e.Refuse(fmt.Errorf("%q is an entity's id: a group needs another name", group))
	}
	names := e.doc.level.Names()
	for _, name := range sortedKeys(old) {
		if name != "" && group != "" && len(names.Resolve(name)) == 0 {
			e.RenameInRules(level.EntityOperand, name, group)
		}
	}
}

// followIDInRules has rules follow an id that has changed. They can't do without one.
func (e *Edit) followIDInRules(old, id string) {
	if id == "" && Mentioned(e.doc.level.Rules, level.EntityOperand)[old] {
		e.Refuse(fmt.Errorf("rules name it as %q, so it needs an id", old))
	}
	e.RenameInRules(level.EntityOperand, old, id)
}

// FreeName returns a name for a group that nothing has yet: the wanted one, or else that with a number.
func (d *Document) FreeName(wanted string) string { return d.namer().free(wanted) }

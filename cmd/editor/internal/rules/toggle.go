package rules

import (
	"slices"

	"raysmith/cmd/editor/internal/document"
	"raysmith/pkg/level"
)

// A toggle is a rule that takes turns, by a counter that is 1 while it is switched on:
// if the counter is 0, set it to 1 and show the light; otherwise set it to 0 and hide the light.

func newToggle(when level.When, counter string) level.Rule {
	return level.Rule{
		When: when,
		If:   []level.Condition{{Counter: counter, AtMost: new(0)}},
		Do:   []level.Action{{Verb: level.Set, Name: counter, Amount: 1}},
		Else: []level.Action{{Verb: level.Set, Name: counter}},
	}
}

// switchesOnAndOff reports whether a use that is linked to an entity should toggle it, as it does a light, a lamp or a sound that loops.
func switchesOnAndOff(lib *level.Library, e *level.Entity) bool {
	if e.Kind == level.Prop {
		look := lib.Look(e)
		return look != nil && look.Light.Shines()
	}
	return e.Kind == level.Light || e.Kind == level.SoundSource && !e.Single
}

func isToggle(r *level.Rule) bool {
	if len(r.If) != 1 {
		return false
	}
	sets := func(value int) func(level.Action) bool {
		return func(a level.Action) bool {
			return a.Verb == level.Set && a.Name == r.If[0].Counter && a.Amount == value
		}
	}
	_, most := r.If[0].Range()
	return most == 0 && slices.ContainsFunc(r.Do, sets(1)) && slices.ContainsFunc(r.Else, sets(0))
}

// connectToggle has an event switch some lights on and off, and returns that rule. They start switched off,
// as a switch's picture does. A second switch for the same light shares the counter of the first.
func connectToggle(e *document.Edit, when level.When, names []string, lights []level.Entity) int {
	l := e.Document().Level()
	index := slices.IndexFunc(l.Rules, func(r level.Rule) bool { return waitsFor(&r, when) && isToggle(&r) })
	other := slices.IndexFunc(l.Rules, func(r level.Rule) bool { return isToggle(&r) && document.Mentions(&r, level.EntityOperand, names[0]) })
	switch {
	case index < 0 && other >= 0:
		same := l.Rules[other]
		same.When = when
		index = e.AddRule(same)
	case index < 0:
		index = e.AddRule(newToggle(when, e.Document().FreeCounter("power")))
	}
	for _, name := range names {
		if !document.Mentions(&l.Rules[index], level.EntityOperand, name) {
			e.ChangeRule(index, func(r *level.Rule) {
				r.Do = append(r.Do, level.Action{Verb: level.Show, Name: name})
				r.Else = append(r.Else, level.Action{Verb: level.Hide, Name: name})
			})
			hide(e, lights)
		}
	}
	return index
}

// SetHidden hides entities or not. A toggle of theirs is turned round with them, so that its first use still changes something.
func SetHidden(e *document.Edit, handles []int, hidden bool) {
	e.SetField(handles, "hidden", level.Value{Flag: hidden})
	l := e.Document().Level()
	names, changed := l.Names(), entitiesOf(e.Document(), handles)
	first, second := level.Hide, level.Show
	if hidden {
		first, second = second, first
	}
	turn := func(actions []level.Action, verb level.Verb) {
		for i, a := range actions {
			isChanged := slices.ContainsFunc(changed, func(entity level.Entity) bool { return IsNamed(&entity, a.Name) })
			isMixed := slices.ContainsFunc(names.Resolve(a.Name), func(n int) bool { return l.Entities[n].Hidden != hidden })
			if (a.Verb == level.Show || a.Verb == level.Hide) && isChanged && !isMixed {
				actions[i].Verb = verb
			}
		}
	}
	for _, index := range matching(l, isToggle) {
		e.ChangeRule(index, func(r *level.Rule) {
			turn(r.Do, first)
			turn(r.Else, second)
		})
	}
}

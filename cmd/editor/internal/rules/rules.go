// Package rules makes a level's rules for a designer who writes none: the obvious one for a link,
// and those for the commonest wishes, such as a note or an ambush. They are ordinary rules, which
// it recognises again by their shape. It also finds and words the rules of an entity or a counter.
package rules

import (
	"slices"

	"raysmith/cmd/editor/internal/document"
	"raysmith/pkg/level"
)

// IsNamed reports whether a name in a rule means an entity.
func IsNamed(e *level.Entity, name string) bool {
	return name != "" && (e.ID == name || e.Group == name)
}

// StartedBy lists the rules that wait for something to happen to one of some entities. Those of the level's start are the start's.
func StartedBy(l *level.Level, entities ...*level.Entity) []int {
	names := namesOf(entities)
	hasStart := slices.ContainsFunc(entities, func(e *level.Entity) bool { return e.Kind == level.Player })
	return matching(l, func(r *level.Rule) bool { return names[r.When.Name] || hasStart && r.When.Event == level.OnStart })
}

// ActingOn lists the rules that have an action on one of some entities.
func ActingOn(l *level.Level, entities ...*level.Entity) []int {
	names := namesOf(entities)
	return withAction(l, func(a *level.Action) bool { return a.Verb.Info().Kinds() != nil && names[a.Name] })
}

// Changing lists the rules that change a counter.
func Changing(l *level.Level, counter string) []int {
	return withAction(l, func(a *level.Action) bool { return changesCounter(a) && a.Name == counter })
}

// Reading lists the rules that test a counter, in their own conditions or in those of their choices.
func Reading(l *level.Level, counter string) []int {
	return matching(l, func(r *level.Rule) bool {
		return slices.ContainsFunc(slices.Collect(r.Conditions()), func(c *level.Condition) bool { return c.Counter == counter })
	})
}

// CounterUses counts for each counter the rules that change it, and those that read it.
func CounterUses(l *level.Level) (changes, reads map[string]int) {
	changes, reads = map[string]int{}, map[string]int{}
	for i := range l.Rules {
		changed, read := map[string]bool{}, map[string]bool{}
		for a := range l.Rules[i].Actions() {
			if changesCounter(a) && !changed[a.Name] {
				changed[a.Name] = true
				changes[a.Name]++
			}
		}
		for c := range l.Rules[i].Conditions() {
			if !read[c.Counter] {
				read[c.Counter] = true
				reads[c.Counter]++
			}
		}
	}
	return changes, reads
}

func changesCounter(a *level.Action) bool { return a.Verb == level.Add || a.Verb == level.Set }

func namesOf(entities []*level.Entity) map[string]bool {
	names := map[string]bool{}
	for _, e := range entities {
		names[e.ID] = true
		names[e.Group] = true
	}
	delete(names, "")
	return names
}

func matching(l *level.Level, matches func(*level.Rule) bool) (indices []int) {
	for i := range l.Rules {
		if matches(&l.Rules[i]) {
			indices = append(indices, i)
		}
	}
	return indices
}

func withAction(l *level.Level, matches func(*level.Action) bool) []int {
	return matching(l, func(r *level.Rule) bool { return slices.ContainsFunc(slices.Collect(r.Actions()), matches) })
}

// hasVerb is for searching a list of actions.
func hasVerb(verb level.Verb) func(level.Action) bool {
	return func(a level.Action) bool { return a.Verb == verb }
}

// entitiesOf returns copies of the entities with some handles.
func entitiesOf(doc *document.Document, handles []int) (entities []level.Entity) {
	for _, handle := range handles {
		if i, exists := doc.Index(handle); exists {
			entities = append(entities, doc.Level().Entities[i])
		}
	}
	return entities
}

func handlesOf(entities []level.Entity) []int {
	handles := make([]int, len(entities))
	for i := range entities {
		handles[i] = entities[i].Handle
	}
	return handles
}

// groupOf returns the group that is exactly some entities. Where none of them is in one, it makes one
// with a name like the wanted one. It returns "" where neither can be done.
func groupOf(e *document.Edit, members []level.Entity, wanted string) string {
	group := members[0].Group
	if slices.ContainsFunc(members, func(m level.Entity) bool { return m.Group != group }) {
		return ""
	}
	if group == "" {
		group = e.Document().FreeName(wanted)
		e.SetField(handlesOf(members), "group", level.Value{Text: group})
	}
	if len(e.Document().Level().Names().Resolve(group)) != len(members) {
		return ""
	}
	return group
}

// nameAll returns as few names as can mean just some entities: their group, or else each one's id.
func nameAll(e *document.Edit, entities []level.Entity) (names []string) {
	if len(entities) > 1 {
		if group := groupOf(e, entities, plural(entities[0].Kind.String())); group != "" {
			return []string{group}
		}
	}
	for _, handle := range handlesOf(entities) {
		names = append(names, e.Name(handle))
	}
	return names
}

// plural serves for the names of groups.
func plural(noun string) string {
	if last := noun[len(noun)-1]; last == 's' || last == 'h' || last == 'x' {
		return noun + "es"
	}
	return noun + "s"
}

package document

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"raysmith/pkg/level"
)

// sharedNames are the groups and counters that a clip has in common with the rest of its level. A paste
// leaves these as they are, so that a copy of one fuse is one more fuse. Its other groups and counters get
// names of their own, so that a copy of a whole puzzle works by itself.
type sharedNames struct {
	Groups   []string `json:"groups,omitempty"`
	Counters []string `json:"counters,omitempty"`
}

// copyRules gives a clip the rules that its entities start, and the counters that those use.
func (d *Document) copyRules(c *Clip) {
	l := d.level
	names, copied := l.Names(), c.part.Names()
	isInside := func(name string) bool {
		return len(copied.Resolve(name)) > 0 && len(copied.Resolve(name)) == len(names.Resolve(name))
	}
	// others are the rules that also serve something outside the clip.
	var others []level.Rule
	for _, r := range l.Rules {
		taken, whole := len(copied.Resolve(r.When.Name)) > 0, isInside(r.When.Name)
		if r.When.Event == level.OnStart {
			targets := slices.Collect(maps.Keys(Mentioned([]level.Rule{r}, level.EntityOperand)))
			taken = len(targets) > 0 && !slices.ContainsFunc(targets, func(name string) bool { return !isInside(name) })
			whole = taken
		}
		if taken {
			c.part.Rules = append(c.part.Rules, r)
		}
		if !whole {
			others = append(others, r)
		}
	}

	namedOutside := Mentioned(others, level.EntityOperand)
	for i := range c.part.Entities {
		group := c.part.Entities[i].Group
		if group != "" && (!isInside(group) || namedOutside[group]) && !slices.Contains(c.shared.Groups, group) {
			c.shared.Groups = append(c.shared.Groups, group)
		}
	}
	usedOutside := Mentioned(others, level.CounterOperand)
	for _, name := range sortedKeys(Mentioned(c.part.Rules, level.CounterOperand)) {
		counter, lasting := l.Counter(name, d.Game())
		if _, declared := l.Counters[name]; declared || lasting {
			c.part.Counters = With(c.part.Counters, name, counter)
		}
		if lasting || usedOutside[name] || !raisesAndReads(c.part.Rules, name) {
			c.shared.Counters = append(c.shared.Counters, name)
		}
	}
}

// raisesAndReads reports whether some rules are all that a counter needs to be of use.
func raisesAndReads(rules []level.Rule, counter string) bool {
	raises, reads := false, false
	for i := range rules {
		for a := range rules[i].Actions() {
			raises = raises || (a.Verb == level.Add || a.Verb == level.Set) && a.Name == counter && a.Amount > 0
		}
		for c := range rules[i].Conditions() {
			reads = reads || c.Counter == counter
		}
	}
	return raises && reads
}

// GivenPickups stands in for the pickups that some rules give, whose types a clip needs too.
func GivenPickups(rules []level.Rule) (pickups []level.Entity) {
	for name := range Mentioned(rules, level.PickupOperand) {
		pickups = append(pickups, level.Entity{Kind: level.Pickup, Type: name})
	}
	return pickups
}

// pasteRules adds a clip's rules and counters. placed are its entities that are on the map, and renamed has their new ids and groups.
func (e *Edit) pasteRules(c *Clip, placed []level.Entity, renamed map[string]string) {
	if len(c.part.Rules) == 0 {
		return
	}
	arrived := (&level.Level{Entities: placed}).Names()
	leftOut := map[string]bool{}
	for i := range c.part.Entities {
		for _, name := range []string{c.part.Entities[i].ID, c.part.Entities[i].Group} {
			now, isRenamed := renamed[name]
			if !isRenamed {
				now = name
			}
			leftOut[name] = name != "" && len(arrived.Resolve(now)) == 0
		}
	}
	counters := e.pasteCounters(c)
	present := e.doc.level.Rules
	paths, names := asPaths(e.doc.library), asNames(e.doc.library)
	for _, r := range c.part.Rules {
		r = names.rule(r)
		withoutActionsOn(&r, leftOut)
		if leftOut[r.When.Name] {
			continue
		}
		renameIn(&r, level.EntityOperand, renamed)
		renameIn(&r, level.CounterOperand, counters)
		isSame := func(other level.Rule) bool {
			return other.When.Name == r.When.Name && sameRule(paths.rule(other), paths.rule(r))
		}
		if !slices.ContainsFunc(present, isSame) {
			e.AddRule(r)
		}
	}
}

// sameRule compares what is saved, in which an empty list and none are alike.
func sameRule(a, b level.Rule) bool {
	encode := func(r level.Rule) []byte {
		l := level.New(1, 1)
		l.Rules = []level.Rule{r}
		return l.Encode()
	}
	return reflect.DeepEqual(a, b) || slices.Equal(encode(a), encode(b))
}

// pasteCounters declares the counters that a clip brings, and returns the new names of those that needed one.
func (e *Edit) pasteCounters(c *Clip) map[string]string {
	l, game := e.doc.level, e.doc.Game()
	inUse := Mentioned(l.Rules, level.CounterOperand)
	brought := Mentioned(c.part.Rules, level.CounterOperand)
	names := e.doc.counterNamer()
	for name := range brought {
		names.taken[name]++
	}
	renamed := map[string]string{}
	declared := l.Counters
	iconName := asNames(e.doc.library).picture
	for _, name := range sortedKeys(brought) {
		counter, isDeclared := c.part.Counters[name]
		counter.Icon = iconName(counter.Icon)
		_, lasting := l.Counter(name, game)
		if (inUse[name] || lasting) && !slices.Contains(c.shared.Counters, name) {
			renamed[name] = names.like(name)
			name = renamed[name]
			counter.Label = freeLabel(counter.Label, declared, game.Counters)
		}
		_, inLevel := declared[name]
		_, inGame := game.Counters[name]
		if isDeclared && !inLevel && !inGame {
			declared = With(declared, name, counter)
		}
	}
	e.ChangeSettings(func(s *level.Level) { s.Counters = declared })
	return renamed
}

// freeLabel numbers an item's label, so that the HUD and the editor tell it from its original.
func freeLabel(label string, declared ...map[string]level.Counter) string {
	taken := map[string]bool{}
	for _, counters := range declared {
		for _, c := range counters {
			taken[c.Label] = true
		}
	}
	stem := strings.TrimRight(label, " 0123456789")
	for n := 2; label != "" && taken[label]; n++ {
		label = fmt.Sprintf("%s %d", stem, n)
	}
	return label
}

package rules

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"raysmith/cmd/editor/internal/document"
	"raysmith/cmd/editor/internal/words"
	"raysmith/pkg/level"
)

// Items lists the counters that have a label.
func Items(doc *document.Document) []string {
	l := doc.Level()
	return slices.DeleteFunc(l.CounterNames(doc.Game()), func(name string) bool {
		counter, _ := l.Counter(name, doc.Game())
		return counter.Label == ""
	})
}

// DeclareItem returns the item with a label, after declaring it where there is none.
func DeclareItem(e *document.Edit, label string) string {
	doc := e.Document()
	label = words.Capital(strings.TrimSpace(label))
	for _, name := range Items(doc) {
		if strings.EqualFold(doc.Level().CounterLabel(name, doc.Game()), label) {
			return name
		}
	}
	name := doc.FreeCounter(label)
	e.ChangeCounter(name, func(c *level.Counter) { c.Label = label })
	return name
}

// DeclareCounter declares a counter that is no item, and returns the name that it gets.
func DeclareCounter(e *document.Edit, wanted string) string {
	name := e.Document().FreeCounter(wanted)
	e.ChangeCounter(name, func(*level.Counter) {})
	return name
}

// ChangeCounter lets f change a counter's declaration. The level's doors that name it in their default message follow its label.
func ChangeCounter(e *document.Edit, name string, f func(*level.Counter)) {
	doc := e.Document()
	oldLabel := doc.Level().CounterLabel(name, doc.Game())
	e.ChangeCounter(name, f)
	for i := range doc.Level().Entities {
		door := &doc.Level().Entities[i]
		// The old default now reads as a message of the designer's own.
		if need := NeedOf(doc, door); need.Counter == name && need.Message == need.messageFor(oldLabel) {
			_, index := doc.Sensor(door)
			e.ChangeRule(index, func(r *level.Rule) {
				r.Else[slices.IndexFunc(r.Else, hasVerb(level.Message))].Text = need.DefaultMessage(doc)
			})
		}
	}
}

func isGain(a level.Action) bool { return a.Verb == level.Add && a.Amount > 0 }

// itemRule returns the first rule by which taking a pickup adds to a counter, or -1.
func itemRule(l *level.Level, pickup *level.Entity) int {
	return slices.IndexFunc(l.Rules, func(r level.Rule) bool {
		return r.When.Event == level.OnTake && IsNamed(pickup, r.When.Name) && len(r.If) == 0 && slices.ContainsFunc(r.Do, isGain)
	})
}

// ItemOf returns the counter that taking a pickup adds to, or "".
func ItemOf(l *level.Level, pickup *level.Entity) string {
	index := itemRule(l, pickup)
	if index < 0 {
		return ""
	}
	do := l.Rules[index].Do
	return do[slices.IndexFunc(do, isGain)].Name
}

// SetItem has each of some pickups add one to a counter, or with "" to none. They join the
// item's group, which one rule serves. A counter without an icon gets the first one's picture.
func SetItem(e *document.Edit, handles []int, counter string) {
	doc := e.Document()
	for _, pickup := range entitiesOf(doc, handles) {
		if ItemOf(doc.Level(), &pickup) == counter {
			continue
		}
		removeItem(e, &pickup)
		if counter == "" {
			continue
		}
		addItem(e, &pickup, counter)
		if declared, _ := doc.Level().Counter(counter, doc.Game()); declared.Icon == "" {
			icon := e.IconOf(doc.Library().Look(&pickup))
			e.ChangeCounter(counter, func(c *level.Counter) { c.Icon = icon })
		}
	}
}

// removeItem also notes in pickup that it has left its group.
func removeItem(e *document.Edit, pickup *level.Entity) {
	l := e.Document().Level()
	index := itemRule(l, pickup)
	if index < 0 {
		return
	}
	name := l.Rules[index].When.Name
	if len(l.Names().Resolve(name)) == 1 {
		e.ChangeRule(index, func(r *level.Rule) { r.Do = slices.DeleteFunc(r.Do, isGain) })
		if len(l.Rules[index].Do) == 0 {
			e.RemoveRules(index)
		}
		if len(StartedBy(l, pickup))+len(ActingOn(l, pickup)) > 0 {
			return // other rules need its group
		}
	}
	if pickup.Group == name {
		pickup.Group = ""
		e.ChangeEntity(pickup.Handle, func(entity *level.Entity) { entity.Group = "" })
	}
}

func addItem(e *document.Edit, pickup *level.Entity, counter string) {
	doc := e.Document()
	gain := level.Action{Verb: level.Add, Name: counter, Amount: 1}
	if pickup.Group != "" {
		index := ensureRule(e, level.When{Event: level.OnTake, Name: e.Name(pickup.Handle)})
		e.ChangeRule(index, func(r *level.Rule) { r.Do = append(r.Do, gain) })
		return
	}
	group := itemGroup(doc.Level(), counter)
	if group == "" {
		group = doc.FreeName(plural(counter))
		e.AddRule(level.Rule{When: level.When{Event: level.OnTake, Name: group}, Do: []level.Action{gain}})
	}
	e.ChangeEntity(pickup.Handle, func(entity *level.Entity) { entity.Group = group })
}

// itemGroup returns a group whose pickups add to a counter, and on which no rule acts, or "".
func itemGroup(l *level.Level, counter string) string {
	for i := range l.Entities {
		member := &level.Entity{Group: l.Entities[i].Group}
		if l.Entities[i].Kind == level.Pickup && member.Group != "" && ItemOf(l, member) == counter && len(ActingOn(l, member)) == 0 {
			return member.Group
		}
	}
	return ""
}

// Need is what a door asks of the player. The zero Need asks nothing.
type Need struct {
	Counter string
	Count   int
	// Keeps leaves the items with the player.
	Keeps bool
	// Message is shown to a player who has too few. Empty means DefaultMessage.
	Message string
}

// DefaultMessage says what is needed.
func (n Need) DefaultMessage(doc *document.Document) string {
	return n.messageFor(doc.Level().CounterLabel(n.Counter, doc.Game()))
}

func (n Need) messageFor(label string) string {
	if n.Count <= 1 {
		return "You need: " + label
	}
	return fmt.Sprintf("You need: %d × %s", n.Count, label)
}

// NeedOf reads a door's need from the rule of its sensor.
func NeedOf(doc *document.Document, door *level.Entity) Need {
	trigger, index := doc.Sensor(door)
	if trigger == nil {
		return Need{}
	}
	r := &doc.Level().Rules[index]
	need := Need{Counter: r.If[0].Counter, Count: r.If[0].AtLeast}
	need.Keeps = !slices.ContainsFunc(r.Do, need.isSpending)
	if i := slices.IndexFunc(r.Else, hasVerb(level.Message)); i >= 0 && r.Else[i].Text != need.DefaultMessage(doc) {
		need.Message = r.Else[i].Text
	}
	return need
}

func (n Need) isSpending(a level.Action) bool {
	return a.Verb == level.Add && a.Name == n.Counter && a.Amount < 0
}

// SetNeed has a door open for a player who comes up to it with so many of an item. It keeps whatever else its rule has been given.
func SetNeed(e *document.Edit, handle int, need Need) {
	doc := e.Document()
	for _, door := range entitiesOf(doc, []int{handle}) {
		old := NeedOf(doc, &door)
		trigger, index := doc.Sensor(&door)
		switch {
		case need.Counter == "" && trigger != nil:
			e.Erase(document.Selection{Entities: []int{trigger.Handle}})
			unlockUnlinked(e, &door)
			return
		case need.Counter == "":
			return
		case trigger == nil:
			index = addSensor(e, &door)
		}
		need.Count = max(1, min(need.Count, level.MaxCount))
		message := level.Action{Verb: level.Message, Text: cmp.Or(need.Message, need.DefaultMessage(doc))}
		e.ChangeRule(index, func(r *level.Rule) {
			r.If[0] = level.Condition{Counter: need.Counter, AtLeast: need.Count}
			r.Do = slices.DeleteFunc(r.Do, old.isSpending)
			if !need.Keeps {
				r.Do = slices.Insert(r.Do, 0, level.Action{Verb: level.Add, Name: need.Counter, Amount: -need.Count})
			}
			if i := slices.IndexFunc(r.Else, hasVerb(level.Message)); i >= 0 {
				r.Else[i] = message
			} else {
				r.Else = append(r.Else, message)
			}
		})
	}
}

// addSensor returns the sensor's rule, whose condition is still to be filled in.
func addSensor(e *document.Edit, door *level.Entity) int {
	name := e.Name(door.Handle)
	trigger := level.Entity{Kind: level.Trigger}
	document.Cover(&trigger, e.Document().SensorCells(door.Cell()))
	if door.Lock != level.SwitchLock {
		e.SetField([]int{door.Handle}, "lock", level.Value{Text: level.SwitchLock})
		e.Note("Locked the door. It opens for a player who comes up to it with what it needs.")
	}
	return e.AddRule(level.Rule{
		When: level.When{Event: level.OnEnter, Name: e.Name(e.AddEntity(trigger))},
		If:   make([]level.Condition, 1), Once: true,
		Do: []level.Action{{Verb: level.Open, Name: name}},
	})
}

// unlockUnlinked takes the lock off a door that nothing opens any more.
func unlockUnlinked(e *document.Edit, door *level.Entity) {
	l := e.Document().Level()
	isTarget := slices.ContainsFunc(l.Entities, func(other level.Entity) bool { return other.Target == door.ID })
	if door.Lock == level.SwitchLock && !isTarget && len(ActingOn(l, door)) == 0 {
		e.SetField([]int{door.Handle}, "lock", level.Value{})
	}
}

// PlacedCount returns how many pickups of an item the level has.
func PlacedCount(l *level.Level, counter string) (count int) {
	for i := range l.Entities {
		if e := &l.Entities[i]; e.Kind == level.Pickup && ItemOf(l, e) == counter {
			count++
		}
	}
	return count
}

// needEvery has some doors ask for all the pickups of an item.
func needEvery(e *document.Edit, counter string, doors []level.Entity) {
	doc := e.Document()
	for i := range doors {
		need := NeedOf(doc, &doors[i])
		need.Counter = counter
		need.Count = PlacedCount(doc.Level(), counter)
		SetNeed(e, doors[i].Handle, need)
		e.Note(fmt.Sprintf("The door needs %d of %s.", need.Count, doc.Level().CounterLabel(counter, doc.Game())))
	}
}

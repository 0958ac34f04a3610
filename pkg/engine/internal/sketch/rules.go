package sketch

import (
	"fmt"
	"image"
	"slices"

	"raysmith/pkg/level"
)

// gate is something that a rule can open and close: a door, a platform, a pillar, or a thing that can be hidden.
type gate struct {
	id            string
	opens, closes level.Verb
	passage
}

func (g gate) open() level.Action  { return level.Action{Verb: g.opens, Name: g.id} }
func (g gate) close() level.Action { return level.Action{Verb: g.closes, Name: g.id} }

// The counters that all puzzles of a level share, so that one can spoil another. Only
// taking raises coins, and nothing lowers presses but a Set, so a search of their values ends.
const coins, presses, flag = "coins", "presses", "flag"

func add(counter string, amount int) level.Action {
	return level.Action{Verb: level.Add, Name: counter, Amount: amount}
}

func set(counter string, value int) level.Action {
	return level.Action{Verb: level.Set, Name: counter, Amount: value}
}

func atLeast(counter string, least int) []level.Condition {
	return []level.Condition{{Counter: counter, AtLeast: least}}
}

func between(counter string, least, most int) []level.Condition {
	return []level.Condition{{Counter: counter, AtLeast: least, AtMost: &most}}
}

func do(actions ...level.Action) []level.Action { return actions }

func say(choices ...level.Choice) level.Action {
	for i := range choices {
		choices[i].Text = fmt.Sprint("Answer ", i+1)
	}
	return level.Action{Verb: level.Say, Pages: []string{"Well?"}, Choices: choices}
}

// addOpener adds what opens a gate: its key, a switch, or a puzzle of rules.
func (b *builder) addOpener(g gate, features Features) {
	room, z := b.before(g.from), 0
	if features.Heights {
		z = pick(b.r, 0, 0, 0, 0, 0, 0, 2, 3, 4, 5, 7)
	}
	switch lock := b.entity(g.id).Lock; {
	case lock != "" && lock != level.SwitchLock:
		key := b.place(level.Entity{Kind: level.Key, Color: lock, Z: z}, room)
		if features.Rules && z == 0 {
			b.sources = append(b.sources, level.When{Event: level.OnTake, Name: key})
			b.mayHide(key, room)
		}
	case lock != "" && (!features.Rules || b.chance(12)):
		b.place(pick(b.r, level.Entity{Kind: level.Switch, Target: g.id, Z: z}, level.Entity{Kind: level.Trigger, Target: g.id}), room)
	case features.Toggles && b.chance(85):
		b.lever(g)
	default:
		pick(b.r, b.plainRule, b.purchase, b.purchase, b.toggle, b.toggle, b.ambush, b.conversation, b.combination)(g)
	}
}

func (b *builder) addRule(when level.When, rule level.Rule) {
	rule.When = when
	b.Rules = append(b.Rules, rule)
}

// source puts something in a room that sets off one of some events.
func (b *builder) source(room int, events ...level.Event) level.When {
	event := pick(b.r, events...)
	civilian := level.Entity{Kind: level.NPC, Type: "civilian"}
	lever := level.Entity{Kind: level.Switch}
	e := map[level.Event]level.Entity{
		level.OnUse:   pick(b.r, lever, lever, lever, lever, lever, lever, civilian, level.Entity{Kind: level.Prop, Type: "pillar"}),
		level.OnEnter: {Kind: level.Trigger},
		level.OnTake:  {Kind: level.Pickup, Type: "coins"},
		level.OnDeath: civilian,
	}[event]
	when := level.When{Event: event, Name: b.place(e, room)}
	b.sources = append(b.sources, when)
	return when
}

func (b *builder) anySource(room int) level.When {
	return b.source(room, level.OnUse, level.OnUse, level.OnEnter, level.OnEnter, level.OnTake, level.OnDeath)
}

// mayHide sometimes hides an entity until something else is done.
func (b *builder) mayHide(id string, room int) {
	if b.chance(20) {
		b.entity(id).Hidden = true
		b.addRule(b.anySource(b.before(room)), level.Rule{Do: do(level.Action{Verb: level.Show, Name: id})})
	}
}

// mouth puts a trigger in a cell of a gate's passage, which can't be walked round. Where there is one, it returns that.
func (b *builder) mouth(g gate, cell image.Point, size image.Point) level.When {
	covered := image.Rectangle{Min: g.cells[0], Max: g.cells[2].Add(image.Pt(1, 1))}
	i := slices.IndexFunc(b.Entities, func(e level.Entity) bool { return e.Kind == level.Trigger && e.Cells().Overlaps(covered) })
	if i >= 0 {
		return level.When{Event: level.OnEnter, Name: b.Entities[i].ID}
	}
	return level.When{Event: level.OnEnter, Name: b.put(level.Entity{Kind: level.Trigger, Size: size}, cell)}
}

func (b *builder) plainRule(g gate) {
	room := b.before(g.from)
	when := b.anySource(room)
	b.addRule(when, level.Rule{Once: b.chance(40), Do: do(g.open())})
	b.mayHide(when.Name, room)
	if b.chance(35) {
		b.addRule(b.mouth(g, g.cells[2], image.Point{}), level.Rule{Once: b.chance(50), Do: do(g.close())})
	}
}

// purchase has a gate take coins, at a switch or on walking up to it.
func (b *builder) purchase(g gate) {
	price := 1 + b.r.IntN(2)
	for range price - pick(b.r, 0, 0, 0, 0, 1) {
		b.addRule(b.source(b.before(g.from), level.OnTake), level.Rule{Do: do(add(coins, 1))})
	}
	rule := level.Rule{If: atLeast(coins, price), Once: b.chance(70), Do: do(add(coins, -price), g.open())}
	rule.Else = do(level.Action{Verb: level.Message, Text: "Not enough."})
	if b.entity(g.id).Kind == level.Door && b.chance(40) {
		b.addRule(b.mouth(g, g.cells[0], g.cells[2].Sub(g.cells[0]).Add(image.Pt(1, 1))), rule)
	} else {
		b.addRule(b.source(b.before(g.from), level.OnUse), rule)
	}
}

// toggle opens a gate and closes it by turns, and often another the other way round.
func (b *builder) toggle(g gate) {
	counter := pick(b.r, "left", "right", flag)
	rule := level.Rule{If: between(counter, 0, 0), Do: do(set(counter, 1), g.open()), Else: do(set(counter, 0), g.close())}
	if other := pick(b.r, b.gates...); other != g {
		rule.Do = append(rule.Do, other.close())
		rule.Else = append(rule.Else, other.open())
	}
	b.addRule(b.source(b.before(g.from), level.OnUse, level.OnUse, level.OnEnter), rule)
}

// lever is a toggle with a counter of its own, for one gate or two, which one or two switches work from any room.
func (b *builder) lever(g gate) {
	name := "lever-" + g.id
	rule := level.Rule{If: between(name, 0, 0), Do: do(set(name, 1), g.open()), Else: do(set(name, 0), g.close())}
	if other := pick(b.r, b.gates...); other != g && b.chance(60) {
		actions := pick(b.r, do(other.close(), other.open()), do(other.open(), other.close()))
		rule.Do = append(rule.Do, actions[0])
		rule.Else = append(rule.Else, actions[1])
	}
	b.place(level.Entity{Kind: level.Switch, Group: name}, b.before(g.from))
	if b.chance(30) {
		b.place(level.Entity{Kind: level.Switch, Group: name}, b.r.IntN(roomCount))
	}
	b.addRule(level.When{Event: level.OnUse, Name: name}, rule)
}

// ambush shows NPCs whose deaths open a gate, and closes another gate until then.
func (b *builder) ambush(g gate) {
	wave, other := "wave-"+g.id, pick(b.r, b.gates...)
	for range 1 + b.r.IntN(2) {
		b.place(level.Entity{Kind: level.NPC, Type: "civilian", Group: wave, Hidden: true}, pick(b.r, g.from, g.from, b.before(g.from)))
	}
	b.addRule(b.source(g.from, level.OnEnter), level.Rule{Once: b.chance(85), Do: do(other.close(), level.Action{Verb: level.Show, Name: wave})})
	b.addRule(level.When{Event: level.OnCleared, Name: wave}, level.Rule{Do: do(other.open(), g.open())})
}

// conversation opens a gate on the right answer, which may first have to be learned by another.
func (b *builder) conversation(g gate) {
	right := level.Choice{Do: do(g.open())}
	other := level.Choice{Do: b.strayActions()}
	switch b.r.IntN(3) {
	case 0:
		right.If = atLeast(flag, 1)
		other.Do = do(set(flag, 1))
	case 1:
		right.Do = do(say(level.Choice{}, level.Choice{Do: right.Do}))
	}
	b.addRule(b.source(b.before(g.from), level.OnUse, level.OnUse, level.OnEnter), level.Rule{Once: b.chance(20), Do: do(say(other, right))})
}

// combination opens a gate once something has been done often enough, and perhaps not too often.
func (b *builder) combination(g gate) {
	b.addRule(b.source(b.before(g.from), level.OnUse, level.OnEnter), level.Rule{Do: do(add(presses, 1))})
	rule := level.Rule{If: pick(b.r, atLeast(presses, 2), between(presses, 2, 3)), Do: do(g.open())}
	if b.chance(50) {
		rule.Else = do(set(presses, 0))
	}
	b.addRule(b.source(b.before(g.from), level.OnUse), rule)
}

// addStrayRules adds a few rules of any sort, which may help, harm or do nothing.
func (b *builder) addStrayRules() {
	b.mayHide("exit", roomCount-1)
	for range b.r.IntN(3) {
		when := level.When{Event: level.OnStart}
		if len(b.sources) > 0 && b.chance(40) {
			when = pick(b.r, b.sources...)
		} else if b.chance(85) {
			when = b.anySource(b.r.IntN(roomCount))
		}
		rule := level.Rule{Once: b.chance(40), Do: b.strayActions()}
		if b.chance(40) {
			rule.If = pick(b.r, atLeast(coins, 1), between(coins, 0, 0), atLeast(flag, 1), between(presses, 0, 1))
			rule.Else = pick(b.r, nil, b.strayActions())
		}
		rule.When = when
		b.Rules = slices.Insert(b.Rules, b.r.IntN(len(b.Rules)+1), rule)
	}
}

// widenTrigger has a trigger fill its room, if it is the only one there.
func (b *builder) widenTrigger(room int) {
	area := image.Rect(0, 0, roomSide, roomSide).Add(cornerOf(room))
	var inside []*level.Entity
	for i := range b.Entities {
		if e := &b.Entities[i]; e.Kind == level.Trigger && e.Cell().In(area) {
			inside = append(inside, e)
		}
	}
	if len(inside) == 1 {
		corner := level.Center(area.Min)
		inside[0].X, inside[0].Y = corner.X, corner.Y
		inside[0].Size = area.Size()
	}
}

func (b *builder) strayActions() (actions []level.Action) {
	for range 1 + b.r.IntN(2) {
		switch n := b.r.IntN(100); {
		case n < 35 && len(b.gates) > 0:
			g := pick(b.r, b.gates...)
			actions = append(actions, pick(b.r, g.open(), g.close()))
		case n < 55 && len(b.sources) > 0:
			actions = append(actions, level.Action{Verb: pick(b.r, level.Hide, level.Show), Name: pick(b.r, "exit", pick(b.r, b.sources...).Name)})
		case n < 70:
			actions = append(actions, level.Action{Verb: level.Teleport, Name: b.place(level.Entity{Kind: level.Marker}, b.r.IntN(roomCount))})
		case n < 75:
			actions = append(actions, level.Action{Verb: level.Finish, Name: "exit"})
		default:
			actions = append(actions, pick(b.r, add(coins, -1), add(presses, 1), set(flag, 0), set(flag, 1), set(coins, 0)))
		}
	}
	return actions
}

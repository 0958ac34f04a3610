package solve

import (
	"maps"
	"slices"

	"raysmith/pkg/engine/internal/arms"
	"raysmith/pkg/engine/internal/logic"
	"raysmith/pkg/engine/internal/model"
	"raysmith/pkg/engine/internal/nav"
)

// effect is what a flag does.
type effect struct {
	opens []int32
	// closes is the gate in which a harmless push wall stops, or none.
	closes int32
	// adds holds what it adds to counters.
	adds []Count
}

func (e *effect) apply(closed []bool) {
	for _, gate := range e.opens {
		closed[gate] = false
	}
	if e.closes != none {
		closed[e.closes] = true
	}
}

// Count is an amount of a counter, given by its index in logic's table.
type Count struct{ Counter, Amount int }

// grant is a flag that an event sets, where some gates are open.
type grant struct {
	flag  flag
	gates nav.GateSet
}

// fact is something that is true or not, with a gate of its own. A flag opens that, unless a config does.
type fact struct {
	kind   factKind
	entity int
}

type factKind uint8

const (
	isPresent factKind = iota
	isDead
)

// ruleRun is one time that a rule can run: at an event, or with NoEvent its once.
type ruleRun struct {
	rule  int
	event logic.Event
}

// flagTable says what each flag does, and which events set it. It numbers the gates that are not in the space.
type flagTable struct {
	graph  *nav.Graph
	armory *arms.Armory
	// effects is by flag, and openers by gate.
	effects []effect
	openers [][]flag
	grants  map[logic.Event][]grant

	// doorGates is by entity, and keyFlags by colour. gateFlags holds the flag that opens one gate and no other.
	doorGates map[int]int32
	keyFlags  map[string]flag
	gateFlags map[int32]flag
	facts     map[fact]int32
	// addFlags holds the flags that add to counters, and adders the same by counter.
	addFlags map[ruleRun]flag
	adders   map[int][]flag
	// thresholds holds the gate that is open while a counter is at least so much, and leastOf the reverse.
	thresholds map[Count]int32
	leastOf    map[int32]Count
	// propGates holds, by entity, the gates of the props that can be broken. incidental has the flags of
	// those whose breaking does nothing else: whoever meets one with the means can always break it.
	propGates  map[int]int32
	incidental flags
	// daring is the flag that opens the graph's Daring gate.
	daring flag
	itemGates
}

func newFlagTable(g *nav.Graph, armory *arms.Armory, present func(entity int) bool) *flagTable {
	t := &flagTable{
		graph: g, armory: armory, openers: make([][]flag, g.Deadly()+1), grants: map[logic.Event][]grant{},
		doorGates: map[int]int32{}, keyFlags: map[string]flag{}, gateFlags: map[int32]flag{}, facts: map[fact]int32{},
		addFlags: map[ruleRun]flag{}, adders: map[int][]flag{}, thresholds: map[Count]int32{}, leastOf: map[int32]Count{},
	}
	t.daring = t.flagFor(g.Daring)
	t.addKeys()
	t.addProps()
	t.addItems()
	for _, event := range g.Model.Events {
		if event == logic.Start || present(event.Entity()) {
			t.readEvent(event)
		}
	}
	return t
}

func (t *flagTable) addKeys() {
	keyGates := map[string][]int32{}
	for id, gate := range t.graph.Gates.All {
		if gate.Door == nil {
			continue
		}
		t.doorGates[gate.Door.Entity] = int32(id)
		if color, ok := t.graph.Rules.KeyOf(gate.Door.Entity); ok {
			keyGates[color] = append(keyGates[color], int32(id))
		}
	}
	for _, color := range slices.Sorted(maps.Keys(keyGates)) {
		t.keyFlags[color] = t.addFlag(effect{opens: keyGates[color], closes: none})
	}
}

func (t *flagTable) addProps() {
	m := t.graph.Model
	t.propGates = map[int]int32{}
	for id, gate := range t.graph.Gates.All {
		if gate.Prop == nil || !m.Breaks(gate.Prop.Entity) {
			continue
		}
		t.propGates[gate.Prop.Entity] = int32(id)
		if !m.Dynamic[gate.Prop.Entity] && m.Role(logic.On(logic.Death, gate.Prop.Entity)) == model.Helpful {
			t.incidental = t.incidental.with(t.flagFor(int32(id)))
		}
	}
}

// readEvent makes the flags of an event's helpful rules, and the thresholds of all its rules that matter.
func (t *flagTable) readEvent(event logic.Event) {
	g := t.graph
	var grants []grant
	give := func(set flags, gates nav.GateSet) {
		for f := range set.all() {
			grants = append(grants, grant{f, gates})
		}
	}
	give(t.flagsOfDeath(event), 0)
	for i := range g.Rules.RulesOf(event) {
		if !g.Model.Matters(i) {
			continue
		}
		t.thresholdsOf(i)
		rule := &g.Rules.Rules[i]
		var set flags
		for _, action := range g.Model.Effects(i) {
			set = set.union(t.flagsOfAction(action))
		}
		if !g.Model.Helps(i) {
			continue
		}
		if f, adds := t.addFlagOf(i, event); adds {
			set = set.with(f)
		}
		if len(rule.If) == 0 || rule.Cleared == nil {
			give(set, g.GateSets.Union(t.gatesOf(rule.If), t.allDead(rule.Cleared, event.Entity())))
		}
	}
	if g.Model.Role(event) == model.Helpful {
		t.grants[event] = grants
	}
}

// flagsOfDeath returns what a death sets by itself: that the NPC is dead or the prop gone, and the items that it drops.
func (t *flagTable) flagsOfDeath(event logic.Event) flags {
	if event.Cause() != logic.Death {
		return ""
	}
	set := t.flagsFor(t.armory.Drops(event.Entity()))
	if gate, isGate := t.propGates[event.Entity()]; isGate && !t.graph.Model.Dynamic[event.Entity()] {
		set = set.with(t.flagFor(gate))
	}
	if t.graph.Rules.IsAuthored(event) {
		set = set.with(t.flagFor(t.gateOf(fact{isDead, event.Entity()})))
	}
	return set
}

// flagsOfAction returns the flags that an action sets, other than by adding to a counter.
func (t *flagTable) flagsOfAction(a logic.Action) (set flags) {
	m := t.graph.Model
	switch a.Verb {
	case logic.GiveKey:
		if f, used := t.keyFlags[a.Text]; used {
			return set.with(f)
		}
	case logic.Give:
		return t.flagsFor(t.armory.Lacking(a.Text))
	case logic.Open:
		if gate, locked := t.doorGates[a.Entity]; locked && !m.Closable[a.Entity] {
			return set.with(t.flagFor(gate))
		}
	case logic.Show:
		if m.IsShownOnly(a.Entity) {
			return set.with(t.flagFor(t.gateOf(fact{isPresent, a.Entity})))
		}
	}
	return ""
}

func (t *flagTable) addGate() int32 {
	t.openers = append(t.openers, nil)
	return int32(len(t.openers) - 1)
}

func (t *flagTable) addFlag(e effect) flag {
	f := flag(len(t.effects))
	t.effects = append(t.effects, e)
	for _, gate := range e.opens {
		t.openers[gate] = append(t.openers[gate], f)
	}
	return f
}

// flagFor returns the flag that opens one gate and no other.
func (t *flagTable) flagFor(gate int32) flag {
	if _, made := t.gateFlags[gate]; !made {
		t.gateFlags[gate] = t.addFlag(effect{opens: []int32{gate}, closes: none})
	}
	return t.gateFlags[gate]
}

func (t *flagTable) gateOf(f fact) int32 {
	if _, made := t.facts[f]; !made {
		t.facts[f] = t.addGate()
	}
	return t.facts[f]
}

// allDead returns the gates that are open once some NPCs are dead, but for one.
func (t *flagTable) allDead(npcs []int, except int) nav.GateSet {
	var gates []int32
	for _, npc := range npcs {
		if npc != except {
			gates = append(gates, t.gateOf(fact{isDead, npc}))
		}
	}
	return t.graph.GateSets.Of(gates...)
}

// after adds the flags that some events set in any case.
func (t *flagTable) after(held flags, events ...logic.Event) flags {
	for _, e := range events {
		for _, g := range t.grants[e] {
			if g.gates == 0 {
				held = held.with(g.flag)
			}
		}
	}
	return held
}

// walkingTo adds the flags of walking onto a node.
func (t *flagTable) walkingTo(held flags, node int32) flags {
	return t.after(held, t.graph.EventSets.Members(t.graph.Nodes[node].Passive)...)
}

// placedAt adds the flags of being put on a node, which picks up what lies there but enters no cell.
func (t *flagTable) placedAt(held flags, node int32) flags {
	g := t.graph
	taken := g.EventSets.Without(g.Nodes[node].Passive, func(e logic.Event) bool { return e.Cause() == logic.Enter })
	return t.after(held, g.EventSets.Members(taken)...)
}

// granters returns the helpful events that open a gate.
func (t *flagTable) granters(gate int32) (events []logic.Event) {
	for event, grants := range t.grants {
		if slices.ContainsFunc(grants, func(g grant) bool { return slices.Contains(t.openers[gate], g.flag) }) {
			events = append(events, event)
		}
	}
	slices.Sort(events)
	return events
}

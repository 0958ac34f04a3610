package solve

import (
	"slices"

	"raysmith/pkg/engine/internal/logic"
	"raysmith/pkg/engine/internal/nav"
)

// effect is what a flag does to the gates.
type effect struct {
	opens []int32
	// closes is the gate in which a harmless push wall stops, or none.
	closes int32
}

func (e *effect) apply(closed []bool) {
	for _, gate := range e.opens {
		closed[gate] = false
	}
	if e.closes != none {
		closed[e.closes] = true
	}
}

// flagTable says what each flag does, and which events set it.
type flagTable struct {
	graph *nav.Graph
	// effects is by flag, and openers by gate.
	effects []effect
	openers [][]flag
	// flagsOf holds the flags that each event sets, and keyFlags the flag of each colour that opens a door.
	flagsOf  map[logic.Event][]flag
	keyFlags map[string]flag
	itemGates
}

// newFlagTable gives a flag to each colour of key, and to each door that something opens for good.
func newFlagTable(g *nav.Graph) *flagTable {
	t := &flagTable{graph: g, openers: make([][]flag, len(g.Gates.All)),
		flagsOf: map[logic.Event][]flag{}, keyFlags: map[string]flag{}}
	doorGates := map[int]int32{}
	keyGates := map[string][]int32{}
	var colors []string
	for id, gate := range g.Gates.All {
		if gate.Door == nil {
			continue
		}
		doorGates[gate.Door.Entity] = int32(id)
		if color, ok := g.Rules.KeyOf(gate.Door.Entity); ok {
			colors = append(colors, color)
			keyGates[color] = append(keyGates[color], int32(id))
		}
	}
	slices.Sort(colors)
	for _, color := range slices.Compact(colors) {
		t.keyFlags[color] = t.addFlag(effect{keyGates[color], none})
	}
	t.readRules(doorGates)
	return t
}

func (t *flagTable) readRules(doorGates map[int]int32) {
	doorFlags := map[int32]flag{}
	for event := range t.graph.Rules.Events {
		for action := range t.graph.Rules.Actions(event) {
			switch action.Verb {
			case logic.GiveKey:
				if f, used := t.keyFlags[action.Text]; used {
					t.flagsOf[event] = append(t.flagsOf[event], f)
				}
			case logic.Open:
				gate, locked := doorGates[action.Entity]
				if !locked {
					continue
				}
				if _, named := doorFlags[gate]; !named {
					doorFlags[gate] = t.addFlag(effect{[]int32{gate}, none})
				}
				t.flagsOf[event] = append(t.flagsOf[event], doorFlags[gate])
			}
		}
	}
}

func (t *flagTable) addFlag(e effect) flag {
	f := flag(len(t.effects))
	t.effects = append(t.effects, e)
	for _, gate := range e.opens {
		t.openers[gate] = append(t.openers[gate], f)
	}
	return f
}

// after adds the flags that some events set.
func (t *flagTable) after(held flags, events []logic.Event) flags {
	for _, e := range events {
		for _, f := range t.flagsOf[e] {
			held = held.with(f)
		}
	}
	return held
}

// walkingTo adds the flags of walking onto a node.
func (t *flagTable) walkingTo(held flags, node int32) flags {
	return t.after(held, t.graph.EventSets.Members(t.graph.Nodes[node].Passive))
}

// placedAt adds the flags of being put on a node, which picks up what lies there but enters no cell.
func (t *flagTable) placedAt(held flags, node int32) flags {
	g := t.graph
	taken := g.EventSets.Without(g.Nodes[node].Passive, func(e logic.Event) bool { return e.Cause() == logic.Enter })
	return t.after(held, g.EventSets.Members(taken))
}

// Openers returns the events that open a gate.
func (t *flagTable) Openers(gate int32) (events []logic.Event) {
	for event, set := range t.flagsOf {
		if slices.ContainsFunc(set, func(f flag) bool { return slices.Contains(t.openers[gate], f) }) {
			events = append(events, event)
		}
	}
	slices.Sort(events)
	return events
}

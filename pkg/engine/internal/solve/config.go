package solve

import (
	"maps"
	"slices"

	"raysmith/pkg/engine/internal/logic"
	"raysmith/pkg/engine/internal/model"
)

// variable is a part of the state of a level's rules that can go either way, and so is no flag.
type variable struct {
	kind variableKind
	// index is that of an entity, an event, a counter, a rule or a list of actions.
	index int
}

type variableKind uint8

// Each is 0 as the level begins.
const (
	doorMode     variableKind = iota // of a door that can be closed: 0, keptOpen or barred
	platformSent                     // 1 while it is at its height
	flipped                          // 1 while an entity is hidden that was not at first, or the reverse
	happened                         // 1 once a branching event that happens only once has
	counterBase                      // a counter's value, less what flags add to it
	usedUp                           // 1 once a rule has run its once
	timerAt                          // where in Code a list that waits goes on
	variableKinds
)

const keptOpen, barred = 1, 2

// config is the values of the variables, by slot. Those past its end are 0. Equal configs are one and the same.
type config struct {
	id     int32
	values []int32
	// opens and closes hold the gates that it decides, whatever the flags. pinned marks the second.
	opens, closes []int32
	pinned        []bool
}

// configTable numbers the variables as they are first set, and interns the configs.
type configTable struct {
	variables []variable
	// slots holds, by kind and index, each variable's slot plus 1. The events without an entity are below 0, and never set.
	slots    [variableKinds][]int32
	byValues map[string]*config
}

func (t *configTable) slotOf(v variable) int {
	if v.index < 0 || v.index >= len(t.slots[v.kind]) {
		return none
	}
	return int(t.slots[v.kind][v.index]) - 1
}

func (t *configTable) get(values []int32, v variable) int {
	if slot := t.slotOf(v); slot != none && slot < len(values) {
		return int(values[slot])
	}
	return 0
}

// set changes a slice that no config shares.
func (t *configTable) set(values []int32, v variable, value int) []int32 {
	if t.get(values, v) == value {
		return values
	}
	slot := t.slotOf(v)
	if slot == none {
		slot = len(t.variables)
		for len(t.slots[v.kind]) <= v.index {
			t.slots[v.kind] = append(t.slots[v.kind], 0)
		}
		t.slots[v.kind][v.index] = int32(slot + 1)
		t.variables = append(t.variables, v)
	}
	for len(values) <= slot {
		values = append(values, 0)
	}
	values[slot] = int32(value)
	return values
}

// configOf returns the config of some values, which it may keep.
func (p *Puzzle) configOf(values []int32) *config {
	for len(values) > 0 && values[len(values)-1] == 0 {
		values = values[:len(values)-1]
	}
	key := encode(values)
	c := p.configs.byValues[key]
	if c == nil {
		c = &config{id: int32(len(p.configs.byValues)), values: slices.Clone(values)}
		p.decideGates(c)
		p.configs.byValues[key] = c
	}
	return c
}

func (p *Puzzle) decideGates(c *config) {
	decide := func(gate int32, open bool) {
		if open {
			c.opens = append(c.opens, gate)
		} else {
			c.closes = append(c.closes, gate)
		}
	}
	for slot, value := range c.values {
		switch v := p.configs.variables[slot]; {
		case value == 0:
		case v.kind == doorMode:
			decide(p.doorGates[v.index], value == keptOpen)
		case v.kind == platformSent:
			for _, gate := range p.gatesOfEntity[v.index] {
				decide(gate, p.Gates.All[gate].Far)
			}
		case v.kind == flipped:
			for _, gate := range p.gatesOfEntity[v.index] {
				decide(gate, p.atStart[gate])
			}
		}
	}
	if c.closes != nil {
		c.pinned = make([]bool, len(p.atStart))
		for _, gate := range c.closes {
			c.pinned[gate] = true
		}
	}
}

func (c *config) pins(gate int32) bool { return c.pinned != nil && c.pinned[gate] }

// count is the value of a counter.
func (p *Puzzle) count(values []int32, held flags, counter int) int {
	return p.configs.get(values, variable{counterBase, counter}) + p.sum(held, counter)
}

// timers lists the lists of actions that wait.
func (p *Puzzle) timers(c *config) (waiting []logic.Thread) {
	for slot, at := range c.values {
		if v := p.configs.variables[slot]; v.kind == timerAt && at != 0 {
			waiting = append(waiting, logic.Thread{List: v.index, At: int(at)})
		}
	}
	return waiting
}

// indexGates finds the gates of the platforms and of what comes and goes, and says which of all are closed at first.
func (p builder) indexGates(hidden func(entity int) bool) {
	p.gatesOfEntity = map[int][]int32{}
	for id, gate := range p.Gates.All {
		switch {
		case gate.Platform != nil:
			p.gatesOfEntity[gate.Platform.Entity] = append(p.gatesOfEntity[gate.Platform.Entity], int32(id))
		case gate.Prop != nil:
			p.gatesOfEntity[gate.Prop.Entity] = append(p.gatesOfEntity[gate.Prop.Entity], int32(id))
		}
	}
	dynamic := slices.Sorted(maps.Keys(p.Model.Dynamic))
	for _, entity := range dynamic {
		p.gatesOfEntity[entity] = append(p.gatesOfEntity[entity], p.gateOf(fact{isPresent, entity}))
	}
	for _, event := range p.Model.Events {
		if others, branches := p.Model.LastKill(event); branches && p.Model.Role(event) == model.Helpful {
			p.allDead(others, none)
		}
	}
	p.atStart = p.ClosedAtStart()
	for len(p.atStart) < len(p.openers) {
		p.atStart = append(p.atStart, true)
	}
	for _, entity := range dynamic {
		p.atStart[p.gateOf(fact{isPresent, entity})] = hidden(entity)
	}
}

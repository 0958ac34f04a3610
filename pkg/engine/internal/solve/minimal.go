package solve

import (
	"slices"

	"raysmith/pkg/engine/internal/nav"
)

// minimalSets is a flood fill that finds every minimal set of flags with which
// a player can be in each zone, or have each flag. No such set contains another.
type minimalSets struct {
	p      *Puzzle
	budget *budget
	from   *state
	closed []bool
	byZone [][]flags
	byFlag map[flag][]flags
	queue  []int32
}

func (m *minimalSets) run(from int32) {
	for m.queue = []int32{from}; len(m.queue) > 0 && m.budget.spend(1); m.queue = m.queue[1:] {
		m.followLinks(m.queue[0])
		m.doActions(m.queue[0])
	}
}

// zones lists those that were reached.
func (m *minimalSets) zones() (reached []int32) {
	for z, sets := range m.byZone {
		if sets != nil {
			reached = append(reached, int32(z))
		}
	}
	return reached
}

func (m *minimalSets) followLinks(id int32) {
	p := m.p
	z := &p.zones[id]
	for _, l := range z.links {
		node := p.zones[l.to].node
		for _, held := range m.through(m.byZone[id], l.gates) {
			// Within one trigger's cell, a step enters nothing.
			if p.Nodes[node].Passive != p.Nodes[z.node].Passive {
				held = p.walkingTo(held, node)
			}
			if sets, added := m.insert(m.byZone[l.to], held); added {
				m.byZone[l.to] = sets
				m.queue = append(m.queue, l.to)
			}
		}
	}
}

func (m *minimalSets) doActions(id int32) {
	for _, a := range m.p.zones[id].actions {
		for _, held := range m.through(m.byZone[id], a.gates) {
			// Only the means of breaking a prop count, or each way through a heap of them would be another set.
			if !m.p.incidental.has(a.flag) {
				held = held.with(a.flag)
			}
			if sets, added := m.insert(m.byFlag[a.flag], held); added {
				m.byFlag[a.flag] = sets
				m.revisitUsers(a.flag)
			}
		}
	}
}

func (m *minimalSets) revisitUsers(f flag) {
	gates := m.p.effects[f].opens
	for _, add := range m.p.effects[f].adds {
		gates = slices.Concat(gates, m.p.thresholdsOn[add.Counter])
	}
	for _, gate := range gates {
		for _, z := range m.p.users[gate] {
			if m.closed[gate] && m.byZone[z] != nil {
				m.queue = append(m.queue, z)
			}
		}
	}
}

// through adds to each set, in every minimal way, the flags that open some gates.
func (m *minimalSets) through(sets []flags, gates nav.GateSet) []flags {
	for _, gate := range m.p.GateSets.Members(gates) {
		if !m.closed[gate] {
			continue
		}
		if m.from.config.pins(gate) {
			return nil
		}
		var wider []flags
		for _, held := range sets {
			if least, counts := m.p.leastOf[gate]; counts {
				wider = m.collect(wider, held, least, m.p.adders[least.Counter])
			}
			for _, f := range m.p.openers[gate] {
				for _, more := range m.byFlag[f] {
					if m.budget.left > 0 {
						wider, _ = m.insert(wider, held.union(more))
					}
				}
			}
		}
		sets = wider
	}
	return sets
}

// collect appends the ways of adding some of a counter's flags to a set, until the counter has a value.
// Of flags that are as good as each other, it takes the first ones.
func (m *minimalSets) collect(found []flags, held flags, least Count, adders []flag) []flags {
	p := m.p
	if p.count(m.from.config.values, held, least.Counter) >= least.Amount {
		found, _ = m.insert(found, held)
		return found
	}
	var passedOver []int32
	for i, f := range adders {
		home := p.homes().of(f)
		if held.has(f) || m.byFlag[f] == nil || !m.budget.spend(1) || home != none && slices.Contains(passedOver, home) {
			continue
		}
		rest := slices.DeleteFunc(slices.Clone(adders[i+1:]), func(other flag) bool { return slices.Contains(passedOver, p.homes().of(other)) })
		for _, more := range m.byFlag[f] {
			found = m.collect(found, held.union(more), least, rest)
		}
		if home != none {
			passedOver = append(passedOver, home)
		}
	}
	return found
}

// insert adds a set unless it contains one of the others, and drops those that contain it.
func (m *minimalSets) insert(sets []flags, held flags) ([]flags, bool) {
	m.budget.left -= 1 + len(sets)
	if slices.ContainsFunc(sets, func(other flags) bool { return other.within(held) }) {
		return sets, false
	}
	return append(slices.DeleteFunc(slices.Clone(sets), held.within), held), true
}

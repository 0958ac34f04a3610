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
	closed []bool
	byZone map[int32][]flags
	byFlag map[flag][]flags
	queue  []int32
}

func (m *minimalSets) run(from int32, held flags) {
	m.byZone[from] = []flags{held}
	for m.queue = []int32{from}; len(m.queue) > 0 && m.budget.spend(1); m.queue = m.queue[1:] {
		m.followLinks(m.queue[0])
		m.doActions(m.queue[0])
	}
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
			if sets, added := m.insert(m.byFlag[a.flag], held.with(a.flag)); added {
				m.byFlag[a.flag] = sets
				m.revisitUsers(a.flag)
			}
		}
	}
}

func (m *minimalSets) revisitUsers(f flag) {
	for _, gate := range m.p.effects[f].opens {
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
		var wider []flags
		for _, held := range sets {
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

// insert adds a set unless it contains one of the others, and drops those that contain it.
func (m *minimalSets) insert(sets []flags, held flags) ([]flags, bool) {
	m.budget.left -= 1 + len(sets)
	if slices.ContainsFunc(sets, func(other flags) bool { return other.within(held) }) {
		return sets, false
	}
	return append(slices.DeleteFunc(slices.Clone(sets), held.within), held), true
}

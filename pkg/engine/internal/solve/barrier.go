package solve

import (
	"cmp"
	"slices"

	"raysmith/pkg/engine/internal/logic"
	"raysmith/pkg/engine/internal/nav"
)

// Barrier returns the first gate that keeps the player from an entity. It
// reports false where the entity would be out of reach with every gate open.
func (reach *Reach) Barrier(entity int) (gate int32, ok bool) {
	p := reach.p
	sites := map[int32]nav.GateSet{}
	for _, s := range p.Sites {
		if (s.Event.Entity() == entity || p.EventSets.Has(s.Forced, logic.On(logic.Take, entity)) || p.EventSets.Has(s.Forced, logic.On(logic.Enter, entity))) && s.Weapon == "" {
			sites[p.zoneOf[s.Node]] = p.trim(s.Gates)
		}
	}
	var queue []int32
	for z, reached := range reach.zones {
		if reached {
			queue = append(queue, int32(z))
		}
	}
	seen := slices.Clone(reach.zones)
	// first holds, for each zone, the gates at which the way there leaves what was reached.
	first := make([]nav.GateSet, len(p.zones))
	for i := 0; i < len(queue); i++ {
		from := queue[i]
		if gates, there := sites[from]; there {
			return reach.likeliest(p.GateSets.Union(first[from], gates))
		}
		p.eachNeighbor(from, func(to int32, gates nav.GateSet) {
			if !seen[to] {
				seen[to] = true
				first[to] = cmp.Or(first[from], gates)
				queue = append(queue, to)
			}
		})
	}
	return none, false
}

// likeliest picks a gate that was never open, or else one that a push wall ends up in, or else any.
func (reach *Reach) likeliest(gates nav.GateSet) (gate int32, ok bool) {
	members := reach.p.GateSets.Members(gates)
	start := reach.p.atStart
	for _, suspect := range []func(int32) bool{
		func(gate int32) bool { return !reach.opened[gate] },
		func(gate int32) bool { return !start[gate] },
		func(int32) bool { return true },
	} {
		if i := slices.IndexFunc(members, suspect); i >= 0 {
			return members[i], true
		}
	}
	return none, false
}

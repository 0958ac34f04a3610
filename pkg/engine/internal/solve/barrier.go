package solve

import (
	"slices"

	"raysmith/pkg/engine/internal/nav"
)

// Barrier returns the first gate that keeps the player from an entity. It
// reports false where the entity would be out of reach with every gate open.
func (reach *Reach) Barrier(entity int32) (gate int32, ok bool) {
	p := reach.p
	// first holds, for each zone, the gates at which the way there leaves what was reached.
	first, seen := make([]nav.List, len(p.zones)), slices.Clone(reach.zones)
	var queue []int32
	for z, reached := range reach.zones {
		if reached {
			queue = append(queue, int32(z))
		}
	}
	sites := map[int32]nav.List{}
	for _, s := range p.Sites {
		if s.Entity == entity {
			sites[p.zoneOf[s.Node]] = p.gates(s.Gates)
		}
	}
	for i := 0; i < len(queue); i++ {
		from := queue[i]
		if gates, there := sites[from]; there {
			return reach.likeliest(p.Union(first[from], gates))
		}
		p.eachLink(from, func(to int32, gates nav.List) {
			if !seen[to] {
				if seen[to], first[to] = true, first[from]; first[to] == 0 {
					first[to] = gates
				}
				queue = append(queue, to)
			}
		})
	}
	return none, false
}

// likeliest picks a gate that was never open, or else one that a push wall ends up in, or else any.
func (reach *Reach) likeliest(gates nav.List) (gate int32, ok bool) {
	members, start := reach.p.Members(gates), reach.p.ClosedAtStart()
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

// Openers returns the entities that open a door's gate.
func (p *Puzzle) Openers(gate int32) (entities []int32) {
	for entity, f := range p.flagOf {
		if slices.Contains(p.openers[gate], f) {
			entities = append(entities, entity)
		}
	}
	slices.Sort(entities)
	return entities
}

// WallIn returns the push wall that starts in a gate, or else one that can stop there.
func (p *Puzzle) WallIn(gate int32) (entity int32, home bool) {
	entity = none
	for i := range p.walls {
		if w := &p.walls[i]; w.Home == gate {
			return w.Entity, true
		} else if slices.Contains(w.stops(), gate) {
			entity = w.Entity
		}
	}
	return entity, false
}

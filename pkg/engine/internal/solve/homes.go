package solve

import (
	"fmt"
	"maps"
	"slices"
)

// homes holds a number that flags share which are as good as each other: they add the
// same to counters, are set by nothing else, and lie in the open in one zone.
type homes map[flag]int32

// of returns none for a flag that is like no other.
func (h homes) of(f flag) int32 {
	if home, ok := h[f]; ok {
		return home
	}
	return none
}

func findHomes(p *Puzzle) homes {
	// around holds, for each flag that adds, the zones from which it is got, other than those of its own pickup.
	around := map[flag][]int32{}
	for id := range p.zones {
		z := &p.zones[id]
		for _, a := range z.actions {
			event := p.Sites[a.site].Event
			switch {
			case p.effects[a.flag].adds == nil:
			case a.gates != 0 || len(p.grants[event]) > 1:
				around[a.flag] = append(around[a.flag], none)
			case !p.EventSets.Has(p.Nodes[z.node].Passive, event):
				around[a.flag] = append(around[a.flag], int32(id))
			default:
				for _, l := range z.links {
					if p.Nodes[p.zones[l.to].node].Passive == 0 {
						around[a.flag] = append(around[a.flag], l.to)
					}
				}
			}
		}
	}
	found := homes{}
	numbers := map[string]int32{}
	for _, f := range slices.Sorted(maps.Keys(around)) {
		if zones := slices.Compact(slices.Sorted(slices.Values(around[f]))); len(zones) == 1 && zones[0] != none {
			key := fmt.Sprint(zones, p.effects[f].adds)
			if _, seen := numbers[key]; !seen {
				numbers[key] = int32(len(numbers))
			}
			found[f] = numbers[key]
		}
	}
	return found
}

package solve

import (
	"slices"

	"raysmith/pkg/engine/internal/nav"
)

// labelling finds the least sets of flags with which a player can be in each zone, or have each flag.
type labelling struct {
	*judge
	closed []bool
	zones  map[int32][]flags
	flags  map[flag][]flags
	queue  []int32
}

func (l *labelling) run(from int32, held flags) {
	l.zones[from], l.queue = []flags{held}, []int32{from}
	for ; len(l.queue) > 0 && l.spend(1); l.queue = l.queue[1:] {
		id := l.queue[0]
		z := &l.Puzzle.zones[id]
		for _, w := range z.ways {
			gives := l.Nodes[l.Puzzle.zones[w.to].node].Gives
			if gives == l.Nodes[z.node].Gives {
				gives = 0
			}
			for _, held := range l.through(l.zones[id], w.gates) {
				if least, added := l.least(l.zones[w.to], l.given(held, gives, "")); added {
					l.zones[w.to], l.queue = least, append(l.queue, w.to)
				}
			}
		}
		for _, d := range z.deeds {
			for _, held := range l.through(l.zones[id], d.gates) {
				if least, added := l.least(l.flags[d.flag], held.with(d.flag)); added {
					l.flags[d.flag] = least
					l.revisit(d.flag)
				}
			}
		}
	}
}

func (l *labelling) revisit(f flag) {
	for _, gate := range l.effects[f].opens {
		for _, z := range l.users[gate] {
			if l.closed[gate] && l.zones[z] != nil {
				l.queue = append(l.queue, z)
			}
		}
	}
}

// through adds to each set, in every least way, the flags that open some gates.
func (l *labelling) through(sets []flags, gates nav.List) []flags {
	for _, gate := range l.Members(gates) {
		if !l.closed[gate] {
			continue
		}
		var wider []flags
		for _, held := range sets {
			for _, f := range l.openers[gate] {
				for _, more := range l.flags[f] {
					if l.left > 0 {
						wider, _ = l.least(wider, held.union(more))
					}
				}
			}
		}
		sets = wider
	}
	return sets
}

// least adds a set to those of which none is within another, unless one of them is within it.
func (l *labelling) least(sets []flags, held flags) ([]flags, bool) {
	if l.left -= 1 + len(sets); slices.ContainsFunc(sets, func(other flags) bool { return other.within(held) }) {
		return sets, false
	}
	return append(slices.DeleteFunc(slices.Clone(sets), held.within), held), true
}

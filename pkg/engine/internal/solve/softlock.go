package solve

import (
	"context"
	"maps"
	"slices"

	"raysmith/pkg/engine/internal/nav"
)

// SoftLocks returns plays from a start after which no exit can be reached, one
// for each last step, the shortest first. complete is false where the budget ran out.
//
// Since a flag never harms, the worst that a player can do is to make each move
// with as few flags as let them get to it. Only those plays are tried.
func (p *Puzzle) SoftLocks(ctx context.Context, start Start, states int) (locks []*Plan, complete bool) {
	const most = 8
	j := judge{Puzzle: p, budget: budget{ctx, states}, won: known{}, lost: known{}}
	type moment struct {
		situation
		flags
	}
	seen, blamed := map[moment]bool{}, map[int32]bool{}
	complete = true
	for queue := []*state{p.begin(start)}; len(queue) > 0 && len(locks) < most; queue = queue[1:] {
		successors, sure := j.successors(queue[0])
		complete = complete && sure
		for _, s := range successors {
			now := moment{situate(p.zoneOf[s.node], s.walls), s.flags}
			if seen[now] {
				continue
			}
			seen[now] = true
			switch escapes, sure := j.canLeave(s); {
			case escapes:
				queue = append(queue, s)
			case !sure:
				complete = false
			case !blamed[p.culprit(s)]:
				root, moves := history(s)
				if stages := p.replay(root, moves, s.flags.has); stages != nil {
					blamed[p.culprit(s)], locks = true, append(locks, p.plan(stages))
				}
			}
			if !j.spend(0) {
				return locks, false
			}
		}
	}
	return locks, complete && j.spend(0)
}

// culprit names a state's last move: by its entity, or by the node that it steps to.
func (p *Puzzle) culprit(s *state) int32 {
	if s.via.site == none {
		return -1 - p.zoneOf[s.node]
	}
	return p.Sites[s.via.site].Entity
}

// judge decides states, and remembers them.
type judge struct {
	*Puzzle
	budget
	won, lost known
}

// canLeave reports whether an exit can be reached from a state, and whether a no is sure.
func (j *judge) canLeave(from *state) (escapes, sure bool) {
	root := &state{node: from.node, flags: from.flags, walls: from.walls}
	at := func(s *state) situation { return situate(j.zoneOf[s.node], s.walls) }
	if j.won.needsNoMore(at(root), root.flags) {
		return true, true
	}
	if j.lost.covers(at(root), root.flags) {
		return false, true
	}
	seen := known{}
	sure = j.search(root, seen, &j.budget, func(s *state, r *roaming) bool {
		if _, escapes = r.exit(false); !escapes {
			escapes = j.won.needsNoMore(at(s), r.flags)
		}
		for ; escapes && s != nil; s = s.parent {
			if s == root || len(j.won[at(s)]) == 0 {
				j.won[at(s)] = append(j.won[at(s)], s.flags)
			}
		}
		return escapes
	})
	if sure {
		maps.Copy(j.lost, seen)
	}
	return escapes, sure
}

// successors returns what each move leads to, for each least set of flags with which it can be made.
func (j *judge) successors(s *state) (next []*state, sure bool) {
	l := labelling{judge: j, closed: j.closedIn(s), zones: map[int32][]flags{}, flags: map[flag][]flags{}}
	for _, e := range j.effects {
		if e.closes != none {
			l.closed[e.closes] = false // a harmless wall cuts no path
		}
	}
	l.run(j.zoneOf[s.node], s.flags)
	sure = true
	for _, z := range slices.Sorted(maps.Keys(l.zones)) {
		for _, m := range j.Puzzle.zones[z].moves {
			for _, held := range l.through(l.zones[z], m.gates) {
				after, ends := j.after(s, held, m, j.closedIn(&state{flags: held, walls: s.walls}))
				if j.left -= 1 + len(j.Gates)/8; after != nil {
					next = append(next, after)
				}
				sure = sure && ends
			}
		}
	}
	return next, sure
}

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

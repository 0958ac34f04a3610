package solve

import (
	"context"
	"maps"
	"slices"
)

// SoftLocks returns plays from a start after which no exit can be reached, one
// for each last step, short ones first. complete is false where some may be missing, as when the budget ran out.
//
// A flag never bars a way out, so the worst that a player can do is to make some moves with as few
// flags as let them make all of those. Only such plays are tried: a flag is
// taken up when a move needs it, though the player may have had to fetch it some moves before.
func (p *Puzzle) SoftLocks(ctx context.Context, start Start, states int) (locks []*Plan, complete bool) {
	const most = 8
	j := judge{Puzzle: p, budget: budget{ctx, states}, won: known{}, lost: known{}}
	todo, blamed := agenda{seen: map[moment][]flags{}, fresh: []*trial{{state: p.begin(start)}}}, map[int32]bool{}
	complete = true
	for t := todo.take(); t != nil && len(locks) < most; t = todo.take() {
		successors, sure := j.successors(t)
		complete = complete && sure
		for _, next := range successors {
			s := next.state
			if j.left -= 1 + len(todo.seen[next.moment]); todo.covers(next) {
				continue
			}
			switch escapes, sure := j.canLeave(s); {
			case escapes:
				todo.add(next)
			case !sure:
				complete = false
			case !blamed[p.culprit(s)]:
				root, moves := history(s)
				if stages := p.replay(root, moves, s.flags.has); stages != nil {
					blamed[p.culprit(s)], locks = true, append(locks, p.plan(stages))
				} else {
					complete = false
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
func (j *judge) successors(t *trial) (next []*trial, sure bool) {
	s := t.state
	l := labelling{judge: j, closed: j.closedIn(s), zones: map[int32][]flags{}, flags: map[flag][]flags{}}
	maps.Copy(l.flags, t.earlier)
	for _, e := range j.effects {
		if e.closes != none {
			l.closed[e.closes] = false // a harmless wall cuts no path
		}
	}
	l.run(j.zoneOf[s.node], s.flags)
	var could flags
	for f := range l.flags {
		could = could.with(f)
	}
	sure = true
	for _, z := range slices.Sorted(maps.Keys(l.zones)) {
		for _, m := range j.Puzzle.zones[z].moves {
			for _, held := range l.through(l.zones[z], m.gates) {
				after, ends := j.after(s, held, m, j.closedIn(&state{flags: held, walls: s.walls}))
				if j.left -= 1 + len(j.Gates)/8; after != nil {
					next = append(next, &trial{after, moment{situate(j.zoneOf[after.node], after.walls), after.flags}, l.flags, could})
				}
				sure = sure && ends
			}
		}
	}
	return next, sure
}

package solve

import (
	"context"
	"maps"
	"slices"
)

const (
	// mostSoftLocks is how many are reported.
	mostSoftLocks = 8
	// budgetForMore is how many states are spent on looking for more, once one has been found.
	budgetForMore = 200_000
)

// Traps is what the worst play from a start leads to.
type Traps struct {
	// Locks holds plays after which no exit can be reached, one for each last step, short ones first.
	Locks []*Plan
	// Outcomes holds each exit that was reached, with the least that the player can take through it.
	Outcomes []Outcome
	// Complete is false where some may be missing, as when the budget ran out.
	Complete bool
}

// SoftLocks searches for the worst that a player can do from a start.
//
// A flag never bars a way out, so the worst that a player can do is to make some moves with as few
// flags as let them make all of those. Only such plays are tried: a flag is
// taken up when a move needs it, though the player may have had to fetch it some moves before.
func (p *Puzzle) SoftLocks(ctx context.Context, start Start, states int) Traps {
	t := &trapSearch{p: p, budget: &budget{ctx, states}, won: stateSet{}, lost: stateSet{}, blamed: map[int32]bool{}}
	t.Complete = true
	t.todo = frontier{seen: map[stateKey][]flags{}, fresh: []*candidate{{state: p.begin(start)}}}
	for c := t.todo.take(); c != nil && len(t.Locks) < mostSoftLocks; c = t.todo.take() {
		for _, next := range t.successors(c) {
			t.try(next)
			if !t.budget.spend(0) {
				t.Complete = false
				return t.Traps
			}
		}
	}
	t.Complete = t.Complete && t.budget.spend(0)
	return t.Traps
}

// trapSearch is one search for soft locks.
type trapSearch struct {
	p      *Puzzle
	budget *budget
	todo   frontier
	// won holds states from which an exit can be reached, and lost states from which none can.
	won, lost stateSet

	Traps
	// blamed holds the last steps of locks.
	blamed map[int32]bool
}

func (t *trapSearch) try(c *candidate) {
	t.budget.left -= 1 + len(t.todo.seen[c.key])
	if t.todo.covers(c) {
		return
	}
	switch escapes, sure := t.canLeave(c.state); {
	case escapes:
		t.todo.add(c)
	case sure:
		t.report(c.state)
	default:
		t.Complete = false
	}
}

func (t *trapSearch) report(s *state) {
	// A move is named by its event, and a one-way step by the zone that it leads to.
	last := -1 - t.p.zoneOf[s.node]
	if s.via.site != none {
		last = int32(t.p.Sites[s.via.site].Event)
	}
	if t.blamed[last] {
		return
	}
	root, moves := history(s)
	stages := t.p.replay(root, moves, floodOptions{allowed: s.flags.has})
	if stages == nil {
		t.Complete = false
		return
	}
	t.blamed[last] = true
	t.budget.left = min(t.budget.left, budgetForMore)
	t.Locks = append(t.Locks, t.p.plan(stages))
}

// canLeave reports whether an exit can be reached from a state, and whether a no is sure.
func (t *trapSearch) canLeave(from *state) (escapes, sure bool) {
	root := from.with(from.flags)
	root.parent = nil
	at := t.p.positionOf(root)
	if t.won.hasWorse(at, root.flags) {
		return true, true
	}
	if t.lost.hasBetter(at, root.flags) {
		return false, true
	}
	s := search{p: t.p, budget: t.budget, seen: stateSet{}}
	s.visit = func(st *state, f *flood) bool {
		escapes = f.canLeave() || t.won.hasWorse(t.p.positionOf(st), f.flags)
		for ; escapes && st != nil; st = st.parent {
			if at := t.p.positionOf(st); st == root || len(t.won[at]) == 0 {
				t.won[at] = append(t.won[at], st.flags)
			}
		}
		return escapes
	}
	sure = s.run(root)
	if sure {
		maps.Copy(t.lost, s.seen)
	}
	return escapes, sure
}

// successors returns what each move leads to, for each minimal set of flags with which it can be made.
func (t *trapSearch) successors(c *candidate) (all []*candidate) {
	p := t.p
	sets := minimalSets{p: p, budget: t.budget, closed: p.closedIn(c.state), byZone: map[int32][]flags{}, byFlag: map[flag][]flags{}}
	maps.Copy(sets.byFlag, c.ways)
	for _, e := range p.effects {
		if e.closes != none {
			sets.closed[e.closes] = false // a harmless wall cuts no path
		}
	}
	sets.run(p.zoneOf[c.node], c.flags)
	var optional flags
	for f := range sets.byFlag {
		optional = optional.with(f)
	}
	for _, z := range slices.Sorted(maps.Keys(sets.byZone)) {
		t.noteExits(&sets, z, c.goal)
		for _, m := range p.zones[z].moves {
			for _, held := range sets.through(sets.byZone[z], m.gates) {
				next, known := p.successor(c.state, held, m, p.closedIn(c.with(held)))
				t.budget.left -= 1 + len(sets.closed)/8
				t.Complete = t.Complete && known
				if next != nil {
					t.budget.left -= next.work
					all = append(all, &candidate{next, stateKey{p.positionOf(next), next.flags}, optional, sets.byFlag})
				}
			}
		}
	}
	return all
}

func (t *trapSearch) noteExits(sets *minimalSets, z int32, goal *Goal) {
	for _, exit := range t.p.zones[z].exits {
		site := &t.p.Sites[exit.site]
		if goal.bars(site.Event) {
			continue
		}
		for _, held := range sets.through(sets.byZone[z], exit.gates) {
			t.Outcomes = addOutcome(t.Outcomes, Outcome{site.Event.Entity(), t.p.carried(t.p.leaving(held, site))}, hasNoMoreThan)
		}
	}
}

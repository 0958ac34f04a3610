package solve

import (
	"context"
	"maps"
	"math"
	"slices"

	"raysmith/pkg/engine/internal/logic"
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
	start.Daring = true
	return remembered(p.traps, start, states, func() Traps {
		root := p.begin(start)
		if harmless := (toggleFinder{p}).harmless(start.Node); harmless.events != nil {
			// A lock has to be told with every step, so one that is found this way is looked for again.
			traps := p.findTraps(harmless.openIn(p, root), &budget{ctx, states})
			if len(traps.Locks) == 0 {
				return traps
			}
			if whole := p.findTraps(root, &budget{ctx, min(states, budgetForMore)}); len(whole.Locks) > 0 {
				traps.Locks = whole.Locks
			}
			return traps
		}
		return p.findTraps(root, &budget{ctx, states})
	})
}

func (p *Puzzle) findTraps(root *state, b *budget) Traps {
	t := &trapSearch{p: p, budget: b, won: stateSet{}, lost: stateSet{}, blamed: map[int32]bool{}}
	t.Complete = true
	t.todo = frontier{seen: map[stateKey][]flags{}, fresh: []*candidate{{state: root}}}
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
	case escapes, sure && t.p.isDoomed(c.state):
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
	if s.via.kind == timeout {
		last = math.MinInt32 + int32(s.via.timer.List)
	}
	if t.blamed[last] {
		return
	}
	root, moves := history(s)
	stages := planWriter{t.p}.replay(root, moves, floodOptions{allowed: s.flags.union(t.p.incidental).has})
	if stages == nil {
		t.Complete = false
		return
	}
	t.blamed[last] = true
	lock := planWriter{t.p}.plan(stages)
	lock.Shut = t.shutDoor(s)
	t.Locks = append(t.Locks, lock)
	if !lock.Races {
		t.budget.left = min(t.budget.left, budgetForMore)
	}
}

// shutDoor returns a door that no play from a state opens, and that an exit lies behind, or none.
func (t *trapSearch) shutDoor(s *state) int {
	const states = 20_000
	p := t.p
	if !p.Model.Authored {
		return none
	}
	root := s.with(s.flags)
	root.parent = nil
	reach := p.explore(root, &budget{t.budget.ctx, states}, false)
	for _, event := range p.Model.Events {
		if !reach.Complete || !p.Rules.Does(event, logic.Finish) {
			continue
		}
		if gate, ok := reach.Barrier(event.Entity()); ok && gate < p.Daring && p.Gates.All[gate].Door != nil && !reach.opened[gate] {
			return p.Gates.All[gate].Door.Entity
		}
	}
	return none
}

// canLeave reports whether an exit can be reached from a state, and whether a no is sure.
func (t *trapSearch) canLeave(from *state) (escapes, sure bool) {
	root := from.with(from.flags.without(flags("").with(t.p.daring))) // it takes daring to get into a trap, but none may be needed to get out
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
	if c.exit != none {
		t.Outcomes = addOutcome(t.Outcomes, p.outcome(c.exit, c.config, c.flags), p.hasNoMoreThan)
		return nil
	}
	sets := t.minimalSets(c)
	var optional flags
	for f := range sets.byFlag {
		optional = optional.with(f)
	}
	note := func(next *state) {
		t.budget.left -= next.work
		all = append(all, &candidate{next, stateKey{p.positionOf(next), next.flags}, optional, sets.byFlag})
	}
	var moves []move
	for _, z := range sets.zones() {
		t.noteExits(sets, z, c)
		moves = p.movesIn(moves[:0], c.state, z)
		for _, m := range moves {
			for _, held := range t.setsFor(sets, z, m) {
				closed := sets.closed
				if m.kind == push || m.kind == teleport {
					closed = p.closedIn(c.with(held.union(p.incidental)))
				}
				t.budget.left -= 1 + len(closed)/8
				t.Complete = p.successors(c.state, held, m, closed, t.budget, note) && t.Complete
			}
		}
	}
	return all
}

func (t *trapSearch) minimalSets(c *candidate) *minimalSets {
	p := t.p
	sets := &minimalSets{p: p, budget: t.budget, from: c.state, closed: p.closedIn(c.state), byZone: make([][]flags, len(p.zones)), byFlag: map[flag][]flags{}}
	maps.Copy(sets.byFlag, c.ways)
	for _, e := range p.effects {
		if e.closes != none {
			sets.closed[e.closes] = false // a harmless wall cuts no path
		}
	}
	sets.byZone[p.zoneOf[c.node]] = []flags{c.flags}
	if !c.begins {
		sets.run(p.zoneOf[c.node])
	}
	return sets
}

// setsFor returns the minimal sets with which a move can be made, and those with which its rules do something else.
func (t *trapSearch) setsFor(sets *minimalSets, z int32, m move) []flags {
	least := sets.through(sets.byZone[z], m.gates)
	all := least
	for _, thresholds := range t.p.thresholdSets(m) {
		for _, held := range sets.through(least, thresholds) {
			if !slices.Contains(all, held) {
				all = append(slices.Clip(all), held)
			}
		}
	}
	return all
}

func (t *trapSearch) noteExits(sets *minimalSets, z int32, c *candidate) {
	p := t.p
	for _, exit := range p.zones[z].exits {
		site := &p.Sites[exit.site]
		if c.begins || slices.Contains(c.goal.Barred, site.Event.Entity()) {
			continue
		}
		for _, held := range sets.through(sets.byZone[z], exit.gates) {
			t.Outcomes = addOutcome(t.Outcomes, p.outcome(site.Event.Entity(), c.config, p.leaving(held, site)), p.hasNoMoreThan)
		}
	}
}

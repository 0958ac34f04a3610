package solve

import (
	"cmp"
	"context"
	"slices"
)

// DefaultBudget is how many states a search may visit, where a state is the
// player in one zone, with one set of flags and one arrangement of push walls.
const DefaultBudget = 10_000_000

// budget counts down the states that a search may still visit.
type budget struct {
	ctx  context.Context
	left int
}

// spend reports whether any is left.
func (b *budget) spend(states int) bool {
	b.left -= states
	return b.left > 0 && b.ctx.Err() == nil
}

// search is a best-first search over states. It does every action that it can before
// each move, since a flag never harms, and goes on first from the states that have achieved most.
type search struct {
	p      *Puzzle
	budget *budget
	seen   stateSet
	// visit is called for each state that is better than all seen before, until it returns true.
	visit func(*state, *flood) (stop bool)
	// queue has the best state last.
	queue []queued
}

// queued is a state whose moves have yet to be tried.
type queued struct {
	*state
	held  flags
	moves []move
	// zones counts those that it reaches without a move.
	zones int
}

func compareProgress(a, b queued) int { return cmp.Or(a.held.count()-b.held.count(), a.zones-b.zones) }

// run reports whether it has been through all states.
func (s *search) run(root *state) (complete bool) {
	if s.consider(root) {
		return false
	}
	complete = true
	for len(s.queue) > 0 {
		best := s.queue[len(s.queue)-1]
		s.queue = s.queue[:len(s.queue)-1]
		closed := s.p.closedIn(best.with(best.held))
		for _, m := range best.moves {
			stop := false
			known := s.p.successors(best.state, best.held, m, closed, s.budget, func(next *state) { stop = stop || s.consider(next) })
			complete = complete && known
			if stop || !s.budget.spend(0) {
				return false
			}
		}
	}
	return complete
}

func (s *search) consider(st *state) (stop bool) {
	at := s.p.positionOf(st)
	s.budget.left -= 1 + len(s.seen[at])
	if s.seen.hasBetter(at, st.flags) {
		return false
	}
	f := s.p.flood(st, floodOptions{})
	// Two states that flood the same zones are the same, so the lowest zone stands for all of them.
	area := at
	area.zone = slices.Min(f.order)
	isNew := !s.seen.hasBetter(area, f.flags)
	s.seen[at] = append(s.seen[at], f.flags)
	if isNew {
		s.seen[area] = append(s.seen[area], f.flags)
		q := queued{st, f.flags, f.moves(), len(f.order)}
		i, _ := slices.BinarySearchFunc(s.queue, q, compareProgress)
		s.queue = slices.Insert(s.queue, i, q)
		stop = s.visit(st, f)
	}
	return !s.budget.spend(f.work) || stop
}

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

func (b *budget) spend(states int) bool {
	b.left -= states
	return b.left > 0 && b.ctx.Err() == nil
}

// Reach is what play can get to from a start.
type Reach struct {
	p *Puzzle
	// Complete is false where the search ran out of budget. Reach is then what
	// can't be ruled out, and Plan may be nil although there is a way.
	Complete bool
	// Plan finishes the level, or is nil.
	Plan *Plan
	// CanLeave is set where some exit was reached, if only a way back.
	CanLeave bool

	zones, opened []bool
}

// Explore searches all play from a start, within a budget of states. With
// planOnly it stops at the first way to finish, and the rest of Reach is not filled in.
func (p *Puzzle) Explore(ctx context.Context, start Start, states int, planOnly bool) *Reach {
	reach := &Reach{p: p, zones: make([]bool, len(p.zones)), opened: make([]bool, len(p.Gates))}
	root := p.begin(start)
	reach.Complete = p.search(root, known{}, &budget{ctx, states}, func(s *state, r *roaming) bool {
		reach.add(r)
		if _, ok := r.exit(true); ok && reach.Plan == nil {
			reach.Plan = p.planExit(s)
		}
		return planOnly && reach.Plan != nil
	})
	if !reach.Complete && !planOnly {
		reach.add(p.roam(root, nil, true))
	}
	return reach
}

func (reach *Reach) add(r *roaming) {
	for _, z := range r.order {
		reach.zones[z] = true
		for _, gate := range r.Members(r.came[z].gates) {
			reach.opened[gate] = true
		}
	}
	for gate, closed := range r.closed {
		reach.opened[gate] = reach.opened[gate] || !closed
	}
	if _, ok := r.exit(false); ok {
		reach.CanLeave = true
	}
}

// Node reports whether the player can get to a node.
func (reach *Reach) Node(node int32) bool { return reach.zones[reach.p.zoneOf[node]] }

// Entities says, for each entity, whether the player can get to one of its sites.
func (reach *Reach) Entities() []bool {
	reached := make([]bool, len(reach.p.Level.Entities))
	for _, s := range reach.p.Sites {
		if reach.Node(s.Node) && !slices.ContainsFunc(reach.p.Members(s.Gates), func(gate int32) bool { return !reach.opened[gate] }) {
			reached[s.Entity] = true
			for _, entity := range reach.p.Members(s.Gives) {
				reached[entity] = true
			}
		}
	}
	return reached
}

// search does every deed that it can before each move, since a flag never harms,
// and goes on first from the states that have achieved most. It calls visit
// for each state that seen does not cover, until that returns true. It reports
// whether it has been through all states.
func (p *Puzzle) search(root *state, seen known, b *budget, visit func(*state, *roaming) bool) (complete bool) {
	type opening struct {
		*state
		held  flags
		moves []move
		worth [2]int
	}
	var open []opening
	complete = true
	consider := func(s *state) (stop bool) {
		at := situate(p.zoneOf[s.node], s.walls)
		if b.left -= 1 + len(seen[at]); seen.covers(at, s.flags) {
			return false
		}
		r := p.roam(s, nil, false)
		area := situation{slices.Min(r.order), at.walls}
		covered := seen.covers(area, r.flags)
		if seen[at] = append(seen[at], r.flags); !covered {
			seen[area] = append(seen[area], r.flags)
			o := opening{s, r.flags, r.moves(), [2]int{r.flags.count(), len(r.order)}}
			i, _ := slices.BinarySearchFunc(open, o, func(a, b opening) int { return cmp.Or(a.worth[0]-b.worth[0], a.worth[1]-b.worth[1]) })
			open = slices.Insert(open, i, o)
			stop = visit(s, r)
		}
		return !b.spend(r.work) || stop
	}
	if consider(root) {
		return false
	}
	for len(open) > 0 {
		o := open[len(open)-1]
		open = open[:len(open)-1]
		closed := p.closedIn(&state{flags: o.held, walls: o.walls})
		for _, m := range o.moves {
			next, ends := p.after(o.state, o.held, m, closed)
			if complete = complete && ends; next != nil && consider(next) {
				return false
			}
		}
	}
	return complete
}

// moves lists the moves that can be made at the end of a roaming.
func (r *roaming) moves() (moves []move) {
	for _, z := range r.order {
		for _, m := range r.zones[z].moves {
			if r.Open(m.gates, r.closed) {
				moves = append(moves, m)
			}
		}
	}
	return moves
}

// KeysNeeded says, for each node, which colours the player must have found to
// get there from any of some starts: bit i stands for colors[i].
func (p *Puzzle) KeysNeeded(starts []Start, colors []string) func(node int32) uint8 {
	needed := make([]uint8, len(p.zones))
	for bit, color := range colors {
		key, used := p.keyFlags[color]
		if !used {
			continue
		}
		without := make([]bool, len(p.zones))
		for _, start := range starts {
			s := p.begin(start)
			s.flags = ""
			for _, z := range p.roam(s, func(f flag) bool { return f != key }, true).order {
				without[z] = true
			}
		}
		for z := range needed {
			if !without[z] {
				needed[z] |= 1 << bit
			}
		}
	}
	return func(node int32) uint8 { return needed[p.zoneOf[node]] }
}

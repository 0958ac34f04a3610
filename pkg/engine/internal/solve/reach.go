package solve

import (
	"context"
	"slices"
)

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

	// zones says which were reached, and opened which gates were ever open.
	zones, opened []bool
}

// Explore searches all play from a start, within a budget of states. With
// planOnly it stops at the first way to finish, and the rest of Reach is not filled in.
func (p *Puzzle) Explore(ctx context.Context, start Start, states int, planOnly bool) *Reach {
	reach := &Reach{p: p, zones: make([]bool, len(p.zones)), opened: make([]bool, len(p.Gates.All))}
	root := p.begin(start)
	s := search{p: p, budget: &budget{ctx, states}, seen: stateSet{}}
	s.visit = func(st *state, f *flood) bool {
		reach.add(f)
		if _, ok := f.exit(true); ok && reach.Plan == nil {
			reach.Plan = p.planExit(st)
		}
		return planOnly && reach.Plan != nil
	}
	reach.Complete = s.run(root)
	if !reach.Complete && !planOnly {
		reach.add(p.flood(root, floodOptions{relaxed: true}))
	}
	return reach
}

func (reach *Reach) add(f *flood) {
	for _, z := range f.order {
		reach.zones[z] = true
		for _, gate := range reach.p.GateSets.Members(f.came[z].gates) {
			reach.opened[gate] = true
		}
	}
	for gate, closed := range f.closed {
		reach.opened[gate] = reach.opened[gate] || !closed
	}
	if _, ok := f.exit(false); ok {
		reach.CanLeave = true
	}
}

// Node reports whether the player can get to a node.
func (reach *Reach) Node(node int32) bool { return reach.zones[reach.p.zoneOf[node]] }

// Entities says, for each of so many entities, whether the player can get to one of its sites.
func (reach *Reach) Entities(count int) []bool {
	p := reach.p
	reached := make([]bool, count)
	neverOpen := func(gate int32) bool { return !reach.opened[gate] }
	for _, s := range p.Sites {
		if reach.Node(s.Node) && !slices.ContainsFunc(p.GateSets.Members(s.Gates), neverOpen) {
			reached[s.Event.Entity()] = true
			for _, event := range p.EventSets.Members(s.Passive) {
				reached[event.Entity()] = true
			}
		}
	}
	return reached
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
		options := floodOptions{allowed: func(f flag) bool { return f != key }, relaxed: true}
		for _, start := range starts {
			for _, z := range p.flood(p.begin(start).with(""), options).order {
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

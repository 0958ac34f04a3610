package solve

import (
	"context"
	"slices"
	"sync"

	"raysmith/pkg/engine/internal/arms"
	"raysmith/pkg/engine/internal/nav"
)

// Outcome is a way to leave a level.
type Outcome struct {
	// Exit is an entity, and Items the weapons and the ammunition that the player has there.
	Exit  int
	Items []arms.Item
}

// addOutcome keeps, for each exit, the outcomes that no other is as extreme as. extreme(a, b) says that a is as extreme as b.
func addOutcome(all []Outcome, o Outcome, extreme func(a, b Outcome) bool) []Outcome {
	if slices.ContainsFunc(all, func(other Outcome) bool { return other.Exit == o.Exit && extreme(other, o) }) {
		return all
	}
	return append(slices.DeleteFunc(all, func(other Outcome) bool { return other.Exit == o.Exit && extreme(o, other) }), o)
}

func hasAllOf(a, b Outcome) bool {
	return !slices.ContainsFunc(b.Items, func(i arms.Item) bool { return !slices.Contains(a.Items, i) })
}

func hasNoMoreThan(a, b Outcome) bool { return hasAllOf(b, a) }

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
	// Outcomes holds each exit that was reached, with the most that the player can take through it.
	Outcomes []Outcome

	// zones says which were reached, and opened which gates were ever open.
	zones, opened []bool
}

// Explore searches all play from a start, within a budget of states. With
// planOnly it stops at the first way to finish, and the rest of Reach is not filled in.
func (p *Puzzle) Explore(ctx context.Context, start Start, states int, planOnly bool) *Reach {
	reach := p.newReach()
	root := p.begin(start)
	bound := sync.OnceValue(func() *Reach {
		all := p.newReach()
		all.add(p.flood(root, floodOptions{relaxed: true}))
		return all
	})
	saturated := false
	s := search{p: p, budget: &budget{ctx, states}, seen: stateSet{}}
	s.visit = func(st *state, f *flood) bool {
		if _, ok := f.finish(); ok && reach.Plan == nil {
			reach.Plan = p.planExit(st)
		}
		if planOnly {
			return reach.Plan != nil
		}
		if st.settled != "" {
			f = p.flood(st, floodOptions{settledGiveWay: true})
		}
		reach.add(f)
		saturated = st != root && reach.Plan != nil && reach.covers(bound())
		return saturated
	}
	reach.Complete = s.run(root) || saturated
	if !reach.Complete && !planOnly {
		bound().Plan = reach.Plan
		return bound()
	}
	return reach
}

func (p *Puzzle) newReach() *Reach {
	return &Reach{p: p, zones: make([]bool, len(p.zones)), opened: make([]bool, p.gateCount())}
}

func (reach *Reach) add(f *flood) {
	p := reach.p
	for _, z := range f.order {
		reach.zones[z] = true
		for _, gate := range p.GateSets.Members(f.came[z].gates) {
			reach.opened[gate] = true
		}
	}
	for gate, closed := range f.closed {
		reach.opened[gate] = reach.opened[gate] || !closed
	}
	for exit := range f.exits {
		site := &p.Sites[exit.site]
		reach.CanLeave = true
		reach.Outcomes = addOutcome(reach.Outcomes, Outcome{site.Event.Entity(), p.carried(p.leaving(f.flags, site))}, hasAllOf)
	}
}

// covers reports whether it has all that another has. Once it has all that can't be ruled out, a search can stop.
func (reach *Reach) covers(other *Reach) bool {
	lacks := func(o Outcome) bool {
		return !slices.ContainsFunc(reach.Outcomes, func(own Outcome) bool { return own.Exit == o.Exit && hasAllOf(own, o) })
	}
	return slices.Equal(reach.zones, other.zones) && slices.Equal(reach.opened, other.opened) && !slices.ContainsFunc(other.Outcomes, lacks)
}

// neverOpen returns the gates of a set that no play opens.
func (reach *Reach) neverOpen(gates nav.GateSet) []int32 {
	sets := reach.p.GateSets
	return sets.Members(sets.Without(gates, func(gate int32) bool { return reach.opened[gate] }))
}

// Node reports whether the player can get to a node.
func (reach *Reach) Node(node int32) bool { return reach.zones[reach.p.zoneOf[node]] }

// Entities says, for each of so many entities, whether the player can get to one of its sites.
func (reach *Reach) Entities(count int) []bool {
	p := reach.p
	reached := make([]bool, count)
	for _, s := range p.Sites {
		if reach.Node(s.Node) && len(reach.neverOpen(s.Gates)) == 0 {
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
			for _, z := range p.flood(p.begin(start).with(p.flagsFor(start.Items)), options).order {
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

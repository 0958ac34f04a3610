package solve

import (
	"context"
	"slices"
	"sync"

	"raysmith/pkg/engine/internal/nav"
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
	// Outcomes holds each exit that was reached, with the most that the player can take through it.
	Outcomes []Outcome

	// Most holds the highest value that each counter which matters was seen with.
	Most []int

	// zones says which were reached, and opened which gates were ever open.
	zones, opened []bool
}

// Explore searches all play from a start, within a budget of states. With
// planOnly it stops at the first way to finish, and the rest of Reach is not filled in.
func (p *Puzzle) Explore(ctx context.Context, start Start, states int, planOnly bool) *Reach {
	search := func() *Reach {
		reach := p.explore(p.begin(start), &budget{ctx, states}, planOnly)
		reach.Plan = p.safest(reach.Plan, start, budget{ctx, states})
		return reach
	}
	if planOnly {
		return search()
	}
	return remembered(p.reaches, start, states, search)
}

func (p *Puzzle) explore(root *state, b *budget, planOnly bool) *Reach {
	reach := p.newReach()
	bound := sync.OnceValue(func() *Reach {
		all := p.newReach()
		all.add(p.flood(root, floodOptions{relaxed: true}))
		return all
	})
	saturated := false
	s := search{p: p, budget: b, seen: stateSet{}}
	s.visit = func(st *state, f *flood) bool {
		if _, ok := f.finish(); ok && reach.Plan == nil {
			reach.Plan = planWriter{p}.planExit(st)
		}
		if planOnly {
			return reach.Plan != nil
		}
		if st.settled != "" {
			f = p.flood(st, floodOptions{settledGiveWay: true})
		}
		reach.add(f)
		saturated = st != root && !p.carriesCounters() && reach.Plan != nil && reach.covers(bound())
		return saturated
	}
	reach.Complete = s.run(root) || saturated
	for counter := 0; saturated && counter < len(reach.Most); counter++ {
		reach.Most[counter] = p.Model.Cap(counter) // it has stopped short of finding out
	}
	if !reach.Complete && !planOnly {
		bound().Plan = reach.Plan
		return bound()
	}
	return reach
}

// Dare returns what play gets to with the leaps that only a player might manage. sure is what it gets to without.
func (p *Puzzle) Dare(ctx context.Context, start Start, states int, sure *Reach) *Reach {
	if !p.HasDaring {
		return sure
	}
	start.Daring = true
	return p.Explore(ctx, start, states, false)
}

// Allows reports whether the player can leave with all that an outcome has.
func (reach *Reach) Allows(o Outcome) bool {
	return slices.ContainsFunc(reach.Outcomes, func(own Outcome) bool { return reach.p.hasAllOf(own, o) })
}

func (p *Puzzle) newReach() *Reach {
	return &Reach{p: p, zones: make([]bool, len(p.zones)), opened: make([]bool, len(p.atStart)), Most: make([]int, len(p.Rules.Counters))}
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
	for out := range f.exits {
		reach.CanLeave = true
		reach.Outcomes = addOutcome(reach.Outcomes, p.outcome(out.exit, f.from.config, out.held), p.hasAllOf)
	}
	for counter := range reach.Most {
		reach.Most[counter] = max(reach.Most[counter], p.count(f.from.config.values, f.flags, counter))
	}
}

// covers reports whether it has all that another has. Once it has all that can't be ruled out, a search can stop.
func (reach *Reach) covers(other *Reach) bool {
	lacks := func(o Outcome) bool { return !reach.Allows(o) }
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
		if reach.Node(s.Node) && reach.Appears(s.Event.Entity()) && len(reach.neverOpen(s.Gates)) == 0 {
			reached[s.Event.Entity()] = true
			for _, event := range p.EventSets.Members(p.EventSets.Union(s.Passive, s.Forced)) {
				reached[event.Entity()] = true
			}
		}
	}
	for _, o := range reach.Outcomes {
		reached[o.Exit] = true
	}
	return reached
}

// Appears reports whether some play has an entity in the world.
func (reach *Reach) Appears(entity int) bool {
	gate, comes := reach.p.facts[fact{isPresent, entity}]
	return !comes || reach.opened[gate]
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

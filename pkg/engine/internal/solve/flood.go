package solve

import "raysmith/pkg/engine/internal/nav"

// flood is a flood fill over the zones: everything that a player can do from a state without making a move.
type flood struct {
	p    *Puzzle
	from *state
	floodOptions
	flags  flags
	closed []bool
	// order lists the zones as they were reached, and came says how, by zone.
	order []int32
	came  []arrival
	done  []performed
	// work is what it cost, for a search's budget.
	work int
}

type floodOptions struct {
	// allowed says which flags may be set; nil allows all.
	allowed func(flag) bool
	// relaxed also makes every move, as if it cost nothing and no push wall ended up anywhere.
	// What a relaxed flood does not reach, no play does.
	relaxed bool
	// settledGiveWay does the same for the pushes of settled groups alone, which open only places where nothing matters.
	settledGiveWay bool
	// cautious does nothing that is doubtful.
	cautious bool
}

// arrival is how a zone was reached.
type arrival struct {
	reached bool
	from    int32
	gates   nav.GateSet
}

// performed is an action, and the zone that it was done in.
type performed struct {
	action
	zone int32
}

// flood walks all that it can before each round of actions, so that every zone is reached with the earliest flags.
func (p *Puzzle) flood(s *state, options floodOptions) *flood {
	f := &flood{p: p, from: s, floodOptions: options, flags: s.flags, closed: p.closedIn(s), came: make([]arrival, len(p.zones))}
	f.work = 1 + s.work + (len(f.closed)+len(p.zones))/8
	f.enter(p.zoneOf[s.node], none, 0)
	var pending []int32
	for walked := 0; ; {
		for _, z := range pending {
			f.walk(z)
		}
		for ; walked < len(f.order); walked++ {
			f.walk(f.order[walked])
			pending = append(pending, f.order[walked])
		}
		pending = f.act(pending)
		if len(pending) == 0 {
			return f
		}
	}
}

func (f *flood) passes(gates nav.GateSet) bool { return f.p.Passes(gates, f.closed) }

func (f *flood) enter(z, from int32, gates nav.GateSet) {
	f.came[z] = arrival{true, from, gates}
	f.order = append(f.order, z)
}

func (f *flood) walk(from int32) {
	visit := func(to int32, gates nav.GateSet) {
		f.work++
		if !f.came[to].reached && f.passes(gates) {
			f.enter(to, from, gates)
		}
	}
	if f.relaxed {
		f.p.eachNeighbor(from, visit)
		return
	}
	for _, l := range f.p.zones[from].links {
		visit(l.to, l.gates)
	}
}

// act does the actions of some zones. It returns the zones to look at again: those that use a gate which has opened.
func (f *flood) act(zones []int32) (again []int32) {
	for _, z := range zones {
		for _, a := range f.p.zones[z].actions {
			f.work++
			if !f.canDo(a) {
				continue
			}
			e := &f.p.effects[a.flag]
			f.flags = f.flags.with(a.flag)
			f.done = append(f.done, performed{a, z})
			again = f.open(again, e.opens)
			if !f.relaxed {
				e.apply(f.closed)
			}
		}
		for _, m := range f.p.zones[z].moves {
			if f.takesForFree(m) && f.passes(m.gates) {
				again = f.open(again, f.openedBy(m))
			}
		}
	}
	return again
}

func (f *flood) takesForFree(m move) bool {
	if w := f.p.walls.pushedAt(m.site); w != nil && f.settledGiveWay {
		return f.from.settled.has(flag(w.group))
	}
	return f.relaxed
}

// open opens some gates, and appends the reached zones that use one which was closed.
func (f *flood) open(users, gates []int32) []int32 {
	for _, gate := range gates {
		if !f.closed[gate] {
			continue
		}
		f.closed[gate] = false
		for _, z := range f.p.users[gate] {
			if f.came[z].reached {
				users = append(users, z)
			}
		}
	}
	return users
}

func (f *flood) allows(set flag) bool { return f.allowed == nil || f.allowed(set) }

func (f *flood) canDo(a action) bool {
	e := &f.p.effects[a.flag]
	pushedAlready := e.closes != none && !f.closed[e.opens[0]]
	return !f.flags.has(a.flag) && !pushedAlready && f.passes(a.gates) && f.allows(a.flag) && (!f.cautious || !f.p.Sites[a.site].Doubtful)
}

// openedBy returns the gates that a move opens by itself.
func (f *flood) openedBy(m move) (gates []int32) {
	if w := f.p.walls.pushedAt(m.site); w != nil {
		return []int32{w.Home}
	}
	var gained flags
	for _, node := range m.to {
		gained = f.p.gained(gained, m, node)
	}
	for set := range gained.all() {
		if f.allows(set) {
			gates = append(gates, f.p.effects[set].opens...)
		}
	}
	return gates
}

// moves lists the moves that can be made at the end of the flood.
func (f *flood) moves() (moves []move) {
	for _, z := range f.order {
		for _, m := range f.p.zones[z].moves {
			if f.passes(m.gates) {
				moves = append(moves, m)
			}
		}
	}
	return moves
}

// exits yields the exits that were reached, apart from those that the goal bars.
func (f *flood) exits(yield func(performed) bool) {
	for _, z := range f.order {
		for _, a := range f.p.zones[z].exits {
			if f.passes(a.gates) && !f.from.goal.bars(f.p.Sites[a.site].Event) && !yield(performed{a, z}) {
				return
			}
		}
	}
}

func (f *flood) canLeave() bool {
	for range f.exits {
		return true
	}
	return false
}

// finish returns the first exit that was reached of those that meet the goal.
func (f *flood) finish() (performed, bool) {
	goal := f.from.goal
	for exit := range f.exits {
		site := &f.p.Sites[exit.site]
		_, finishes := exitEvent(f.p.Rules, site.Event)
		if (finishes || goal.Back) && f.p.flagsFor(goal.Fetch).within(f.p.leaving(f.flags, site)) {
			return exit, true
		}
	}
	return performed{}, false
}

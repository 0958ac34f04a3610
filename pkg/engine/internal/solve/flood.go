package solve

import (
	"slices"

	"raysmith/pkg/engine/internal/logic"
	"raysmith/pkg/engine/internal/nav"
)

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
	// promised holds the exits that a relaxed flood's rules might lead out by.
	promised []int
	// work is what it cost, for a search's budget.
	work int
}

type floodOptions struct {
	// allowed says which flags may be set; nil allows all.
	allowed func(flag) bool
	// relaxed also makes every move, as if it cost nothing, its rules' conditions held, and nothing closed.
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
	switch {
	case s.begins && f.relaxed:
		f.keep(nil, p.beginning)
		for _, node := range p.arrivalsOf(logic.Start) {
			f.enter(p.zoneOf[node], none, 0)
		}
	case s.begins || s.exit != none:
		return f
	}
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

func (f *flood) passes(gates nav.GateSet) bool { return gates == 0 || f.p.Passes(gates, f.closed) }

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
			if f.canDo(a) {
				f.done = append(f.done, performed{a, z})
				again = f.gain(again, a.flag)
			}
		}
		if !f.relaxed && !f.settledGiveWay {
			continue
		}
		for _, m := range f.p.zones[z].moves {
			if f.takesForFree(m) && f.passes(m.gates) {
				again = f.makeForFree(again, m)
			}
		}
	}
	return again
}

// gain sets a flag, and appends the reached zones that use a gate which it opens.
func (f *flood) gain(users []int32, set flag) []int32 {
	p := f.p
	e := &p.effects[set]
	f.flags = f.flags.with(set)
	users = f.open(users, e.opens...)
	if e.closes != none && !f.relaxed {
		f.closed[e.closes] = true
	}
	for _, add := range e.adds {
		for _, gate := range p.thresholdsOn[add.Counter] {
			if p.count(f.from.config.values, f.flags, add.Counter) >= p.leastOf[gate].Amount {
				users = f.open(users, gate)
			}
		}
	}
	return users
}

// open opens some gates, and appends the reached zones that use one which was closed.
func (f *flood) open(users []int32, gates ...int32) []int32 {
	for _, gate := range gates {
		if !f.closed[gate] || f.from.config.pins(gate) && !f.relaxed {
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
	if f.flags.has(a.flag) || slices.Contains(f.from.goal.LeftAlone, f.p.Sites[a.site].Event) {
		return false
	}
	e := &f.p.effects[a.flag]
	pushedAlready := e.closes != none && !f.closed[e.opens[0]]
	return !pushedAlready && f.passes(a.gates) && f.allows(a.flag) && (!f.cautious || !f.p.Sites[a.site].Doubtful)
}

func (f *flood) takesForFree(m move) bool {
	if m.kind == push && f.settledGiveWay {
		return f.from.settled.has(flag(f.p.walls.pushedAt(m.site).group))
	}
	return f.relaxed
}

// makeForFree opens all that a move might open.
func (f *flood) makeForFree(users []int32, m move) []int32 {
	p := f.p
	if m.kind == push {
		return f.open(users, p.walls.pushedAt(m.site).Home)
	}
	var gained flags
	if m.site != none {
		gained = p.leaving(gained, &p.Sites[m.site])
	}
	for _, node := range m.to {
		gained = p.walkingTo(gained, node)
	}
	for set := range gained.all() {
		if f.allows(set) && !f.flags.has(set) {
			users = f.gain(users, set)
		}
	}
	if m.kind == branch {
		users = f.keep(users, p.promiseAt(m.site))
	}
	return users
}

// keep takes a promise as kept.
func (f *flood) keep(users []int32, all promise) []int32 {
	f.promised = append(f.promised, all.exits...)
	for _, gate := range all.opens {
		if !slices.ContainsFunc(f.p.openers[gate], func(set flag) bool { return !f.allows(set) }) {
			users = f.open(users, gate)
		}
	}
	return users
}

// moves lists the moves that can be made at the end of the flood.
func (f *flood) moves() (moves []move) {
	for _, z := range f.order {
		first := len(moves)
		moves = f.p.movesIn(moves, f.from, z)
		kept := slices.DeleteFunc(moves[first:], func(m move) bool { return !f.passes(m.gates) })
		moves = moves[:first+len(kept)]
	}
	return moves
}

// wayOut is an exit that was reached, and the flags that the player has there.
type wayOut struct {
	// performed has no site where a rule has had the player leave.
	performed
	exit int
	held flags
}

// exits yields the exits that were reached, apart from those that the goal bars.
func (f *flood) exits(yield func(wayOut) bool) {
	offer := func(at performed, exit int, held flags) bool {
		return slices.Contains(f.from.goal.Barred, exit) || yield(wayOut{at, exit, held})
	}
	byRule := performed{action{none, none, 0}, none}
	for _, exit := range append(slices.Clip(f.promised), f.from.exit) {
		if exit != none && !offer(byRule, exit, f.flags) {
			return
		}
	}
	if f.from.exit != none || f.from.begins && !f.relaxed {
		return
	}
	for _, z := range f.order {
		for _, a := range f.p.zones[z].exits {
			site := &f.p.Sites[a.site]
			if f.passes(a.gates) && !offer(performed{a, z}, site.Event.Entity(), f.p.leaving(f.flags, site)) {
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
func (f *flood) finish() (wayOut, bool) {
	p, goal := f.p, f.from.goal
	for out := range f.exits {
		finishes := goal.Back || p.Rules.Does(logic.On(logic.Enter, out.exit), logic.Finish)
		if finishes && p.flagsFor(goal.Fetch).within(out.held) && p.hasCounters(f.from.config, out.held, goal.Counters) {
			return out, true
		}
	}
	return wayOut{}, false
}

package solve

import "raysmith/pkg/engine/internal/nav"

// roaming is everything that a player can do from a state without making a move.
type roaming struct {
	*Puzzle
	flags  flags
	closed []bool
	// order lists the zones as they were reached, and came says how, by zone.
	order []int32
	came  []arrival
	done  []performed

	// allowed says which deeds are done; nil allows all.
	allowed func(flag) bool
	// loose also makes every move, as if it cost nothing and no push wall ended up anywhere.
	loose bool
	work  int
}

// arrival is how a zone was reached.
type arrival struct {
	reached bool
	from    int32
	gates   nav.List
}

type performed struct {
	deed
	zone int32
}

// roam walks all that it can before each round of deeds, so that every zone is reached with the earliest flags.
func (p *Puzzle) roam(s *state, allowed func(flag) bool, loose bool) *roaming {
	r := &roaming{Puzzle: p, flags: s.flags, closed: p.closedIn(s), came: make([]arrival, len(p.zones)),
		allowed: allowed, loose: loose, work: 1 + (len(p.Gates)+len(p.zones))/8}
	r.enter(p.zoneOf[s.node], arrival{true, none, 0})
	var pending []int32
	for walked := 0; ; {
		for _, z := range pending {
			r.walk(z)
		}
		for ; walked < len(r.order); walked++ {
			r.walk(r.order[walked])
			pending = append(pending, r.order[walked])
		}
		if pending = r.act(pending); len(pending) == 0 {
			return r
		}
	}
}

func (r *roaming) enter(z int32, how arrival) {
	if !r.came[z].reached {
		r.came[z], r.order = how, append(r.order, z)
	}
}

func (r *roaming) walk(from int32) {
	visit := func(to int32, gates nav.List) {
		if r.work++; !r.came[to].reached && r.Open(gates, r.closed) {
			r.enter(to, arrival{true, from, gates})
		}
	}
	if r.loose {
		r.eachLink(from, visit)
		return
	}
	for _, w := range r.zones[from].ways {
		visit(w.to, w.gates)
	}
}

// act does the deeds of some zones. It returns the zones to look at again: those that use a gate which has opened.
func (r *roaming) act(zones []int32) (again []int32) {
	open := func(gates []int32) {
		for _, gate := range gates {
			if r.closed[gate] {
				r.closed[gate] = false
				for _, z := range r.users[gate] {
					if r.came[z].reached {
						again = append(again, z)
					}
				}
			}
		}
	}
	for _, z := range zones {
		for _, d := range r.zones[z].deeds {
			if r.work++; r.wants(d) {
				e := &r.effects[d.flag]
				r.flags, r.done = r.flags.with(d.flag), append(r.done, performed{d, z})
				if open(e.opens); !r.loose {
					e.apply(r.closed)
				}
			}
		}
		for _, m := range r.zones[z].moves {
			if r.loose && r.Open(m.gates, r.closed) {
				open(r.loosely(m))
			}
		}
	}
	return again
}

// wants leaves out a push of a wall that has gone already.
func (r *roaming) wants(d deed) bool {
	e := &r.effects[d.flag]
	return !r.flags.has(d.flag) && r.Open(d.gates, r.closed) &&
		(e.closes == none || r.closed[e.opens[0]]) && (r.allowed == nil || r.allowed(d.flag))
}

// loosely returns the gates that a move opens by itself.
func (r *roaming) loosely(m move) (gates []int32) {
	if w := r.wallAt(m.site); w != nil {
		return []int32{w.Home}
	}
	var gives nav.List
	if m.site != none {
		gives = r.Sites[m.site].Gives
	}
	for _, node := range m.to {
		gives = r.Union(gives, r.Nodes[node].Gives)
	}
	for _, entity := range r.Members(gives) {
		if f, ok := r.flagOf[entity]; ok && (r.allowed == nil || r.allowed(f)) {
			gates = append(gates, r.effects[f].opens...)
		}
	}
	return gates
}

// exit returns the first exit that was reached, of those that finish the level or of all.
func (r *roaming) exit(finishing bool) (performed, bool) {
	for _, z := range r.order {
		for _, d := range r.zones[z].exits {
			if r.Open(d.gates, r.closed) && (!finishing || !r.entity(d.site).Back) {
				return performed{d, z}, true
			}
		}
	}
	return performed{}, false
}

package solve

import (
	"slices"

	"raysmith/pkg/engine/internal/logic"
	"raysmith/pkg/engine/internal/nav"
)

// move is something that can't be undone, or not at no cost.
type move struct {
	kind  moveKind
	site  int32
	gates nav.GateSet
	// to lists the nodes that it may end at. For a teleporter, the first that is open applies.
	to []int32
	// motion is that of a oneWay, and timer the list of actions that a timeout goes on with.
	motion nav.Motion
	timer  logic.Thread
	// answers holds the choices that were made in it, once it has been made.
	answers []int
}

type moveKind uint8

const (
	oneWay    moveKind = iota // a drop, a leap, or the step out of a forced area
	teleport                  // by a teleporter that is always there
	push                      // of a risky wall
	branch                    // an event whose rules have to be run
	beginning                 // the rules of the level's start
	timeout                   // the end of a wait
)

// same reports whether two moves are one, whatever is answered.
func (m *move) same(other *move) bool {
	return m.kind == other.kind && m.site == other.site && m.gates == other.gates && m.timer == other.timer && slices.Equal(m.to, other.to)
}

// successors calls visit for each state that a move leads to, given the flags held and the
// gates closed when it is made. It reports false where the move may end in a place that is not known.
func (p *Puzzle) successors(s *state, held flags, m move, closed []bool, b *budget, visit func(*state)) (known bool) {
	next := &state{flags: held, walls: s.walls, settled: s.settled, config: s.config, goal: s.goal, exit: none, parent: s, via: m}
	switch m.kind {
	case push:
		if p.pushWall(next, m, closed) {
			visit(next)
		}
		return true
	case oneWay:
		next.node = m.to[0]
		next.flags = p.walkingTo(held, next.node)
		visit(next)
		return true
	case teleport:
		next.flags = p.leaving(held, &p.Sites[m.site])
		if !p.arrive(next, m.to, closed) {
			return false
		}
		visit(next)
		return true
	}
	known = true
	p.prepare(s, held, m).run(b, func(sim *simulation) {
		after := *next
		after.via.answers = sim.answers
		switch {
		case sim.exit != none && slices.Contains(s.goal.Barred, sim.exit):
		case p.conclude(&after, sim):
			visit(&after)
		default:
			known = false
		}
	})
	return known
}

// prepare returns the simulation of a move that runs rules.
func (p *Puzzle) prepare(s *state, held flags, m move) *simulation {
	sim := p.simulate(s.config, held)
	switch m.kind {
	case beginning:
		sim.events = []logic.Event{logic.Start}
	case timeout:
		sim.Cancel(m.timer.List)
		sim.resumes = []resumption{{m.timer, none}}
	default:
		site := &p.Sites[m.site]
		sim.held = p.leaving(held, site)
		sim.events = p.eventsOf(site)
	}
	return sim
}

// eventsOf lists the branching events of a site, in order.
func (p *Puzzle) eventsOf(site *nav.Site) []logic.Event {
	if site.Forced == 0 {
		return []logic.Event{site.Event}
	}
	return p.InOrder(site.Forced, site.At.Cell())
}

// conclude completes a state from the simulation of its move, and reports whether the player's place is known.
func (p *Puzzle) conclude(s *state, sim *simulation) bool {
	s.node = s.via.to[0]
	s.flags = sim.held
	s.config = p.configOf(sim.values)
	s.exit = sim.exit
	if s.exit != none {
		return true
	}
	if sim.marker != none {
		return p.arrive(s, p.Arrivals[sim.marker], p.closedIn(s))
	}
	if s.via.kind == branch && p.Sites[s.via.site].Forced != 0 {
		s.flags = p.walkingTo(s.flags, s.node)
	}
	return p.Nodes[s.node].Gates == 0 || p.makeWay(s, p.closedIn(s))
}

// arrive puts the player on the first of some nodes that has room. It fails where the search avoids that node's floor.
func (p *Puzzle) arrive(s *state, nodes []int32, closed []bool) bool {
	isClosed := func(gate int32) bool { return closed[gate] }
	i := slices.IndexFunc(nodes, func(node int32) bool { return !slices.ContainsFunc(p.Obstacles(node), isClosed) })
	if i < 0 || !p.Passes(p.Nodes[nodes[i]].Gates, closed) {
		return false
	}
	s.node = nodes[i]
	s.flags = p.placedAt(s.flags, s.node)
	return true
}

// makeWay moves a player whose place has closed: along with a platform, or out of a doorway on the nearer side.
func (p *Puzzle) makeWay(s *state, closed []bool) bool {
	isOpen := func(node int32) bool { return p.Passes(p.Nodes[node].Gates, closed) }
	if isOpen(s.node) {
		return true
	}
	if twin, ok := p.Twin(s.node); ok && isOpen(twin) {
		s.node = twin
		return true
	}
	path := p.Router.Path(nav.Query{From: s.node, Closed: make([]bool, len(closed)), Goal: isOpen, Most: 1, Reversible: true})
	if path != nil {
		s.node = path[len(path)-1].Node
	}
	return path != nil
}

// pushWall reports false where the wall does not move, or its group is settled.
func (p *Puzzle) pushWall(s *state, m move, closed []bool) bool {
	w := p.walls.pushedAt(m.site)
	stop := w.Home
	for _, gate := range w.Slides[p.Sites[m.site].Toward] {
		if closed[gate] {
			break
		}
		stop = gate
	}
	if s.walls[w.index] != w.Home || stop == w.Home || s.settled.has(flag(w.group)) {
		return false
	}
	s.node = m.to[0]
	s.walls = slices.Clone(s.walls)
	s.walls[w.index] = stop
	p.settle(s, w.group)
	return true
}

// leaving adds the flags of the last step into a forced area.
func (p *Puzzle) leaving(held flags, s *nav.Site) flags {
	return p.after(held, p.EventSets.Members(s.Passive)...)
}

// movesIn appends the moves of a state that can be made in a zone, gates aside.
func (p *Puzzle) movesIn(moves []move, s *state, z int32) []move {
	here := p.zoneOf[s.node] == z
	switch {
	case s.exit != none, s.begins && !here:
		return moves
	case s.begins:
		return append(moves, move{kind: beginning, site: none, to: []int32{s.node}})
	}
	for _, m := range p.zones[z].moves {
		if m.kind != branch || !p.isIdle(s, &p.Sites[m.site]) {
			moves = append(moves, m)
		}
	}
	node := p.zones[z].node
	if here {
		node = s.node
	}
	// A wait can end wherever the player is by then. A doorway is as good as the zones on either side.
	if here || p.Nodes[node].Gates == 0 && p.Nodes[node].Passive == 0 {
		for _, timer := range p.timers(s.config) {
			moves = append(moves, move{kind: timeout, site: none, to: []int32{node}, timer: timer})
		}
	}
	return moves
}

// isIdle reports whether a site that the player is free to leave alone has nothing to offer.
func (p *Puzzle) isIdle(s *state, site *nav.Site) bool {
	if site.Forced != 0 {
		return false
	}
	if slices.Contains(s.goal.LeftAlone, site.Event) || p.configs.get(s.config.values, variable{happened, int(site.Event)}) != 0 {
		return true
	}
	if site.Event.Cause() != logic.Use {
		return false
	}
	for rule := range p.Rules.RulesOf(site.Event) {
		if p.Model.Matters(rule) && p.configs.get(s.config.values, variable{usedUp, rule}) == 0 {
			return false
		}
	}
	return true
}

// promise is all that some events might do, whatever their conditions. The relaxed flood takes it as done.
type promise struct {
	opens []int32
	exits []int
}

func (p *Puzzle) promiseOf(events []logic.Event) (all promise) {
	for _, event := range events {
		for f := range p.flagsOfDeath(event).all() {
			all.opens = append(all.opens, p.effects[f].opens...)
		}
		if gate, isGate := p.propGates[event.Entity()]; isGate && event.Cause() == logic.Death {
			all.opens = append(all.opens, gate)
		}
		for a := range p.Rules.Actions(event) {
			all.opens = append(all.opens, p.mayOpen(a)...)
			if a.Verb == logic.Finish || a.Verb == logic.GoBack {
				all.exits = append(all.exits, a.Entity)
			}
		}
	}
	return all
}

// mayOpen returns the gates that an action could open.
func (p *Puzzle) mayOpen(a logic.Action) (gates []int32) {
	switch a.Verb {
	case logic.Open:
		if gate, ok := p.doorGates[a.Entity]; ok {
			return []int32{gate}
		}
	case logic.Send, logic.Recall, logic.Show, logic.Hide:
		return p.gatesOfEntity[a.Entity]
	case logic.Add, logic.Set:
		for gate, least := range p.leastOf {
			if least.Counter == a.Counter && a.Amount > 0 {
				gates = append(gates, gate)
			}
		}
	}
	for f := range p.flagsOfAction(a).all() {
		gates = append(gates, p.effects[f].opens...)
	}
	return gates
}

// Openers returns the events that could open a gate.
func (p *Puzzle) Openers(gate int32) []logic.Event {
	events := p.granters(gate)
	for _, event := range p.Model.Events {
		if (event == logic.Start || p.present(event.Entity())) && slices.Contains(p.promiseOf([]logic.Event{event}).opens, gate) {
			events = append(events, event)
		}
	}
	slices.Sort(events)
	return slices.Compact(events)
}

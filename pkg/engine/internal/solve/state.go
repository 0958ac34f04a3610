package solve

import (
	"encoding/binary"
	"slices"

	"raysmith/pkg/engine/internal/arms"
	"raysmith/pkg/engine/internal/logic"
	"raysmith/pkg/engine/internal/nav"
)

// state is where the player is and what they have done.
type state struct {
	node  int32
	flags flags
	// walls holds the gate that each risky push wall is in.
	walls []int32
	// settled has a bit for each group of push walls that no longer matters, and work is what it cost to find that out.
	settled flags
	work    int

	goal *Goal
	// parent and via tell how a search got here.
	parent *state
	via    move
}

// Goal narrows down the ways out of a level. The zero Goal allows every exit.
type Goal struct {
	// Barred lists exits that count for nothing, as entities.
	Barred []int
	// Back lets a plan end at a way back too.
	Back bool
	// Fetch lists the items that a plan must leave with.
	Fetch []arms.Item
}

func (g *Goal) bars(exit logic.Event) bool { return slices.Contains(g.Barred, exit.Entity()) }

// Start is where a search begins.
type Start struct {
	Node int32
	// Keys holds the colours that the player has, and Done the events that count as having happened.
	Keys []string
	Done []logic.Event
	// Items holds what the player has for a kill.
	Items []arms.Item
	// Goal says which exits are tried.
	Goal Goal
}

func (p *Puzzle) begin(start Start) *state {
	s := &state{node: start.Node, flags: p.after(p.flagsFor(start.Items), start.Done), goal: &start.Goal}
	for _, color := range start.Keys {
		if f, used := p.keyFlags[color]; used {
			s.flags = s.flags.with(f)
		}
	}
	s.flags = p.placedAt(s.flags, s.node)
	for _, w := range p.walls.all {
		if w.index != none {
			s.walls = append(s.walls, w.Home)
		}
	}
	for id := range p.walls.groups {
		p.settle(s, id)
	}
	return s
}

// with returns the state with other flags.
func (s *state) with(held flags) *state {
	other := *s
	other.flags = held
	return &other
}

// closedIn says which gates are closed in a state.
func (p *Puzzle) closedIn(s *state) []bool {
	closed := p.closedAtStart()
	for _, w := range p.walls.all {
		closed[w.Home] = w.index == none
	}
	for _, gate := range s.walls {
		closed[gate] = true
	}
	for f := range s.flags.all() {
		p.effects[f].apply(closed)
	}
	return closed
}

// successor returns the state that a move leads to, given the flags held when it is made.
// It returns nil where the move can't be made. known is false where it ends in no known place.
func (p *Puzzle) successor(s *state, held flags, m move, closed []bool) (next *state, known bool) {
	next = &state{flags: held, walls: s.walls, settled: s.settled, goal: s.goal, parent: s, via: m}
	if w := p.walls.pushedAt(m.site); w != nil {
		stop := w.Home
		for _, gate := range w.Slides[p.Sites[m.site].Toward] {
			if closed[gate] {
				break
			}
			stop = gate
		}
		if s.walls[w.index] != w.Home || stop == w.Home || s.settled.has(flag(w.group)) {
			return nil, true
		}
		next.node = m.to[0]
		next.walls = slices.Clone(s.walls)
		next.walls[w.index] = stop
		p.settle(next, w.group)
		return next, true
	}
	for _, node := range m.to {
		if p.Passes(p.Nodes[node].Gates, closed) {
			next.node = node
			next.flags = p.gained(held, m, node)
			return next, true
		}
	}
	return nil, false
}

// gained adds the flags that a move which ends at a node sets on its way.
func (p *Puzzle) gained(held flags, m move, node int32) flags {
	if m.site == none {
		return p.walkingTo(held, node)
	}
	return p.placedAt(p.leaving(held, &p.Sites[m.site]), node)
}

// leaving adds the flags of the last step into an exit or a teleporter.
func (p *Puzzle) leaving(held flags, s *nav.Site) flags {
	return p.after(held, p.EventSets.Members(s.Passive))
}

// position is a state apart from its flags.
type position struct {
	zone  int32
	walls string
}

// positionOf leaves out where the walls of a settled group are, since that makes no difference.
func (p *Puzzle) positionOf(s *state) position {
	walls := slices.Clone(s.walls)
	for id := range s.settled.all() {
		for _, w := range p.walls.groups[id].walls {
			walls[w.index] = none
		}
	}
	return position{p.zoneOf[s.node], encode(walls)}
}

// encode turns some gates into a key for a map.
func encode(gates []int32) string {
	key := make([]byte, 0, 2*len(gates))
	for _, gate := range gates {
		key = binary.AppendVarint(key, int64(gate))
	}
	return string(key)
}

// stateSet holds states, as the sets of flags that each position has been seen with.
type stateSet map[position][]flags

// hasBetter reports whether the set has a position with all of some flags, and maybe more.
func (s stateSet) hasBetter(at position, held flags) bool {
	return slices.ContainsFunc(s[at], held.within)
}

// hasWorse reports whether the set has a position with no other flags than these.
func (s stateSet) hasWorse(at position, held flags) bool {
	return slices.ContainsFunc(s[at], func(other flags) bool { return other.within(held) })
}

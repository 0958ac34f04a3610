package solve

import (
	"encoding/binary"
	"slices"

	"raysmith/pkg/engine/internal/nav"
	"raysmith/pkg/level"
)

// state is a moment of play: where the player is and what they have done.
type state struct {
	node  int32
	flags flags
	// walls holds the gate that each risky push wall is in.
	walls []int32

	// parent and via tell how a search got here.
	parent *state
	via    move
}

// Start is where a search begins.
type Start struct {
	Node int32
	// Keys holds the colours that the player has, and Done the entities that count as worked.
	Keys []string
	Done []int32
}

func (p *Puzzle) begin(start Start) *state {
	s := &state{node: start.Node, flags: p.given("", p.Intern(slices.Clone(start.Done)...), "")}
	for _, color := range start.Keys {
		if f, used := p.keyFlags[color]; used {
			s.flags = s.flags.with(f)
		}
	}
	s.flags = p.given(s.flags, p.Nodes[s.node].Gives, level.Key)
	for _, w := range p.walls {
		if w.place != none {
			s.walls = append(s.walls, w.Home)
		}
	}
	return s
}

// given adds the flags of some entities, or of those of them that are of one kind.
func (p *Puzzle) given(to flags, entities nav.List, only level.Kind) flags {
	for _, entity := range p.Members(entities) {
		if f, ok := p.flagOf[entity]; ok && (only == "" || p.Level.Entities[entity].Kind == only) {
			to = to.with(f)
		}
	}
	return to
}

// closedIn says which gates are closed in a state.
func (p *Puzzle) closedIn(s *state) []bool {
	closed := p.ClosedAtStart()
	for _, w := range p.walls {
		closed[w.Home] = w.place == none
	}
	for _, gate := range s.walls {
		closed[gate] = true
	}
	for f := range flag(min(len(p.effects), 8*len(s.flags))) {
		if s.flags.has(f) {
			p.effects[f].apply(closed)
		}
	}
	return closed
}

func (e *effect) apply(closed []bool) {
	for _, gate := range e.opens {
		closed[gate] = false
	}
	if e.closes != none {
		closed[e.closes] = true
	}
}

// after returns the state that a move leads to, given the flags held when it is
// made. It returns nil where the move can't be made, and false too where it ends in no known place.
func (p *Puzzle) after(s *state, held flags, m move, closed []bool) (next *state, ends bool) {
	next = &state{flags: held, walls: s.walls, parent: s, via: m}
	if w := p.wallAt(m.site); w != nil {
		stop := w.Home
		for _, gate := range w.Slides[p.Sites[m.site].Toward] {
			if closed[gate] {
				break
			}
			stop = gate
		}
		if s.walls[w.place] != w.Home || stop == w.Home {
			return nil, true
		}
		next.node, next.walls = m.to[0], slices.Clone(s.walls)
		next.walls[w.place] = stop
		return next, true
	}
	for _, node := range m.to {
		if p.Open(p.Nodes[node].Gates, closed) {
			next.node, next.flags = node, p.gained(held, m, node)
			return next, true
		}
	}
	return nil, false
}

// gained adds what a move that ends at a node gives on its way. To arrive by teleporter is to enter no cell.
func (p *Puzzle) gained(held flags, m move, node int32) flags {
	if m.site == none {
		return p.given(held, p.Nodes[node].Gives, "")
	}
	return p.given(p.given(held, p.Sites[m.site].Gives, ""), p.Nodes[node].Gives, level.Key)
}

// situation is a state apart from its flags.
type situation struct {
	zone  int32
	walls string
}

func situate(zone int32, walls []int32) situation {
	key := make([]byte, 0, 2*len(walls))
	for _, gate := range walls {
		key = binary.AppendUvarint(key, uint64(gate))
	}
	return situation{zone, string(key)}
}

// known holds sets of flags by situation.
type known map[situation][]flags

// covers reports whether a situation is known with all of some flags, and maybe more.
func (k known) covers(at situation, held flags) bool { return slices.ContainsFunc(k[at], held.within) }

// needsNoMore reports whether a situation is known with no other flags than these.
func (k known) needsNoMore(at situation, held flags) bool {
	return slices.ContainsFunc(k[at], func(other flags) bool { return other.within(held) })
}

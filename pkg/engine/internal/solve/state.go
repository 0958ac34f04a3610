package solve

import (
	"encoding/binary"
	"slices"

	"raysmith/pkg/engine/internal/arms"
	"raysmith/pkg/engine/internal/geom"
	"raysmith/pkg/engine/internal/logic"
	"raysmith/pkg/engine/internal/model"
)

// state is where the player is and what they have done.
type state struct {
	node   int32
	flags  flags
	config *config
	// walls holds the gate that each risky push wall is in.
	walls []int32
	// settled has a bit for each group of push walls that no longer matters, and work is what it cost to find that out.
	settled flags
	work    int
	// begins is set until the rules of the level's start have run. exit is what a rule has had the player leave by, or none.
	begins bool
	exit   int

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
	// Fetch lists the items that a plan must leave with, and Counters bounds the game's counters by then.
	Fetch    []arms.Item
	Counters map[string]Bounds
	// LeftAlone lists events that the player does not set off, of those that they are free to leave.
	LeftAlone []logic.Event

	// tooDeep is how many of the gates of harmful floors are closed, from the deepest up.
	tooDeep int32
}

// Bounds is the least and the most that a counter may be.
type Bounds struct{ Least, Most int }

// Start is where a search begins.
type Start struct {
	Node int32
	// Keys holds the colours that the player has, and Items what they have for a kill.
	Keys  []string
	Items []arms.Item
	// Counters holds the values of the game's counters.
	Counters map[string]int
	// Daring allows the leaps that a player might manage and the bot does not.
	Daring bool
	// Goal says which exits are tried.
	Goal Goal
	// Midway is set for a level that has been played for a while.
	Midway Midway
}

func (p *Puzzle) begin(start Start) *state {
	s := &state{node: start.Node, flags: p.flagsFor(start.Items), goal: &start.Goal, exit: none}
	s.begins = p.Model.Role(logic.Start) == model.Branching
	for _, color := range start.Keys {
		if f, used := p.keyFlags[color]; used {
			s.flags = s.flags.with(f)
		}
	}
	if start.Daring {
		s.flags = s.flags.with(p.daring)
	}
	s.flags = p.placedAt(s.flags, s.node)
	var values []int32
	for counter, name := range p.Rules.Counters {
		if p.Model.IsLasting(counter) && p.Model.Counts(counter) {
			values = p.configs.set(values, variable{counterBase, counter}, min(start.Counters[name], p.Model.Cap(counter)))
		}
	}
	s.config = p.configOf(values)
	for _, w := range p.walls.all {
		if w.index != none {
			s.walls = append(s.walls, w.Home)
		}
	}
	if start.Midway != nil {
		p.catchUp(s, start.Midway)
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
	closed := slices.Clone(p.atStart)
	for _, w := range p.walls.all {
		closed[w.Home] = w.index == none
	}
	for _, gate := range s.walls {
		closed[gate] = true
	}
	for f := range s.flags.all() {
		p.effects[f].apply(closed)
	}
	for _, gate := range s.config.opens {
		closed[gate] = false
	}
	for _, gate := range s.config.closes {
		closed[gate] = true
	}
	for i := range s.goal.tooDeep {
		closed[p.Deadly()-1-i] = true
	}
	for gate, least := range p.leastOf {
		closed[gate] = p.count(s.config.values, s.flags, least.Counter) < least.Amount
	}
	return closed
}

// position is a state apart from its flags.
type position struct {
	zone, config int32
	walls        string
	// phase is the exit that the player has left by, none while they play, or less as the level begins.
	phase int
}

// positionOf leaves out where the walls of a settled group are, since that makes no difference.
func (p *Puzzle) positionOf(s *state) position {
	at := position{zone: p.zoneOf[s.node], config: s.config.id, phase: s.exit - geom.Bit(s.begins)}
	if len(s.walls) == 0 {
		return at
	}
	walls := slices.Clone(s.walls)
	for id := range s.settled.all() {
		for _, w := range p.walls.groups[id].walls {
			walls[w.index] = none
		}
	}
	at.walls = encode(walls)
	return at
}

// encode turns some numbers into a key for a map.
func encode(numbers []int32) string {
	key := make([]byte, 0, 64)
	for _, n := range numbers {
		key = binary.AppendVarint(key, int64(n))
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

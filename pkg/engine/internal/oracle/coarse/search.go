// Package coarse is the independent search for levels with heights and rules. It tries every state of a
// small level, cell by cell, and shares no code with the engine: its rules are those of docs/format.md.
//
// A cell is too coarse to say whether a leap or a cut corner succeeds, so the search gives bounds. Each
// move has a Certainty, and so has each answer. The checker must lie between the bounds.
//
// It takes for granted what the generators Rooms, Terrain and Sequel of package sketch keep to:
//   - Things stand in the middles of their cells, one to a cell, and none on a platform. Triggers don't overlap.
//   - Props are pillars. Doors have walls on both sides, and no step beside them that is too high.
//   - NPCs stay where they are, unshoved, and the player's only weapon reaches no farther than the next cell.
//   - Only keys and switches are raised, no platform crushes, and no two platforms touch.
//   - There are no push walls and no thin walls, and at most 64 entities, 64 rules and 12 counters.
package coarse

import (
	"slices"

	"raysmith/pkg/level"
)

// Certainty is how well it is known that something can happen.
type Certainty int

// The certainties, in rising order.
const (
	// Never is for what no player can do.
	Never Certainty = iota
	// Maybe is for what the search can't rule out: any flight that gravity allows, a cut corner, a race with a platform.
	Maybe
	// Skilled is for what a player can do with good timing, such as a straight leap. A route need not use it, but a trap counts.
	Skilled
	// Surely is for what works every time, from the middle of one cell to that of another.
	Surely
)

// String returns the certainty in a word.
func (c Certainty) String() string { return [...]string{"never", "maybe", "skilled", "surely"}[c] }

// Result is what can happen in a game.
type Result struct {
	// Finish is how certain it is that some play reaches the end, and Trap that some play ends where none does.
	Finish, Trap Certainty
	// Unclear is set where there are too many states, a rule waits, or a door closes on the player.
	Unclear bool
}

const maxStates = 100_000

// link is a move to or from a state, given by its number.
type link struct {
	state     int
	certainty Certainty
}

// graph holds every state that the player may come to. The first stands for the time before the game begins.
type graph struct {
	states            []state
	numbers           map[state]int
	forward, backward [][]link
}

func (g *graph) add(from int, to state, certainty Certainty) {
	number, seen := g.numbers[to]
	if !seen {
		number = len(g.states)
		g.numbers[to] = number
		g.states = append(g.states, to)
		g.forward = append(g.forward, nil)
		g.backward = append(g.backward, nil)
	}
	g.forward[from] = append(g.forward[from], link{number, certainty})
	g.backward[number] = append(g.backward[number], link{from, certainty})
}

// spread returns, for each state, the certainty of the best chain of links to it from a source.
func spread(links [][]link, source int) []Certainty {
	best := make([]Certainty, len(links))
	best[source] = Surely
	for queue := []int{source}; len(queue) > 0; queue = queue[1:] {
		for _, next := range links[queue[0]] {
			if certainty := min(best[queue[0]], next.certainty); certainty > best[next.state] {
				best[next.state] = certainty
				queue = append(queue, next.state)
			}
		}
	}
	return best
}

// Search tries all play of a game in which the exits of each level lead to the start of the next.
func Search(game *level.Game, levels ...*level.Level) Result {
	const before, after = 0, 1
	ending := state{level: len(levels)}
	counters := countersOf(game, levels)
	var worlds []*world
	for _, l := range levels {
		worlds = append(worlds, newWorld(l, game.Jump, counters))
	}
	g := graph{states: []state{{}, ending}, numbers: map[state]int{ending: after}, forward: make([][]link, 2), backward: make([][]link, 2)}
	for _, s := range worlds[0].begin(state{}) {
		g.add(before, s, Surely)
	}
	for number := after + 1; number < len(g.states); number++ {
		if len(g.states) > maxStates {
			return Result{Unclear: true}
		}
		found := func(certainty Certainty, outcomes ...state) {
			for _, s := range outcomes {
				g.add(number, s, certainty)
			}
		}
		switch s := g.states[number]; {
		case !s.over:
			worlds[s.level].moves(s, found)
		case s.level+1 < len(worlds):
			found(Surely, worlds[s.level+1].begin(state{level: s.level + 1, counts: s.counts})...)
		default:
			found(Surely, ending)
		}
	}

	reached, escapes := spread(g.forward, before), spread(g.backward, after)
	result := Result{Finish: reached[after], Unclear: slices.ContainsFunc(worlds, func(w *world) bool { return w.unclear })}
	for number, s := range g.states {
		switch {
		case s.aloft || escapes[number] == Surely:
		case escapes[number] == Never:
			result.Trap = max(result.Trap, reached[number])
		default:
			result.Trap = max(result.Trap, Maybe)
		}
	}
	return result
}

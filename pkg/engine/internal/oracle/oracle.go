// Package oracle is the independent search that the tests hold the checker to. It tries every state
// of a small level, with a body that moves in small steps. It shares no code with the engine:
// its rules are those of docs/game.md. Each cell may hold one thing, in its middle, and NPCs must stand still.
package oracle

import (
	"image"
	"slices"

	"raysmith/pkg/level"
)

// state is a moment of play.
type state struct {
	// at is in steps.
	at image.Point
	// done has a bit for each entity that has been taken, opened, killed or pushed.
	done uint64
	// walls holds the cell of each push wall.
	walls [3]image.Point
	// armed is set once the player has the level's one pickup, which is a loaded gun.
	armed bool
}

func (s *state) has(entity int) bool { return s.done>>entity&1 != 0 }
func (s *state) mark(entity int)     { s.done |= 1 << entity }

// Entry is how a level is entered.
type Entry struct {
	// Marker is the id of the marker that the player starts at, or empty.
	Marker string
	Armed  bool
}

// Leaving is an exit, by its index, and whether the player has the gun there.
type Leaving struct {
	Exit  int
	Armed bool
}

// Result is all that can happen in a level.
type Result struct {
	Leavings []Leaving
	// Trap is set where some play gets out, and some play ends where none does.
	Trap bool
	// Unclear is set where play came to something that these rules leave open:
	// a teleporter whose marker is blocked, or a push wall that runs into an NPC.
	Unclear bool
}

// Weapons says how far the player's weapons do damage: Own that of the starting kit, and Gun that of the pickup.
type Weapons struct{ Own, Gun float64 }

// Search tries all play of a level. Exits for which usable is false lead nowhere.
func Search(l *level.Level, weapons Weapons, entry Entry, usable func(exit int) bool) Result {
	w := newWorld(l, weapons)
	states := []state{w.begin(entry)}
	ids := map[state]int{states[0]: 0}
	sources := [][]int{nil}
	var result Result
	var good []int
	for id := 0; id < len(states); id++ {
		after, leavings := w.next(states[id])
		for _, leaving := range leavings {
			if usable(leaving.Exit) {
				good = append(good, id)
				if !slices.Contains(result.Leavings, leaving) {
					result.Leavings = append(result.Leavings, leaving)
				}
			}
		}
		for _, s := range after {
			if _, seen := ids[s]; !seen {
				ids[s] = len(states)
				states = append(states, s)
				sources = append(sources, nil)
			}
			sources[ids[s]] = append(sources[ids[s]], id)
		}
	}
	result.Trap = len(good) > 0 && slices.Contains(leadTo(good, sources), false)
	result.Unclear = w.unclear
	return result
}

// leadTo marks the states from which one of some can be reached. sources lists, for each state, those that lead to it.
func leadTo(goals []int, sources [][]int) []bool {
	marked := make([]bool, len(sources))
	for ; len(goals) > 0; goals = goals[1:] {
		if id := goals[0]; !marked[id] {
			marked[id] = true
			goals = append(goals, sources[id]...)
		}
	}
	return marked
}

// Verdict is that on a level or a game.
type Verdict struct{ Finishable, Strands, Unclear bool }

// SearchGame tries all play of some levels, by file name, from the start of one of them.
func SearchGame(levels map[string]*level.Level, first string, weapons Weapons) (v Verdict) {
	type visit struct {
		name string
		Entry
	}
	visits := []visit{{name: first}}
	sources := [][]int{nil}
	var endings []int
	for id := 0; id < len(visits); id++ {
		l := levels[visits[id].name]
		usable := func(exit int) bool { return l.Entities[exit].To == "" || levels[l.Entities[exit].To] != nil }
		result := Search(l, weapons, visits[id].Entry, usable)
		v.Strands = v.Strands || result.Trap
		v.Unclear = v.Unclear || result.Unclear
		for _, leaving := range result.Leavings {
			exit := l.Entities[leaving.Exit]
			if exit.To == "" {
				endings = append(endings, id)
				continue
			}
			next := visit{exit.To, Entry{exit.At, leaving.Armed}}
			if !slices.Contains(visits, next) {
				visits = append(visits, next)
				sources = append(sources, nil)
			}
			to := slices.Index(visits, next)
			sources[to] = append(sources[to], id)
		}
	}
	alive := leadTo(endings, sources)
	v.Finishable = alive[0]
	v.Strands = v.Finishable && (v.Strands || slices.Contains(alive, false))
	return v
}

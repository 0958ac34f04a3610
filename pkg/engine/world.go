// Package engine is a level being played. A World advances 60 ticks a second,
// from one Input a tick and its own seeded random numbers, in fixed point, so
// that a level, a seed and the inputs replay exactly on any machine.
//
// A World only reads its level, and whatever draws a World only reads that.
// It is not safe for use by several goroutines while one of them changes it.
package engine

import (
	"cmp"
	"image"
	"math"
	"math/rand/v2"

	"raysmith/pkg/level"
)

// TicksPerSecond is how often Step should be called.
const TicksPerSecond = 60

// RulesVersion rises whenever the same level, seed and inputs would play differently.
const RulesVersion = 1

// ticks converts a time in seconds.
func ticks(seconds float64) int { return int(math.Round(seconds * TicksPerSecond)) }

// World is a running copy of a level.
type World struct {
	Player Player

	level   *level.Level
	library *level.Library
	options Options
	skill   skill

	tick    int
	random  rand.PCG
	events  []Event
	outcome Outcome
	exit    *level.Entity

	terrain
	population
	paths pathfinder
}

// New starts a level. The World keeps l, and expects to be told of changes to
// it through CellsEdited and ObjectsEdited. A level with problems plays as well as it can.
func New(l *level.Level, library *level.Library, options Options) *World {
	options.Difficulty = cmp.Or(options.Difficulty, "normal")
	w := &World{level: l, library: library, options: options, skill: skillAt(options.Difficulty), outcome: Playing}
	w.random.Seed(options.Seed, options.Seed)
	w.build(l)
	w.heads = make([]*Thing, len(l.Walls.Cells))
	w.ObjectsEdited(library)
	w.spawnPlayer()
	return w
}

// Options returns what the World was started with.
func (w *World) Options() Options { return w.options }

// Outcome says whether the level is over, and how.
func (w *World) Outcome() Outcome { return w.outcome }

// Exit returns the exit that the player left by, or nil.
func (w *World) Exit() *level.Entity { return w.exit }

// roll returns a random number from 0 up to n.
func (w *World) roll(n int) int { return int(w.random.Uint64() % uint64(n)) }

// stray returns a random turn of at most so much to either side.
func (w *World) stray(most Angle) Angle { return Angle(w.roll(2*int(most)+1)) - most }

// Level returns the level that is being played.
func (w *World) Level() *level.Level { return w.level }

// Library returns the meaning of the level's names.
func (w *World) Library() *level.Library { return w.library }

// Tick is how many steps have been made.
func (w *World) Tick() int { return w.tick }

// Step advances the world by one tick. It goes on round a dead player, and stands still after an exit.
func (w *World) Step(in Input) {
	if w.events = w.events[:0]; w.exit != nil {
		return
	}
	w.tick++
	if w.outcome == Playing {
		w.act(in)
	}
	w.moveDoors()
	w.moveSlide()
	w.spreadChase()
	for _, n := range w.npcs {
		w.think(n)
	}
	w.moveMissiles()
}

// CellsEdited reads the walls and faces of some cells from the level again. Its
// cost follows the rectangle, not the level. The level's size must be the same.
func (w *World) CellsEdited(cells image.Rectangle) {
	cells = cells.Intersect(w.bounds)
	w.readCells(w.level, cells)
	w.paths.forget()
	around := cells.Inset(-1).Intersect(w.bounds)
	for y := around.Min.Y; y < around.Max.Y; y++ {
		for x := around.Min.X; x < around.Max.X; x++ {
			if d := w.DoorAt(image.Pt(x, y)); d != nil {
				w.alignDoor(d)
			}
		}
	}
}

// ObjectsEdited reads the level's segments and entities again, with the given
// library. Doors and things start afresh; the player stays.
func (w *World) ObjectsEdited(library *level.Library) {
	w.library = library
	w.readSegments(w.level.Segments)
	w.readDoors(w.level.Entities)
	w.paths.forget()
	w.populate()
}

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

	"raysmith/pkg/level"
)

// TicksPerSecond is how often Step should be called.
const TicksPerSecond = 60

// Options says how to start a World. The zero value is normal play.
type Options struct {
	Seed uint64
	// Difficulty is one of level.Difficulties; empty means "normal".
	Difficulty string
	// Everything includes the entities of every difficulty, as an editor shows them.
	Everything bool
}

// World is a running copy of a level.
type World struct {
	Player Player

	level   *level.Level
	library *level.Library
	options Options
	tick    int

	terrain
	population
}

// New starts a level. The World keeps l, and expects to be told of changes to
// it through CellsEdited and ObjectsEdited. A level with problems plays as well as it can.
func New(l *level.Level, library *level.Library, options Options) *World {
	options.Difficulty = cmp.Or(options.Difficulty, "normal")
	w := &World{level: l, library: library, options: options}
	w.terrain.build(l)
	w.population.heads = make([]int32, len(l.Walls.Cells))
	w.ObjectsEdited(library)
	w.spawnPlayer()
	return w
}

// Level returns the level that is being played.
func (w *World) Level() *level.Level { return w.level }

// Library returns the meaning of the level's names.
func (w *World) Library() *level.Library { return w.library }

// Tick is how many steps have been made.
func (w *World) Tick() int { return w.tick }

// Step advances the world by one tick.
func (w *World) Step(in Input) {
	w.tick++
	w.movePlayer(in)
}

// CellsEdited reads the walls and faces of some cells from the level again. Its
// cost follows the rectangle, not the level. The level's size must be the same.
func (w *World) CellsEdited(cells image.Rectangle) {
	cells = cells.Intersect(w.bounds)
	w.readCells(w.level, cells)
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
	w.populate()
}

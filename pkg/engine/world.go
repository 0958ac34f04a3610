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

	"raysmith/pkg/engine/internal/chase"
	"raysmith/pkg/engine/internal/logic"
	"raysmith/pkg/engine/internal/space"
	"raysmith/pkg/level"
)

// TicksPerSecond is how often Step should be called.
const TicksPerSecond = space.TicksPerSecond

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
	random  dice
	events  []Event
	outcome Outcome
	exit    *level.Entity

	space *space.Space
	// view is the space as it is now.
	view  space.View
	paths *chase.Paths
	rules rulebook
	mood  mood

	things    population
	missiles  missiles
	flashes   []flash
	fuses     []fuse
	platforms []*platform
	// pushed remembers which way each wall went, so that it can go there again after a live edit.
	pushed []push
}

// New starts a level. The World keeps l, and expects to be told of changes to
// it through CellsEdited and ObjectsEdited. A level with problems plays as well as it can.
func New(l *level.Level, library *level.Library, options Options) *World {
	options.Difficulty = cmp.Or(options.Difficulty, "normal")
	w := &World{level: l, options: options, skill: skillAt(options.Difficulty), outcome: Playing}
	w.random.Seed(options.Seed, options.Seed)
	w.space = space.New(l)
	w.view = w.space.View()
	w.paths = chase.New(w.space)
	w.things = newPopulation(l.Bounds())
	w.missiles.world = w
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

// Level returns the level that is being played.
func (w *World) Level() *level.Level { return w.level }

// Library returns the meaning of the level's names.
func (w *World) Library() *level.Library { return w.library }

// Tick is how many steps have been made.
func (w *World) Tick() int { return w.tick }

// Step advances the world by one tick. It goes on round a dead player, and stands still after an exit.
// While a dialogue shows, it makes a tick only for an input that answers it, and nothing else moves in that.
func (w *World) Step(in Input) {
	w.events = w.events[:0]
	if w.exit != nil || w.Waits(in) {
		return
	}
	w.tick++
	if d, showing := w.Dialogue(); showing {
		w.answer(d, int(in.Choice))
		return
	}
	if w.tick == 1 {
		w.beginRules()
	}
	if w.outcome == Playing {
		w.act(in)
		w.runTimers()
	}
	w.admitArrivals()
	w.space.MoveDoors(w.tick, w.occupied, w.soundDoor)
	if w.space.MoveSlide() {
		w.paths.Forget()
	}
	for _, p := range w.platforms {
		p.step(w)
	}
	w.paths.Spread(w.tick, w.Player.Pos)
	for _, n := range w.things.npcs {
		n.think()
	}
	w.missiles.move()
	w.burnFuses()
}

// CellsEdited reads the walls, faces and heights of some cells from the level again. Its
// cost follows the rectangle, not the level. The level's size must be the same.
func (w *World) CellsEdited(cells image.Rectangle) {
	hadHeights := w.HasHeights()
	w.space.ReadCells(w.level, cells)
	if hadHeights || w.HasHeights() {
		w.settleThings(cells)
	}
	w.paths.Forget()
}

// ObjectsEdited reads the level's segments and entities again, with the given
// library. Doors and things start afresh; the player stays.
func (w *World) ObjectsEdited(library *level.Library) {
	w.library = library
	w.space.ReadObjects(w.level, library)
	w.paths.Forget()
	w.missiles.clear()
	w.fuses = nil
	w.pushed = nil
	w.platforms = newPlatforms(w.space)
	w.rules = newRulebook(logic.Compile(w.level, library, logic.NewNames(w.level.Entities, nil)))
	w.things.fill(w)
	if !w.has(idsIgnoreOptions) {
		w.rules = newRulebook(logic.Compile(w.level, library, logic.NewNames(w.level.Entities, w.things.has)))
	}
	if len(w.level.Rules) == 0 {
		w.killLeftOut() // at once, since no rule needs the player for it
	}
}

// dice is the world's random numbers.
type dice struct{ rand.PCG }

// roll returns a number from 0 up to n.
func (d *dice) roll(n int) int { return int(d.Uint64() % uint64(n)) }

// stray returns a turn of at most so much to either side.
func (d *dice) stray(most Angle) Angle { return Angle(d.roll(2*int(most)+1)) - most }

package play

import (
	"reflect"
	"slices"

	"raysmith/pkg/engine"
	"raysmith/pkg/engine/playtest"
)

// Attempt is one try at one level.
type Attempt struct {
	*Stage
	World *engine.World
	// Before is where the player stood a tick ago, to draw the frames between two ticks.
	Before engine.Vec
	// EyeBefore is the height of their eye then.
	EyeBefore engine.Fixed
	// Walked is how many cells the player has covered.
	Walked float64
	// Aloft eases from 0 on the ground to 1 in the air.
	Aloft    float64
	Explored Explored
	Cues     Cues

	recorder *playtest.Recorder
	latest   map[engine.EventKind]Moment
	recent   []Moment
}

// recentTicks is how far back Recent reaches.
const recentTicks = 5 * engine.TicksPerSecond

// aloftTicks is how long Aloft takes to change.
const aloftTicks = 6

// Moment is an event and its tick.
type Moment struct {
	engine.Event
	Tick int
	// From is the direction in which it lay from the player.
	From engine.Angle
}

// Start begins an attempt.
func Start(stage *Stage, options engine.Options) *Attempt {
	w := engine.New(stage.Level, stage.Library, options)
	a := &Attempt{Stage: stage, World: w, recorder: playtest.NewRecorder(w, stage.Name),
		latest: map[engine.EventKind]Moment{}}
	a.Cues.played = map[engine.Vec]bool{}
	a.Cues.survey(w.Level())
	a.markPlace()
	a.Explored.survey(w)
	return a
}

// markPlace makes the player's place the one that the next frames move on from.
func (a *Attempt) markPlace() {
	a.Before = a.World.Player.Pos
	a.EyeBefore = a.World.Player.Eye()
}

// Step plays one tick, and returns its events.
func (a *Attempt) Step(in engine.Input) []engine.Event {
	a.advance(in)
	if a.World.Tick()%surveyTicks == 0 {
		a.Explored.survey(a.World)
	}
	return a.World.Events()
}

// advance is Step without the survey, which costs more than the tick.
func (a *Attempt) advance(in engine.Input) {
	w := a.World
	a.markPlace()
	a.recorder.Step(in)
	a.recent = a.Recent(recentTicks / engine.TicksPerSecond)
	for _, e := range w.Events() {
		if e.Kind == engine.Sounded {
			continue
		}
		m := Moment{e, w.Tick(), e.Pos.Sub(w.Player.Pos).Angle()}
		a.latest[e.Kind] = m
		a.recent = append(a.recent, m)
		if e.Kind == engine.Teleported {
			a.markPlace()
		}
	}
	covered := w.Player.Pos.Sub(a.Before).Len().Float()
	a.Walked += covered
	a.Cues.step(w, covered)
	if w.Player.Airborne() {
		a.Aloft = min(1, a.Aloft+1.0/aloftTicks)
	} else {
		a.Aloft = max(0, a.Aloft-1.0/aloftTicks)
	}
}

// Latest returns the last event of a kind, and how much of a time it has left: from 1 as it happens down to 0.
func (a *Attempt) Latest(kind engine.EventKind, seconds float64) (Moment, float64) {
	m, ok := a.latest[kind]
	if !ok {
		return m, 0
	}
	return m, max(0, 1-float64(a.World.Tick()-m.Tick)/engine.TicksPerSecond/seconds)
}

// Recent returns the events of the last few seconds, oldest first, without those that are only sounds.
func (a *Attempt) Recent(seconds float64) []Moment {
	from := a.World.Tick() - int(seconds*engine.TicksPerSecond)
	first, _ := slices.BinarySearchFunc(a.recent, from, func(m Moment, tick int) int { return m.Tick - tick })
	return a.recent[first:]
}

// Reload goes on in a new state of the level. One that differs in no rule, such
// as a file saved without a change, leaves the recording fit to replay.
func (a *Attempt) Reload(stage *Stage) {
	if a.World.Exit() == nil && !a.sameAs(stage) {
		a.World = a.World.Reloaded(stage.Level, stage.Library)
		a.recorder.Continue(a.World)
		a.Cues.survey(stage.Level)
		a.markPlace()
		a.Explored.survey(a.World)
	}
	a.Stage = stage
}

func (a *Attempt) sameAs(stage *Stage) bool {
	return slices.Equal(a.Level.Walls.Cells, stage.Level.Walls.Cells) && // a quick answer for most edits
		reflect.DeepEqual(a.Level, stage.Level) && reflect.DeepEqual(a.Library.Game(), stage.Library.Game())
}

// Recording returns the attempt so far.
func (a *Attempt) Recording() *playtest.Recording { return a.recorder.Recording() }

// Onward returns how the level after the exit starts.
func (a *Attempt) Onward() engine.Options {
	options := a.World.Options()
	options.Start = nil
	options.Arrive = a.World.Exit().At
	options.Inventory = a.World.Player.Clone()
	return options
}

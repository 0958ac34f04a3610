package playtest

import (
	"math"

	"raysmith/pkg/engine"
)

const sampleTicks = engine.TicksPerSecond / 10

// Recorder steps a World and keeps a Recording of it.
type Recorder struct {
	world     *engine.World
	recording Recording
}

// NewRecorder starts to record a World that has made no step. name is its level's file name.
func NewRecorder(w *engine.World, name string) *Recorder {
	options := w.Options()
	options.Rules = w.RulesVersion()
	options.Jump = w.CanJump()
	options.Start = new(w.Player.Place())
	options.Inventory = w.Player.Clone()
	r := &Recorder{w, Recording{Version: Version, Rules: options.Rules, Level: name, Hash: Hash(w.Level()), Options: options}}
	r.sample(false)
	return r
}

// Step steps the World. What happens after the level's outcome is not recorded, nor the time that a dialogue waits.
func (r *Recorder) Step(in engine.Input) {
	w, rec := r.world, &r.recording
	over := w.Outcome() != engine.Playing || w.Waits(in)
	before := w.Player.Place()
	if !w.CanJump() {
		in.Buttons &^= engine.Jump // so that the replay is the same once the game allows it
	}
	w.Step(in)
	if over {
		return
	}
	if last := len(rec.Runs) - 1; last >= 0 && rec.Runs[last].Input == in {
		rec.Runs[last].Ticks++
	} else {
		rec.Runs = append(rec.Runs, Run{1, in})
	}
	for _, e := range w.Events() {
		if e.Kind == engine.Teleported {
			rec.Trail = append(rec.Trail, Sample{Tick: w.Tick() - 1, Place: rounded(before)})
			r.sample(true)
		}
		r.mark(e)
	}
	if w.Outcome() != engine.Playing {
		r.conclude()
	} else if w.Tick()%sampleTicks == 0 {
		r.sample(false)
	}
}

// Continue goes on in the World that a live edit has made.
func (r *Recorder) Continue(w *engine.World) {
	r.recording.Edited = r.recording.Edited || r.world.Outcome() == engine.Playing
	r.world = w
}

// Recording returns what has been recorded so far.
func (r *Recorder) Recording() *Recording {
	if r.recording.Outcome == "" || r.recording.Outcome == engine.Playing {
		r.conclude()
	}
	rec := r.recording
	rec.Version = rec.lowestVersion()
	rec.Runs = append([]Run(nil), rec.Runs...) // the last one may yet grow
	return &rec
}

func (r *Recorder) conclude() {
	r.sample(false)
	r.recording.Ticks = r.world.Tick()
	r.recording.Outcome = r.world.Outcome()
	r.recording.Digest = r.world.Digest()
}

func (r *Recorder) sample(jump bool) {
	trail, at := r.recording.Trail, rounded(r.world.Player.Place())
	if jump || len(trail) == 0 || trail[len(trail)-1].Place != at {
		r.recording.Trail = append(trail, Sample{r.world.Tick(), at, jump})
	}
}

func (r *Recorder) mark(e engine.Event) {
	at := rounded(r.world.Player.Place())
	switch e.Kind {
	case engine.Sounded, engine.Fired, engine.Struck:
		return
	case engine.Killed, engine.Broke, engine.Exploded:
		at = rounded(engine.Place{X: e.Pos.X.Float(), Y: e.Pos.Y.Float()})
	}
	r.recording.Marks = append(r.recording.Marks, Mark{r.world.Tick(), e.Kind, at.X, at.Y, e.Text, e.Amount})
}

// rounded keeps a file short.
func rounded(p engine.Place) engine.Place {
	return engine.Place{X: math.Round(p.X*100) / 100, Y: math.Round(p.Y*100) / 100, Angle: math.Round(p.Angle)}
}

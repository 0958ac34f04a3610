package play

import (
	"cmp"
	"image"
	"slices"

	"raysmith/pkg/engine"
	"raysmith/pkg/engine/playtest"
	"raysmith/pkg/level"
)

// Run is a level that runs inside the editor, round an onlooker whom nobody notices.
type Run struct {
	World *engine.World
	// owed is the time that has passed but is less than a tick.
	owed float64
}

// NewRun starts a level, which nothing else may change.
func NewRun(l *level.Level, library *level.Library, difficulty string) *Run {
	return &Run{World: engine.New(l, library, engine.Options{Difficulty: difficulty, AllKeys: true, Invulnerable: true, Unnoticed: true})}
}

// Edited goes on in another state of the level.
func (r *Run) Edited(l *level.Level, library *level.Library) { r.World = r.World.Reloaded(l, library) }

// Advance lets time pass. Doors open as the onlooker comes up to them, and push walls give way to their touch.
func (r *Run) Advance(seconds float64, onlooker engine.Place) {
	w := r.World
	for r.owed += seconds * engine.TicksPerSecond; r.owed >= 1; r.owed-- {
		w.Player.Pos, w.Player.Angle = engine.At(onlooker.Point()), engine.Degrees(onlooker.Angle)
		var in engine.Input
		from := w.Player.Pos
		hit := w.Trace(from, from.Add(w.Player.Angle.Dir().Scale(engine.UseReach)), engine.Shot)
		if touches := hit.At.Sub(from).Len() < engine.One/3; w.Tick()%2 == 0 && (hit.By == engine.HasDoor || hit.By == engine.HasWall && touches) {
			in.Buttons = engine.Use
		}
		if _, talking := w.Dialogue(); talking {
			in.Choice = 1 // nobody is there to read it
		}
		w.Step(in)
	}
}

// Replay shows a recording at any of its ticks.
type Replay struct {
	*playtest.Recording
	// World is nil where the recording does not fit the level. Misfit then says why, and only its trail is followed.
	World  *engine.World
	Misfit error

	inputs []engine.Input
	time   float64
}

// NewReplay starts a recording on a level, which nothing else may change. It plays it through once, to see that it ends as recorded.
func NewReplay(recording *playtest.Recording, l *level.Level, library *level.Library) *Replay {
	r := &Replay{Recording: recording}
	if _, r.Misfit = recording.Replay(l, library); r.Misfit == nil {
		r.World, r.inputs = engine.New(l, library, recording.Options), slices.Collect(recording.Inputs())
	}
	return r
}

// Seconds returns how far it has come, and its whole length.
func (r *Replay) Seconds() (now, length float64) {
	return r.time, float64(r.Ticks) / engine.TicksPerSecond
}

// Seek goes to a time. To go back it plays from the start again.
func (r *Replay) Seek(seconds float64) {
	_, length := r.Seconds()
	if r.time = max(0, min(seconds, length)); r.World == nil {
		return
	}
	tick := min(int(r.time*engine.TicksPerSecond+0.5), len(r.inputs))
	if tick < r.World.Tick() {
		r.World = engine.New(r.World.Level(), r.World.Library(), r.Options)
	}
	for _, in := range r.inputs[r.World.Tick():tick] {
		r.World.Step(in)
	}
}

// Place is where the player is now.
func (r *Replay) Place() engine.Place {
	if r.World != nil {
		return r.World.Player.Place()
	}
	if len(r.Trail) == 0 {
		return engine.Place{}
	}
	tick := r.time * engine.TicksPerSecond
	next, _ := slices.BinarySearchFunc(r.Trail, tick, func(s playtest.Sample, tick float64) int { return cmp.Compare(float64(s.Tick), tick) })
	a, b := r.Trail[max(0, next-1)], r.Trail[min(next, len(r.Trail)-1)]
	if b.Jump || b.Tick <= a.Tick {
		return b.Place
	}
	share := (tick - float64(a.Tick)) / float64(b.Tick-a.Tick)
	turn := float64(int16(engine.Degrees(b.Angle)-engine.Degrees(a.Angle))) * 360 / (1 << 16)
	return engine.Place{X: a.X + (b.X-a.X)*share, Y: a.Y + (b.Y-a.Y)*share, Angle: a.Angle + turn*share}
}

// Heat returns the time that some recordings spent in each cell, as a share of that in the cell where they spent most.
func Heat(recordings []*playtest.Recording) map[image.Point]float64 {
	const longestStay = 2 * engine.TicksPerSecond // a player who has left the keyboard must not outshine the rest
	heat, most := map[image.Point]float64{}, 1.0
	for _, r := range recordings {
		for i := 1; i < len(r.Trail); i++ {
			cell := r.Trail[i-1].Point().Cell()
			heat[cell] += float64(max(0, min(r.Trail[i].Tick-r.Trail[i-1].Tick, longestStay)))
			most = max(most, heat[cell])
		}
	}
	for cell := range heat {
		heat[cell] /= most
	}
	return heat
}

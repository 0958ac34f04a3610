package play

import (
	"errors"
	"math/rand/v2"
	"testing"

	"github.com/go-json-experiment/json"

	"raysmith/pkg/engine"
	"raysmith/pkg/level"
)

// roam plays a level of the built-in game as a restless player with a mouse would.
func roam(t testing.TB, name string, ticks int) *Attempt {
	source, err := Builtin()
	if err != nil {
		t.Fatal(err)
	}
	stage, err := source.Load(name)
	if err != nil {
		t.Fatal(err)
	}
	for i := range stage.Level.Entities {
		if e := &stage.Level.Entities[i]; e.Kind == level.Exit { // so that play lasts
			e.Kind = level.Marker
		}
	}
	a := Start(stage, engine.Options{Seed: 1<<63 + 1, Difficulty: "hard", Invulnerable: true, AllKeys: true})
	wander(a, ticks)
	return a
}

func wander(a *Attempt, ticks int) {
	random := rand.New(rand.NewPCG(1, 2))
	var in engine.Input
	for i := range ticks {
		if i%30 == 0 {
			in = engine.Input{Forward: 127, Strafe: int8(127 * (random.IntN(3) - 1)), Buttons: engine.Buttons(random.IntN(8)), Choice: 1}
		}
		in.Turn = int16(22 * (random.IntN(61) - 30))
		in.Look = int16(22 * (random.IntN(5) - 2))
		a.Step(in)
	}
}

func restored(t testing.TB, stage *Stage, save *Save) *Attempt {
	r, err := Restore(stage, save)
	for done := false; err == nil && !done; {
		done, err = r.Advance(60)
	}
	if err != nil || r.Share() != 1 {
		t.Fatal(err)
	}
	return r.Attempt
}

func builtinLevels() []string {
	source, _ := Builtin()
	return level.FileNames(source.files)
}

func TestARestoredAttemptPlaysOnAsTheOriginalDoes(t *testing.T) {
	for _, name := range builtinLevels() {
		a := roam(t, name, 2000)
		save, err := a.Save()
		if err != nil {
			t.Fatal(err)
		}
		b := restored(t, a.Stage, save)
		wander(a, 1000)
		wander(b, 1000)
		if a.World.Digest() != b.World.Digest() || a.Explored.Bounds != b.Explored.Bounds {
			t.Errorf("%s went on differently", name)
		}
	}
}

// BenchmarkLoad restores twenty minutes of play. save-kB is the size of its inputs and map.
func BenchmarkLoad(b *testing.B) {
	for _, name := range builtinLevels() {
		b.Run(name, func(b *testing.B) {
			a := roam(b, name, 20*60*engine.TicksPerSecond)
			save, _ := a.Save()
			for b.Loop() {
				restored(b, a.Stage, save)
			}
			b.ReportMetric(float64(len(save.Inputs)+len(save.Explored))/1000, "save-kB")
			b.ReportMetric(float64(len(a.World.Characters())), "NPCs")
			b.ReportMetric(float64(save.Ticks), "ticks")
		})
	}
}

func BenchmarkSave(b *testing.B) {
	a := roam(b, builtinLevels()[0], 20*60*engine.TicksPerSecond)
	for b.Loop() {
		_, _ = a.Save()
	}
}

// A damaged save is refused, or restores the very moment that it names.
func FuzzSave(f *testing.F) {
	a := roam(f, builtinLevels()[0], 40)
	save, err := a.Save()
	if err != nil {
		f.Fatal(err)
	}
	inputs, _ := inflate(save.Inputs, save.Ticks*inputBytes)
	save.Options.Start = &engine.Place{X: 3, Y: 4}
	save.Options.Inventory = engine.StartingInventory(a.Library)
	options, _ := json.Marshal(save.Options)
	f.Add(options, inputs, a.Explored.cells, save.Ticks, save.Rules)
	f.Fuzz(func(t *testing.T, options, inputs, explored []byte, ticks, rules int) {
		damaged := Save{Hash: save.Hash, Digest: save.Digest, Rules: rules, Ticks: ticks % 1000, Inputs: deflate(inputs), Explored: deflate(explored)}
		if json.Unmarshal(options, &damaged.Options) != nil {
			return
		}
		r, err := Restore(a.Stage, &damaged)
		for done := false; err == nil && !done; {
			done, err = r.Advance(60)
		}
		if err == nil && r.World.Digest() != save.Digest || err != nil && !errors.Is(err, ErrChanged) && !errors.Is(err, ErrDamaged) {
			t.Errorf("restored another moment, or failed with %v", err)
		}
	})
}

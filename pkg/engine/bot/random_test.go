package bot

import (
	"flag"
	"math/rand/v2"
	"testing"

	"raysmith/pkg/engine"
	"raysmith/pkg/engine/check"
	"raysmith/pkg/engine/internal/sketch"
	"raysmith/pkg/level"
)

var levels = flag.Int("levels", 600, "how many finishable random levels the bot plays")

func TestFinishesWhatTheCheckerCallsFinishable(t *testing.T) {
	seen := map[engine.EventKind]int{}
	for seed, played := uint64(0), 0; played < *levels; seed++ {
		r := rand.New(rand.NewPCG(seed, 7))
		l := sketch.Rough(r)
		if seed%3 == 0 {
			l = sketch.Draw(sketch.Puzzle(r, 5+r.IntN(8), 5+r.IntN(8)), sketch.PuzzleLegend)
		}
		report, err := new(check.Checker).Run(t.Context(), check.Subject{Level: l, Library: level.NewLibrary(l, nil, nil)})
		if err != nil {
			t.Fatal(err)
		}
		// Most of the levels that are a plain walk would prove little.
		if report.Verdict != check.Finishable || len(report.Route) == 1 && seed%5 != 0 {
			continue
		}
		played++
		result := playLevel(t, l, engine.Options{Seed: seed})
		if !result.Finished {
			t.Errorf("seed %d: %v, at %v", seed, result, result.At)
		}
		for _, mark := range result.Recording.Marks {
			seen[mark.Kind]++
		}
	}
	for _, kind := range []engine.EventKind{engine.FoundKey, engine.Switched, engine.FoundSecret, engine.Teleported} {
		if seen[kind] < *levels/30 {
			t.Errorf("only %d plays came to a %q", seen[kind], kind)
		}
	}
}

// In this level it takes a key at full speed, a step away from a teleporter.
func TestItsMomentumCarriesItIntoNoTeleporter(t *testing.T) {
	if r := playLevel(t, sketch.Rough(rand.New(rand.NewPCG(24323, 7))), engine.Options{}); !r.Finished {
		t.Error(r)
	}
}

package bot

import (
	"cmp"
	"io/fs"
	"testing"

	"raysmith/assets"
	"raysmith/pkg/engine"
	"raysmith/pkg/engine/check"
	"raysmith/pkg/level"
)

// sampleGame returns the shipped levels in the order in which they are played.
func sampleGame(t testing.TB) (levels []check.Subject) {
	folder, err := fs.Sub(assets.FS, "levels")
	if err != nil {
		t.Fatal(err)
	}
	game, err := level.LoadGame(folder)
	if err != nil {
		t.Fatal(err)
	}
	for name := game.First; name != ""; {
		l, err := level.Load(folder, name)
		if err != nil {
			t.Fatal(err)
		}
		levels = append(levels, check.Subject{Level: l, Library: level.NewLibrary(l, game, folder), Folder: folder, Name: name})
		for _, e := range l.Entities {
			if e.Kind == level.Exit && !e.Back {
				name = e.To
			}
		}
	}
	if len(levels) != 3 {
		t.Fatalf("the sample game has %d levels", len(levels))
	}
	return levels
}

func TestTheCheckerFindsNothingInTheSampleGame(t *testing.T) {
	for _, s := range sampleGame(t) {
		if report, err := new(check.Checker).Run(t.Context(), s); err != nil || report.Verdict != check.Finishable || len(report.Problems) > 0 {
			t.Errorf("%s: %+v, %v", s.Name, report.Problems, err)
		}
	}
}

func TestFinishesTheSampleGame(t *testing.T) {
	onward := engine.Options{Seed: 1}
	for _, s := range sampleGame(t) {
		player := New(s.Level, s.Library, s.Name)
		if alone, err := player.Play(t.Context(), engine.Options{Seed: 1}); err != nil || !alone.Finished {
			t.Errorf("%s by itself: %v, %v", s.Name, alone, err)
		}
		r, err := player.Play(t.Context(), onward)
		if err != nil || !r.Finished {
			t.Fatalf("%s: %v, %v", s.Name, r, err)
		}
		onward.Arrive, onward.Inventory = r.Exit.At, r.Inventory
	}
}

func TestTheSampleGameUsesEveryKindAndBehaviour(t *testing.T) {
	used := map[string]bool{}
	for _, s := range sampleGame(t) {
		for _, e := range s.Level.Entities {
			used[string(e.Kind)], used[e.Behavior], used[e.Lock] = true, true, true
			if e.Kind == level.NPC && e.Behavior == "" {
				used[cmp.Or(s.Library.NPC(e.TypeName()).Behavior, "stand")] = true
			}
		}
	}
	wanted := append(level.Behaviors(), append(level.KeyColors(), level.SwitchLock)...)
	for _, info := range level.Catalogue() {
		if info.Since <= 1 { // the sample is a game of version 1
			wanted = append(wanted, string(info.Kind))
		}
	}
	for _, word := range wanted {
		if !used[word] {
			t.Errorf("no level has a %q", word)
		}
	}
}

// BenchmarkSampleGame includes the survey and the search, which a Player makes once.
func BenchmarkSampleGame(b *testing.B) {
	for _, s := range sampleGame(b) {
		b.Run(s.Name, func(b *testing.B) {
			ticks := 0
			for b.Loop() {
				r, err := New(s.Level, s.Library, s.Name).Play(b.Context(), engine.Options{Seed: 1})
				if err != nil {
					b.Fatal(err)
				}
				ticks += r.Ticks
			}
			b.ReportMetric(float64(ticks)/engine.TicksPerSecond/b.Elapsed().Seconds(), "×realtime")
		})
	}
}

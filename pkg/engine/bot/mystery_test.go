package bot

import (
	"slices"
	"testing"

	"raysmith/assets/mystery"
	"raysmith/pkg/engine"
	"raysmith/pkg/engine/check"
	"raysmith/pkg/level"
)

var mysteryLevels = []string{"quay.json", "caves.json", "lighthouse.json"}

func mysteryLevel(t *testing.T, name string) check.Subject {
	t.Helper()
	folder := mystery.Folder()
	game, err := level.LoadGame(folder)
	if err != nil {
		t.Fatal(err)
	}
	l, err := level.Load(folder, name)
	if err != nil {
		t.Fatal(err)
	}
	return check.Subject{Level: l, Library: level.NewLibrary(l, game, folder), Folder: folder, Name: name, WholeGame: true}
}

func TestTheCheckerFindsNothingInTheMystery(t *testing.T) {
	t.Parallel()
	checker := new(check.Checker)
	for _, name := range mysteryLevels {
		s := mysteryLevel(t, name)
		report, err := checker.Run(t.Context(), s)
		if err != nil {
			t.Fatal(err)
		}
		if report.Verdict != check.Finishable || len(report.Problems) > 0 || report.Game.Verdict != check.Finishable || len(report.Game.Problems) > 0 {
			t.Errorf("%s is %v, with %+v; the game is %v, with %+v", name, report.Verdict, report.Problems, report.Game.Verdict, report.Game.Problems)
		}
		if s.Level.FloorHeights.Cells == nil || len(s.Level.Rules) == 0 {
			t.Errorf("%s lacks heights or rules", name)
		}
	}
}

// playMystery has the bot play from the beginning to the exit of an id, leaving each level before with some counters.
func playMystery(t *testing.T, ending string, counters ...map[string]check.Bounds) *Result {
	t.Helper()
	options := engine.Options{Seed: 1}
	var result *Result
	for i, name := range mysteryLevels {
		s := mysteryLevel(t, name)
		visit := check.Visit{Exit: slices.IndexFunc(s.Level.Entities, func(e level.Entity) bool {
			return e.Kind == level.Exit && (e.To != "" || e.ID == ending)
		})}
		if i < len(counters) {
			visit.Counters = counters[i]
		}
		var err error
		result, err = New(s.Level, s.Library, name).Follow(t.Context(), options, visit)
		if err != nil {
			t.Fatal(err)
		}
		if !result.Finished {
			return result
		}
		if len(result.Inventory.Weapons) > 0 {
			t.Errorf("the player leaves %s with %v", name, result.Inventory.Weapons)
		}
		options.Inventory = result.Inventory
	}
	return result
}

func TestReachesEachEndingOfTheMystery(t *testing.T) {
	t.Parallel()
	with := func(item string) map[string]check.Bounds {
		return map[string]check.Bounds{item: {Least: 1, Most: level.MaxCount}}
	}
	refused := map[string]check.Bounds{"letter": {}}
	if r := playMystery(t, "by-the-lamp", refused); !r.Finished || r.Exit.ID != "by-the-lamp" {
		t.Errorf("by the lamp: %v", r)
	}
	if r := playMystery(t, "by-the-bell", with("letter"), with("clapper")); !r.Finished || r.Exit.ID != "by-the-bell" {
		t.Errorf("by the bell: %v", r)
	}
	if r := playMystery(t, "by-the-bell", refused, with("clapper")); r.Finished {
		t.Error("a player who refused the letter has rung the bell")
	}
}

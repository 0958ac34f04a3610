package bot

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"raysmith/pkg/engine"
	"raysmith/pkg/engine/check"
	"raysmith/pkg/engine/internal/oracle"
	"raysmith/pkg/engine/internal/sketch"
	"raysmith/pkg/level"
)

// These tests hold the checker, the independent search and the bot to each other, on random levels. -v prints the counts.
var levels = flag.Uint64("levels", 150, "how many random levels or games of each sort are tried")

// tally counts cases by what was found.
type tally map[string]uint64

// want fails where a sort of case is so rare that the test proves little.
func (counts tally) want(t *testing.T, share uint64, sorts ...string) {
	t.Helper()
	t.Log(counts)
	for _, sort := range sorts {
		if counts[sort] < *levels/share {
			t.Errorf("too few cases that are %q: %v", sort, counts)
		}
	}
}

// limit fails where more than one case in fifty is of a sort that is allowed, but should be rare.
func (counts tally) limit(t *testing.T, sorts ...string) {
	t.Helper()
	for _, sort := range sorts {
		if counts[sort] > 1+*levels/50 {
			t.Errorf("too many cases that are %q: %v", sort, counts)
		}
	}
}

// trial is a random game, and how far its weapons reach.
type trial struct {
	game    check.Game
	weapons oracle.Weapons
}

func single(l *level.Level, settings *level.Game, reach float64) trial {
	game := check.Game{Settings: settings, Unsaved: map[string]*level.Level{"a.json": l}}
	return trial{game, oracle.Weapons{Own: reach, Gun: 32}}
}

func TestTheIndependentSearchAndTheBotAgreeWithTheChecker(t *testing.T) {
	for name, draw := range map[string]func(*rand.Rand) trial{
		"rooms": func(r *rand.Rand) trial {
			return single(sketch.Draw(sketch.Puzzle(r, 6, 5), sketch.PuzzleLegend), nil, 0)
		},
		"corridors": func(r *rand.Rand) trial { return single(sketch.Draw(sketch.Corridors(r), sketch.PuzzleLegend), nil, 0) },
		"kills": func(r *rand.Rand) trial {
			settings, reach := sketch.Kit(r)
			return single(sketch.Draw(sketch.Armed(r, ""), sketch.ArmedLegend), settings, reach)
		},
		"games": func(r *rand.Rand) trial {
			settings, reach := sketch.Kit(r)
			return trial{check.Game{Settings: settings, Unsaved: sketch.Game(r)}, oracle.Weapons{Own: reach, Gun: 32}}
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			counts := tally{}
			for seed := range *levels {
				counts[draw(rand.New(rand.NewPCG(seed, 3))).compare(t, seed)]++
			}
			counts.want(t, 50, "not finishable", "finishable", "strands")
			counts.limit(t, "undecided")
		})
	}
}

// compare returns what all three have found.
func (tr trial) compare(t *testing.T, seed uint64) string {
	want := oracle.SearchGame(tr.game.Unsaved, "a.json", tr.weapons)
	if want.Unclear {
		return "passed over"
	}
	report, err := new(check.Checker).RunGame(t.Context(), tr.game)
	if err != nil {
		t.Fatal(err)
	}
	finishable := report.Verdict == check.Finishable
	if report.Verdict == check.Undecided {
		return "undecided" // as where a shot goes through a door that no hand gets to, which the search takes as open
	}
	unsure := slices.ContainsFunc(report.Problems, func(p check.GameProblem) bool { return p.Rule == "undecided" || p.Rule == "internal-error" })
	if unsure || finishable != want.Finishable || finishable && report.Strands() != want.Strands {
		t.Errorf("seed %d: the search finds %+v, but the checker says %v, with %v", seed, want, report.Verdict, report.Problems)
		return "differs"
	}
	if failure := follow(t, tr.game, report.Route, engine.Options{Seed: seed}); failure != "" {
		t.Errorf("seed %d: %s", seed, failure)
		return "differs"
	}
	if want.Strands {
		return "strands"
	}
	return report.Verdict.String()
}

// follow has the bot play a route, and says where it failed.
func follow(t *testing.T, game check.Game, route []check.Visit, options engine.Options) string {
	for _, visit := range route {
		l := game.Unsaved[visit.Level]
		options.Arrive = visit.Arrive
		result, err := New(l, level.NewLibrary(l, game.Settings, nil), visit.Level).Follow(t.Context(), options, visit)
		if err != nil {
			t.Fatal(err)
		}
		if result.Exit != &l.Entities[visit.Exit] {
			return fmt.Sprintf("in %s the bot %v, on the route %v", visit.Level, result, visit.Steps)
		}
		options.Inventory = result.Inventory
	}
	return ""
}

// The search can't follow these: things stand anywhere in their cells, among thin walls.
func TestFinishesWhatTheCheckerCallsFinishable(t *testing.T) {
	t.Parallel()
	counts := tally{}
	for seed := uint64(0); counts["played"] < 3**levels; seed++ {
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
		counts["played"]++
		result := playLevel(t, l, engine.Options{Seed: seed})
		if !result.Finished {
			t.Errorf("seed %d: %v, at %v", seed, result, result.At)
		}
		for _, mark := range result.Recording.Marks {
			counts[string(mark.Kind)]++
		}
	}
	counts.want(t, 10, string(engine.FoundKey), string(engine.Switched), string(engine.FoundSecret), string(engine.Teleported))
}

// Nor these, whose NPCs walk, fight and flee. Luck decides where such an NPC goes, so the bot may take a few tries.
func TestKillsWhomTheCheckerSaysItCan(t *testing.T) {
	t.Parallel()
	const tries = 3
	counts := tally{}
	for seed := range 2 * *levels {
		r := rand.New(rand.NewPCG(seed, 11))
		settings, _ := sketch.Kit(r)
		game := single(sketch.Unruly(r), settings, 0).game
		report, err := new(check.Checker).RunGame(t.Context(), game)
		if err != nil {
			t.Fatal(err)
		}
		failure := follow(t, game, report.Route, engine.Options{Invulnerable: true})
		for try := uint64(1); try < tries && failure != ""; try++ {
			counts["tried again"]++
			failure = follow(t, game, report.Route, engine.Options{Seed: try, Invulnerable: true})
		}
		if failure != "" {
			t.Logf("seed %d: %s", seed, failure)
			counts["the bot failed"]++
		}
		counts[report.Verdict.String()]++
	}
	counts.want(t, 5, "finishable", "not finishable")
	counts.limit(t, "undecided", "the bot failed")
}

// In this level it takes a key at full speed, a step away from a teleporter.
func TestItsMomentumCarriesItIntoNoTeleporter(t *testing.T) {
	if r := playLevel(t, sketch.Rough(rand.New(rand.NewPCG(24323, 7))), engine.Options{}); !r.Finished {
		t.Error(r)
	}
}

package bot

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"raysmith/pkg/engine"
	"raysmith/pkg/engine/check"
	"raysmith/pkg/engine/internal/oracle/coarse"
	"raysmith/pkg/engine/internal/sketch"
	"raysmith/pkg/level"
)

var firstSeed = flag.Uint64("seed", 0, "the first seed of the levels with heights or rules")

// generator returns the levels of a random game, in order, and its settings.
type generator func(*rand.Rand) ([]*level.Level, *level.Game)

func alone(l *level.Level, settings *level.Game) ([]*level.Level, *level.Game) {
	return []*level.Level{l}, settings
}

func roomsWith(features sketch.Features) generator {
	return func(r *rand.Rand) ([]*level.Level, *level.Game) { return alone(sketch.Rooms(r, features)) }
}

var generators = map[string]generator{
	"heights": roomsWith(sketch.Features{Heights: true}),
	"terrain": func(r *rand.Rand) ([]*level.Level, *level.Game) { return alone(sketch.Terrain(r)) },
	"toggles": func(r *rand.Rand) ([]*level.Level, *level.Game) {
		return alone(sketch.Rooms(r, sketch.Features{Heights: r.IntN(2) == 0, Rules: true, Toggles: true}))
	},
	"sequels": sketch.Sequel,
	"rules":   roomsWith(sketch.Features{Rules: true}),
	"both":    roomsWith(sketch.Features{Heights: true, Rules: true}),
}

func TestTheCheckerKeepsWithinTheBoundsOfTheCoarseSearch(t *testing.T) {
	for name, generate := range generators {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			counts := tally{}
			for seed := *firstSeed; seed < *firstSeed+*levels/6; seed++ { // a sixth as many, as this search is the slower
				chain, settings := generate(rand.New(rand.NewPCG(seed, 13)))
				found, fault := compareWithBounds(t, chain, settings)
				counts[found]++
				if found == "undecided" {
					t.Logf("seed %d: %s: %s", seed, found, fault)
				} else if fault != "" {
					t.Errorf("seed %d: %s: %s", seed, found, fault)
				}
			}
			counts.want(t, 150, "not finishable", "finishable", "strands")
			counts.limit(t, "undecided", "passed over")
		})
	}
}

// compareWithBounds returns what was found in a game, and the particulars if that is undecided, or a fault of the checker or the bot.
func compareWithBounds(t *testing.T, chain []*level.Level, settings *level.Game) (found, fault string) {
	want := coarse.Search(settings, chain...)
	game := check.Game{Settings: settings, Unsaved: map[string]*level.Level{}}
	for i, l := range chain {
		game.Unsaved[fmt.Sprintf("%c.json", 'a'+i)] = l
	}
	report, err := new(check.Checker).RunGame(t.Context(), game)
	if err != nil {
		t.Fatal(err)
	}
	has := func(rule string) bool {
		return slices.ContainsFunc(report.Problems, func(p check.GameProblem) bool { return p.Rule == rule })
	}
	finishable := report.Verdict == check.Finishable
	both := fmt.Sprintf("the search finds %+v, and the checker says %v, with %v", want, report.Verdict, report.Problems)
	if failure := follow(t, game, report.Route, engine.Options{}); failure != "" {
		return "the bot failed", failure + "; " + both
	}
	switch {
	case has("internal-error"):
		return "internal error", both
	case want.Unclear:
		return "passed over", ""
	case finishable && want.Finish == coarse.Never:
		return "wrongly finishable", both
	case report.Verdict == check.Unfinishable && want.Finish == coarse.Surely:
		return "missed route", both
	case has("soft-lock") && want.Trap == coarse.Never:
		return "false soft lock", both
	case report.Verdict == check.Undecided && want.Finish < coarse.Surely:
		return "undecided on a leap", ""
	case report.Verdict == check.Undecided || has("undecided"):
		return "undecided", both
	case finishable && !report.Strands() && want.Trap >= coarse.Skilled:
		return "missed soft lock", both
	case finishable && !report.Strands() && want.Trap == coarse.Maybe:
		return "finishable, though a soft lock is not ruled out", ""
	case finishable && report.Strands() && want.Trap == coarse.Maybe:
		return "strands, which is not ruled out", ""
	case !finishable && want.Finish != coarse.Never:
		return fmt.Sprintf("not finishable, though the search says %v", want.Finish), ""
	case finishable && report.Strands():
		return "strands", ""
	}
	return report.Verdict.String(), ""
}

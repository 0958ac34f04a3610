package solve

import (
	"math/rand/v2"
	"slices"
	"testing"

	"raysmith/pkg/engine"
	"raysmith/pkg/engine/internal/geom"
	"raysmith/pkg/engine/internal/logic"
	"raysmith/pkg/engine/internal/sketch"
	"raysmith/pkg/level"
)

func puzzleOf(t *testing.T, rows string) (*Puzzle, Start) {
	t.Helper()
	l := sketch.Draw(rows, sketch.PuzzleLegend)
	library := level.NewLibrary(l, nil, nil)
	player, _ := l.Start()
	survey, err := Prepare(t.Context(), Setup{Level: l, Library: library, Starts: []geom.Vec{geom.At(player.Pos())}, Least: engine.StartingInventory(library)})
	if err != nil {
		t.Fatal(err)
	}
	return survey.Puzzle("normal"), Start{Node: survey.Graph.Starts[0]}
}

func causes(plan *Plan) (all []logic.Cause) {
	for _, s := range plan.Steps {
		all = append(all, s.Event.Cause())
	}
	return all
}

func TestSetsOfFlags(t *testing.T) {
	a := flags("").with(3).with(17)
	b := a.union(flags("").with(9))
	if !slices.Equal(slices.Collect(b.all()), []flag{3, 9, 17}) || !a.within(b) || b.within(a) || b.count() != 3 || a.has(9) {
		t.Errorf("%q and %q", a, b)
	}
	if a != flags("").with(17).with(3) {
		t.Error("equal sets differ")
	}
}

func TestWhatNothingSeparatesIsOneZone(t *testing.T) {
	if p, _ := puzzleOf(t, ">..D.. .o.#.. ...#.."); len(p.zones) != 1 {
		t.Errorf("%d zones", len(p.zones))
	}
}

func TestWhatOnlyOpensIsSolvedInOneState(t *testing.T) {
	p, start := puzzleOf(t, "wR.rG.g>.W.E")
	f := p.flood(p.begin(start), floodOptions{})
	if _, ok := f.finish(); !ok || len(f.moves()) != 0 {
		t.Errorf("one flood finishes: %v, and leaves %d moves", ok, len(f.moves()))
	}
}

func TestAPlanHasOnlyWhatTheExitNeeds(t *testing.T) {
	p, start := puzzleOf(t, "R.rw.g>.G.E")
	if plan := p.Explore(t.Context(), start, DefaultBudget, true).Plan; !slices.Equal(causes(plan), []logic.Cause{logic.Take, logic.Enter}) {
		t.Errorf("its steps are %v", causes(plan))
	}
}

func TestPushWallsAreSortedByWhatTheyCanDo(t *testing.T) {
	for rows, want := range map[string]string{
		"E.>P... ####.##": "harmless",
		">P..E":           "risky",
		">...... ....... ..P.P.. ....... E......": "settled",
	} {
		p, start := puzzleOf(t, rows)
		got := "risky"
		if p.walls.all[0].index == none {
			got = "harmless"
		} else if p.begin(start).settled != "" {
			got = "settled"
		}
		if got != want {
			t.Errorf("%s: %s", rows, got)
		}
	}
}

func TestTheRelaxedFloodReachesAllThatPlayDoes(t *testing.T) {
	for seed := range uint64(100) {
		p, start := puzzleOf(t, sketch.Puzzle(rand.New(rand.NewPCG(seed, 1)), 6, 5))
		bound := p.flood(p.begin(start), floodOptions{relaxed: true})
		for z, reached := range p.Explore(t.Context(), start, DefaultBudget, false).zones {
			if reached && !bound.came[z].reached {
				t.Fatalf("seed %d: zone %d", seed, z)
			}
		}
	}
}

func TestASoftLockIsTheWorstPlay(t *testing.T) {
	p, start := puzzleOf(t, "g.>T#t.G.E")
	traps := p.SoftLocks(t.Context(), start, DefaultBudget)
	if !traps.Complete || len(traps.Locks) != 1 || !slices.Equal(causes(traps.Locks[0]), []logic.Cause{logic.Enter}) {
		t.Errorf("got %+v", traps)
	}
}

func TestABarredExitIsNoWayOut(t *testing.T) {
	p, start := puzzleOf(t, "E>E")
	start.Goal.Barred = []int{0}
	if outcomes := p.Explore(t.Context(), start, DefaultBudget, false).Outcomes; len(outcomes) != 1 || outcomes[0].Exit != 2 {
		t.Errorf("got %v", outcomes)
	}
}

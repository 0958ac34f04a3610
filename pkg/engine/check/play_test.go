package check

import (
	"context"
	"errors"
	"image"
	"slices"
	"strings"
	"testing"

	"raysmith/pkg/engine/internal/sketch"
	"raysmith/pkg/level"
)

func subject(l *level.Level) Subject {
	return Subject{Level: l, Library: level.NewLibrary(l, nil, nil)}
}

func reportOn(t testing.TB, s Subject) *Report {
	t.Helper()
	report, err := new(Checker).Run(t.Context(), s)
	if err != nil {
		t.Fatal(err)
	}
	return report
}

func checked(t testing.TB, l *level.Level) *Report { return reportOn(t, subject(l)) }

func find(report *Report, rule string) *Problem {
	if i := slices.IndexFunc(report.Problems, func(p Problem) bool { return p.Rule == rule }); i >= 0 {
		return &report.Problems[i]
	}
	return nil
}

func wantProblem(t *testing.T, report *Report, rule, words string) *Problem {
	t.Helper()
	p := find(report, rule)
	if p == nil || !strings.Contains(p.Message, words) {
		t.Fatalf("want %s with %q, got %+v", rule, words, report.Problems)
	}
	return p
}

var cast = sketch.Legend{
	'x': {Kind: level.Trigger, Target: "w"},
	'k': {Kind: level.NPC, Type: "guard", Target: "w"},
	'n': {Kind: level.NPC, Type: "guard"},
	'$': {Kind: level.Pickup, Type: "coins"},
	'B': {Kind: level.Exit, Back: true},
}

func TestRoutes(t *testing.T) {
	for rows, want := range map[string]string{
		">.D.E":             "enter the exit at 4,0",
		"rG.g.>.R.E":        "take the gold key at 3,0, then take the red key at 0,0, then enter the exit at 9,0",
		"w.>WE":             "use the switch at 0,0, then enter the exit at 4,0",
		"x.>WE":             "enter the trigger at 0,0, then enter the exit at 4,0",
		"k.>WE":             "kill the guard at 0,0, then enter the exit at 4,0",
		">T#tE":             "enter the teleporter at 1,0, then enter the exit at 4,0",
		">P.. #E##":         "push the push wall at 1,0 east, then enter the exit at 1,1",
		"g.>.E":             "enter the exit at 4,0",
		">.o.E .....":       "enter the exit at 4,0",
		"B>.E":              "enter the exit at 3,0",
		">P..$ .#### E####": "enter the exit at 0,2",
	} {
		report := checked(t, sketch.Draw(rows, cast))
		if got := sentence(report.Route); report.Verdict != Finishable || got != want || report.Errors() != 0 {
			t.Errorf("%s: %v: %s, with %+v", rows, report.Verdict, got, report.Problems)
		}
	}
}

func TestSaysWhyALevelCantBeFinished(t *testing.T) {
	for rows, want := range map[string]string{
		">G.g.E":      "the exit at 5,0 is behind the gold door at 1,0; the gold key at 3,0 is behind the gold door at 1,0",
		">G.E":        "behind the gold door at 1,0, and there is no gold key",
		">W.E":        "behind the switch door at 1,0, which nothing opens",
		"gR>G.r.E":    "the gold key at 0,0 is behind the red door at 1,0; the red key at 5,0 is behind the gold door at 3,0",
		">#E":         "the exit at 2,0 is walled off",
		">.o.E":       "is shut off by the pillar at 2,0",
		"t>.T.E":      "lies beyond the teleporter at 3,0, which takes the player away",
		">P..E":       "is cut off where the push wall at 1,0 comes to rest",
		"># #E":       "is walled off",
		">.W.k.E":     "the guard at 4,0 is behind the switch door at 2,0",
		"g#>.G.E":     "the gold key at 0,0 is walled off",
		">.B.E":       "lies beyond the exit at 2,0",
		">P# #.# #E#": "is behind the push wall at 1,0; the push wall at 1,0 can't be pushed from any side",
	} {
		report := checked(t, sketch.Draw(rows, cast))
		if p := find(report, "exit-unreachable"); report.Verdict != Unfinishable || p == nil || !strings.Contains(p.Message, want) {
			t.Errorf("%s: %v, with %+v", rows, report.Verdict, report.Problems)
		}
	}
}

func TestGapsBetweenThinWalls(t *testing.T) {
	for _, c := range []struct {
		gap            float64
		passes, warned bool
	}{{0.3, false, false}, {0.5, false, false}, {0.52, true, true}, {0.55, true, true}, {0.6, true, false}} {
		for _, at := range []float64{0.83, 1.25, 1.5} {
			l := sketch.Thin(sketch.Draw("..... >...E .....", nil), 2.3, 0, 2.3, at)
			report := checked(t, sketch.Thin(l, 2.3, at+c.gap, 2.3, 3))
			if (report.Verdict == Finishable) != c.passes || (find(report, "narrow-gap") != nil) != c.warned {
				t.Errorf("a gap of %v at %v: %v, with %+v", c.gap, at, report.Verdict, report.Problems)
			}
		}
	}
}

func TestSoftLocks(t *testing.T) {
	for rows, want := range map[string]string{
		"E>T#t":           "from the start at 1,0, enter the teleporter at 2,0",
		"g.>.T#t.G.E":     "enter the teleporter at 4,0",
		">P.E .##. ....":  "push the push wall at 1,0 east",
		">g.T#t.G.E":      "",
		"E>T#tU#u#":       "enter the teleporter at 2,0",
		"Eu>T#tU":         "",
		"$.P.>.E .######": "",
		// The key leads into the trap, and must be fetched before the first teleporter.
		"g.>T#Et.GU#u": "take the gold key at 0,0, then enter the teleporter at 3,0, then enter the teleporter at 9,0",
		// The same, where the other key would have led out again.
		"g.>T#Et.GU#uRE ##r###########": "take the gold key at 0,0, then enter the teleporter at 3,0, then enter the teleporter at 9,0",
		// The wall can be pushed from beside the trigger, which then has not opened the way back.
		"##.UT. ...Px. ..E..t ##W#>. ##u#..": "push the push wall at 3,1 west, then enter the teleporter at 3,0",
	} {
		report := checked(t, sketch.Draw(rows, cast))
		p := find(report, "soft-lock")
		if report.Verdict != Finishable || (p != nil) != (want != "") || p != nil && (!strings.Contains(p.Message, want) || len(p.Steps) == 0 || p.Severity != Error) {
			t.Errorf("%s: %+v", rows, report.Problems)
		}
	}
}

func TestUnreachableThings(t *testing.T) {
	wantProblem(t, checked(t, sketch.Draw("$#>E", cast)), "unreachable", "the coins at 0,0 is walled off")
	wantProblem(t, checked(t, sketch.Draw("n.G>E", cast)), "unreachable", "the guard at 0,0 is behind the gold door at 2,0")
	wantProblem(t, checked(t, sketch.Draw("..P.#>E", cast)), "unreachable", "the push wall at 2,0")
}

func TestAmmunitionIsWeighedForEachDifficulty(t *testing.T) {
	report := checked(t, sketch.Draw(">nbE", sketch.Legend{'n': cast['n'], 'b': {Kind: level.NPC, Type: "boss", Difficulty: []string{"hard"}}}))
	library := level.NewLibrary(level.New(1, 1), nil, nil)
	guard, boss, damage := library.NPC("guard").Health, library.NPC("boss").Health, (24+8)*library.Weapon("pistol").Damage
	if want := []Balance{{"easy", 1, guard, damage}, {"normal", 1, guard, damage}, {"hard", 2, guard + boss, damage}}; !slices.Equal(report.Balance, want) {
		t.Errorf("got %v, want %v", report.Balance, want)
	}
	wantProblem(t, checked(t, sketch.Draw(">bbE", sketch.Legend{'b': {Kind: level.NPC, Type: "boss"}})), "low-ammo", "on easy")
}

func TestRegionsNameTheirKeys(t *testing.T) {
	report := checked(t, sketch.Draw(".#g>.G.r.R.E", nil))
	for x, want := range map[int]string{0: "no", 4: "", 6: "gold", 10: "gold red"} {
		keys, reachable := report.Region(image.Pt(x, 0))
		if got := strings.Join(keys, " "); reachable == (want == "no") || reachable && got != want {
			t.Errorf("cell %d needs %q, reachable %v", x, got, reachable)
		}
	}
}

func TestASmallBudgetLeavesItUndecided(t *testing.T) {
	s := subject(sketch.Draw("$#>T#t.U#u.E", cast))
	s.Budget = 3
	report := reportOn(t, s)
	if report.Verdict != Undecided || report.Route != nil || report.Errors() != 0 {
		t.Errorf("%v, with %+v", report.Verdict, report.Problems)
	}
	wantProblem(t, report, "undecided", "too many ways")
	wantProblem(t, report, "unreachable", "coins")
}

func TestARuleCanBeSwitchedOff(t *testing.T) {
	l := sketch.Draw("E>T#t", nil)
	l.Ignore = []string{"soft-lock"}
	if report := checked(t, l); len(report.Problems) != 0 {
		t.Errorf("%+v", report.Problems)
	}
}

func TestACancelledCheckHasNoReport(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if report, err := new(Checker).Run(ctx, subject(sketch.Draw(">E", nil))); report != nil || !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, %v", report, err)
	}
}

func TestTheRouteEntersAnExitFromItsNearSide(t *testing.T) {
	path := checked(t, sketch.Draw("... .E. ... .>.", nil)).Route[0].Path
	if slices.ContainsFunc(path, func(p level.Point) bool { return p.X != 1.5 }) {
		t.Errorf("it goes by %v", path)
	}
}

func TestAReasonIsGivenOnce(t *testing.T) {
	for _, drawing := range []string{">G.g.E", "gR>G.r.E"} {
		for _, p := range checked(t, sketch.Draw(drawing, cast)).Problems {
			for reason := range strings.SplitSeq(p.Message, "; ") {
				if strings.Count(p.Message, reason) > 1 {
					t.Errorf("%s repeats itself: %s", drawing, p.Message)
				}
			}
		}
	}
}

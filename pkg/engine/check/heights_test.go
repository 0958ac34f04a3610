package check

import (
	"strings"
	"testing"

	"raysmith/pkg/engine/internal/sketch"
	"raysmith/pkg/level"
)

var machines = sketch.Legend{
	'L': {Kind: level.Platform, Height: 8},
	'M': {Kind: level.Platform, Height: 8, Lock: level.SwitchLock, ID: "m"}, 'm': {Kind: level.Switch, Target: "m"},
	'h': {Kind: level.Key, Color: "gold", Z: 5},
}

// onFloors draws a level under the sky, whose floors have the heights of digits of base 36.
func onFloors(rows, floors string) *level.Level {
	l := sketch.Draw(rows, machines)
	for y, row := range strings.Fields(floors) {
		for x, digit := range row {
			l.SetFloorHeight(x, y, strings.IndexRune("0123456789abcdefghijklmnopqrstuvwxyz", digit))
		}
	}
	return l
}

func withJump(l *level.Level, jump bool) Subject {
	return Subject{Level: l, Library: level.NewLibrary(l, &level.Game{Jump: jump}, nil)}
}

func sentence(steps []Step) string {
	texts := make([]string, len(steps))
	for i, s := range steps {
		texts[i] = s.Text
	}
	return strings.Join(texts, ", then ")
}

// told is a report's route and problems, in one text.
func told(report *Report) string {
	text := sentence(report.Route)
	for _, p := range report.Problems {
		text += "\n" + p.Rule + ": " + p.Message
	}
	return text
}

func wantVerdict(t *testing.T, report *Report, verdict Verdict, stuck bool, words string) {
	t.Helper()
	if report.Verdict != verdict || stuck != (find(report, "soft-lock") != nil) || !strings.Contains(told(report), words) || find(report, "internal-error") != nil {
		t.Errorf("want %v, stuck %v and %q; got %v: %s", verdict, stuck, words, report.Verdict, told(report))
	}
}

func TestVerdictsAmongHeights(t *testing.T) {
	for _, c := range []struct {
		name, rows, floors string
		jump               bool
		verdict            Verdict
		stuck              bool
		words              string
	}{
		{"stairs", ">....E", "024688", false, Finishable, false, ""},
		{"a ledge", ">....E", "000333", false, Unfinishable, false, "beyond the ledge at 3,0, which is 3 eighths high"},
		{"a ledge to jump onto", ">....E", "000444", true, Finishable, false, ""},
		{"a ledge too high for a jump", ">....E", "000555", true, Unfinishable, false, ""},
		{"a drop on the way", ">....E", "888000", false, Finishable, false, "drop to 3,0"},
		{"a pit", "..>..E", "008888", false, Finishable, true, "after dropping into the pit at 1,0, no exit can be reached"},
		{"a pit with stairs", "....>E ....##", "088888 024688", false, Finishable, false, ""},
		{"a key left above", "g>...GE", "8880000", false, Finishable, true, "take the gold key"},
		{"a lift", ">.L..E", "000888", false, Finishable, false, ""},
		{"a lift down and up", "EG>L.g", "888000", false, Finishable, false, ""},
		{"a platform that a switch sends", ">.Mm.E", "000888", false, Unfinishable, false, "lies beyond the platform at 2,0"},
		{"a bridge", "m>M..E", "880888", false, Finishable, true, "use the switch"},
		{"a gap to run over", ">....E", "mm0ggg", false, Finishable, true, "run over the gap"},
		{"a gap to jump over", ">.....E", "8800888", true, Finishable, true, ""},
		{"a jump from a lift", ">.L..E", "000ccc", true, Finishable, false, ""},
		{"a jump from a lift into a trap", "E>L...", "000cc0", true, Finishable, true, "5,0"},
		{"a jump out of a pit beside a lift", "L....E .>####", "464464 40", true, Finishable, false, ""},
		{"a gap too wide", ">........E", "8800000088", true, Unfinishable, false, ""},
		{"a key overhead", ">h.GE", "00000", false, Unfinishable, false, "out-of-reach"},
		{"a key to jump for", ">h.GE", "00000", true, Finishable, false, ""},
		{"an exit in a pit", ">.E", "880", false, Finishable, false, ""},
	} {
		t.Run(c.name, func(t *testing.T) {
			wantVerdict(t, reportOn(t, withJump(onFloors(c.rows, c.floors), c.jump)), c.verdict, c.stuck, c.words)
		})
	}
}

func TestFixesOfHeightsOpenTheWay(t *testing.T) {
	low := onFloors(">....E ......", "000000")
	low.Ceilings = level.NewGrid(6, 2)
	for i := range low.Ceilings.Cells {
		low.Ceilings.Cells[i] = 1
	}
	for i := range 4 {
		low.SetCeilingHeight(2+i%2, i/2, 5)
	}
	for rule, l := range map[string]*level.Level{
		"high-step":    onFloors(">.....E .......", "0002577 0002577"),
		"low-ceiling":  low,
		"out-of-reach": onFloors("g.>GE", "60000"),
	} {
		report := checked(t, l)
		p := wantProblem(t, report, rule, "")
		if count := strings.Count(told(report), rule+":"); report.Verdict != Unfinishable || count != 1 || p.Fix == nil {
			t.Fatalf("%s: %v, %s", rule, report.Verdict, told(report))
		}
		p.Fix.Apply(l)
		if report := checked(t, l); report.Verdict != Finishable || len(report.Problems) > 0 {
			t.Errorf("%s, fixed: %v, %s", rule, report.Verdict, told(report))
		}
	}
}

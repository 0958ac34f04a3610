package bot

import (
	"strings"
	"testing"

	"raysmith/pkg/engine"
	"raysmith/pkg/engine/check"
	"raysmith/pkg/engine/internal/sketch"
	"raysmith/pkg/level"
)

// The independent search knows no time, so these few levels stand in for it. A player runs five cells in a second.
func TestTheCheckerNeverGuessesWhereTimeMatters(t *testing.T) {
	const (
		shutsSoon = `{"open": "w"}, {"wait": 1}, {"close": "w"}`
		shutsLate = `{"open": "w"}, {"wait": 8}, {"close": "w"}`
		opensLate = `{"wait": 3}, {"open": "w"}`
		hidesSoon = `{"open": "w"}, {"wait": 1}, {"hide": "exit"}`
	)
	legend := sketch.Legend{'a': {Kind: level.Switch, ID: "a"}, 'E': {Kind: level.Exit, ID: "exit"}}
	for name, c := range map[string]struct {
		rows, actions string
		finishable    bool
	}{
		"a door that opens late":       {"a>..W.E", opensLate, true},
		"a door that shuts in time":    {"a>..W.E", shutsLate, true},
		"a door that shuts too soon":   {"a>..............W.E", shutsSoon, false},
		"an exit that leaves too soon": {"a>..W.............E", hidesSoon, false},
	} {
		source, err := level.Decode(strings.NewReader(`{"version": 2, "walls": [[0]], "rules": [{"when": {"use": "a"}, "do": [`+c.actions+`]}]}`), name)
		if err != nil {
			t.Fatal(err)
		}
		l := sketch.Draw(c.rows, legend)
		l.Rules = source.Rules
		game := single(l, nil, 0).game
		report, err := new(check.Checker).RunGame(t.Context(), game)
		if err != nil {
			t.Fatal(err)
		}
		if finishable := report.Verdict == check.Finishable; finishable != c.finishable {
			t.Errorf("%s: %v, with %v", name, report.Verdict, report.Problems)
		}
		if failure := follow(t, game, report.Route, engine.Options{}); failure != "" {
			t.Errorf("%s: %s", name, failure)
		}
	}
}

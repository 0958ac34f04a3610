package check

import (
	"slices"
	"strings"
	"testing"

	"raysmith/pkg/engine/internal/sketch"
	"raysmith/pkg/level"
)

var puzzleParts = sketch.Legend{
	'A': {Kind: level.Door, Lock: level.SwitchLock, ID: "gate"}, 'B': {Kind: level.Door, Lock: level.SwitchLock, ID: "vault"}, 'C': {Kind: level.Door, ID: "door"},
	'a': {Kind: level.Switch, ID: "panel"}, 'b': {Kind: level.Switch, ID: "slot"}, 'x': {Kind: level.Trigger, ID: "spot"},
	'f': {Kind: level.Pickup, Type: "coins", Group: "fuses"}, 'm': {Kind: level.Marker, ID: "far"},
	'n': {Kind: level.NPC, Type: "guard", Behavior: "idle", ID: "warden"}, 'h': {Kind: level.NPC, Type: "guard", Group: "wave", Hidden: true},
	'X': {Kind: level.Exit, ID: "out", Hidden: true}, 'p': {Kind: level.Prop, Type: "pillar", ID: "rock"},
	'k': {Kind: level.Key, Color: "gold", ID: "prize", Hidden: true},
}

func ruled(t testing.TB, rows, rules string) *level.Level {
	t.Helper()
	file, err := level.Decode(strings.NewReader(`{"version": 2, "walls": [[0]], "rules": [`+rules+`]}`), "rules")
	if err != nil {
		t.Fatal(err)
	}
	l := sketch.Draw(rows, puzzleParts)
	l.Rules = file.Rules
	return l
}

const (
	collect = `{"when": {"take": "fuses"}, "do": [{"add": "fuse"}]}`
	panel   = `{"when": {"use": "panel"}, "if": [{"counter": "fuse", "atLeast": 3}], "once": true, "do": [{"add": "fuse", "amount": -3}, {"open": "gate"}]}`
	buy     = `{"when": {"use": "panel"}, "if": [{"counter": "fuse", "atLeast": 1}], "once": true, "do": [{"add": "fuse", "amount": -1}, {"open": "gate"}]},
		{"when": {"use": "slot"}, "if": [{"counter": "fuse", "atLeast": 1}], "once": true, "do": [{"add": "fuse", "amount": -1}, {"open": "vault"}]}`
	toggle = `{"when": {"use": "panel"}, "if": [{"counter": "on", "atMost": 0}],
		"do": [{"set": "on", "value": 1}, {"open": "gate"}, {"close": "door"}], "else": [{"set": "on", "value": 0}, {"close": "gate"}, {"open": "door"}]}`
	ambush = `{"when": {"enter": "spot"}, "once": true, "do": [{"close": "door"}, {"show": "wave"}]},
		{"when": {"cleared": "wave"}, "do": [{"open": "door"}, {"open": "gate"}]}`
	timed = `{"when": {"use": "panel"}, "do": [{"open": "gate"}, {"wait": SECONDS}, {"close": "gate"}]}`
)

func TestVerdictsAmongRules(t *testing.T) {
	for _, c := range []struct {
		name, rows, rules string
		verdict           Verdict
		stuck             bool
		words             string
	}{
		{"three fuses", "fff>a..AE", collect + "," + panel, Finishable, false, `use the switch "panel" at 4,0 to open the switch door "gate" at 7,0`},
		{"two fuses", "ff>a..AEf", collect + "," + panel, Unfinishable, false, "needs 3 of fuse, and only 2 can be reached"},
		{"a coin for one of two gates", ".A.a.>f.b.BE", collect + "," + buy, Finishable, true,
			`after spending fuse at the switch "panel" at 3,0, nothing opens the switch door "vault" at 10,0`},
		{"a coin for each", ".A.af>f.b.BE", collect + "," + buy, Finishable, false, ""},
		{"a toggle", "gA.a>.CGE", toggle, Finishable, false, ""},
		{"a toggle that opens one of two in a row", ">a..ACE", toggle, Unfinishable, false, ""},
		{"a toggle that shuts a teleporter's closet", "T>a..AE #C##### #t#####", toggle, Finishable, true, `then enter the teleporter`},
		{"an ambush", ">.C.x..h.AE", ambush, Finishable, false, "kill the guard"},
		{"an ambush outside its doors", "h..>.C..x..AE", ambush, Unfinishable, false, "ambush-outside"},
		{"a trigger that can't be avoided", ">.x.CE", `{"when": {"enter": "spot"}, "do": [{"close": "door"}]}`, Unfinishable, false, "which a rule bars"},
		{"a trigger that can", ">.x.#. ....CE", `{"when": {"enter": "spot"}, "do": [{"close": "door"}]}`, Finishable, true, `enter the trigger "spot"`},
		{"a conversation", "n.>.AE", `{"when": {"use": "warden"}, "once": true, "do": [{"say": ["Hm.", "Well?"], "choices": [
			{"text": "Nothing", "do": []}, {"text": "Rich", "if": [{"counter": "gold", "atLeast": 1}], "do": []}, {"text": "Please", "do": [{"open": "gate"}]}]}]}`,
			Finishable, true, `talk to the guard "warden" at 0,0 and answer "Please"`},
		{"a speaker who can be killed", "n.>.AE", `{"when": {"use": "warden"}, "do": [{"open": "gate"}]}`, Finishable, false, "mortal-speaker"},
		{"a race that can be won", ">a....AE", strings.Replace(timed, "SECONDS", "4", 1), Finishable, false, ""},
		{"a race that can't", ">a..............AE", strings.Replace(timed, "SECONDS", "1", 1), Undecided, false, "a race against time"},
		{"a door that opens late", ">a.AE", `{"when": {"use": "panel"}, "do": [{"wait": 5}, {"open": "gate"}]}`, Finishable, false, ""},
		{"a door that opens late, among others", ">a.AE", `{"when": {"start": true}, "do": [{"close": "gate"}, {"wait": 5}, {"open": "gate"}]}`, Finishable, false, "wait for rule 1"},
		{"a hidden exit", "a.>.X", `{"when": {"use": "panel"}, "do": [{"show": "out"}]}`, Finishable, false, ""},
		{"an exit that nothing shows", "a.>.X", `{"when": {"use": "panel"}, "do": [{"message": "Hm"}]}`, Unfinishable, false, "is hidden, and nothing shows it"},
		{"a rule that finishes", "a.>#X", `{"when": {"use": "panel"}, "do": [{"finish": "out"}]}`, Finishable, false, ""},
		{"a hidden key", "a.>.k.GE", `{"when": {"use": "panel"}, "do": [{"show": "prize"}]}`, Finishable, false, ""},
		{"a rock that goes", "a.>.p.E", `{"when": {"use": "panel"}, "do": [{"hide": "rock"}]}`, Finishable, false, ""},
		{"a rule that teleports", ">.x#m.E", `{"when": {"enter": "spot"}, "do": [{"teleport": "far"}]}`, Finishable, false, ""},
		{"a pickup that springs a trap", "f.>.CE", `{"when": {"take": "fuses"}, "do": [{"close": "door"}]}`, Finishable, true, "take the coins"},
		{"a death that bars the way", "n.>.CE", `{"when": {"death": "warden"}, "do": [{"close": "door"}]}`, Finishable, true, "kill the guard"},
		{"a door that closes behind, in time", "g.A.a>.GE", strings.Replace(timed, "SECONDS", "9", 1), Finishable, false, "it depends on whether there is time"},
		{"a door that the start bars in a while", ">.....CE", `{"when": {"start": true}, "do": [{"wait": 9}, {"close": "door"}]}`, Finishable, true, ""},
		{"an exit that a trigger hides", ">.x.X", `{"when": {"start": true}, "do": [{"show": "out"}]}, {"when": {"enter": "spot"}, "do": [{"hide": "out"}]}`, Unfinishable, false, ""},
		{"a rock that comes", ">.x.p.E", `{"when": {"start": true}, "do": [{"hide": "rock"}]}, {"when": {"enter": "spot"}, "do": [{"show": "rock"}]}`, Unfinishable, false, ""},
		{"a trigger to enter three times", ">.x.AE", `{"when": {"enter": "spot"}, "do": [{"add": "n"}]},
			{"when": {"enter": "spot"}, "if": [{"counter": "n", "atLeast": 3}], "do": [{"open": "gate"}]}`, Finishable, false, ""},
		{"switches in order", "a..b.>.AE", `{"when": {"use": "panel"}, "do": [{"set": "n", "value": 1}]},
			{"when": {"use": "slot"}, "if": [{"counter": "n", "atLeast": 1, "atMost": 1}], "do": [{"open": "gate"}], "else": [{"set": "n", "value": 2}]}`, Finishable, false, ""},
		{"two switches side by side", ">ab.AE", toggle + `, {"when": {"use": "slot"}, "do": [{"close": "gate"}]}`, Finishable, false, ""},
		{"a toggle beside a door", ">.aDAE", toggle, Finishable, false, ""},
		{"a deadly trigger", ">.x.E", `{"when": {"enter": "spot"}, "do": [{"hurt": 999}]}`, Undecided, false, "it died"},
	} {
		t.Run(c.name, func(t *testing.T) {
			wantVerdict(t, checked(t, ruled(t, c.rows, c.rules)), c.verdict, c.stuck, c.words)
		})
	}
}

func TestWarningsAboutRules(t *testing.T) {
	for _, c := range []struct{ rules, rule, words string }{
		{`{"when": {"use": "nobody"}, "do": []}`, "dangling-link", `rule 1 names "nobody", but nothing has that id or group`},
		{`{"when": {"use": "panel"}, "do": [{"open": "spot"}]}`, "dangling-link", "which is no door or platform"},
		{`{"when": {"sneeze": "panel"}, "do": []}`, "unknown-rule", `the unknown event "sneeze"`},
		{`{"when": {"use": "panel"}, "do": [{"juggle": 3}]}`, "unknown-rule", `the unknown action "juggle"`},
		{`{"when": {"use": "panel"}, "do": [{"give": "cake"}]}`, "unknown-name", `"cake"`},
		{collect, "idle-counter", "fuse, which no rule reads"},
		{panel, "idle-counter", "fuse, which no rule raises"},
		{collect + "," + panel, "dead-rule", "rule 2 can never run: it needs 3 of fuse, and only 1 can be reached"},
		{`{"when": {"enter": "spot"}, "do": [{"message": "Hm"}]}`, "dead-rule", `never gets to the trigger "spot"`},
		{collect, "never-shown", "the gold key"},
	} {
		report := checked(t, ruled(t, "afk>E#xA", c.rules))
		if !slices.ContainsFunc(report.Problems, func(p Problem) bool {
			return p.Rule == c.rule && strings.Contains(p.Message, c.words) && (p.RuleIndex > 0 || c.rule == "never-shown")
		}) {
			t.Errorf("want %s with %q, got %s", c.rule, c.words, told(report))
		}
	}
}

func TestSoundRulesGiveNoWarning(t *testing.T) {
	for rows, rules := range map[string]string{"fff>a..AE": collect + "," + panel, "gA.a>.CGE": toggle, ">.C.x..h.AE": ambush,
		"n.>.AE": `{"when": {"use": "warden"}, "do": [{"open": "gate"}]}, {"when": {"death": "warden"}, "do": [{"open": "gate"}]}`} {
		if report := checked(t, ruled(t, rows, rules)); len(report.Problems) > 0 {
			t.Errorf("%s: %s", rows, told(report))
		}
	}
}

func TestTheGamesCountersCarryIntoItsVerdict(t *testing.T) {
	for _, c := range []struct {
		first   string
		verdict Verdict
		strands bool
	}{{">fffE", Finishable, false}, {"f.>ffE", Finishable, true}, {">ffE", Unfinishable, false}} {
		first := ruled(t, c.first, collect)
		first.Entities[len(first.Entities)-1].To = "b.json"
		game := Game{Settings: &level.Game{Counters: map[string]level.Counter{"fuse": {Label: "Fuse"}}}}
		game.Unsaved = map[string]*level.Level{"a.json": first, "b.json": ruled(t, ">a..AE", panel)}
		report, err := new(Checker).RunGame(t.Context(), game)
		if err != nil || report.Verdict != c.verdict || report.Strands() != c.strands {
			t.Errorf("%s: %v, %+v", c.first, err, report)
		}
	}
}

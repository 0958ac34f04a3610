package level

import (
	"bytes"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"
)

const levelWithRules = `{
  "version": 2,
  "walls": [
    [0, 0]
  ],
  "entities": [
    {"kind": "prop", "x": 0.5, "y": 0.5, "id": "panel", "group": "lamps"},
    {"kind": "light", "x": 1.5, "y": 0.5, "group": "lamps", "hidden": true},
    {"kind": "door", "x": 1.5, "y": 0.5, "id": "gate", "group": "panel"}
  ],
  "counters": {
    "fuse": {"label": "Fuse", "icon": "sprites/fuse.png"},
    "met": {}
  },
  "rules": [
    {"when": {"take": "fuses"}, "do": [{"add": "fuse"}, {"sound": "sounds/click.wav"}]},
    {"when": {"use": "panel"}, "if": [{"counter": "fuse", "atLeast": 3}], "once": true, "do": [{"add": "fuse", "amount": -3}, {"show": "lamps"}, {"open": "gate"}], "else": [{"say": "Three sockets are empty."}]},
    {"when": {"start": true}, "do": [{"ambient": 0, "seconds": 2}, {"wait": 1}, {"set": "met", "value": 0}, {"music": "tunes/dark.ogg"}, {"hurt": 10}]},
    {"when": {"use": "smith"}, "do": [{"say": ["Well?", "Speak."], "speaker": "Smith", "portrait": "faces/smith.png", "choices": [{"text": "Buy", "if": [{"counter": "coin", "atLeast": 1, "atMost": 5}, {"counter": "met", "atMost": 0}], "do": [{"give": "medkit"}]}, {"text": "Leave"}]}]},
    {"when": {"dawn": [1, 2]}, "do": [{"amount": 2, "rain": "hard"}, {"close": "gate", "slowly": true}], "note": "later"}
  ]
}
`

func TestRulesAreWrittenBackAsTheyWereRead(t *testing.T) {
	l := parse(t, levelWithRules)
	if saved := string(l.Clone().Encode()); saved != levelWithRules {
		t.Errorf("saved as:\n%s", saved)
	}
	if add := l.Rules[0].Do[0]; add.Verb != Add || add.Name != "fuse" || add.Amount != 1 {
		t.Errorf("add is read as %+v", add)
	}
	if later := l.Rules[4]; later.When.Event != "" || later.Do[0].Verb != "" || later.Do[1].Verb != Close {
		t.Errorf("what is unknown is read as %+v", later)
	}
}

func TestEveryEventAndActionSurvivesSaving(t *testing.T) {
	l := New(1, 1)
	for _, event := range Events() {
		r := Rule{When: When{Event: event.Event}}
		for _, verb := range Verbs() {
			r.Do = append(r.Do, NewAction(verb.Verb))
		}
		l.Rules = append(l.Rules, r)
	}
	if loaded := parse(t, string(l.Encode())); !reflect.DeepEqual(loaded.Rules, l.Rules) {
		t.Errorf("%+v\nis loaded as\n%+v", l.Rules, loaded.Rules)
	}
}

func TestRulesMeanNothingInVersion1(t *testing.T) {
	l := parse(t, strings.Replace(levelWithRules, `"version": 2`, `"version": 1`, 1))
	if l.Rules != nil || l.Counters != nil || l.Entities[1].Hidden || l.Unknown["rules"] == "" {
		t.Errorf("it is read as %+v", l)
	}
}

func nestedChoices(depth int) string {
	return strings.Repeat(`{"say": "?", "choices": [{"text": "a", "do": [`, depth) + strings.Repeat(`]}]}`, depth)
}

func TestAMalformedRuleIsRefusedWithItsLineAndCause(t *testing.T) {
	doing := func(action string) string { return `{"when": {"start": true}, "do": [` + action + `]}` }
	var manyCounters []string
	for i := range MaxCounters + 1 {
		manyCounters = append(manyCounters, fmt.Sprintf(`{"add": "c%d"}`, i))
	}
	for rule, want := range map[string]string{
		`{"do": []}`:                                                 `rules[0]: the key "when" is missing`,
		`{"when": {"use": "a"}}`:                                     `the key "do" is missing`,
		`{"when": {}, "do": []}`:                                     "the event is empty",
		`{"when": "start", "do": []}`:                                "expected an object",
		`{"when": {"start": false}, "do": []}`:                       "expected true",
		`{"when": {"use": "a", "take": "b"}, "do": []}`:              `"use" and "take" can't be in one event`,
		`{"when": {"use": "a"}, "if": [{"counter": "c"}], "do": []}`: `a condition needs "atLeast"`,
		doing(`{}`):                                         "rules[0].do[0]: the action is empty",
		doing(`{"open": "a", "show": "b"}`):                 `"open" and "show" can't be in one action`,
		doing(`{"open": 3}`):                                "do[0].open: expected a string",
		doing(`{"set": "c"}`):                               `the key "value" is missing`,
		doing(`{"add": "c", "amount": 1000}`):               "above the limit of 999",
		doing(`{"wait": -1}`):                               "is negative",
		doing(`{"say": []}`):                                "at least one page",
		doing(`{"open": "a",}`):                             "trailing comma",
		doing(nestedChoices(9)):                             "nested deeper than the limit of 8",
		doing(strings.Join(manyCounters, ",")):              "limit of 1000 counters",
		strings.Repeat(doing("")+",", MaxRules) + doing(""): "limit of 10000 rules",
	} {
		_, err := Decode(strings.NewReader("{\"version\": 2, \"walls\": [[0]],\n\"rules\": ["+rule+"]}"), "a.json")
		if err == nil || !strings.Contains(err.Error(), "line 2") || !strings.Contains(err.Error(), want) {
			t.Errorf("%.80s: got %v, want %s", rule, err, want)
		}
	}
	parse(t, `{"version": 2, "walls": [[0]], "rules": [`+doing(nestedChoices(MaxChoiceDepth))+`]}`)
}

func TestRulesInWords(t *testing.T) {
	l := parse(t, levelWithRules)
	wording := Wording{Level: l, Game: &Game{Counters: map[string]Counter{"coin": {Label: "Coin"}}}}
	for i, want := range []string{
		"When fuses is taken, add 1 to Fuse and play the sound sounds/click.wav.",
		"When panel is used, if Fuse is at least 3, take 3 from Fuse, show lamps and open gate (once). Otherwise say “Three sockets are empty.”",
		"When the level starts, set the light to 0 over 2 seconds, wait 1 second, set met to 0, play the music tunes/dark.ogg and hurt the player by 10.",
		"When smith is used, say “Well? Speak.” as “Smith” offering “Buy” if Coin is from 1 to 5 and met is 0 (give medkit) or “Leave”.",
		"When something unknown happens (dawn), do something unknown (amount, rain) and close gate.",
	} {
		if got := wording.Rule(&l.Rules[i]); got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}

func TestThePathsOfRulesAndCountersAreMapped(t *testing.T) {
	l := parse(t, levelWithRules)
	mapped := string(l.MapMedia(func(p string) string { return "P/" + p }, func(p string) string { return "S/" + p }).Encode())
	for _, want := range []string{"P/sprites/fuse.png", "P/faces/smith.png", "S/sounds/click.wav", "S/tunes/dark.ogg"} {
		if !strings.Contains(mapped, want) {
			t.Errorf("no %s in:\n%s", want, mapped)
		}
	}
	if string(l.Encode()) != levelWithRules {
		t.Error("the original has changed")
	}
}

func TestNamesAndCounters(t *testing.T) {
	l := parse(t, levelWithRules)
	for name, want := range map[string][]int{"lamps": {0, 1}, "panel": {0}, "gate": {2}, "": nil, "nobody": nil} {
		if got := l.Names().Resolve(name); !slices.Equal(got, want) {
			t.Errorf("%q means %v, want %v", name, got, want)
		}
	}
	game := &Game{Counters: map[string]Counter{"fuse": {Label: "Spare"}, "gem": {}}}
	if got := l.CounterNames(game); !slices.Equal(got, []string{"coin", "fuse", "gem", "met"}) {
		t.Errorf("the counters are %v", got)
	}
	for name, want := range map[string]bool{"fuse": false, "gem": true, "coin": false} {
		if _, lasting := l.Counter(name, game); lasting != want {
			t.Errorf("%s lasts: %v", name, lasting)
		}
	}
}

func FuzzRules(f *testing.F) {
	for line := range strings.Lines(levelWithRules) {
		if strings.Contains(line, `"when"`) {
			f.Add(strings.Trim(line, " ,\n"))
		}
	}
	f.Fuzz(func(t *testing.T, rules string) {
		l, err := Decode(strings.NewReader(`{"version": 2, "walls": [[0]], "rules": [`+rules+`]}`), "fuzz.json")
		if err != nil {
			return
		}
		if saved := l.Encode(); !bytes.Equal(parse(t, string(saved)).Encode(), saved) {
			t.Errorf("saving again changes\n%s", saved)
		}
		for i, r := range l.Rules {
			if !reflect.DeepEqual(r.Clone(), r) || !strings.HasPrefix(Wording{Level: l}.Rule(&r), "When ") {
				t.Errorf("rule %d is not cloned or worded", i)
			}
		}
	})
}

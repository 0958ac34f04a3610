package coarse

import (
	"strings"
	"testing"

	"raysmith/pkg/engine/internal/sketch"
	"raysmith/pkg/level"
)

// raised draws a level, and takes the height of each floor from a digit in the same place.
func raised(rows, floors string, legend sketch.Legend) *level.Level {
	l := sketch.Draw(rows, legend)
	for y, row := range strings.Fields(floors) {
		for x, digit := range row {
			l.SetFloorHeight(x, y, int(digit-'0'))
		}
	}
	return l
}

func roofed(l *level.Level, x, height int) *level.Level {
	l.Ceilings = level.NewGrid(l.Walls.Width, l.Walls.Height)
	l.Ceilings.Set(x, 0, 1)
	l.SetCeilingHeight(x, 0, height)
	return l
}

// expect leaves Trap aside where the level can't be finished.
func expect(t *testing.T, name string, got Result, finish, trap Certainty) {
	t.Helper()
	if got.Unclear || got.Finish != finish || finish != Never && got.Trap != trap {
		t.Errorf("%s: got %+v, want finish %v and trap %v", name, got, finish, trap)
	}
}

func TestHeights(t *testing.T) {
	legend := sketch.Legend{
		'L': {Kind: level.Platform, Height: 9},
		'W': {Kind: level.Platform, Height: 9, Lock: level.SwitchLock, ID: "w"},
		'h': {Kind: level.Key, Color: "gold", Z: 3},
	}
	for name, c := range map[string]struct {
		level        *level.Level
		jump         bool
		finish, trap Certainty
	}{
		"stairs":              {raised(">..E", "0246", nil), false, Surely, Never},
		"a step too high":     {raised(">..E", "0256", nil), false, Never, Never},
		"a jump onto 4":       {raised(">..E", "0044", nil), true, Surely, Never},
		"no jump onto 5":      {raised(">..E", "0055", nil), true, Never, Never},
		"headroom":            {roofed(raised(">..E", "0022", nil), 1, 8), false, Surely, Never},
		"too little headroom": {roofed(raised(">..E", "0022", nil), 1, 7), false, Never, Never},
		"a pit":               {raised("E>.", "330", nil), false, Surely, Surely},
		"a running leap":      {raised(">..E", "7706", nil), false, Skilled, Surely},
		"no leap on a level":  {raised(">..E", "7707", nil), false, Never, Never},
		"round a corner":      {raised(">. #E", "50 05", nil), false, Maybe, Surely},
		"a lift":              {raised(">.L.E", "00099", legend), false, Surely, Never},
		"a ride":              {raised(">wW.E", "00099", legend), false, Surely, Surely},
		"a key out of reach":  {raised(">h.GE", "00000", legend), false, Never, Never},
		"a key within a jump": {raised(">h.GE", "00000", legend), true, Skilled, Maybe},
	} {
		expect(t, name, Search(&level.Game{Jump: c.jump}, c.level), c.finish, c.trap)
	}
}

func TestRules(t *testing.T) {
	legend := sketch.Legend{
		'a': {Kind: level.Switch, ID: "a"}, 'b': {Kind: level.Switch, ID: "b"}, 'x': {Kind: level.Trigger, ID: "x"},
		'c': {Kind: level.Pickup, Group: "coins"}, 'k': {Kind: level.NPC, Group: "wave", Hidden: true},
	}
	const (
		take  = `{"when": {"take": "coins"}, "do": [{"add": "coin"}]},`
		buy   = `{"when": {"use": "a"}, "if": [{"counter": "coin", "atLeast": 2}], "do": [{"add": "coin", "amount": -2}, {"open": "w"}]}`
		waste = `,{"when": {"use": "b"}, "do": [{"add": "coin", "amount": -1}]}`
		wave  = `{"when": {"cleared": "wave"}, "do": [{"open": "w"}]}`
		ask   = `"do": [{"say": "Well?", "choices": [{"text": "No"}, {"text": "Yes", "do": [{"open": "w"}]}]}]}`
	)
	for name, c := range map[string]struct {
		rows, rules  string
		finish, trap Certainty
	}{
		"enough coins":     {">cca.WE", take + buy, Surely, Never},
		"too few coins":    {">c.a.WE", take + buy, Never, Never},
		"a wasted coin":    {">ccab.WE", take + buy + waste, Surely, Surely},
		"a hidden wave":    {">xkk.WE", wave, Never, Never},
		"an ambush":        {">xkk.WE", wave + `,{"when": {"enter": "x"}, "do": [{"show": "wave"}]}`, Surely, Never},
		"a question":       {">a.WE", `{"when": {"use": "a"}, ` + ask, Surely, Never},
		"asked only once":  {">a.WE", `{"when": {"use": "a"}, "once": true, ` + ask, Surely, Surely},
		"shut on the way":  {">w.x.WE", `{"when": {"enter": "x"}, "do": [{"close": "w"}]}`, Never, Never},
		"shut on the side": {"x.>w.WE", `{"when": {"enter": "x"}, "do": [{"close": "w"}]}`, Surely, Surely},
	} {
		source, err := level.Decode(strings.NewReader(`{"version": 2, "walls": [[0]], "rules": [`+c.rules+`]}`), name)
		if err != nil {
			t.Fatal(err)
		}
		l := sketch.Draw(c.rows, legend)
		l.Rules = source.Rules
		expect(t, name, Search(new(level.Game), l), c.finish, c.trap)
	}
}

func TestOnlyTheGamesCountersGoOnToTheNextLevel(t *testing.T) {
	first := sketch.Draw("c.>E", sketch.Legend{'c': {Kind: level.Pickup, ID: "c"}})
	first.Rules = []level.Rule{{When: level.When{Event: level.OnTake, Name: "c"}, Do: []level.Action{{Verb: level.Add, Name: "coin", Amount: 1}}}}
	second := sketch.Draw(">WE", nil)
	second.Rules = []level.Rule{{
		When: level.When{Event: level.OnStart},
		If:   []level.Condition{{Counter: "coin", AtLeast: 1}},
		Do:   []level.Action{{Verb: level.Open, Name: "w"}},
	}}
	expect(t, "the level's own", Search(new(level.Game), first, second), Never, Never)
	expect(t, "the game's", Search(&level.Game{Counters: map[string]level.Counter{"coin": {}}}, first, second), Surely, Surely)
}

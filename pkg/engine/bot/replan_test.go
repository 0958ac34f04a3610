package bot

import (
	"strings"
	"testing"

	"raysmith/pkg/engine"
	"raysmith/pkg/engine/internal/sketch"
	"raysmith/pkg/level"
)

func TestItPlansAgainWhenAFightHasBarredItsWay(t *testing.T) {
	const rules = `{"version": 2, "walls": [[0]], "rules": [
		{"when": {"death": "sentry"}, "do": [{"close": "door"}]},
		{"when": {"use": "terminal"}, "do": [{"say": "Yes?", "choices": [{"text": "Nothing"}, {"text": "Open", "do": [{"open": "door"}]}]}]}]}`
	file, err := level.Decode(strings.NewReader(rules), "rules")
	if err != nil {
		t.Fatal(err)
	}
	l := sketch.Draw("a...>......n....CE", sketch.Legend{
		'a': {Kind: level.Switch, ID: "terminal"}, 'C': {Kind: level.Door, ID: "door"}, 'n': {Kind: level.NPC, Type: "guard", ID: "sentry", Angle: 180},
	})
	l.Rules = file.Rules
	for _, options := range []engine.Options{{Seed: 1}, {Seed: 2}, {NoEnemies: true}} {
		r := playLevel(t, l, options)
		answered := false
		for _, run := range r.Recording.Runs {
			answered = answered || run.Input.Choice == 2
		}
		if !r.Finished || !answered {
			t.Errorf("%+v: %v, answered %v", options, r, answered)
		}
	}
}

package engine_test

import (
	"slices"
	"strings"
	"testing"

	"raysmith/pkg/engine"
	"raysmith/pkg/level"
)

// walkCorridor walks east past a key to a locked door, trying it all the way.
func walkCorridor(t *testing.T, game *level.Game, moreEntities string) (events []engine.Event, digest string) {
	t.Helper()
	l, err := level.Decode(strings.NewReader(`{"version": 2, "walls": [[1,1,1,1,1,1,1],[1,0,0,0,0,0,1],[1,1,1,1,1,1,1]],
		"entities": [{"kind": "player", "x": 1.5, "y": 1.5}, {"kind": "trigger", "x": 2.5, "y": 1.5, "id": "wire"},
			{"kind": "key", "x": 3.2, "y": 1.5, "color": "red"}, {"kind": "door", "x": 4.5, "y": 1.5, "lock": "blue"}`+moreEntities+`],
		"rules": [{"when": {"enter": "wire"}, "do": [{"show": "noises"}, {"show": "noises"}]}]}`), "corridor.json")
	if err != nil {
		t.Fatal(err)
	}
	w := engine.New(l, level.NewLibrary(l, game, nil), engine.Options{})
	for tick := range 120 {
		w.Step(engine.Input{Forward: 127, Buttons: engine.Use * engine.Buttons(tick%2)})
		events = append(events, w.Events()...)
	}
	return events, w.Digest()
}

func TestASingleSoundPlaysWheneverItIsShownAndChangesNoDigest(t *testing.T) {
	_, silent := walkCorridor(t, nil, "")
	events, digest := walkCorridor(t, nil, `, {"kind": "sound", "x": 5.5, "y": 1.5, "group": "noises", "hidden": true},
		{"kind": "sound", "x": 5.5, "y": 1.5, "group": "noises", "hidden": true, "sound": "knock", "single": true, "radius": 20}`)
	events = slices.DeleteFunc(events, func(e engine.Event) bool { return e.Source == nil })
	if len(events) != 2 || events[0].Sound != "knock" || events[0].Source.Radius != 20 || events[0].Source.Volume != 1 {
		t.Errorf("sound entities played %+v", events)
	}
	if digest != silent {
		t.Error("sound entities changed the digest")
	}
}

func TestMessagesAreInTheGamesWordsAndChangeNoDigest(t *testing.T) {
	_, english := walkCorridor(t, nil, "")
	events, digest := walkCorridor(t, &level.Game{Words: map[string]string{"You found the red key": "赤い鍵", "You need the blue key": "青い鍵"}}, "")
	for _, want := range []string{"赤い鍵", "青い鍵"} {
		if !slices.ContainsFunc(events, func(e engine.Event) bool { return e.Text == want }) {
			t.Errorf("%q is never said", want)
		}
	}
	if digest != english {
		t.Error("the words changed the digest")
	}
}

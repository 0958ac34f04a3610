package check

import (
	"image"
	"testing"

	"raysmith/pkg/engine"
	"raysmith/pkg/engine/internal/sketch"
	"raysmith/pkg/level"
)

func TestAGamesOwnKindIsNoProblemAndIsNotPlayed(t *testing.T) {
	l := sketch.Draw(">?E", sketch.Legend{'?': {Kind: "chest", Unknown: level.Unknown{"gold": "5"}}})
	game := &level.Game{Kinds: map[string]level.OwnKind{"chest": {Fields: []level.OwnField{{Name: "gold", Type: "number"}}}}}
	s := Subject{Level: l, Library: level.NewLibrary(l, game, nil)}
	if problems := reportOn(t, s).Problems; len(problems) > 0 {
		t.Errorf("got %+v", problems)
	}
	for thing := range engine.New(l, s.Library, engine.Options{}).ThingsIn(image.Rect(1, 0, 2, 1)) {
		if !thing.Unseen || thing.Radius != 0 {
			t.Errorf("play has %+v", thing)
		}
	}
}

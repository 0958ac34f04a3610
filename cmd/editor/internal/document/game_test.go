package document

import (
	"reflect"
	"strings"
	"testing"

	"raysmith/pkg/level"
)

func TestRebasingKnowsEveryPartOfAGame(t *testing.T) {
	g, err := level.DecodeGame(strings.NewReader(`{"version": 2, "jump": true, "without": ["hud"], "font": "a.ttf", "words": {"Quit": "Ende"}, "title": "t", "first": "f", "opening": "o", "ending": "e", "credits": "c", "x": 1,
	"start": {"health": 1, "weapons": ["w"], "ammo": {"a": 1}, "x": 1}, "textures": {"a": "b"}, "sprites": {"a": "b"}, "kinds": {"a": {}},
	"types": {"prop": {"a": "b"}, "pickup": {"a": "b"}, "npc": {"a": "b"}, "weapon": {"a": "b"}, "x": 1},
	"counters": {"a": {}}, "pictures": {"a": "b"}, "sounds": {"a": "b"}, "tunes": {"a": "b"}}`), "full")
	must(t, err)
	for field, value := range reflect.ValueOf(*g).Fields() {
		if value.IsZero() {
			t.Errorf("this test's game has no %s", field.Name)
		}
	}
	empty := new(level.Game)
	if made, unmade := Rebase(empty, empty, g), Rebase(g, g, empty); !SameGame(made, g) || !SameGame(unmade, empty) {
		t.Errorf("made:\n%s\nunmade:\n%s", made.Encode(), unmade.Encode())
	}
}

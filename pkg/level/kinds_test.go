package level_test

import (
	"reflect"
	"strings"
	"testing"

	"raysmith/pkg/level"
)

const gameWithKinds = `{
  "version": 1,
  "kinds": {
    "chest": {
      "label": "Treasure chest",
      "icon": "art/chest.png",
      "fields": [
        {"name": "gold", "type": "number", "default": 5, "max": 100},
        {"name": "locked", "type": "flag", "default": true},
        {"name": "wood", "type": "choice", "default": "oak", "choices": ["oak", "ash"]},
        {"name": "tint", "type": "color"},
        {"name": "note"}
      ]
    }
  }
}
`

func chestLibrary(t *testing.T) *level.Library {
	t.Helper()
	game, err := level.DecodeGame(strings.NewReader(gameWithKinds), level.GameFile)
	if err != nil {
		t.Fatal(err)
	}
	return level.NewLibrary(level.New(1, 1), game, nil)
}

func TestOwnKindsAreSavedAsTheyWereRead(t *testing.T) {
	lib := chestLibrary(t)
	if saved := string(lib.Game().Encode()); saved != gameWithKinds {
		t.Errorf("saved as:\n%s", saved)
	}
	if info := lib.Kinds()[len(level.Catalogue())]; info != lib.Kind("chest") || info.Label != "Treasure chest" || !info.Unseen {
		t.Errorf("got %+v", info)
	}
	if look := lib.Look(&level.Entity{Kind: "chest"}); look.Animations[level.Standing].Image != "art/chest.png" {
		t.Errorf("it looks like %+v", look)
	}
}

func TestAnOwnFieldTellsZeroFromItsDefault(t *testing.T) {
	info, l := chestLibrary(t).Kind("chest"), level.New(1, 1)
	l.Entities = []level.Entity{{Kind: "chest", Unknown: level.Unknown{"wood": "7"}}}
	e := &l.Entities[0]
	for name, want := range map[string]level.Value{"gold": {Number: 5}, "locked": {Flag: true}, "wood": {Text: "oak"}, "note": {}} {
		if got := info.Field(name).Get(e); !reflect.DeepEqual(got, want) {
			t.Errorf("%s is %+v, want %+v", name, got, want)
		}
	}
	for name, v := range map[string]level.Value{"gold": {}, "locked": {}, "tint": {}, "note": {Text: `"é"`}} {
		if info.Field(name).Set(e, v); !reflect.DeepEqual(info.Field(name).Get(e), v) {
			t.Errorf("%s is %+v, want %+v", name, info.Field(name).Get(e), v)
		}
	}
	if want := `"gold": 0, "locked": false, "note": "\"é\"", "wood": 7}`; !strings.Contains(string(l.Encode()), want) {
		t.Errorf("no %s in:\n%s", want, l.Encode())
	}
	if _, err := info.Field("gold").Check(level.Value{Number: 101}); err == nil {
		t.Error("101 passes a max of 100")
	}
}

func TestFaultyOwnKindsAreRefusedWithTheCause(t *testing.T) {
	for _, fault := range [][3]string{
		{`"chest": {`, `"Door": {`, "built-in kind"},
		{`"note"`, `"angle"`, `every entity has the key "angle"`},
		{`"note"`, `"gold"`, `two fields named "gold"`},
		{`"flag"`, `"bool"`, "none of choice, color, flag, number, text"},
		{`"default": 5`, `"default": "five"`, "default of gold"},
		{`"max": 100`, `"min": 1`, "above its max"},
	} {
		_, err := level.DecodeGame(strings.NewReader(strings.Replace(gameWithKinds, fault[0], fault[1], 1)), level.GameFile)
		if err == nil || !strings.Contains(err.Error(), fault[2]) || !strings.Contains(err.Error(), "line") {
			t.Errorf("%s gave %v", fault[1], err)
		}
	}
}

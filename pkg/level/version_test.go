package level_test

import (
	"crypto/sha256"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"raysmith/pkg/engine/check"
	"raysmith/pkg/engine/playtest"
	"raysmith/pkg/level"
)

// oldLevel uses, for its own ends, the names of the made-up version 2.
const oldLevel = `{
  "version": 1,
  "walls": [
    [0, 0]
  ],
  "entities": [
    {"kind": "prop", "x": 0.5, "y": 0.5, "hidden": "treasure"},
    {"kind": "Platform", "x": 1.5, "y": 0.5, "height": "tall"},
    {"kind": "door", "x": 1.5, "y": 0.5, "hidden": "treasure"}
  ],
  "ceilings": "low",
  "ceilings_v1": "taken"
}
`

const gameWithPlatform = `{"version": 1, "kinds": {"platform": {"fields": [{"name": "height"}, {"name": "hidden"}]}}}`

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func decode(text string) *level.Level {
	return must(level.Decode(strings.NewReader(text), "level.json"))
}

func wantIn(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("no %s in:\n%s", part, text)
		}
	}
}

func TestAnOldLevelKeepsItsBytesAndHashInALaterRelease(t *testing.T) {
	level.DeclareVersion2(t)
	versionLast := strings.NewReplacer(`"version": 1,`, "", `"taken"`, `"taken", "version": 1`).Replace(oldLevel)
	for _, text := range []string{oldLevel, versionLast} {
		l := decode(text)
		if saved := string(l.Encode()); saved != oldLevel {
			t.Errorf("saved as:\n%s", saved)
		}
		if hash := playtest.Hash(l); hash != fmt.Sprintf("%x", sha256.Sum256([]byte(oldLevel))) {
			t.Errorf("the hash is %s", hash)
		}
		if l.Entities[0].Hidden || l.Entities[1].Kind.Info().Known {
			t.Errorf("later names have a meaning: %+v", l.Entities)
		}
		if upgraded, notes := l.Upgraded(nil); upgraded != l || notes != nil {
			t.Errorf("it is upgraded without need: %q", notes)
		}
	}
}

func TestALevelIsWrittenWithTheLowestVersionThatHoldsIt(t *testing.T) {
	level.DeclareVersion2(t)
	for members, want := range map[string]string{
		`"ceilings": [[3]]`: "2",
		`"ceilings": [[0]]`: "1",
		`"entities": [{"kind": "prop", "x": 0, "y": 0, "hidden": true}]`:  "2",
		`"entities": [{"kind": "prop", "x": 0, "y": 0, "hidden": false}]`: "1",
		`"entities": [{"x": 0, "y": 0, "height": 6, "kind": "PLATFORM"}]`: "2",
	} {
		saved := string(decode(`{"walls": [[0]], ` + members + `, "version": 2}`).Encode())
		wantIn(t, saved, `"version": `+want)
		if again := string(decode(saved).Encode()); again != saved || strings.Contains(saved, "builtin") {
			t.Errorf("%s is saved as\n%s\nand then as\n%s", members, saved, again)
		}
	}
}

func TestTheCheckerNamesTheVersionThatANameNeeds(t *testing.T) {
	level.DeclareVersion2(t)
	l := decode(oldLevel)
	report := must(new(check.Checker).Run(t.Context(), check.Subject{Level: l, Library: level.NewLibrary(l, nil, nil)}))
	var messages []string
	for _, p := range report.Problems {
		messages = append(messages, p.Message)
	}
	wantIn(t, strings.Join(messages, "\n"),
		`the level has the unknown key "ceilings", which needs "version": 2`,
		`the level has the unknown key "ceilings_v1", which is kept`,
		`pillar at 0,0 has the unknown key "hidden", which needs "version": 2`,
		`door at 1,0 has the unknown key "hidden", which is kept`,
		`the unknown kind "Platform", which needs "version": 2`)
}

func TestAnEditThatRaisesTheVersionMovesOldDataAside(t *testing.T) {
	level.DeclareVersion2(t)
	l := decode(oldLevel)
	edited := *l
	edited.Ceilings = level.Grid{Width: 2, Height: 1, Cells: []level.TextureID{3, 3}}
	upgraded, notes := edited.Upgraded(nil)
	wantIn(t, string(decode(string(upgraded.Encode())).Encode()), `"version": 2`, `[3, 3]`,
		`{"kind": "prop", "x": 0.5, "y": 0.5, "hidden_v1": "treasure"}`,
		`{"kind": "Platform_v1", "x": 1.5, "y": 0.5, "height": "tall"}`,
		`{"kind": "door", "x": 1.5, "y": 0.5, "hidden": "treasure"}`,
		`"ceilings_v1": "taken"`, `"ceilings_v1_2": "low"`)
	wantIn(t, strings.Join(notes, "\n"), "version 2", `"hidden_v1"`, `"Platform_v1"`, `"ceilings_v1_2"`)
	if again, notes := upgraded.Upgraded(nil); again != upgraded || notes != nil {
		t.Errorf("it is upgraded twice: %q", notes)
	}
	wantIn(t, string(edited.Encode()), `"hidden_v1": "treasure"`, `"ceilings_v1_2": "low"`)
	if saved := string(l.Encode()); saved != oldLevel {
		t.Errorf("the level from before the edit, which undo goes back to, is now:\n%s", saved)
	}
}

func TestAGamesOwnKindWinsOverALaterBuiltInOne(t *testing.T) {
	level.DeclareVersion2(t)
	game := must(level.DecodeGame(strings.NewReader(gameWithPlatform), level.GameFile))
	const entity = `{"kind": "platform", "x": 0, "y": 0, "height": "tall", "hidden": "treasure"}`
	text := `{"version": 2, "walls": [[0]], "ceilings": [[3]], "entities": [` + entity + `]}`
	folder := fstest.MapFS{level.GameFile: {Data: []byte(gameWithPlatform)}, "a.json": {Data: []byte(text)}}
	loaded := must(level.Load(folder, "a.json"))
	sent, _, err := playtest.NewSnapshot("", "a.json", loaded, game).Decode()
	if err != nil {
		t.Fatal(err)
	}
	for _, l := range []*level.Level{loaded, sent, must(game.DecodeLevel(strings.NewReader(text), "a.json"))} {
		lib, e := level.NewLibrary(l, game, nil), &l.Entities[0]
		if e.Kind == level.Platform || lib.Kind(e.Kind).Field("hidden").Get(e).Text != "treasure" {
			t.Errorf("it is read as %+v", e)
		}
		upgraded, _ := l.Upgraded(game)
		wantIn(t, string(upgraded.Encode()), `"version": 2`, entity)
	}
	if err := loaded.Save(filepath.Join(t.TempDir(), "a.json")); err != nil {
		t.Error(err)
	}
	lib := level.NewLibrary(loaded, game, nil)
	if slices.Contains(lib.Kinds(), level.Platform.Info()) {
		t.Error("the game has the built-in kind beside its own")
	}
	if !slices.Contains(level.NewLibrary(loaded, nil, nil).Kinds(), level.Platform.Info()) {
		t.Error("another game lacks the built-in kind")
	}
}

package check_test

import (
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"raysmith/pkg/engine/check"
	"raysmith/pkg/level"
	"raysmith/pkg/level/typeface/fonttest"
)

// problemsOfRoom checks a room with more keys and entities, in a game with some keys, and lists the problems of some rules.
func problemsOfRoom(t *testing.T, gameKeys, levelKeys, entities string, rules ...string) (messages []string) {
	t.Helper()
	files := fstest.MapFS{
		"game.json": {Data: []byte(`{"version": 2, ` + gameKeys + `}`)},
		"a.json": {Data: []byte(`{"version": 2, ` + levelKeys + ` "walls": [[1,1,1,1,1],[1,0,0,0,1],[1,1,1,1,1]],
			"entities": [` + entities + ` {"kind": "player", "x": 1.5, "y": 1.5}, {"kind": "exit", "x": 3.5, "y": 1.5}]}`)},
		"own.ttf": {Data: fonttest.TTF("一二三四五六七八九十百千万億")},
		"bad.ttf": {Data: []byte("no font")},
	}
	game, err := level.LoadGame(files)
	if err != nil {
		t.Fatal(err)
	}
	l, err := level.Load(files, "a.json")
	if err != nil {
		t.Fatal(err)
	}
	report, err := new(check.Checker).Run(t.Context(), check.Subject{Level: l, Library: level.NewLibrary(l, game, files), Folder: files, Name: "a.json"})
	if err != nil {
		t.Fatal(err)
	}
	for _, p := range report.Problems {
		if slices.Contains(rules, p.Rule) {
			messages = append(messages, p.Rule+": "+p.Message)
		}
	}
	return messages
}

func wantEachOnce(t *testing.T, messages []string, parts ...string) {
	t.Helper()
	all := strings.Join(messages, "\n")
	for _, part := range parts {
		if strings.Count(all, part) != 1 {
			t.Errorf("%q is not reported once in:\n%s", part, all)
		}
	}
}

func TestEveryTextThatAPlayerSeesIsCheckedAgainstTheFont(t *testing.T) {
	const (
		game = `"title": "一", "opening": "二", "ending": "三", "credits": "四", "words": {"Quit": "五", "Loading…": "★"},
			"types": {"pickup": {"tea": {"label": "六"}}}`
		room = `"name": "七", "counters": {"fuse": {"label": "八"}}, "rules": [{"when": {"start": true},
			"do": [{"say": "九", "speaker": "十", "choices": [{"text": "百", "do": [{"message": "千"}]}]}]}],`
		entities = `{"kind": "trigger", "x": 2.5, "y": 1.5, "text": "万"}, {"kind": "prop", "x": 2.5, "y": 1.1, "mount": "wall", "text": "億", "id": "★"},`
	)
	wantEachOnce(t, problemsOfRoom(t, game, room, entities, "missing-glyph"), strings.Split("一二三四五六七八九十百千万億", "")...)
	if left := problemsOfRoom(t, game+`, "font": "own.ttf"`, room, entities, "missing-glyph", "missing-file", "bad-file"); left != nil {
		t.Errorf("with a font: %q", left)
	}
	wantEachOnce(t, problemsOfRoom(t, `"font": "own.ttf", "title": "一★é"`, "", "", "missing-glyph"), `has "★" (U+2605), which neither own.ttf`)
}

func TestFaultsOfTheFontAndTheWords(t *testing.T) {
	wantEachOnce(t, problemsOfRoom(t, `"font": "gone.ttf"`, "", "", "missing-file"), "uses gone.ttf")
	wantEachOnce(t, problemsOfRoom(t, `"font": "bad.ttf"`, "", "", "bad-file"), "bad.ttf is not a TTF")
	messages := problemsOfRoom(t, `"words": {"new game": "Neu", "Nwe game": "Neu", "Out of {ammo}": "Leer", "Quit": "{Ende}"}`, "", "",
		"unknown-word", "lost-placeholder")
	wantEachOnce(t, messages, `unknown-word: game.json replaces the words "Nwe game"`, "lacks {ammo}", "has {Ende}")
	if len(messages) != 3 {
		t.Errorf("problems: %q", messages)
	}
	wantEachOnce(t, problemsOfRoom(t, `"without": ["HUD", "radar"]`, "", "", "unknown-name"), "unknown-name", `"radar"`)
}

func TestSoundEntitiesAndFootstepsNeedTheirSounds(t *testing.T) {
	messages := problemsOfRoom(t, `"title": "A"`, `"textures": {"1": {"image": "stone", "footstep": "squelch"}},`,
		`{"kind": "sound", "x": 2, "y": 1.5}, {"kind": "sound", "x": 2, "y": 1.5, "sound": "humm"}, {"kind": "sound", "x": 2, "y": 1.5, "sound": "radio.ogg"},`,
		"unknown-name", "missing-file")
	wantEachOnce(t, messages, `"humm"`, "uses radio.ogg", `"squelch"`)
	if len(messages) != 3 {
		t.Errorf("problems: %q", messages)
	}
}

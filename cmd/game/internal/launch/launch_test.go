package launch

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/alecthomas/kong"

	"raysmith/cmd/game/internal/app"
	"raysmith/cmd/game/internal/input"
	"raysmith/cmd/game/internal/prefs"
	"raysmith/cmd/internal/export"
	"raysmith/pkg/engine"
	"raysmith/pkg/engine/playtest"
	"raysmith/pkg/level"
	"raysmith/pkg/level/bundle"
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

// inGameFolder makes a game of two levels in ./my game. The second ends in a green wall of its own.
func inGameFolder(t *testing.T) {
	t.Chdir(t.TempDir())
	var green bytes.Buffer
	_ = png.Encode(&green, image.NewPaletted(image.Rect(0, 0, 4, 4), color.Palette{color.RGBA{0, 255, 0, 255}}))
	const start = `"entities": [{"kind": "player", "x": 0.5, "y": 0.5}, {"kind": "exit", "x": 1.5, "y": 0.5`
	if err := os.CopyFS("my game", fstest.MapFS{
		"game.json":    {Data: []byte(`{"version": 1, "title": "Jam", "first": "one.json", "ending": "All done"}`)},
		"one.json":     {Data: []byte(`{"version": 1, "walls": [[0, 0]], ` + start + `, "to": "twö.json"}]}`)},
		"twö.json":     {Data: []byte(`{"version": 1, "textures": {"1": "art/grün.png"}, "walls": [[0, 0, 1]], ` + start + `}]}`)},
		"art/grün.png": {Data: green.Bytes()},
		"cut.json":     {Data: []byte(`{"version": 1, "walls": [[0,`)},
	}); err != nil {
		t.Fatal(err)
	}
}

func configure(in string, args ...string) (app.Config, error) {
	var flags Flags
	if _, err := kong.Must(&flags, kong.Vars{"version": ""}).Parse(args); err != nil {
		return app.Config{}, err
	}
	return flags.Config(strings.NewReader(in), io.Discard, func(string) {})
}

type game struct{ *app.App }

func run(args ...string) game {
	c := must(configure("", args...))
	c.Store = prefs.Store("prefs")
	return game{app.New(c)}
}

// hold keeps each key down for a second.
func (g game) hold(keys ...string) {
	for _, key := range keys {
		g.Draw(image.Pt(320, 200))
		g.Update(input.Devices{}, 0)
		for range 60 {
			g.Update(input.Devices{Held: []string{key}}, 1.0/60)
		}
	}
}

func (g game) shows(text string) bool {
	for _, w := range g.Draw(image.Pt(320, 200)).Words {
		if w.Text == text {
			return true
		}
	}
	return false
}

func TestAnExportPlaysWithoutItsSource(t *testing.T) {
	inGameFolder(t)
	must(export.Game(t.Context(), export.Request{Source: bundle.Source{Folder: level.Folder("my game")}, Target: export.Bundle, Path: "jam.bundle"}))
	if err := os.RemoveAll("my game"); err != nil {
		t.Fatal(err)
	}
	g := run("jam.bundle")
	g.hold("Enter", "Enter", "W", "Enter")
	if wall := g.Draw(image.Pt(320, 200)).Quads[0].Image.RGBAAt(125, 100); g.Title() != "twö - Jam" || wall.G < 128 || wall.R+wall.B > 0 {
		t.Errorf("%s has the wall %v", g.Title(), wall)
	}
	if g.hold("W", "Enter"); !g.shows("All done") {
		t.Error("there is no ending")
	}
	if err := os.Link("jam.bundle", "newer.zip"); err != nil || !run("newer.zip").shows("Continue") {
		t.Errorf("progress did not follow the game to another name (%v)", err)
	}
}

func TestALevelStartsAtOnceAndAGameOnItsTitle(t *testing.T) {
	inGameFolder(t)
	for want, lines := range map[string][][]string{
		"Jam":       {{"my game"}, {"my game/game.json"}},
		"twö - Jam": {{"my game/twö.json"}, {"--all-keys", "./my game/art/../twö.json"}},
		"one - Jam": {{"my game", "--at", "0.5,0.5,90"}},
	} {
		for _, args := range lines {
			g := run(args...)
			if g.Title() != want {
				t.Errorf("%q opens %q", args, g.Title())
			}
			g.Close()
		}
	}
}

func TestRecordNumbersTheAttemptsAndReplayFindsTheirLevels(t *testing.T) {
	inGameFolder(t)
	g := run("my game/one.json", "--record", "run.rec", "--seed", "7", "--difficulty", "hard", "--at", "0.375,0.5,0")
	g.hold("W", "Enter", "ArrowLeft")
	g.Close()
	first := must(playtest.Decode(bytes.NewReader(must(os.ReadFile("run.rec"))), ""))
	if o := first.Options; first.Outcome != engine.Finished || o.Seed != 7 || o.Difficulty != "hard" || o.Start.X != 0.375 || o.Inventory.Health != 100 {
		t.Errorf("recorded %+v", first)
	}
	g = run("my game", "--replay", "run-2.rec")
	if g.hold("W", "W", "W"); g.Title() != "twö - Jam" || !g.shows("It ended just as it was recorded.") {
		t.Errorf("the replay of %s did not end as recorded", g.Title())
	}
	if _, err := configure("", "my game/twö.json", "--replay", "run.rec"); err == nil || !strings.Contains(err.Error(), "another level") {
		t.Errorf("on the wrong level it gave %v", err)
	}
}

func TestRefusals(t *testing.T) {
	inGameFolder(t)
	if err := os.WriteFile("cut.zip", []byte("PK\x03\x04"), 0o666); err != nil {
		t.Fatal(err)
	}
	for want, args := range map[string][]string{
		"gone.json":                {"gone.json"},
		"cut.json: line 1, column": {"my game/cut.json"},
		"cut.zip: damaged":         {"cut.zip"},
		"holds no level":           {"my game/art"},
		"no folder":                {"my game", "--record", filepath.Join("gone", "a.rec")},
		"part of a game":           {"--record", "my game/one.json"},
		"not a recording":          {"my game", "--replay", "my game/one.json"},
		"can't be used together":   {"--record", "a", "--replay", "b"},
		"expected X,Y,ANGLE":       {"--at", "north"},
		"no level came":            {"--playtest"},
	} {
		if _, err := configure("", args...); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gave %v, want %q", args, err, want)
		}
	}
}

func TestAPlaytestTakesItsOptionsFromTheEditor(t *testing.T) {
	var sent strings.Builder
	options := engine.Options{Difficulty: "easy", NoEnemies: true}
	if err := playtest.Send(&sent, playtest.Message{Level: playtest.NewSnapshot("", "new.json", level.New(2, 2), nil), Options: &options}); err != nil {
		t.Fatal(err)
	}
	c := must(configure(sent.String(), "--playtest"))
	defer app.New(c).Close()
	if c.Options != options || c.Stage.Name != "new.json" || !c.Reseed {
		t.Errorf("got %+v", c)
	}
}

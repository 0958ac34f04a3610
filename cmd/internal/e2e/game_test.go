package e2e

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

// plainWalls are pictures of one colour, which shading leaves that colour.
var plainWalls = map[string]color.RGBA{"red": {255, 0, 0, 255}, "green": {0, 255, 0, 255}, "blue": {0, 0, 255, 255}}

// passage has green sides, and starts facing a wall of some colour, with an exit behind.
func passage(wall, exit string) string {
	return fmt.Sprintf(`{"version": 1, "textures": {"1": "art/%s.png", "2": "art/green.png"}, "walls": [[2, 2, 2, 2], [0, 0, 0, 1], [2, 2, 2, 2]],
		"entities": [{"kind": "player", "x": 2.2, "y": 1.5}, {"kind": "exit", "x": 0.5, "y": 1.5, "to": %q}]}`, wall, exit)
}

func paintedGame(t *testing.T) string {
	dir := t.TempDir()
	for name, c := range plainWalls {
		var file bytes.Buffer
		must(t, png.Encode(&file, image.NewPaletted(image.Rect(0, 0, 8, 8), color.Palette{c})))
		WriteFile(t, dir, "art/"+name+".png", file.String())
	}
	WriteFile(t, dir, "game.json", `{"version": 1, "title": "Wet Paint", "first": "one.json"}`)
	WriteFile(t, dir, "one.json", passage("red", "two.json"))
	WriteFile(t, dir, "two.json", passage("blue", ""))
	return dir
}

// facesWall waits for a plain wall a little above the crosshair.
func facesWall(w Window, name string) {
	w.t.Helper()
	at, want := Center(w.Bounds()), plainWalls[name]
	w.WaitForColor("the "+name+" wall", image.Rect(at.X-20, at.Y-60, at.X+20, at.Y-40), 0.9, func(c color.RGBA) bool {
		return color.RGBA{c.R / 160 * 255, c.G / 160 * 255, c.B / 160 * 255, 255} == want
	})
}

// enterUntil presses Enter now and then, since a menu ignores the keys of its first moment.
// The gaps grow, because presses in frames that follow each other look like one long one.
func enterUntil(w Window, title string) {
	w.t.Helper()
	polls, presses := 0, 0
	Wait(w.t, title+" in the title", func() bool {
		shown := strings.Contains(w.Title(), title)
		if polls++; !shown && polls > 2*presses {
			w.Key("Return")
			polls, presses = 0, presses+1
		}
		return shown
	})
}

// end waits for the window to go too, since the next one may be given its id.
func end(d *Desktop, game *Process) {
	d.t.Helper()
	game.Kill()
	Wait(d.t, "the window to go", func() bool { return len(d.Windows()) == 0 })
}

func TestANativeExportPlaysWithoutItsSource(t *testing.T) {
	d, source, out := NewDesktopOfSize(t, 800, 600), paintedGame(t), filepath.Join(t.TempDir(), "for players")
	Program(t, "game")
	if d.Start("leveltool", "export", source, "-o", out, "--target", "native").ExitCode() != 0 {
		t.Fatal("the export failed")
	}
	must(t, os.RemoveAll(source))
	var game *Process
	open := func() { game = d.Run(filepath.Join(out, "wet-paint")) }
	w := d.NewWindow(open)
	enterUntil(w, "one - Wet Paint")
	facesWall(w, "red")
	w.Hold("s", func() { enterUntil(w, "two - Wet Paint") })
	end(d, game)

	w = d.NewWindow(open)
	enterUntil(w, " - Wet Paint") // Continue
	facesWall(w, "blue")
}

func TestTheGameTurnsWithTheMouseReloadsAndRecords(t *testing.T) {
	d, dir := NewDesktopOfSize(t, 800, 600), paintedGame(t)
	level, recording := filepath.Join(dir, "one.json"), filepath.Join(t.TempDir(), "run.rec")
	var game *Process
	w := d.NewWindow(func() { game = d.Start("game", level, "--record", recording) })
	facesWall(w, "red")
	Wait(t, "the mouse to turn the player", func() bool {
		w.xdotool("mousemove_relative", "40", "0")
		at := Center(w.Bounds()).Sub(image.Pt(0, 50))
		return w.Shot(w.Bounds()).RGBAAt(at.X, at.Y).G > 160
	})
	game.Signal(syscall.SIGTERM)
	if game.ExitCode() != 0 {
		t.Fatal("the game did not end cleanly")
	}

	game = d.Start("game", level, "--replay", recording)
	Wait(t, "the replay's end", func() bool { return strings.Contains(game.Output(), "It ended just as it was recorded") })
	end(d, game)

	w = d.NewWindow(func() { d.Start("game", level) })
	facesWall(w, "red")
	WriteFile(t, dir, "one.json", passage("blue", ""))
	facesWall(w, "blue")
}

func TestTheGameAnswersWithoutADisplay(t *testing.T) {
	d, dir := NewDesktopOfSize(t, 320, 200), paintedGame(t)
	d.Env = append(d.Env, "DISPLAY=")
	for _, c := range []struct {
		argument, said string
		status         int
	}{
		{"--help", "--replay=FILE", 0}, {"--version", "raysmith-game ", 0}, {dir, "no display", 2},
		{WriteFile(t, dir, "cut.json", "{"), "cut.json: line 1", 2},
	} {
		if game := d.Start("game", c.argument); game.ExitCode() != c.status || !strings.Contains(game.Output(), c.said) {
			t.Errorf("%s gave status %d and %q", c.argument, game.ExitCode(), game.Output())
		}
	}
}

package e2e

import (
	"image"
	"image/color"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

func TestAConversationIsAnsweredWithTheMouseAndReplays(t *testing.T) {
	d, dir := NewDesktopOfSize(t, 800, 600), paintedGame(t)
	level := WriteFile(t, dir, "talk.json", `{"version": 2, "textures": {"1": "art/red.png", "2": "art/blue.png"},
		"walls": [[0, 0, 1], [0, 0, 2]],
		"entities": [{"kind": "player", "x": 1.2, "y": 0.5}, {"kind": "marker", "id": "there", "x": 1.2, "y": 1.5}],
		"rules": [{"when": {"start": true}, "do": [{"say": "Which wall?", "portrait": "art/green.png",
			"choices": [{"text": "The red one"}, {"text": "The blue one", "do": [{"teleport": "there"}]}]}]}]}`)
	recording := filepath.Join(t.TempDir(), "run.rec")
	var game *Process
	w := d.NewWindow(func() { game = d.Start("game", level, "--record", recording) })
	window := w.Bounds()
	w.WaitForColor("the portrait", window, 0.005, func(c color.RGBA) bool { return c == plainWalls["green"] })
	lastAnswer := image.Pt(Center(window).X, window.Max.Y-window.Dy()*80/720)
	Wait(t, "the answer to be taken", func() bool {
		at := Center(window).Sub(image.Pt(0, 50))
		shown := w.Shot(window).RGBAAt(at.X, at.Y)
		if shown.R > shown.B {
			w.Click(Left, lastAnswer)
		}
		return shown.B > shown.R
	})
	facesWall(w, "blue") // taking the mouse back has not turned the player
	game.Signal(syscall.SIGTERM)
	if game.ExitCode() != 0 {
		t.Fatal("the game did not end cleanly")
	}
	game = d.Start("game", level, "--replay", recording)
	Wait(t, "the replay's end", func() bool { return strings.Contains(game.Output(), "It ended just as it was recorded") })
}

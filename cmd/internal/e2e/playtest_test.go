package e2e

import (
	"image"
	"image/color"
	"path/filepath"
	"syscall"
	"testing"
)

// isWater knows the turquoise of the built-in water, which nothing else in the hall has.
func isWater(c color.RGBA) bool { return c.G > 60 && c.B > 60 && int(c.R)*2 < int(c.G) }

func startOf(ed *Editor) image.Rectangle {
	return image.Rectangle{Min: ed.At(1.2, 3.2), Max: ed.At(1.8, 3.8)}
}

// playBeside starts a playtest of the hall on a screen that has room for both windows.
func playBeside(t testing.TB) (ed *Editor, game Window, view image.Rectangle) {
	d := NewDesktopOfSize(t, 2700, 800)
	ed = d.Edit(writeHall(t, ""))
	ed.MoveTo(image.Point{})
	ed.Fit(image.Pt(12, 7))
	ed.TakeTexture("water")
	game = ed.Play("F5")
	ed.WaitForColor("the player at the start", startOf(ed), 0.01, isPlayer)
	game.MoveTo(image.Pt(1380, 0))
	view = game.Bounds()
	// The game takes the keyboard once more with its first frame.
	game.WaitForColor("the game's sky", view, 0.1, func(c color.RGBA) bool { return int(c.B) > int(c.R)+50 })
	game.Activate()
	game.Hold("s", func() {
		ed.WaitForColor("the player to step back", image.Rectangle{Min: ed.At(1.1, 3.4), Max: ed.At(1.3, 3.6)}, 0.1, isPlayer)
	})
	banner := image.Rect(-190, -62, -150, -40).Add(image.Pt(Center(view).X, view.Max.Y))
	Wait(t, "the game to pause and let go of the pointer", func() bool {
		ed.Activate()
		return Share(ed.Shot(banner), func(_ image.Point, c color.RGBA) bool { return c.R < 45 }) > 0.5
	})
	return ed, game, view
}

func TestAnEditShowsInTheRunningGame(t *testing.T) {
	ed, game, view := playBeside(t)
	ed.Click(Left, ed.Cell(3, 3))
	ed.WaitForColor("the new wall in the game", view, 0.05, isWater)

	// Walled in, the player is moved to a free spot.
	ed.Click(Left, ed.At(1.1, 3.1)) // beside the camera's dot
	Wait(t, "the player to be moved", func() bool {
		return Share(ed.Shot(startOf(ed)), func(_ image.Point, c color.RGBA) bool { return isPlayer(c) }) == 0
	})

	ed.Command("Stop the Game")
	Wait(t, "the game to end and leave its recording", func() bool {
		recordings, err := filepath.Glob(filepath.Join(ed.Config, "raysmith", "recordings", "*", "*You.rec"))
		return err == nil && len(recordings) == 1 && !game.Open()
	})
}

func TestTheGameOutlivesTheEditor(t *testing.T) {
	ed, game, view := playBeside(t)
	ed.Signal(syscall.SIGKILL)
	Wait(t, "the editor's window to go", func() bool { return !ed.Open() })
	game.Activate()
	before := game.Shot(view)
	game.Key("Escape")
	game.WaitForChange("the game to answer a key", before, 0.02)
}

// BenchmarkLiveEdit is the time from a key in the editor to the changed pixels of the game, with sending the key and reading the screen.
func BenchmarkLiveEdit(b *testing.B) {
	ed, _, view := playBeside(b)
	shown := func() bool {
		return Share(ed.Shot(view), func(_ image.Point, c color.RGBA) bool { return isWater(c) }) > 0.05
	}
	ed.Click(Left, ed.Cell(3, 3))
	Wait(b, "the wall", shown)
	there := true
	for b.Loop() {
		there = !there
		ed.Key(map[bool]string{true: "ctrl+y", false: "ctrl+z"}[there])
		Wait(b, "the edit", func() bool { return shown() == there })
	}
}

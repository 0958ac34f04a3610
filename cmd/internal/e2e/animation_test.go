package e2e

import (
	"image"
	"image/color"
	"strings"
	"testing"
	"time"
)

// emptyYard has only a start and an exit, under the open sky.
var emptyYard = `{"version": 2, "name": "Hall", "panorama": "sky-day", "ambient": 0.8, "textures": {"1": "stone", "2": "cobble"},
"walls": [` + rowsOf("0,0,0,0,0,0,0,0,0,0,0,0,0", 11) + `], "floors": [` + rowsOf("2,2,2,2,2,2,2,2,2,2,2,2,2", 11) + `],
"entities": [{"kind": "player", "x": 6.5, "y": 9.5, "angle": 270}, {"kind": "exit", "x": 6.5, "y": 1.5}]}`

func rowsOf(row string, count int) string {
	return strings.TrimSuffix(strings.Repeat("["+row+"],", count), ",")
}

// TestManualAnimation paints a hall and plays it, for the README.
func TestManualAnimation(t *testing.T) {
	onlyForPictures(t)
	ed := NewDesktop(t).Edit(WriteFile(t, t.TempDir(), "hall.json", emptyYard))
	keepSharp(t, ed.Desktop)
	f := &film{ed: ed, area: ed.Bounds(), pointer: image.Pt(-1, -1)}
	ed.Key("m", "2")
	ed.TakeTexture("flagstone")
	ed.Key("3")
	ed.TakeTexture("beams")
	ed.Key("1")
	ed.TakeTexture("stone")
	typeHeights(ed, "0\t22")
	ed.Key("ctrl+9")
	ed.Settle()
	f.take(time.Second / 2)
	paintTheHall(f)
	playTheHall(f)
	f.keep(t, "paint-and-play.gif", 880)
}

func paintTheHall(f *film) {
	ed := f.ed
	f.drag(image.Pt(0, 0), image.Pt(4, 2), image.Pt(8, 4), image.Pt(11, 7), image.Pt(12, 10))

	ed.Key("4", "p", "h")
	typeHeights(ed, "6")
	f.drag(image.Pt(1, 1), image.Pt(4, 2), image.Pt(8, 3), image.Pt(11, 3))
	ed.WaitForVerdict(false) // the exit is now out of reach
	f.take(1500 * time.Millisecond)
	ed.Key("7")
	f.drag(image.Pt(5, 5), image.Pt(6, 4), image.Pt(7, 3))

	ed.Key("2", "b")
	ed.TakeTexture("carpet")
	f.drag(image.Pt(6, 2), image.Pt(6, 4), image.Pt(6, 6), image.Pt(6, 9))

	ed.TakeEntity("brazier")
	f.click(4, 6)
	f.click(8, 6)
	ed.TakeEntity("boss")
	f.click(6, 3) // it faces east, so it notices the player only at the first shot
	ed.TakeEntity("ammo-box")
	f.click(6, 7)
	ed.WaitForVerdict(true)
	f.take(time.Second)
}

// playTheHall shows the game's window over the preview, and fires while it walks up to the stairs.
func playTheHall(f *film) {
	const frames, interval = 15, 100 * time.Millisecond
	ed := f.ed
	f.pointer = image.Pt(-1, -1)
	game := ed.Play("F5")
	isCarpet := func(c color.RGBA) bool { return int(c.R) > 3*int(c.G)+40 }
	ed.WaitForColor("the carpet in the game", ed.Screen(), 0.03, isCarpet) // by then it has chosen its own size
	// Paused, the game does not take the move of its window for one of the mouse.
	isMenu := func(c color.RGBA) bool { return max(c.R, c.G, c.B) < 40 }
	middle := func() image.Rectangle { return image.Rect(-80, -50, 80, 50).Add(Center(game.Bounds())) }
	game.Key("Escape")
	ed.WaitForColor("the pause menu", middle(), 0.5, isMenu)
	game.Resize(image.Pt(600, 380))
	game.MoveTo(image.Pt(f.area.Max.X-606, ed.Preview.Min.Y+90))
	ed.WaitForColor("the pause menu in its new place", middle(), 0.5, isMenu)
	game.Key("Escape")
	ed.WaitForColor("the game to go on", middle(), 0.8, func(c color.RGBA) bool { return !isMenu(c) })
	ed.WaitForColor("the player at the start", image.Rectangle{Min: ed.At(6, 9), Max: ed.At(7, 10)}, 0.002, isPlayer)
	waitForRest(ed.Desktop, image.Rectangle{Min: ed.At(0, 0), Max: ed.At(5, 10)})
	f.take(time.Second / 2)

	ticker := time.NewTicker(interval)
	defer ticker.Stop()
	game.Hold("w", func() {
		for i := range frames {
			if i%4 == 0 {
				game.Key("space")
			}
			<-ticker.C
			f.take(interval)
		}
	})
	ed.WaitForColor("the player on the carpet", image.Rectangle{Min: ed.At(6, 2), Max: ed.At(7, 9)}, 0.0003, isPlayer)
	f.take(time.Second)
}

package e2e

import (
	"bytes"
	"flag"
	"image"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"testing"
)

var pictures = flag.String("pictures", "", "write the manual's pictures into this folder")

// keep writes one of the manual's pictures, where they are asked for.
func keep(t *testing.T, name string, picture image.Image) {
	t.Helper()
	if *pictures == "" {
		return
	}
	var file bytes.Buffer
	must(t, (&png.Encoder{CompressionLevel: png.BestCompression}).Encode(&file, picture))
	must(t, os.WriteFile(filepath.Join(*pictures, name), file.Bytes(), 0o666))
}

// pose keeps a picture of the editor, with the pointer where it lights nothing up. Settling also clears the status bar of any path.
func pose(t *testing.T, ed *Editor, name string) {
	t.Helper()
	if *pictures != "" {
		ed.Move(ed.Bounds().Max.Sub(image.Pt(2, 2)))
		ed.Settle()
		keep(t, name, ed.Shot(ed.Bounds()))
	}
}

func onlyForPictures(t *testing.T) {
	if *pictures == "" {
		t.Skip("it only takes a picture: see make pictures")
	}
}

// openSample shows the level that the editor starts with, in a window of some size.
func openSample(t *testing.T, size image.Point) *Editor {
	onlyForPictures(t)
	ed := NewDesktopOfSize(t, size.X+100, size.Y+100).StartEditor()
	ed.WaitForTitle("Untitled")
	ed.MoveTo(image.Point{})
	ed.Resize(size)
	ed.Settle()
	ed.Fit(image.Pt(32, 32))
	ed.WaitForVerdict(true)
	return ed
}

func TestManualPictureOfTheEditor(t *testing.T) {
	ed := openSample(t, image.Pt(1500, 830))
	ed.Key("ctrl+2", "r")
	ed.Click(Left, ed.At(15.6, 20.6)) // the guard of the hall
	ed.Command("Icons in the Preview")
	pose(t, ed, "editor.png")
}

func TestManualPictureOfTheProblems(t *testing.T) {
	ed := openSample(t, image.Pt(1320, 760))
	// A teleporter into the cell that has no door is a soft lock.
	ed.TakeEntity("teleporter")
	ed.Click(Left, ed.Cell(19, 21))
	ed.Key("k")
	ed.Drag(Left, ed.Cell(19, 21), ed.Cell(3, 25))
	ed.Key("ctrl+9", "shift+r", "shift+k")
	ed.WaitForVerdict(false)
	chooseFirstProblem(ed)
	pose(t, ed, "problems.png")
}

func TestManualPictureOfAPlaytest(t *testing.T) {
	ed := openSample(t, image.Pt(1320, 760))
	runBot(ed)
	ed.Click(Left, image.Pt(ed.Panels.Min.X+ed.Panels.Dx()*72/100, ed.Panels.Max.Y-16)) // the replay's slider
	pose(t, ed, "playtest.png")
}

func TestManualPictureOfAFight(t *testing.T) {
	onlyForPictures(t)
	d := NewDesktopOfSize(t, 1400, 800)
	temple, err := filepath.Abs("../../../assets/levels/temple.json")
	must(t, err)
	game := d.NewWindow(func() { d.Start("game", temple, "--at", "22.5,8.2,270", "--seed", "1", "--invulnerable") })
	game.WaitForColor("the desert's sky", game.Bounds(), 0.1, func(c color.RGBA) bool { return int(c.R) > int(c.B)+80 })
	muzzle := image.Rect(-40, 20, 60, 90).Add(Center(game.Bounds()))
	isFlash := func(_ image.Point, c color.RGBA) bool { return c.R > 240 && c.G > 230 }
	// A flash is brief, so it may take several shots to catch one.
	const pollsPerShot = 12
	var shot *image.RGBA
	polls := 0
	Wait(t, "a shot's flash", func() bool {
		if polls++; polls%pollsPerShot == 0 {
			game.Key("space")
		}
		shot = game.Shot(game.Bounds())
		return Share(shot.SubImage(muzzle).(*image.RGBA), isFlash) > 0.1
	})
	keep(t, "game.png", shot)
}

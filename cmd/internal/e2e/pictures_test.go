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

	"raysmith/cmd/internal/e2e/indexed"
)

var pictures = flag.String("pictures", "", "write the manual's pictures into this folder")

// keep writes one of the manual's pictures, where they are asked for. The editor embeds them, so each gets a palette.
func keep(t *testing.T, name string, picture *image.RGBA) {
	t.Helper()
	if *pictures == "" {
		return
	}
	var file bytes.Buffer
	must(t, (&png.Encoder{CompressionLevel: png.BestCompression}).Encode(&file, indexed.Reduce(picture, 256)))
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

// waitForRest waits until a part of the screen has stopped changing.
func waitForRest(d *Desktop, part image.Rectangle) {
	const stillPolls = 10
	var before *image.RGBA
	still := 0
	Wait(d.t, "the picture to come to rest", func() bool {
		now := d.Shot(part)
		still++
		if before == nil || !bytes.Equal(now.Pix, before.Pix) {
			still = 0
		}
		before = now
		return still >= stillPolls
	})
}

// keepSharp fixes the game's render scale, which would otherwise fall on a busy machine.
func keepSharp(t *testing.T, d *Desktop) {
	WriteFile(t, d.Config, "raysmith/game/settings.json", `{"fixedScale": true}`)
}

// The folders of the sample games, and the shooter's first level.
const (
	shooter      = "../../../assets/levels"
	mystery      = "../../../assets/mystery/game"
	shooterStart = "undercroft.json"
)

// copyOf returns the path of a level in a copy of its game.
func copyOf(t *testing.T, game, name string) string {
	dir := t.TempDir()
	must(t, os.CopyFS(dir, os.DirFS(game)))
	return filepath.Join(dir, name)
}

// openSample shows a level of a sample game, in a window of some size.
func openSample(t *testing.T, game, name string, size image.Point) *Editor {
	onlyForPictures(t)
	path := copyOf(t, game, name)
	ed := NewDesktopOfSize(t, size.X+100, size.Y+100).StartEditor(path)
	ed.WaitForTitle(name)
	ed.MoveTo(image.Point{})
	ed.Resize(size)
	ed.Settle()
	ed.Fit(ReadLevel(t, path).Bounds().Size())
	ed.WaitForVerdict(true)
	return ed
}

func TestManualPictureOfTheEditor(t *testing.T) {
	ed := openSample(t, mystery, "lighthouse.json", image.Pt(1500, 830))
	ed.Move(ed.At(17.5, 37))
	ed.Key("shift+c")
	floor := Center(ed.Preview).Add(image.Pt(0, 100))
	ed.Drag(Left, floor, floor.Sub(image.Pt(0, 15)), floor.Sub(image.Pt(0, 42))) // to look up at the gallery
	ed.Key("r")
	ed.Click(Left, ed.At(20.7, 28.1)) // the winch
	ed.Command("Icons in the Preview")
	ed.Move(ed.At(17.5, 46))
	ed.Key("equal")
	// The dividers make room for a larger preview.
	beside := image.Pt(ed.MapPane.Max.X+1, Center(ed.MapPane).Y+100)
	below := image.Pt(Center(ed.Panels).X, ed.Panels.Min.Y+1)
	ed.Drag(Left, below, below.Add(image.Pt(0, 20)), below.Add(image.Pt(0, 120)))
	ed.Drag(Left, beside, beside.Sub(image.Pt(20, 0)), beside.Sub(image.Pt(170, 0)))
	pose(t, ed, "editor.png")
}

func TestManualPictureOfTheMystery(t *testing.T) {
	onlyForPictures(t)
	d := NewDesktopOfSize(t, 1100, 640)
	keepSharp(t, d)
	game := d.NewWindow(func() { d.Start("game", copyOf(t, mystery, "quay.json"), "--seed", "1") })
	game.WaitForColor("the night sky", game.Bounds(), 0.1, func(c color.RGBA) bool { return int(c.B) > int(c.R)+15 })
	heading := image.Rect(-100, -190, 100, -150).Add(Center(game.Bounds()))
	isLetter := func(_ image.Point, c color.RGBA) bool { return c.R > 150 && c.G > 130 }
	Wait(t, "the level's name to show", func() bool { return Share(game.Shot(heading), isLetter) > 0.02 })
	Wait(t, "the level's name to fade", func() bool { return Share(game.Shot(heading), isLetter) == 0 })
	waitForRest(d, heading)
	keep(t, "mystery.png", game.Shot(game.Bounds()))
}

func TestManualPictureOfTheProblems(t *testing.T) {
	ed := openSample(t, shooter, shooterStart, image.Pt(1320, 760))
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
	ed := openSample(t, shooter, shooterStart, image.Pt(1320, 760))
	runBot(ed)
	ed.Click(Left, image.Pt(ed.Panels.Min.X+ed.Panels.Dx()*40/100, ed.Panels.Max.Y-16)) // the replay's slider
	pose(t, ed, "playtest.png")
}

func TestManualPictureOfAFight(t *testing.T) {
	onlyForPictures(t)
	d := NewDesktopOfSize(t, 1100, 640)
	keepSharp(t, d)
	temple := copyOf(t, shooter, "temple.json")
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

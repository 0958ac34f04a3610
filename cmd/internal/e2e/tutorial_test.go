package e2e

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"raysmith/pkg/level"
)

// TestManualFirstLevel does what docs/first-level.md says, with a function for each of its sections.
func TestManualFirstLevel(t *testing.T) {
	d, dir := NewDesktop(t), filepath.Join(t.TempDir(), "crypt")
	browser := newDefaultBrowser(t, d)
	ed := d.StartEditor()
	ed.WaitForTitle("Untitled")
	drawRooms(ed)
	pose(t, ed, "first-rooms.png")
	lockTheKeyIn(ed)
	pose(t, ed, "first-problem.png")
	freeTheKey(ed)
	addAGuardAndASecret(ed)
	addLight(ed)
	addOwnArt(t, ed)
	ed.WaitForVerdict(true)
	ed.Key("Home", "ctrl+s")
	ed.Enter(filepath.Join(dir, "cellar.json"))
	ed.Key("Return") // makes the folder
	ed.WaitForTitle("cellar.json - ")
	wantTheCellar(t, ReadLevel(t, filepath.Join(dir, "cellar.json")))
	runBot(ed)
	ed.WaitForVerdict(true)
	pose(t, ed, "first-level.png")
	playIt(ed, 9, 6)
	addALevelAndExport(t, ed, dir)
	playInTheBrowser(t, ed, browser)

	if check := d.Start("leveltool", "check", filepath.Join(dir, "cellar.json"), filepath.Join(dir, "yard.json")); check.ExitCode() != 0 || strings.Contains(check.Output(), "warning") {
		t.Errorf("the checker says:\n%s", check.Output())
	}
	if bot := d.Start("leveltool", "bot", filepath.Join(dir, "cellar.json"), "--game", "--json"); bot.ExitCode() != 0 || strings.Count(bot.Output(), "\n") != 2 {
		t.Errorf("the bot did not finish two levels:\n%s", bot.Output())
	}
	game := d.NewWindow(func() { d.Run(filepath.Join(dir, "export", "crypt-game", "crypt")) })
	enterUntil(game, "Cellar - Crypt")
}

// inPanel is a place in the panel below the preview, so far down from its tabs.
func inPanel(ed *Editor, down int) image.Point { return ed.Panels.Min.Add(image.Pt(140, down)) }

func place(ed *Editor, name string, cells ...image.Point) {
	ed.TakeEntity(name)
	for _, c := range cells {
		ed.Click(Left, ed.Cell(c.X, c.Y))
	}
}

func drawRooms(ed *Editor) {
	ed.Key("ctrl+n")
	ed.Enter("19\t13")
	ed.Fit(image.Pt(19, 13))
	ed.Key("m")
	room := func(texture string, x0, y0, x1, y1 int) {
		ed.TakeTexture(texture)
		ed.Drag(Left, ed.Cell(x0, y0), ed.Cell(x1, y1))
	}
	room("wood", 0, 0, 6, 12)
	room("stone", 12, 0, 18, 12)
	room("brick", 6, 3, 12, 9)
	place(ed, "door", image.Pt(6, 6), image.Pt(12, 6))
	ed.WaitForVerdict(true)
}

func lockTheKeyIn(ed *Editor) {
	ed.Click(Left, inPanel(ed, 76)) // Lock
	ed.Key("Down", "Down", "Return")
	place(ed, "key", image.Pt(15, 9))
	ed.Key("ctrl+9", "shift+k")
	ed.WaitForVerdict(false)
	chooseFirstProblem(ed)
}

func chooseFirstProblem(ed *Editor) {
	before := ed.Shot(ed.Preview)
	ed.Click(Left, inPanel(ed, 76))
	ed.WaitForChange("the preview to turn to the problem", before, 0.5)
}

func freeTheKey(ed *Editor) {
	ed.Key("shift+k", "r")
	ed.Drag(Left, ed.Cell(15, 9), ed.Cell(1, 1))
	ed.WaitForVerdict(true)
}

func addAGuardAndASecret(ed *Editor) {
	place(ed, "guard", image.Pt(2, 3))
	ed.Key("u")
	for _, c := range []image.Point{{2, 3}, {4, 3}, {4, 9}, {2, 9}} {
		ed.Click(Left, ed.Cell(c.X, c.Y))
	}
	ed.Key("Escape")
	place(ed, "push wall", image.Pt(9, 9))
	place(ed, "crown", image.Pt(11, 11))
}

func addLight(ed *Editor) {
	ed.Key("ctrl+5")
	ed.Settle()
	ed.Click(Left, inPanel(ed, 50))
	ed.Enter("Cellar\t0.4")
	place(ed, "light", image.Pt(3, 6), image.Pt(9, 4), image.Pt(15, 4))
}

// painting writes a PNG of 64×64 pixels. paint is given each one's distances from the middle.
func painting(t *testing.T, name string, paint func(across, down int) color.RGBA) string {
	picture := image.NewRGBA(image.Rect(0, 0, 64, 64))
	for y := range 64 {
		for x := range 64 {
			picture.SetRGBA(x, y, paint(max(x-32, 31-x), max(y-32, 31-y)))
		}
	}
	var file bytes.Buffer
	must(t, png.Encode(&file, picture))
	return WriteFile(t, t.TempDir(), name, file.String())
}

func addOwnArt(t *testing.T, ed *Editor) {
	ed.Command("Add Texture")
	ed.Enter(painting(t, "mosaic.png", func(across, down int) color.RGBA {
		ring := uint8((across/4 + down/4) % 3)
		return color.RGBA{R: 20 + 20*ring, G: 80 + 45*ring, B: 90 + 35*ring, A: 255}
	}))
	ed.Click(Left, ed.Cell(9, 9))
	ed.Command("New Prop from a Picture")
	ed.Enter(painting(t, "crystal.png", func(across, down int) color.RGBA {
		if depth := 31 - 2*across - down; depth >= 0 {
			facet := uint8(depth / 8)
			return color.RGBA{R: 110 + 35*facet, G: 40 + 45*facet, B: 180 + 25*facet, A: 255}
		}
		return color.RGBA{}
	}))
	ed.Key("Return", "Escape") // its name, and then its form
	ed.Click(Left, ed.Cell(11, 7))
}

func wantTheCellar(t *testing.T, l *level.Level) {
	t.Helper()
	wantTexture(t, l, "the west room", l.Walls.At(0, 6), "wood")
	wantTexture(t, l, "the secret's wall", l.Walls.At(9, 9), "mosaic")
	entityIn(t, l, level.PushWall, 9, 9)
	entityIn(t, l, level.Light, 15, 4)
	entityIn(t, l, level.Key, 1, 1)
	lock := entityIn(t, l, level.Door, 12, 6).Lock
	route, prop := entityIn(t, l, level.NPC, 2, 3).Route, entityIn(t, l, level.Prop, 11, 7).Type
	if lock != "gold" || len(route) != 4 || prop != "crystal" || l.Name != "Cellar" || !bytes.Contains(l.Encode(), []byte(`"ambient": 0.4`)) {
		t.Fatalf("the level is not the tutorial's:\n%s", l.Encode())
	}
}

// runBot returns once the bot's trail is on the map.
func runBot(ed *Editor) {
	ed.Key("F7")
	Wait(ed.t, "the bot's recording", func() bool {
		recordings, err := filepath.Glob(filepath.Join(ed.Config, "raysmith", "recordings", "*", "*Bot.rec"))
		return err == nil && len(recordings) == 1
	})
	ed.Settle()
}

// playIt runs the game until the map shows the player in the start's cell.
func playIt(ed *Editor, x, y float64) {
	ed.KeepAbove()
	game := ed.Play("F5")
	ed.WaitForColor("the player at the start", image.Rectangle{Min: ed.At(x, y), Max: ed.At(x+1, y+1)}, 0.002, isPlayer)
	game.Close()
	ed.Activate()
}

func addALevelAndExport(t *testing.T, ed *Editor, dir string) {
	ed.Key("ctrl+l")
	ed.Enter("Yard")
	ed.WaitForTitle("yard.json")
	ed.Key("ctrl+g")
	ed.Enter("Crypt")
	ed.Key("Escape")
	ed.Command("Save All Levels")
	ed.WaitForTitle("yard.json - ")
	ed.Settle()

	before := ed.Shot(ed.Bounds())
	ed.Key("ctrl+shift+e")
	ed.WaitForChange("the dialog", before, 0.5)
	ed.Click(Left, Center(ed.Bounds()).Sub(image.Pt(0, 100))) // Export as
	ed.Key("Down", "Down", "Return", "Return")
	Wait(t, "the export to be remembered", func() bool {
		data, _ := os.ReadFile(filepath.Join(ed.Config, "raysmith", "editor.json"))
		return strings.Contains(string(data), "crypt-game")
	})
	if _, err := os.Stat(filepath.Join(dir, "export", "crypt-game", "game.zip")); err != nil {
		t.Fatal(err)
	}
	ed.Key("Return")
}

// playInTheBrowser closes the editor afterwards.
func playInTheBrowser(t *testing.T, ed *Editor, browser defaultBrowser) {
	installWebGame(t)
	ed.Settle()
	ed.Key("ctrl+F5")
	address := browser.waitForAddress()
	if !strings.HasPrefix(address, "http://127.0.0.1:") {
		t.Fatalf("the browser was given %s", address)
	}
	inChromium(ed.Desktop, address, func(page Window) {
		page.WaitForTitle("Crypt")
		isCrystal := func(c color.RGBA) bool { return int(c.B) > int(c.R)+15 && int(c.R) > int(c.G)+15 }
		page.WaitForColor("the crystal behind the game's title", page.Bounds(), 0.005, isCrystal)
	})
	ed.Activate()
	ed.Key("ctrl+q")
	ed.ExitCode()
	Wait(t, "the editor's window to go", func() bool { return !ed.Open() })
}

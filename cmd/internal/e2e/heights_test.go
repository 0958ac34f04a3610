package e2e

import (
	"image"
	"path/filepath"
	"testing"

	"raysmith/pkg/level"
)

// TestManualHallWithHeights follows the recipes of docs/heights.md.
func TestManualHallWithHeights(t *testing.T) {
	d := NewDesktopOfSize(t, 1600, 930)
	ed := d.StartEditor()
	ed.WaitForTitle("Untitled")
	ed.MoveTo(image.Point{})
	ed.Resize(image.Pt(1500, 830))
	ed.Settle()
	ed.Key("ctrl+n")
	ed.Enter("20\t14")
	ed.Fit(image.Pt(20, 14))

	drawHallAndGuardroom(ed)
	addGalleryStairsAndLift(ed)
	digPit(ed)
	decorate(ed)
	path := filepath.Join(t.TempDir(), "hall.json")
	wantTheHall(t, ed.SaveAs(path))
	ed.WaitForVerdict(true)

	photographTheHall(t, ed)
	runBot(ed)
	playIt(ed, 10, 7)
	if bot := d.Start("leveltool", "bot", path); bot.ExitCode() != 0 {
		t.Errorf("the bot did not get up to the exit:\n%s", bot.Output())
	}
}

// TestManualCourtyardWithHeights follows the recipes of docs/heights.md that the hall has no place for.
func TestManualCourtyardWithHeights(t *testing.T) {
	path := WriteFile(t, t.TempDir(), "yard.json", emptyYard)
	ed := NewDesktop(t).Edit(path)
	ed.Key("r")
	ed.Drag(Left, ed.Cell(2, 2), ed.Cell(3, 3))
	ed.Key("ctrl+Prior", "ctrl+Prior", "Escape") // X's name for Page Up
	ed.Drag(Left, ed.Cell(7, 4), ed.Cell(9, 6))
	ed.Key("Next", "Next", "Escape")

	ed.Key("t")
	ed.Click(Left, ed.At(7, 7))
	ed.Click(Left, ed.At(10, 7))
	ed.Key("Escape")
	ed.Settle()
	ed.Move(Center(ed.Preview).Add(image.Pt(120, 65))) // the foot of the thin wall
	ed.Key("Next", "Next", "Next", "Next", "Next", "Escape")

	ed.Key("9")
	ed.Drag(Left, ed.Cell(3, 4), ed.Cell(3, 3))
	place(ed, "switch", image.Pt(4, 6))
	ed.Key("k")
	ed.Drag(Left, ed.Cell(4, 6), ed.Cell(3, 4))
	ed.Settle()

	l := ed.Save(path)
	if tower, pit := l.FloorHeight(2, 2), l.FloorHeight(8, 5); tower != 16 || pit != -2 {
		t.Errorf("the tower is at %d and the pit at %d, want 16 and -2", tower, pit)
	}
	if len(l.Segments) != 1 || l.Segments[0].Top != 3 {
		t.Errorf("the railing is %+v", l.Segments)
	}
	if lift := entityIn(t, l, level.Platform, 3, 4); lift.Height != 16 || lift.Lock != "switch" || entityIn(t, l, level.Switch, 4, 6).Target != lift.ID {
		t.Errorf("the lift on a switch is %+v", lift)
	}
}

func typeHeights(ed *Editor, text string) {
	ed.Key("F2")
	ed.Enter(text)
}

func drawHallAndGuardroom(ed *Editor) {
	ed.Key("m")
	ed.Drag(Left, ed.Cell(0, 0), ed.Cell(5, 13))
	ed.TakeTexture("stone")
	typeHeights(ed, "0\t24")
	ed.Drag(Left, ed.Cell(5, 0), ed.Cell(19, 13))
	ed.Key("8")
	ed.Drag(Left, ed.Cell(5, 6), ed.Cell(5, 7))
	place(ed, "door", image.Pt(5, 10))
}

func addGalleryStairsAndLift(ed *Editor) {
	ed.Key("4", "p", "h")
	typeHeights(ed, "10")
	ed.Drag(Left, ed.Cell(6, 1), ed.Cell(18, 3))
	ed.Key("7")
	ed.Drag(Left, ed.Cell(16, 4), ed.Cell(18, 3))
	ed.Key("9")
	ed.Drag(Left, ed.Cell(8, 5), ed.Cell(9, 3))
}

// digPit selects its cells on the map, lowers them with the wheel in the preview, and gives the pit a way out.
func digPit(ed *Editor) {
	ed.Key("r")
	ed.Drag(Left, ed.Cell(12, 7), ed.Cell(14, 11))
	ed.Key("Home")
	ed.Settle()
	onPit := image.Pt(Center(ed.Preview).X+40, ed.Preview.Min.Y+ed.Preview.Dy()*76/100)
	for range 6 {
		ed.Click(WheelDown, onPit)
	}
	ed.Key("Escape", "7")
	ed.Drag(Left, ed.Cell(12, 11), ed.Cell(14, 12))
}

func decorate(ed *Editor) {
	ed.Key("2", "f")
	ed.TakeTexture("planks")
	ed.Hold("shift", func() { ed.Click(Left, ed.Cell(12, 2)) })
	ed.TakeTexture("water")
	ed.Hold("shift", func() { ed.Click(Left, ed.Cell(13, 8)) })
	ed.Key("p")
	ed.TakeTexture("carpet")
	ed.Drag(Left, ed.Cell(16, 4), ed.Cell(18, 7))
	ed.Key("0")
	ed.TakeTexture("brick")
	ed.Drag(Left, ed.Cell(6, 3), ed.Cell(15, 3))
	place(ed, "chandelier", image.Pt(11, 6))
	place(ed, "civilian", image.Pt(13, 3))
}

// photographTheHall flies the camera from the start to the south-east corner, and up until the roof stops it.
func photographTheHall(t *testing.T, ed *Editor) {
	if *pictures == "" {
		return
	}
	ed.Key("Escape", "4", "c")
	ed.Drag(Left, ed.Cell(10, 7), ed.At(18.7, 12.7))
	middle := Center(ed.Preview)
	ed.Drag(Left, middle.Add(image.Pt(220, 0)), middle.Add(image.Pt(210, 0)), middle.Add(image.Pt(-220, 50)))
	ed.Hold("space", func() { waitForRest(ed.Desktop, ed.Preview) })
	ed.Key("shift+b") // the hall has no lights yet
	pose(t, ed, "heights.png")
}

func wantTheHall(t *testing.T, l *level.Level) {
	t.Helper()
	for _, want := range []struct {
		what           string
		x, y           int
		floor, ceiling int
	}{
		{"the guardroom", 2, 2, 0, 8}, {"the hall", 10, 7, 0, 24}, {"the gallery", 12, 2, 10, 24},
		{"the top step", 17, 4, 8, 24}, {"the first step", 16, 7, 2, 24}, {"the pit", 13, 8, -6, 24},
		{"the pit's last step", 13, 11, -2, 24}, {"the window", 5, 6, 3, 7}, {"the door", 5, 10, 0, 8},
	} {
		if floor, ceiling := l.FloorHeight(want.x, want.y), l.CeilingHeight(want.x, want.y); floor != want.floor || ceiling != want.ceiling {
			t.Errorf("%s is from %d to %d, want %d to %d", want.what, floor, ceiling, want.floor, want.ceiling)
		}
	}
	wantTexture(t, l, "the lintel", l.Sides.At(5, 10), "stone")
	if lift := entityIn(t, l, level.Platform, 8, 4); lift.Height != 10 || lift.Size != image.Pt(2, 2) {
		t.Errorf("the lift is %+v", lift)
	}
}

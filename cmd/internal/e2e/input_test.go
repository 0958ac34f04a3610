package e2e

import (
	"image"
	"path/filepath"
	"strings"
	"testing"
)

// X's codes for the keys in the places of some US ones.
const (
	minusKey, wKey, eKey, rKey, rightBracketKey = "20", "25", "26", "27", "35"
	sKey, periodKey, slashKey                   = "39", "60", "61"
)

func TestKeysWorkOnOtherLayouts(t *testing.T) {
	for layout, turnRight := range map[string]string{"ru": rightBracketKey, "gr": rightBracketKey, "fr": rightBracketKey, "de": periodKey} {
		t.Run(layout, func(t *testing.T) {
			path := writeHall(t, "")
			WriteFile(t, filepath.Dir(path), "next.json", corridor)
			ed := NewDesktop(t).Edit(path)
			ed.SetLayout(layout)

			fitted := ed.Shot(ed.MapPane)
			ed.Key(minusKey)
			ed.WaitForChange("the map to zoom out", fitted, 0.2)
			small := ed.Shot(ed.MapPane)
			ed.Key("ctrl+" + slashKey)
			ed.WaitForChange("the map to fit again", small, 0.2)

			ed.Key(eKey)
			ed.Click(Left, ed.Cell(5, 0))
			ed.Key(rKey)
			ed.Click(Left, ed.Cell(1, 3))
			ed.Key(turnRight)
			ed.Move(Center(ed.Preview))
			before := ed.Shot(ed.Preview)
			ed.Hold(wKey, func() { ed.WaitForChange("the camera to walk", before, 0.4) })
			ed.WaitForTitle("*")
			ed.Key("ctrl+" + sKey)
			ed.WaitForTitle(".json - ")
			if l := ReadLevel(t, path); l.Walls.At(5, 0) != 0 || l.Entities[0].Angle != 45 {
				t.Errorf("want a gap at 5,0 and the start turned by 45°:\n%s", l.Encode())
			}
			ed.Key("ctrl+" + rightBracketKey)
			ed.WaitForTitle("next.json")
		})
	}
}

// slip is a click whose pointer moves a little while the button is down.
func (e *Editor) slip(at image.Point) {
	e.Drag(Left, at, at.Add(image.Pt(2, 1)), at.Add(image.Pt(3, 3)))
}

func TestAClickThatSlipsTakesItsToolAndTexture(t *testing.T) {
	path := writeHall(t, "")
	ed := NewDesktop(t).Edit(path)
	firstThumbnail := ed.Bounds().Min.Add(image.Pt(70, 155))
	eraser := ed.Bounds().Min.Add(image.Pt(16, 138))
	ed.slip(firstThumbnail)
	ed.Click(Left, ed.Cell(5, 2))
	ed.slip(eraser)
	ed.Click(Left, ed.Cell(5, 0))
	l := ed.Save(path)
	wantTexture(t, l, "the painted wall", l.Walls.At(5, 2), "stone")
	if l.Walls.At(5, 0) != 0 {
		t.Errorf("the eraser was not taken:\n%s", l.Encode())
	}
}

func TestHeldKeysAndDragsEndWhenSomethingElseTakesOver(t *testing.T) {
	path := writeHall(t, "")
	ed := NewDesktop(t).Edit(path)
	search := ed.Bounds().Min.Add(image.Pt(120, 107))
	ed.Hold("space", func() { ed.Click(Left, search) })
	ed.Move(ed.Cell(3, 1))
	ed.Press(Left, func() {
		ed.Move(ed.Cell(4, 1))
		ed.Key("ctrl+r")
		ed.Move(ed.Cell(9, 1))
	})
	ed.Key("Escape")
	if l := ed.Save(path); l.Walls.At(4, 1) == 0 || l.Walls.At(5, 1) != 0 {
		t.Errorf("want a stroke from 3,1 to 4,1:\n%s", l.Encode())
	}
}

func TestScrollingSidewaysPansAndShiftWithTheWheelWalks(t *testing.T) {
	path := writeHall(t, "")
	ed := NewDesktop(t).Edit(path)
	for range 3 {
		ed.Click(WheelRight, ed.Cell(3, 1))
	}
	ed.Click(Left, ed.Cell(3, 1))
	cell := ed.Cell(4, 1).X - ed.Cell(3, 1).X
	if l, x := ed.Save(path), 3+(3*40+cell/2)/cell; l.Walls.At(x, 1) == 0 {
		t.Errorf("the click should have landed on %d,1:\n%s", x, l.Encode())
	}
	ed.Move(Center(ed.Preview))
	ed.Settle()
	before := ed.Shot(ed.Preview)
	ed.Hold("shift", func() { ed.Click(WheelUp, Center(ed.Preview)) })
	ed.WaitForChange("the camera to walk", before, 0.2)
}

func TestTheWindowHasAClassAndAnIcon(t *testing.T) {
	ed := NewDesktop(t).StartEditor()
	if class := string(ed.property(ed.id, "WM_CLASS")); class != "raysmith-editor\x00Raysmith\x00" {
		t.Errorf("WM_CLASS is %q", class)
	}
	Wait(t, "an icon", func() bool { return len(ed.property(ed.id, "_NET_WM_ICON")) > 1<<15 }) // openbox's own is smaller
}

func TestWithoutADisplayTheEditorSaysSo(t *testing.T) {
	d := NewDesktop(t)
	d.Env = append(d.Env, "DISPLAY=")
	p := d.Start("editor")
	if code, said := p.ExitCode(), p.Output(); code == 0 || !strings.Contains(said, "no display") || strings.Count(said, "\n") != 1 {
		t.Errorf("it ended with status %d, saying:\n%s", code, said)
	}
}

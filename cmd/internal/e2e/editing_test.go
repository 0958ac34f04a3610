package e2e

import (
	"fmt"
	"image"
	"image/color"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"

	"raysmith/pkg/level"
)

func TestMain(m *testing.M) { Main(m) }

// hall has its start in the west, looking east along row 3.
const hall = `{"version": 1, "name": "Long hall", "textures": {"1": "stone"},
"walls": [
 [1,1,1,1,1,1,1,1,1,1,1,1],
 [1,0,0,0,0,0,0,0,0,0,0,1],
 [1,0,0,0,0,0,0,0,0,0,0,1],
 [1,0,0,0,0,0,0,0,0,0,0,1],
 [1,0,0,0,0,0,0,0,0,0,0,1],
 [1,0,0,0,0,0,0,0,0,0,0,1],
 [1,1,1,1,1,1,1,1,1,1,1,1]],
"entities": [{"kind": "player", "x": 1.5, "y": 3.5}%s]}`

func writeHall(t testing.TB, moreEntities string) string {
	return WriteFile(t, t.TempDir(), "long hall é.json", fmt.Sprintf(hall, moreEntities))
}

func wantTexture(t *testing.T, l *level.Level, what string, id level.TextureID, name string) {
	t.Helper()
	if got := l.Textures[id].Image; got != name {
		t.Errorf("%s shows %q (%d), want %q, in:\n%s", what, got, id, name, l.Encode())
	}
}

func entityIn(t *testing.T, l *level.Level, kind level.Kind, x, y int) level.Entity {
	t.Helper()
	i := slices.IndexFunc(l.Entities, func(e level.Entity) bool { return e.Kind == kind && e.Cell() == image.Pt(x, y) })
	if i < 0 {
		t.Fatalf("no %s in cell %d,%d of:\n%s", kind, x, y, l.Encode())
	}
	return l.Entities[i]
}

// isPlayer knows the green dot by which the editor's map follows the running game.
func isPlayer(c color.RGBA) bool { return c == color.RGBA{R: 90, G: 255, B: 110, A: 255} }

func TestPaintDropSaveAndPlay(t *testing.T) {
	d := NewDesktop(t)
	ed := d.StartEditor()
	ed.WaitForTitle("Untitled")
	ed.Key("ctrl+n")
	ed.Enter("13\t7")
	ed.Fit(image.Pt(13, 7)) // the start is in 6,3 and looks east

	ed.TakeTexture("wood")
	before := ed.Shot(ed.Preview)
	ed.Move(ed.Cell(10, 1))
	ed.Press(Left, func() {
		ed.Move(ed.Cell(10, 5))
		ed.WaitForChange("the preview to show the stroke while it is being drawn", before, 0.05)
	})
	ed.WaitForTitle("Untitled*")
	ed.TakeEntity("civilian")
	ed.Click(Left, ed.Cell(1, 1))

	l := ed.SaveAs(filepath.Join(t.TempDir(), "first.json"))
	for y := 1; y <= 5; y++ {
		wantTexture(t, l, fmt.Sprintf("the wall at 10,%d", y), l.Walls.At(10, y), "wood")
	}
	if npc := entityIn(t, l, level.NPC, 1, 1); npc.Type != "civilian" {
		t.Errorf("the NPC is a %q, want a civilian", npc.Type)
	}

	// The game gets the level as it is, with a gap in that wall which is not saved.
	ed.Key("e")
	ed.Click(Left, ed.Cell(10, 3))
	ed.WaitForTitle("first.json*")
	ed.KeepAbove()
	game := ed.Play("F5")
	inCell := func(x, y float64) image.Rectangle { return image.Rectangle{Min: ed.At(x, y), Max: ed.At(x+1, y+1)} }
	ed.WaitForColor("the player at the start", inCell(6, 3), 0.002, isPlayer)
	game.Hold("w", func() { ed.WaitForColor("the player to walk through the gap", inCell(11, 3), 0.002, isPlayer) })
}

func TestEditingInThePreview(t *testing.T) {
	path := writeHall(t, "")
	ed := NewDesktop(t).Edit(path)
	ahead := Center(ed.Preview).Add(image.Pt(0, ed.Preview.Dy()*7/100)) // Preview leaves out a strip at the bottom
	floor := image.Pt(ahead.X, ed.Preview.Max.Y-2)

	ed.TakeTexture("brick")
	ed.Click(Left, ahead)
	ed.TakeTexture("wood")
	ed.Click(Left, floor)
	ed.Hold("ctrl", func() { ed.Click(Left, ahead) })
	l := ed.Save(path)
	wantTexture(t, l, "the face ahead", l.Faces[image.Pt(11, 3)].IDs[level.West], "brick")
	wantTexture(t, l, "the rest of that block", l.Walls.At(11, 3), "stone")
	wantTexture(t, l, "the floor", max(l.Floors.At(2, 3), l.Floors.At(3, 3)), "wood")
	wantTexture(t, l, "the added block", l.Walls.At(10, 3), "wood")

	before := ed.Shot(ed.Preview)
	ed.Hold("w", func() { ed.WaitForChange("the camera to walk", before, 0.5) })
	ed.Key("e")
	ed.Click(Left, ahead)
	if l = ed.Save(path); l.Walls.At(10, 3) != 0 {
		t.Errorf("the eraser left the block:\n%s", l.Encode())
	}
}

func TestCopyAndPasteWithinAndBetweenEditors(t *testing.T) {
	d := NewDesktop(t)
	path := writeHall(t, `, {"kind": "switch", "x": 4.5, "y": 1.5, "target": "gate"}, {"kind": "door", "x": 6.5, "y": 1.5, "id": "gate"}`)
	ed := d.Edit(path)
	ed.Key("r")
	ed.Drag(Left, ed.Cell(4, 0), ed.Cell(6, 2))
	ed.Key("ctrl+c")
	ed.Move(ed.Cell(8, 4))
	ed.Key("ctrl+v")
	ed.Click(Left, ed.Cell(9, 4))
	l := ed.Save(path)
	if lever, door := entityIn(t, l, level.Switch, 8, 4), entityIn(t, l, level.Door, 10, 4); lever.Target != door.ID || door.ID == "gate" {
		t.Errorf("the pasted switch opens %q, and the pasted door is %q", lever.Target, door.ID)
	}

	otherPath := WriteFile(t, t.TempDir(), "other.json", strings.Replace(fmt.Sprintf(hall, ""), "stone", "metal", 1))
	other := d.Edit(otherPath)
	other.Move(other.Cell(6, 3))
	other.Key("ctrl+v")
	other.Click(Left, other.Cell(6, 3))
	l = other.Save(otherPath)
	wantTexture(t, l, "the pasted wall", l.Walls.At(6, 2), "stone")
	wantTexture(t, l, "the level's own wall", l.Walls.At(0, 0), "metal")
	entityIn(t, l, level.Door, 7, 3)
}

func TestThePointerLandsOnItsCellAtAnyScale(t *testing.T) {
	for _, scale := range []string{"1.25", "2"} {
		t.Run(scale, func(t *testing.T) {
			d := NewDesktopOfSize(t, 2700, 1500)
			d.Env = append(d.Env, "FYNE_SCALE="+scale)
			path := writeHall(t, "")
			ed := d.Edit(path)
			ed.Click(Left, ed.At(9.06, 1.06))
			ed.Click(Left, ed.At(4.94, 5.94))
			l := ed.Save(path)
			wantTexture(t, l, "the cell whose first corner was clicked", l.Walls.At(9, 1), "stone")
			wantTexture(t, l, "the cell whose last corner was clicked", l.Walls.At(4, 5), "stone")
		})
	}
}

func TestUnsavedWorkIsOfferedBack(t *testing.T) {
	for _, signal := range []syscall.Signal{syscall.SIGKILL, syscall.SIGTERM} {
		t.Run(signal.String(), func(t *testing.T) {
			d := NewDesktop(t)
			kept := func() []string {
				found, _ := filepath.Glob(filepath.Join(d.Config, "raysmith", "recovery", "*", "about.json"))
				return found
			}
			path := writeHall(t, "")
			ed := d.Edit(path)
			ed.Click(Left, ed.Cell(5, 5))
			if ed.WaitForTitle("*"); signal == syscall.SIGKILL {
				Wait(t, "a copy for recovery", func() bool { return len(kept()) == 1 })
			}
			ed.Signal(signal)
			ed.ExitCode()
			if text, _ := os.ReadFile(path); string(text) != fmt.Sprintf(hall, "") {
				t.Fatalf("the level's own file was changed to:\n%s", text)
			}

			ed = d.StartEditor()
			ed.Key("Return")
			ed.WaitForTitle(filepath.Base(path) + "*")
			l := ed.Save(path)
			wantTexture(t, l, "the restored wall", l.Walls.At(5, 5), "stone")
			Wait(t, "the copy to be deleted after the save", func() bool { return len(kept()) == 0 })
			if ed.Key("ctrl+q"); ed.ExitCode() != 0 {
				t.Errorf("the editor ended with status %d", ed.ExitCode())
			}
		})
	}
}

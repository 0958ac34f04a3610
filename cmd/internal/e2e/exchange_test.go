package e2e

import (
	"image/color"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"raysmith/pkg/level"
)

func TestAMapIsImportedAndExportedOnEverySave(t *testing.T) {
	d, dir := NewDesktop(t), t.TempDir()
	WriteFile(t, dir, "art/green.xpm", `/* XPM */ "1 1 1 1", ". c #00ff00", "."`)
	scene := WriteFile(t, dir, "maps/hall.cub", "NO art/green.xpm\nWE art/green.xpm\nF 0,0,0\nC 0,0,0\n1111111\n1E000D1\n1000001\n1111111\n")
	e := d.Edit(writeHall(t, ""))
	isGreen := func(c color.RGBA) bool { return c.G > 100 && c.R < 20 && c.B < 20 }

	e.Command("Import")
	e.Enter(scene)
	d.WaitForColor("the scene in the dialog", e.Bounds(), 0.02, isGreen)
	d.Key("Return")
	e.WaitForTitle("Untitled*")
	d.WaitForColor("the scene in the preview", e.Preview, 0.1, isGreen)
	path := filepath.Join(t.TempDir(), "hall.json")
	l := e.SaveAs(path)
	wantTexture(t, l, "a wall", l.Walls.At(0, 0), "hall-art/green.png")
	entityIn(t, l, level.Door, 5, 1)

	zip := filepath.Join(dir, "hall.zip")
	packed := func() string { data, _ := os.ReadFile(zip); return string(data) }
	e.Fit(l.Bounds().Max)
	e.TakeEntity("exit") // a game without an ending is not exported
	d.Click(Left, e.Cell(4, 2))
	e.TakeTexture("brick")
	e.Command("Export")
	e.Enter(zip)
	Wait(t, "the bundle", func() bool { return strings.Contains(packed(), "hall-art/green.png") })
	Wait(t, "the export to be remembered", func() bool {
		data, _ := os.ReadFile(filepath.Join(d.Config, "raysmith", "editor.json"))
		return strings.Contains(string(data), "hall.zip")
	})
	d.Key("Return")
	first := packed()
	e.Command("Export on Every Save")
	d.Click(Left, e.Cell(3, 2))
	e.Save(path)
	Wait(t, "the bundle to follow the save", func() bool { return packed() != first })
}

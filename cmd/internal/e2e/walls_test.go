package e2e

import (
	"image"
	"math"
	"testing"

	"raysmith/pkg/level"
)

// dimRoom has a light that pulses. The player faces the east wall from a cell and a half away.
const dimRoom = `{"version": 2, "textures": {"1": "concrete"}, "ambient": 0.6,
  "walls": [[1,1,1,1,1], [1,0,0,0,1], [1,0,0,0,1], [1,0,0,0,1], [1,1,1,1,1]],
  "entities": [{"kind": "player", "x": 2.5, "y": 2.5}, {"kind": "light", "x": 1.5, "y": 1.5, "effect": "pulse"}]}`

func TestAPictureIsDroppedOnAWallAndDraggedThere(t *testing.T) {
	d := NewDesktop(t)
	path := WriteFile(t, t.TempDir(), "room.json", dimRoom)
	ed := d.Edit(path)
	ed.Settle()
	ed.WaitForChange("the light to pulse while nothing runs", ed.Shot(ed.Preview), 0.3)

	middle := Center(ed.Preview)
	ed.DropAt(middle, WriteFile(t, t.TempDir(), "Slime.png", square(t, slimeGreen)))
	ed.Key("Return")
	ed.WaitForColor("the picture on the wall", ed.Preview, 0.02, isSlime)
	ed.Drag(Left, middle, middle.Add(image.Pt(40, 0)), middle.Add(image.Pt(ed.Preview.Dx()/4, -20)))
	entities := ed.Save(path).Entities
	e := entities[len(entities)-1]
	if e.Kind != level.Prop || e.Type != "slime" || e.X != 4-1.0/64 || e.Angle != 180 || math.Abs(e.Y-3) > 0.2 || e.Lift <= 0 || e.Z != 0 {
		t.Errorf("the picture is %+v", e)
	}
}

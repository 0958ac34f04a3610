package e2e

import (
	"image"
	"slices"
	"testing"

	"raysmith/pkg/level"
)

// darkWard is a bare room. The player faces its north wall.
var darkWard = `{"version": 1, "name": "Ward", "ambient": 0.25, "textures": {"1": "concrete", "2": "tiles", "3": "ceiling-panel"},
"walls": [[1,1,1,1,1,1,1],` + rowsOf("1,0,0,0,0,0,1", 4) + `,[1,1,1,1,1,1,1]],
"floors": [` + rowsOf("2,2,2,2,2,2,2", 6) + `], "ceilings": [` + rowsOf("3,3,3,3,3,3,3", 6) + `],
"entities": [{"kind": "player", "x": 3.5, "y": 4.2, "angle": 270}, {"kind": "exit", "x": 5.5, "y": 4.5}]}`

// TestManualDarkWard follows recipes of docs/mood.md: lamps, one of them on a switch, things on walls and floors, and danger.
func TestManualDarkWard(t *testing.T) {
	path := WriteFile(t, t.TempDir(), "ward.json", darkWard)
	ed := NewDesktop(t).Edit(path)
	hang := func(name string, across, down int) {
		ed.TakeEntity(name)
		ed.Click(Left, Center(ed.Preview).Add(image.Pt(across, down)))
	}
	hang("wall-lamp", -85, -20)
	hang("alarm-lamp", 200, -20)
	hang("skull-portrait", -160, 0)
	hang("handprints", 85, 10)
	hang("switch", 145, 10)
	place(ed, "blood-trail", image.Pt(3, 2))
	place(ed, "candles", image.Pt(4, 2))
	place(ed, "fuel-drum", image.Pt(2, 2))
	ed.Key("2", "b")
	ed.TakeTexture("acid")
	ed.Drag(Left, ed.Cell(1, 1), ed.Cell(2, 1))
	ed.Key("k")
	ed.Drag(Left, ed.At(4.9, 1.1), ed.At(5.55, 1.1)) // from the switch to the lamp beside it
	hang("metal-sign", 0, 0)
	ed.WaitForVerdict(true)
	pose(t, ed, "mood.png")

	l := ed.Save(path)
	for _, name := range []string{"wall-lamp", "alarm-lamp", "skull-portrait", "handprints", "metal-sign"} {
		if !slices.ContainsFunc(l.Entities, func(e level.Entity) bool { return e.Type == name && e.Y == 1+1.0/64 && e.Angle == 90 }) {
			t.Errorf("no %s hangs on the north wall of:\n%s", name, l.Encode())
		}
	}
	wantTexture(t, l, "the floor that hurts", l.Floors.At(2, 1), "acid")
	if len(l.Rules) != 1 || l.Rules[0].When.Event != level.OnUse {
		t.Errorf("the switch's rules are %+v", l.Rules)
	}
}

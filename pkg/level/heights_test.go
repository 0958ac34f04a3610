package level_test

import (
	"image"
	"strings"
	"testing"

	"raysmith/pkg/level"
)

const levelWithHeights = `{
  "version": 2,
  "walls": [
    [0, 0, 0]
  ],
  "ceilings": [
    [1, 1, 0]
  ],
  "floorHeights": [
    [-3, 8, 12]
  ],
  "ceilingHeights": [
    [20, 8, 8]
  ],
  "sides": [
    [0, 2, 0]
  ],
  "segments": [
    {"from": [1, 0], "to": [1, 1], "bottom": 1, "top": 3}
  ],
  "entities": [
    {"kind": "light", "x": 0.5, "y": 0.5, "z": 6},
    {"kind": "platform", "x": 1.5, "y": 0.5, "height": -2, "lock": "switch", "size": [2, 1]}
  ]
}
`

func TestHeightsAreReadAndSavedAsTheyWere(t *testing.T) {
	l := decode(levelWithHeights)
	if saved := string(l.Encode()); saved != levelWithHeights {
		t.Errorf("saved as:\n%s", saved)
	}
	if l.FloorHeight(0, 0) != -3 || l.CeilingHeight(0, 0) != 20 || l.CeilingHeight(9, 9) != 8 || !l.HasHeights() {
		t.Errorf("the floors are %v and the ceilings %v", l.FloorHeights, l.CeilingHeights)
	}
	if l.IsClosed(0, 0) || !l.IsClosed(1, 0) || l.IsClosed(2, 0) {
		t.Error("only the roof at its floor closes a cell")
	}
	if light, lift := l.Entities[0].Cells(), l.Entities[1].Cells(); light != image.Rect(0, 0, 1, 1) || lift != image.Rect(1, 0, 3, 1) {
		t.Errorf("the entities cover %v and %v", light, lift)
	}
}

func TestHeightsMeanNothingInVersion1(t *testing.T) {
	l := decode(strings.Replace(levelWithHeights, `"version": 2`, `"version": 1`, 1))
	if l.HasHeights() || l.IsClosed(1, 0) {
		t.Error("it has heights")
	}
	wantIn(t, string(l.Encode()), `"version": 1`, `"floorHeights": [[-3, 8, 12]]`, `"z": 6`)
}

func TestDefaultHeightsNeedNoVersion2(t *testing.T) {
	l := decode(`{"version": 2, "walls": [[0]], "floorHeights": [[0]], "ceilingHeights": [[8]], "sides": [[0]],
		"segments": [{"from": [0, 0], "to": [1, 1], "bottom": 0, "top": 8}], "entities": [{"kind": "exit", "x": 0, "y": 0, "z": 0, "size": [1, 1]}]}`)
	if l.HasHeights() {
		t.Error("it has heights")
	}
	wantIn(t, string(l.Encode()), `"version": 1`)
}

func TestBadHeightsAreRefusedByNameAndPlace(t *testing.T) {
	for _, c := range []struct{ from, to, place, cause string }{
		{"[-3, 8, 12]", "[-3, 257, 12]", "line 10, column 10", "floorHeights[0][1]"},
		{"[20, 8, 8]", "[20, 8, 8.5]", "line 13, column 13", "ceilingHeights[0][2]"},
		{"[0, 2, 0]", "[0, 2]", "line 15, column 12", "sides is 2×1 cells, but walls is 3×1"},
		{`"top": 3`, `"top": 1`, "line 19, column 5", "must be above its bottom"},
		{`"z": 6`, `"z": -257`, "line 22,", "entities[0].z"},
		{"[2, 1]}", "[0, 1]}", "line 23,", "entities[1].size"},
	} {
		_, err := level.Decode(strings.NewReader(strings.Replace(levelWithHeights, c.from, c.to, 1)), "level.json")
		if err == nil {
			t.Fatalf("%s is accepted", c.to)
		}
		wantIn(t, err.Error(), "level.json: "+c.place, c.cause)
	}
}

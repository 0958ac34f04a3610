package engine_test

import (
	"image"
	"testing"

	"raysmith/pkg/engine"
	"raysmith/pkg/level"
)

func TestAWorldFollowsEditedHeights(t *testing.T) {
	l := level.New(3, 1)
	l.Ceilings = level.Grid{Width: 3, Height: 1, Cells: []level.TextureID{1, 1, 0}}
	l.Entities = []level.Entity{{Kind: level.Prop, Type: "bones", X: 0.5, Y: 0.5}, {Kind: level.Prop, Type: "chandelier", X: 0.5, Y: 0.5}, {Kind: level.Light, X: 0.5, Y: 0.5}}
	w := engine.New(l, level.NewLibrary(l, nil, nil), engine.Options{})
	wantHeights := func(want ...engine.Fixed) {
		t.Helper()
		for thing := range w.ThingsIn(l.Bounds()) {
			if thing.Z != want[thing.Entity]*engine.Eighth {
				t.Errorf("entity %d is at %v", thing.Entity, thing.Z.Float())
			}
		}
		if z := w.Lights()[0].Z; z != want[2]*engine.Eighth+engine.EyeHeight {
			t.Errorf("the light shines from %v", z.Float())
		}
	}
	wantHeights(0, 0, 0)
	_, since := w.Changes(0)

	l.SetFloorHeight(0, 0, 3)
	l.SetCeilingHeight(0, 0, 20)
	l.SetFloorHeight(1, 0, 8)
	l.SetFloorHeight(2, 0, 8)
	w.CellsEdited(l.Bounds())
	wantHeights(3, 12, 3)
	if changed, _ := w.Changes(since); len(changed) != 1 || changed[0] != l.Bounds() || !w.HasHeights() {
		t.Errorf("the changes are %v", changed)
	}
	if w.Contents(1, 0)&engine.HasWall == 0 || w.Contents(2, 0)&engine.HasWall != 0 {
		t.Error("a roof at its floor closes a cell, and the sky does not")
	}
	started := engine.New(l, w.Library(), engine.Options{Start: &engine.Place{X: 0.5, Y: 0.5}})
	if eye := started.Player.Eye(); eye != 7*engine.Eighth {
		t.Errorf("the eye starts at %v", eye.Float())
	}

	l.FloorHeights, l.CeilingHeights = level.Grid{}, level.Grid{}
	w.CellsEdited(image.Rect(0, 0, 3, 1))
	wantHeights(0, 0, 0)
	if w.HasHeights() || w.Contents(1, 0)&engine.HasWall != 0 {
		t.Error("it is not flat again")
	}
}

package ui

import (
	"image"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"

	"raysmith/cmd/editor/internal/document"
	"raysmith/cmd/editor/internal/ui/control"
	"raysmith/pkg/level"
)

func TestTheWheelRaisesOnlyOnALayerOfHeights(t *testing.T) {
	r := newRig(t, cellar)
	preview := r.panes.Preview
	low := fyne.PointEvent{Position: fyne.NewPos(preview.Size().Width/2, preview.Size().Height-4)}
	turn := func(units float32) {
		r.draw()
		preview.MouseMoved(&desktop.MouseEvent{PointEvent: low})
		preview.Scrolled(&fyne.ScrollEvent{PointEvent: low, Scrolled: fyne.Delta{DY: units}})
	}
	camera := r.level().Scene.Camera
	turn(5)
	if r.doc().LevelModified() || r.level().Scene.Camera == camera {
		t.Fatal("while walls are painted, the wheel should walk")
	}
	r.key(fyne.Key4)
	for range 10 { // a trackpad's fifths of a notch
		turn(-5)
	}
	cell := r.level().Scene.Pointer.Cell()
	if _, steps := r.doc().Steps(); steps != 1 || r.doc().Level().FloorHeight(cell.X, cell.Y) >= 0 {
		t.Errorf("%d steps have made:\n%s", steps, r.text())
	}
}

func TestHeightsAreTypedAndRaisedByKey(t *testing.T) {
	r := newRig(t, cellar)
	r.key(fyne.Key4, fyne.KeyF2)
	r.enter("300")
	if got := r.heightBar.floor.Text; got != "0" {
		t.Errorf("a height out of range leaves %q", got)
	}
	r.key(fyne.KeyF2)
	r.enter(" -3")
	r.click(2, 2)
	r.key(fyne.KeyPageDown, fyne.KeyPageDown, fyne.KeyPageUp)
	if got := r.doc().Level().FloorHeight(2, 2); got != -4 {
		t.Errorf("the floor is at %d", got)
	}
}

func TestFormsHaveTheHeightsOfCellsThinWallsAndEntities(t *testing.T) {
	r := newRig(t, cellar)
	r.showPanel("Inspector")
	r.level().Select(r.doc().Within(image.Rect(2, 1, 6, 3))) // with a wall and the door
	r.fill("Ceiling height", "20")
	r.fill("Floor height", "2")
	l := r.doc().Level()
	if l.CeilingHeight(5, 1) != 20 || l.FloorHeight(3, 2) != 2 || l.CeilingHeight(4, 2)-l.FloorHeight(4, 2) != level.CellHeight {
		t.Errorf("the cells are:\n%s", r.text())
	}

	r.level().Do("Add", func(e *document.Edit) {
		railing := level.Segment{From: level.Point{X: 1, Y: 3}, To: level.Point{X: 3, Y: 3}, Texture: 1}
		e.Select(document.Selection{Segments: []int{e.AddSegment(railing)}})
	})
	r.fill("Bottom", "9")
	wantText(t, r.text(), `"bottom": 9, "top": 10`)
	r.fill("Top", "3")
	wantText(t, r.text(), `"bottom": 2, "top": 3`)

	r.selectKind(level.Exit)
	r.fill("Z", "40")
	r.fill("Size", "1x2")
	wantText(t, r.text(), `"z": 40`, `"size": [1, 2]`)
}

func TestJumpingIsAGameSetting(t *testing.T) {
	r := newRig(t, cellar)
	r.ask("Game Settings…")
	find[*container.AppTabs](r.front())[0].SelectIndex(1)
	controlOf[*control.Check](r, "Can jump").Tapped(nil)
	if !r.doc().Game().Jump {
		t.Error("the game has no jump")
	}
}

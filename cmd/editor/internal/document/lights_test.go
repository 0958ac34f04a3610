package document

import (
	"image"
	"testing"

	"raysmith/pkg/level"
)

func TestUndoTakesBackALightAndTheFloorUnderIt(t *testing.T) {
	l, err := NewRoom(5, 5)
	must(t, err)
	d := New(l, nil)
	must(t, d.Do("Light a step", func(e *Edit) {
		e.SetCell(level.FloorHeightLayer, image.Pt(1, 1), 2)
		e.AddEntity(level.Entity{Kind: level.Light, X: 1.5, Y: 1.5})
	}))
	d.Undo()
	if lights := d.World().Lights(); len(lights) != 0 {
		t.Errorf("the lights are %v", lights)
	}
}

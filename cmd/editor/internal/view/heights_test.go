package view

import (
	"image"
	"image/color"
	"slices"
	"testing"

	"raysmith/cmd/editor/internal/document"
	"raysmith/cmd/editor/internal/tool"
	"raysmith/pkg/level"
)

// stepsScene is a passage under the sky with some floors, and the camera at its west end, looking east.
func stepsScene(floors ...int) *Scene {
	l, _ := document.NewRoom(len(floors)+2, 3)
	for i, floor := range floors {
		l.SetFloorHeight(1+i, 1, floor)
		l.SetCeilingHeight(1+i, 1, 32)
	}
	l.Entities[0].X = 1.5
	return sceneOf(l)
}

func walkFor(s *Scene, steer Steering, seconds float64) {
	const frame = 0.02
	for range int(seconds / frame) {
		s.Walk(steer, frame)
	}
	for s.Settling() {
		s.Walk(Steering{}, frame)
	}
}

func TestTheCameraClimbsFallsAndFlies(t *testing.T) {
	s := stepsScene(0, 2, 4, 4, -8, -8, 8, 8)
	walkFor(s, Steering{Forward: 1}, 0.7)
	if s.Camera.Z != 0.5 {
		t.Errorf("up the steps it is at %+v", s.Camera)
	}
	walkFor(s, Steering{Forward: 1}, 3)
	if s.Camera.Z != -1 || s.Camera.X > 7 {
		t.Errorf("in the pit it is at %+v", s.Camera)
	}
	s.ThroughWalls = true
	walkFor(s, Steering{Up: 1}, 1)
	walkFor(s, Steering{Forward: 1}, 0.4)
	if s.Camera.Z < 2 || s.Camera.X < 7.5 {
		t.Errorf("in flight it is at %+v", s.Camera)
	}
	s.ThroughWalls = false
	s.Land()
	if s.Camera.Z != 1 {
		t.Errorf("it lands at %+v", s.Camera)
	}
}

func TestThePointerStaysOnWhatItRaises(t *testing.T) {
	s := stepsScene(0, 0, 0, 0, 0, 0)
	pixel := image.Pt(200, 190)
	aim := func() {
		drawn(s.DrawPreview)
		s.Pointer = s.InPreview(pixel)
	}
	aim()
	cell := s.Pointer.Cell()
	for range 6 {
		s.Raise(tool.Raise{By: -1})
		aim()
	}
	if _, steps := s.Kit.Doc.Steps(); steps != 1 || s.Kit.Doc.Level().FloorHeight(cell.X, cell.Y) != -6 {
		t.Errorf("%d steps have made:\n%s", steps, s.Kit.Doc.Level().Encode())
	}
	if got := s.pointerLabel(*s.Pointer, tool.Ghost{}); got != "floor -6 (-6)" {
		t.Errorf("the label is %q", got)
	}
	pixel.X += 20
	aim()
	if s.Pointer.Aim.On != tool.OnFloorSide || s.Pointer.Cell() == cell {
		t.Errorf("once it has moved, it is on %+v", s.Pointer.Aim)
	}
}

func TestTheMapMarksOnlyTheEdgesThatStopABody(t *testing.T) {
	for rise, marked := range map[int]bool{level.MaxStep: false, level.MaxStep + 1: true} {
		isMark := func(pixel []byte) bool { return color.NRGBA{pixel[0], pixel[1], pixel[2], 255} == ledgeColor }
		s := stepsScene(0, 0, 0, rise, rise)
		s.Hidden |= Cone
		if got := slices.ContainsFunc(slices.Collect(slices.Chunk(drawn(s.DrawMap), 4)), isMark); got != marked {
			t.Errorf("a step of %d is marked: %t", rise, got)
		}
	}
}

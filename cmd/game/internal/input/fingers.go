package input

import (
	"slices"

	"raysmith/cmd/game/internal/paint"
)

// tapSlip is how many units a finger may move and still tap.
const tapSlip = 16

// Touch is a finger on the screen, in pixels.
type Touch struct {
	ID        int
	Start, At paint.Point
	// Lifted is set in its last frame, which may also be its first.
	Lifted bool
}

// Finger is a Touch in the canvas's units, and what it has done.
type Finger struct {
	Touch
	// Step is how far it has moved since the frame before.
	Step paint.Point
	// New is set in its first frame. Dragging is set once it can no longer tap.
	New, Dragging bool
}

// followFingers reports a tap as a press of Tap at its place.
func (s *State) followFingers(touches []Touch, toUnits func(paint.Point) paint.Point) {
	before := s.Fingers
	s.Fingers = nil
	for _, touch := range touches {
		f := Finger{Touch: touch, New: true}
		f.Start, f.At = toUnits(touch.Start), toUnits(touch.At)
		from := f.Start
		if i := slices.IndexFunc(before, func(old Finger) bool { return old.ID == f.ID && !old.Lifted }); i >= 0 {
			from = before[i].At
			f.New = false
			f.Dragging = before[i].Dragging
		}
		f.Step = f.At.Minus(from)
		f.Dragging = f.Dragging || f.At.Minus(f.Start).Len() > tapSlip
		if f.Lifted && !f.Dragging {
			s.Pressed = append(s.Pressed, Tap)
			s.At = f.Start
		}
		s.Fingers = append(s.Fingers, f)
	}
}

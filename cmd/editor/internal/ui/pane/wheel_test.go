package pane

import (
	"testing"
	"time"
)

func TestASwipePansUntilItPauses(t *testing.T) {
	var s swipe
	now := time.Now()
	for i, step := range []struct {
		after time.Duration
		event wheel
		pans  bool
	}{
		{0, wheel{up: 1}, false},
		{time.Millisecond, wheel{up: 1, left: 0.1}, false},
		{time.Millisecond, wheel{up: 0.1, left: -1}, true},
		{100 * time.Millisecond, wheel{up: 1}, true},
		{time.Millisecond, wheel{up: 1, ctrl: true}, false},
		{time.Second, wheel{up: 1}, false},
	} {
		now = now.Add(step.after)
		if got := s.pans(step.event, now); got != step.pans {
			t.Errorf("event %d, %+v: pans is %t", i, step.event, got)
		}
	}
}

func TestShiftLeavesTheWheelUpright(t *testing.T) {
	if got, want := (wheel{left: 2, shift: true}).vertical(), (wheel{up: 2, shift: true}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
	if sideways := (wheel{left: 2}); sideways.vertical() != sideways {
		t.Errorf("without Shift it became %+v", sideways.vertical())
	}
}

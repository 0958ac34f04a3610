package input

import (
	"math"
	"testing"

	"raysmith/cmd/game/internal/paint"
	"raysmith/cmd/game/internal/prefs"
	"raysmith/pkg/engine"
)

// hands gives frames to some Controls.
type hands struct {
	State
	Controls
	settings prefs.Settings
}

func newHands() *hands { return &hands{settings: prefs.Defaults()} }

func (h *hands) frame(d Devices) {
	h.Advance(d, 1.0/60, 1)
	h.Gather(&h.State, &h.settings)
}

func (h *hands) hold(keys ...string) { h.frame(Devices{Held: keys}) }

func TestDefaultKeys(t *testing.T) {
	for key, want := range map[string]engine.Input{
		"W": {Forward: 127}, "ArrowUp": {Forward: 127}, "S": {Forward: -127}, "ArrowDown": {Forward: -127},
		"A": {Strafe: -127}, "D": {Strafe: 127}, "ArrowLeft": {Turn: -56}, "ArrowRight": {Turn: 56},
		"Space": {Buttons: engine.Fire}, Click: {Buttons: engine.Fire}, "E": {Buttons: engine.Use}, "Shift": {Buttons: engine.Run},
		"X": {Buttons: engine.NextWeapon}, WheelDown: {Buttons: engine.NextWeapon}, WheelUp: {Buttons: engine.PreviousWeapon},
		"Digit1": {Slot: 1}, "Digit3": {Slot: 3}, "Q": {},
	} {
		h := newHands()
		if h.hold(key); h.Tick() != want {
			t.Errorf("%s does not give %+v", key, want)
		}
	}
}

func TestOppositeKeysCancel(t *testing.T) {
	h := newHands()
	h.hold("W", "S", "A", "D")
	if got := h.Tick(); got != (engine.Input{}) {
		t.Errorf("got %+v", got)
	}
}

func TestATapBetweenTwoTicksCountsOnce(t *testing.T) {
	h := newHands()
	h.hold("E", "Digit2")
	h.hold()
	if first, second := h.Tick(), h.Tick(); first != (engine.Input{Buttons: engine.Use, Slot: 2}) || second != (engine.Input{}) {
		t.Errorf("got %+v and then %+v", first, second)
	}
}

func TestASecondTapIsPartedFromTheFirst(t *testing.T) {
	h := newHands()
	h.hold("Space")
	got := [4]engine.Buttons{h.Tick().Buttons}
	h.hold()
	h.hold("Space")
	h.hold()
	for i := range got[1:] {
		got[i+1] = h.Tick().Buttons
	}
	if got != [4]engine.Buttons{engine.Fire, 0, engine.Fire, 0} {
		t.Errorf("got %v", got)
	}
}

func TestTheClickThatResumesDoesNotFire(t *testing.T) {
	h := newHands()
	h.Advance(Devices{Held: []string{Click}}, 0.01, 1)
	h.Reset(&h.State)
	if h.hold(Click); h.Tick().Buttons != 0 {
		t.Error("it fired")
	}
	h.hold()
	if h.hold(Click); h.Tick().Buttons != engine.Fire {
		t.Error("the next click did not fire")
	}
}

func TestMouseTurnsAlikeAtAnyFrameRate(t *testing.T) {
	for _, frames := range []int{1, 7, 300} {
		h, turn, look := newHands(), 0, 0
		h.settings.Sensitivity, h.settings.InvertLook = 200, true
		for range frames {
			h.frame(Devices{Motion: paint.Point{X: 375 / float64(frames), Y: 50 / float64(frames)}})
			in := h.Tick()
			turn, look = turn+int(in.Turn), look+int(in.Look)
		}
		if math.Abs(float64(turn)-90*perDegree) > 1 || math.Abs(float64(look)-12*perDegree) > 1 {
			t.Errorf("%d frames turned %.2f° and looked up %.2f°", frames, float64(turn)/perDegree, float64(look)/perDegree)
		}
	}
}

func TestAHeldKeyRepeatsInMenusOnly(t *testing.T) {
	var s State
	pressed, typed := 0, 0
	for range 100 {
		s.Advance(Devices{Held: []string{"ArrowDown"}}, 0.011, 1)
		pressed, typed = pressed+len(s.Pressed), typed+len(s.Typed)
	}
	if pressed != 1 || typed != 13 {
		t.Errorf("1.1 seconds gave %d presses and %d repeats", pressed, typed)
	}
}

func TestLettingGoOfTheMouseIsNoMovement(t *testing.T) {
	var s State
	s.Advance(Devices{Captured: true, Focused: true}, 0.01, 2)
	s.Advance(Devices{Pointer: paint.Point{X: 80, Y: 40}}, 0.01, 2)
	if s.Moved || !s.LostCapture || !s.LostFocus || s.At != (paint.Point{X: 40, Y: 20}) {
		t.Errorf("got %+v", s)
	}
}

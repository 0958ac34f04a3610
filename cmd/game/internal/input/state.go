// Package input turns the keyboard, the mouse, fingers and gamepads into what menus and the engine take.
package input

import (
	"slices"
	"strings"

	"raysmith/cmd/game/internal/paint"
)

// Keys are named as Ebitengine names them, by their place on a US keyboard. These have a fixed meaning, or are no keys.
const (
	Escape     = "Escape"
	FullScreen = "F11"
	Click      = "Mouse1"
	WheelUp    = "WheelUp"
	WheelDown  = "WheelDown"
	// Tap is a finger that has touched one place and let go.
	Tap = "Tap"
	// PauseButton is that of a touch screen.
	PauseButton = "Touch:pause"
)

// Device is something to play with.
type Device int

// The devices. The mouse goes with the keyboard.
const (
	KeyboardDevice Device = iota
	TouchDevice
	PadDevice
)

// Devices is how things stand as a frame begins.
type Devices struct {
	// Held holds the keys and buttons that are down, and the way that the wheel has just turned.
	Held []string
	// Pointer is in pixels. Motion is how far a captured mouse has moved.
	Pointer, Motion   paint.Point
	Focused, Captured bool
	// Layout is that of the keyboard.
	Layout  Layout
	Touches []Touch
	Gamepad Gamepad
	Display paint.Display
	// Refused is set for a frame where a browser will give the mouse back only after a click.
	Refused bool
	// NoFullScreen is set where a browser does not allow that.
	NoFullScreen bool
}

// State is the devices, and how they have changed since the frame before.
type State struct {
	Devices
	// Seconds is how long ago that was.
	Seconds float64
	// Pressed holds what has just gone down. Typed also holds a key that repeats as it is held.
	Pressed, Typed []string
	// At is the pointer in the canvas's units.
	At                            paint.Point
	Moved, LostFocus, LostCapture bool
	// LostGamepad is set where the one that was being played with has gone.
	LostGamepad bool
	// Device is the one that was last used.
	Device  Device
	Fingers []Finger
	// Thumb and Swipe are what the controls of a touch screen have made of those: a stick, and units to look by.
	Thumb, Swipe paint.Point

	repeats   string
	repeatsIn float64
}

const repeatAfter, repeatEvery = 0.35, 0.06

// Advance takes the next frame. scale is the canvas's.
func (s *State) Advance(now Devices, seconds, scale float64) {
	s.Pressed = s.Pressed[:0]
	if way := s.lean(now.Gamepad.Walk); way != "" {
		now.Held = append(slices.Clip(now.Held), way)
	}
	for _, key := range now.Held {
		if key == WheelUp || key == WheelDown || !s.Down(key) {
			s.Pressed = append(s.Pressed, key)
			s.repeats = key
			s.repeatsIn = repeatAfter + min(seconds, repeatAfter)
		}
	}
	s.Typed = append(s.Typed[:0], s.Pressed...)
	s.repeatsIn -= min(seconds, repeatAfter)
	if s.repeatsIn < 0 && slices.Contains(now.Held, s.repeats) {
		s.Typed = append(s.Typed, s.repeats)
		s.repeatsIn = repeatEvery
	}
	// Letting go of the mouse makes the pointer jump, which is not the player's doing.
	s.Moved = now.Pointer != s.Pointer && !now.Captured && !s.Captured && s.Seconds > 0
	s.LostFocus, s.LostCapture = s.Focused && !now.Focused, s.Captured && !now.Captured
	s.LostGamepad = s.Device == PadDevice && s.Gamepad.Connected && !now.Gamepad.Connected
	if now.Display.Fingers && !s.Display.Fingers {
		s.Device = TouchDevice
	}
	toUnits := func(pixel paint.Point) paint.Point { return pixel.Minus(now.Display.Near).Times(1 / scale) }
	s.Devices = now
	s.Seconds = seconds
	s.At = toUnits(now.Pointer)
	s.Thumb, s.Swipe = paint.Point{}, paint.Point{}
	s.followFingers(now.Touches, toUnits)
	s.noteDevice()
}

func (s *State) noteDevice() {
	const deliberate = 0.6
	switch {
	case len(s.Fingers) > 0:
		s.Device = TouchDevice
	case slices.ContainsFunc(s.Pressed, IsButton), s.Gamepad.Walk.Len() > deliberate, s.Gamepad.Look.Len() > deliberate:
		s.Device = PadDevice
	case len(s.Pressed) > 0, s.Motion.Len() > 2, s.LostGamepad:
		s.Device = KeyboardDevice
	}
}

// Hold adds a button to this frame. pressed says that it has just gone down.
func (s *State) Hold(name string, pressed bool) {
	s.Held = append(slices.Clip(s.Held), name)
	if pressed {
		s.Pressed = append(s.Pressed, name)
	}
}

// StopRepeating keeps a key that is down now from repeating, and a finger from tapping.
func (s *State) StopRepeating() {
	s.repeats = ""
	for i := range s.Fingers {
		s.Fingers[i].Dragging = true
	}
}

// Down reports whether a key is held.
func (s *State) Down(key string) bool { return slices.Contains(s.Held, key) }

// Hit reports whether any of some keys has just gone down.
func (s *State) Hit(keys ...string) bool { return shares(s.Pressed, keys) }

// Types is Hit with repeats.
func (s *State) Types(keys ...string) bool { return shares(s.Typed, keys) }

// Confirms reports a press of Enter, Space or a gamepad's A.
func (s *State) Confirms() bool { return s.Hit("Enter", "NumpadEnter", "Space", padConfirm) }

// Cancels reports a press that leaves a menu.
func (s *State) Cancels() bool { return s.Hit(Escape, padCancel, padStart) }

// Pauses reports a press that stops play.
func (s *State) Pauses() bool { return s.Hit(Escape, padStart, PauseButton) }

// Clicks reports a click or a tap, which was at At.
func (s *State) Clicks() bool { return s.Hit(Click, Tap) }

var (
	rightKeys = []string{"ArrowRight", "D", "PadRight", "StickRight"}
	leftKeys  = []string{"ArrowLeft", "A", "PadLeft", "StickLeft"}
)

// Sideways reports a press to the left or the right, without repeats.
func (s *State) Sideways() bool { return s.Hit(rightKeys...) || s.Hit(leftKeys...) }

// Vertical is 1 for a step down a list, and -1 for one up.
func (s *State) Vertical() int {
	return direction(s.Types("ArrowDown", "S", "PadDown", "StickDown", WheelDown), s.Types("ArrowUp", "W", "PadUp", "StickUp", WheelUp))
}

// Horizontal is 1 for a step to the right, and -1 for one to the left.
func (s *State) Horizontal() int {
	return direction(s.Types(rightKeys...), s.Types(leftKeys...))
}

func direction(more, less bool) int {
	switch {
	case more == less:
		return 0
	case more:
		return 1
	}
	return -1
}

func shares(a, b []string) bool {
	return slices.ContainsFunc(a, func(key string) bool { return slices.Contains(b, key) })
}

// Number returns that of a number key which has just gone down, or 0.
func (s *State) Number() int {
	for _, key := range s.Pressed {
		if n := slot(key); n != 0 {
			return int(n)
		}
	}
	return 0
}

// slot is the weapon that a number key picks, or 0.
func slot(key string) uint8 {
	if digit, ok := strings.CutPrefix(key, "Digit"); ok && len(digit) == 1 {
		return digit[0] - '0'
	}
	return 0
}

// IsFreeKey reports whether a name is that of a key or a mouse button without a fixed meaning.
func IsFreeKey(name string) bool {
	return name != Escape && name != FullScreen && name != Tap && slot(name) == 0 && !IsButton(name) && !strings.HasPrefix(name, "Stick")
}

// IsFreeButton is IsFreeKey for a gamepad.
func IsFreeButton(name string) bool { return IsButton(name) && name != padStart }

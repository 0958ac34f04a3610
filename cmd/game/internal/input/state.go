// Package input turns the keyboard and the mouse into what menus and the engine take.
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
)

// Devices is how things stand as a frame begins.
type Devices struct {
	// Held holds the keys and buttons that are down, and the way that the wheel has just turned.
	Held []string
	// Pointer is in pixels. Motion is how far a captured mouse has moved.
	Pointer, Motion   paint.Point
	Focused, Captured bool
	// Layout is that of the keyboard.
	Layout Layout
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

	repeats   string
	repeatsIn float64
}

const repeatAfter, repeatEvery = 0.35, 0.06

// Advance takes the next frame. scale is the canvas's.
func (s *State) Advance(now Devices, seconds, scale float64) {
	s.Pressed = s.Pressed[:0]
	for _, key := range now.Held {
		if key == WheelUp || key == WheelDown || !s.Down(key) {
			s.Pressed, s.repeats, s.repeatsIn = append(s.Pressed, key), key, repeatAfter+min(seconds, repeatAfter)
		}
	}
	s.Typed = append(s.Typed[:0], s.Pressed...)
	if s.repeatsIn -= min(seconds, repeatAfter); s.repeatsIn < 0 && slices.Contains(now.Held, s.repeats) {
		s.Typed, s.repeatsIn = append(s.Typed, s.repeats), repeatEvery
	}
	// Letting go of the mouse makes the pointer jump, which is not the player's doing.
	s.Moved = now.Pointer != s.Pointer && !now.Captured && !s.Captured && s.Seconds > 0
	s.LostFocus, s.LostCapture = s.Focused && !now.Focused, s.Captured && !now.Captured
	s.Devices, s.Seconds, s.At = now, seconds, paint.Point{X: now.Pointer.X / scale, Y: now.Pointer.Y / scale}
}

// StopRepeating keeps a key that is down now from repeating.
func (s *State) StopRepeating() { s.repeats = "" }

// Down reports whether a key is held.
func (s *State) Down(key string) bool { return slices.Contains(s.Held, key) }

// Hit reports whether any of some keys has just gone down.
func (s *State) Hit(keys ...string) bool { return shares(s.Pressed, keys) }

// Types is Hit with repeats.
func (s *State) Types(keys ...string) bool { return shares(s.Typed, keys) }

// Confirms reports a press of Enter or Space.
func (s *State) Confirms() bool { return s.Hit("Enter", "NumpadEnter", "Space") }

// Vertical is 1 for a step down a list, and -1 for one up.
func (s *State) Vertical() int {
	return direction(s.Types("ArrowDown", "S", WheelDown), s.Types("ArrowUp", "W", WheelUp))
}

// Horizontal is 1 for a step to the right, and -1 for one to the left.
func (s *State) Horizontal() int {
	return direction(s.Types("ArrowRight", "D"), s.Types("ArrowLeft", "A"))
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

// Bindable reports whether a key is free of a fixed meaning.
func Bindable(key string) bool { return key != Escape && key != FullScreen && slot(key) == 0 }

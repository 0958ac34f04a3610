// Package prefs is what the game remembers between runs: the player's settings,
// and how far they have come in each game.
package prefs

import (
	"runtime"
)

// Settings is what the player has chosen. Numbers are whole percentages, but for FOV in degrees.
type Settings struct {
	Sensitivity int  `json:"sensitivity"`
	InvertLook  bool `json:"invertLook"`
	FOV         int  `json:"fov"`
	RenderScale int  `json:"renderScale"`
	Effects     int  `json:"effectsVolume"`
	Music       int  `json:"musicVolume"`
	FullScreen  bool `json:"fullScreen"`
	HeadBob     bool `json:"headBob"`
	Minimap     bool `json:"minimap"`
	NoFlashing  bool `json:"noFlashing,omitzero"`
	NoShaking   bool `json:"noShaking,omitzero"`
	// FixedScale says that the player has chosen RenderScale, even if it is the first one.
	FixedScale bool `json:"fixedScale,omitzero"`
	// Keys holds the names of the keys and mouse buttons for each action.
	Keys map[Action][]string `json:"keys"`
	// JumpKeys is nil until the player changes them. They are apart from Keys, since
	// a key that jumps keeps its other action in games without jumping.
	JumpKeys []string `json:"jumpKeys,omitzero"`
	Gamepad  Gamepad  `json:"gamepad,omitzero"`
	// Jumping says that the game being played has jumping, and NoMap that it has no map.
	Jumping bool `json:"-"`
	NoMap   bool `json:"-"`
}

// Range is the values that a number may take, and the step that a menu changes it by.
type Range struct{ Min, Max, Step int }

// Clamp returns the nearest value within the range.
func (r Range) Clamp(n int) int { return max(r.Min, min(n, r.Max)) }

// The ranges of the numbers in Settings.
var (
	SensitivityRange = Range{10, 300, 10}
	FOVRange         = Range{50, 120, 5}
	ScaleRange       = Range{25, 100, 5}
	VolumeRange      = Range{0, 100, 5}
)

// Defaults returns the settings of a first run.
func Defaults() Settings {
	s := Settings{Sensitivity: 100, FOV: 75, RenderScale: firstScale(), Effects: 80, Music: 50, HeadBob: true, Minimap: true}
	s.ResetKeys()
	return s
}

// firstScale is where the render scale starts. A browser has one thread: see its frame times in docs/performance.md.
func firstScale() int {
	if runtime.GOOS == "js" {
		return 50
	}
	return 100
}

// AutoScale reports whether the render scale follows the frame time, as it does until the player sets it.
func (s *Settings) AutoScale() bool { return !s.FixedScale && s.RenderScale == firstScale() }

// FixScale sets the render scale.
func (s *Settings) FixScale(percent int) {
	s.RenderScale = percent
	s.FixedScale = true
}

// FreeScale lets the render scale follow the frame time again.
func (s *Settings) FreeScale() {
	s.RenderScale = firstScale()
	s.FixedScale = false
}

func (s *Settings) clamp() {
	s.Sensitivity, s.FOV, s.RenderScale = SensitivityRange.Clamp(s.Sensitivity), FOVRange.Clamp(s.FOV), ScaleRange.Clamp(s.RenderScale)
	s.Effects, s.Music = VolumeRange.Clamp(s.Effects), VolumeRange.Clamp(s.Music)
	if s.Keys == nil {
		s.ResetKeys()
	}
	s.yieldNewKeys()
}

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
	// Keys holds the names of the keys and mouse buttons for each action.
	Keys map[Action][]string `json:"keys"`
	// JumpKeys is nil until the player changes them. They are apart from Keys, since
	// a key that jumps keeps its other action in games without jumping.
	JumpKeys []string `json:"jumpKeys,omitzero"`
	Gamepad  Gamepad  `json:"gamepad,omitzero"`
	// Jumping says that the game being played has jumping.
	Jumping bool `json:"-"`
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
	s := Settings{Sensitivity: 100, FOV: 75, RenderScale: 100, Effects: 80, Music: 50, HeadBob: true, Minimap: true}
	if runtime.GOOS == "js" { // one thread and no vector code: see the frame times in docs/export.md
		s.RenderScale = 50
	}
	s.ResetKeys()
	return s
}

func (s *Settings) clamp() {
	s.Sensitivity, s.FOV, s.RenderScale = SensitivityRange.Clamp(s.Sensitivity), FOVRange.Clamp(s.FOV), ScaleRange.Clamp(s.RenderScale)
	s.Effects, s.Music = VolumeRange.Clamp(s.Effects), VolumeRange.Clamp(s.Music)
	if s.Keys == nil {
		s.ResetKeys()
	}
}

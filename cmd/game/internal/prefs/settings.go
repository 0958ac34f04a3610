// Package prefs is what the game remembers between runs: the player's settings,
// and how far they have come in each game.
package prefs

import (
	"maps"
	"runtime"
	"slices"
	"strings"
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

// Action is something that keys can be bound to.
type Action string

// The actions.
const (
	Forward        Action = "forward"
	Back           Action = "back"
	StepLeft       Action = "stepLeft"
	StepRight      Action = "stepRight"
	TurnLeft       Action = "turnLeft"
	TurnRight      Action = "turnRight"
	Run            Action = "run"
	Fire           Action = "fire"
	Use            Action = "use"
	NextWeapon     Action = "nextWeapon"
	PreviousWeapon Action = "previousWeapon"
	Map            Action = "map"
)

// Binding is an action as the menu lists it, and the keys that it has at first.
type Binding struct {
	Action Action
	Label  string
	Keys   []string
}

// Bindings lists the actions. A key is named by its place on a US keyboard.
var Bindings = []Binding{
	{Forward, "Forward", []string{"W", "ArrowUp"}},
	{Back, "Back", []string{"S", "ArrowDown"}},
	{StepLeft, "Step left", []string{"A"}},
	{StepRight, "Step right", []string{"D"}},
	{TurnLeft, "Turn left", []string{"ArrowLeft"}},
	{TurnRight, "Turn right", []string{"ArrowRight"}},
	{Run, "Run", []string{"Shift"}},
	{Fire, "Fire", []string{"Mouse1", "Space"}},
	{Use, "Use", []string{"E", "Mouse2"}},
	{NextWeapon, "Next weapon", []string{"X", "WheelDown"}},
	{PreviousWeapon, "Previous weapon", []string{"Z", "WheelUp"}},
	{Map, "Map", []string{"Tab"}},
}

// Defaults returns the settings of a first run.
func Defaults() Settings {
	s := Settings{Sensitivity: 100, FOV: 75, RenderScale: 100, Effects: 80, Music: 50, HeadBob: true, Minimap: true}
	if runtime.GOOS == "js" { // one thread and no vector code: see the frame times in docs/export.md
		s.RenderScale = 50
	}
	s.ResetKeys()
	return s
}

// ResetKeys gives every action the keys that it has at first.
func (s *Settings) ResetKeys() {
	s.Keys = map[Action][]string{}
	for _, b := range Bindings {
		s.Keys[b.Action] = slices.Clone(b.Keys)
	}
}

// Bind makes a key an action's first, keeps one more of those it had, and takes the key from any other action.
func (s *Settings) Bind(action Action, key string) {
	for other := range maps.Keys(s.Keys) {
		s.Keys[other] = slices.DeleteFunc(s.Keys[other], func(k string) bool { return strings.EqualFold(k, key) })
	}
	old := s.Keys[action]
	s.Keys[action] = append([]string{key}, old[:min(len(old), 1)]...)
}

// Bound reports whether any of some keys belongs to an action.
func (s *Settings) Bound(action Action, keys []string) bool {
	return slices.ContainsFunc(s.Keys[action], func(bound string) bool {
		return slices.ContainsFunc(keys, func(key string) bool { return strings.EqualFold(key, bound) })
	})
}

func (s *Settings) clamp() {
	s.Sensitivity, s.FOV, s.RenderScale = SensitivityRange.Clamp(s.Sensitivity), FOVRange.Clamp(s.FOV), ScaleRange.Clamp(s.RenderScale)
	s.Effects, s.Music = VolumeRange.Clamp(s.Effects), VolumeRange.Clamp(s.Music)
	if s.Keys == nil {
		s.ResetKeys()
	}
}

package prefs

import (
	"slices"
	"strings"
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
	Jump           Action = "jump"
	Torch          Action = "torch"
	NextWeapon     Action = "nextWeapon"
	PreviousWeapon Action = "previousWeapon"
	Map            Action = "map"
	QuickSave      Action = "quickSave"
	QuickLoad      Action = "quickLoad"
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
	{Back, "Backward", []string{"S", "ArrowDown"}},
	{StepLeft, "Step left", []string{"A"}},
	{StepRight, "Step right", []string{"D"}},
	{TurnLeft, "Turn left", []string{"ArrowLeft"}},
	{TurnRight, "Turn right", []string{"ArrowRight"}},
	{Run, "Run", []string{"Shift"}},
	{Fire, "Fire", []string{"Mouse1", "Space"}},
	{Use, "Use", []string{"E", "Mouse2"}},
	{Jump, "Jump", nil}, // see jumpKeys
	{Torch, "Torch", []string{"T"}},
	{NextWeapon, "Next weapon", []string{"X", "WheelDown"}},
	{PreviousWeapon, "Previous weapon", []string{"Z", "WheelUp"}},
	{Map, "Map", []string{"Tab"}},
	{QuickSave, "Save game", []string{"F6"}},
	{QuickLoad, "Load game", []string{"F9"}},
}

// ResetKeys gives every action the keys that it has at first.
func (s *Settings) ResetKeys() {
	s.Keys = map[Action][]string{}
	s.JumpKeys = nil
	for _, b := range Bindings {
		if b.Action != Jump {
			s.Keys[b.Action] = slices.Clone(b.Keys)
		}
	}
}

// yieldNewKeys keeps the keys that a player chose before there was saving, or a torch, from getting a second action.
func (s *Settings) yieldNewKeys() {
	for _, action := range []Action{QuickSave, QuickLoad, Torch} {
		for other, keys := range s.Keys {
			if other != action && slices.ContainsFunc(keys, func(key string) bool { return has(s.Keys[action], key) }) {
				s.Keys[action] = without(s.Keys[action], keys...)
			}
		}
	}
}

// Actions lists those of the game being played.
func (s *Settings) Actions() []Binding {
	return slices.DeleteFunc(slices.Clone(Bindings), func(b Binding) bool {
		return b.Action == Jump && !s.Jumping || b.Action == Map && s.NoMap
	})
}

// spareFireKey takes the place of a key that Fire has lost to Jump, so that the keyboard is still enough.
const spareFireKey = "F"

// KeysOf returns an action's keys in the game being played.
func (s *Settings) KeysOf(action Action) []string {
	if !s.Jumping {
		return s.Keys[action]
	}
	jump := s.jumpKeys()
	if action == Jump {
		return jump
	}
	keys := without(s.Keys[action], jump...)
	if action == Fire && len(keys) < len(s.Keys[Fire]) && s.isFree(spareFireKey) && !has(jump, spareFireKey) {
		keys = append(keys, spareFireKey)
	}
	return keys
}

// jumpKeys is at first Space, unless the player has chosen that for something else: then it is a key that is free.
func (s *Settings) jumpKeys() []string {
	if s.JumpKeys != nil {
		return s.JumpKeys
	}
	if fire := s.Keys[Fire]; len(fire) > 1 && has(fire[1:], "Space") {
		return []string{"Space"}
	}
	for _, key := range []string{"Space", "C", "V", "Q", "R", "G"} {
		if s.isFree(key) {
			return []string{key}
		}
	}
	return nil
}

func (s *Settings) isFree(key string) bool {
	for _, keys := range s.Keys {
		if has(keys, key) {
			return false
		}
	}
	return true
}

// Bind makes a key an action's first, keeps one more of those it had, and takes the key from any other action.
func (s *Settings) Bind(action Action, key string) {
	if action == Jump {
		s.JumpKeys = putFirst(key, s.jumpKeys())
		return
	}
	if s.Jumping {
		s.JumpKeys = without(s.jumpKeys(), key)
	}
	for other, keys := range s.Keys {
		s.Keys[other] = without(keys, key)
	}
	s.Keys[action] = putFirst(key, s.Keys[action])
}

// Bound reports whether any of some keys or buttons, of any device, belongs to an action.
func (s *Settings) Bound(action Action, keys []string) bool {
	return slices.ContainsFunc(keys, func(key string) bool {
		return has(s.KeysOf(action), key) || has(s.Gamepad.ButtonsOf(action), key) || key == action.OnScreen()
	})
}

func putFirst(key string, old []string) []string {
	old = without(old, key)
	return append([]string{key}, old[:min(len(old), 1)]...)
}

func has(keys []string, key string) bool {
	return slices.ContainsFunc(keys, func(k string) bool { return strings.EqualFold(k, key) })
}

// without returns a new list, which is never nil.
func without(keys []string, unwanted ...string) []string {
	return slices.DeleteFunc(append([]string{}, keys...), func(key string) bool { return has(unwanted, key) })
}

package prefs

import "slices"

// Gamepad is the player's choices for a gamepad. The zero value is those of a first run.
type Gamepad struct {
	// DeadZone is the percentage of a stick's travel that does nothing, and LookSpeed one of the usual speed.
	DeadZone  int `json:"deadZone,omitzero"`
	LookSpeed int `json:"lookSpeed,omitzero"`
	// Buttons holds those of each action that the player has changed.
	Buttons map[Action][]string `json:"buttons,omitzero"`
}

// DeadZoneRange is that of Gamepad.DeadZone.
var DeadZoneRange = Range{5, 50, 5}

// Filled returns it with the usual numbers in place of those that were never set.
func (g Gamepad) Filled() Gamepad {
	if g.DeadZone == 0 {
		g.DeadZone = 20
	}
	if g.LookSpeed == 0 {
		g.LookSpeed = 100
	}
	g.DeadZone = DeadZoneRange.Clamp(g.DeadZone)
	g.LookSpeed = SensitivityRange.Clamp(g.LookSpeed)
	return g
}

// firstButtons are named by their place on an Xbox controller.
var firstButtons = map[Action][]string{
	Forward: {"PadUp"}, Back: {"PadDown"}, TurnLeft: {"PadLeft"}, TurnRight: {"PadRight"},
	Run: {"PadLT", "PadLS"}, Fire: {"PadRT"}, Use: {"PadX"}, Jump: {"PadA"}, Torch: {"PadRS"},
	NextWeapon: {"PadRB"}, PreviousWeapon: {"PadLB"}, Map: {"PadY", "PadBack"},
}

// ButtonsOf returns an action's buttons.
func (g *Gamepad) ButtonsOf(action Action) []string {
	if own, ok := g.Buttons[action]; ok {
		return own
	}
	buttons := firstButtons[action]
	for _, chosen := range g.Buttons { // the player may have chosen one before this action existed
		buttons = without(buttons, chosen...)
	}
	return buttons
}

// Bind is Settings.Bind for a button.
func (g *Gamepad) Bind(action Action, button string) {
	if g.Buttons == nil {
		g.Buttons = map[Action][]string{}
	}
	for _, b := range Bindings {
		if old := g.ButtonsOf(b.Action); slices.Contains(old, button) {
			g.Buttons[b.Action] = without(old, button)
		}
	}
	g.Buttons[action] = putFirst(button, g.ButtonsOf(action))
}

// OnScreen is the name under which an action's button on a touch screen is held.
func (a Action) OnScreen() string { return "Touch:" + string(a) }

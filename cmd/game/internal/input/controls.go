package input

import (
	"math"
	"slices"

	"raysmith/cmd/game/internal/paint"
	"raysmith/cmd/game/internal/prefs"
	"raysmith/pkg/engine"
)

const (
	perDegree = (1 << 16) / 360.0
	// mouseTurn is for each pixel at a sensitivity of 100, and keyTurn for each tick.
	mouseTurn = 0.12 * perDegree
	keyTurn   = 150 * perDegree / engine.TicksPerSecond
	// easeTicks lets a tap of a turning key aim finely.
	easeTicks = 8
	// swipeTurn is for each unit that a finger moves, and stickTurn for each tick of a stick at its end.
	swipeTurn = 0.24 * perDegree
	stickTurn = 200 * perDegree / engine.TicksPerSecond
	// The steps of a stick from its middle to an end.
	walkSteps, lookSteps = 4, 10
)

var buttons = map[prefs.Action]engine.Buttons{prefs.Run: engine.Run, prefs.Fire: engine.Fire, prefs.Use: engine.Use, prefs.Jump: engine.Jump, prefs.Torch: engine.Torch,
	prefs.NextWeapon: engine.NextWeapon, prefs.PreviousWeapon: engine.PreviousWeapon}

// Controls gathers frames of input, and gives them out by the tick. Nothing is
// lost or doubled, whether a tick takes several frames or a frame several ticks.
type Controls struct {
	// stale holds what was down when play began, such as the click that chose Resume.
	stale []string

	forward, strafe, steer int8
	held, taps, sent       engine.Buttons
	slot                   uint8
	turn, look             float64
	steered                int
	// walk is from -1 to 1, and swing in whole units of an angle for each tick.
	walk, swing          paint.Point
	walkStick, lookStick quantiser
}

// Reset forgets everything, and passes over what is held now until it is pressed again.
func (c *Controls) Reset(s *State) { *c = Controls{stale: slices.Clone(s.Pressed)} }

// Gather takes a frame.
func (c *Controls) Gather(s *State, settings *prefs.Settings) {
	c.stale = slices.DeleteFunc(c.stale, func(key string) bool { return !s.Down(key) })
	axis := func(more, less prefs.Action) (n int8) {
		if settings.Bound(more, s.Held) {
			n++
		}
		if settings.Bound(less, s.Held) {
			n--
		}
		return n
	}
	c.forward, c.strafe, c.steer = axis(prefs.Forward, prefs.Back), axis(prefs.StepRight, prefs.StepLeft), axis(prefs.TurnRight, prefs.TurnLeft)
	c.held = 0
	for action, button := range buttons {
		if settings.Bound(action, s.Held) && !settings.Bound(action, c.stale) {
			c.held |= button
		}
		if settings.Bound(action, s.Pressed) {
			c.taps |= button
		}
	}
	if n := s.Number(); n != 0 {
		c.slot = uint8(n)
	}
	upward := -1.0
	if settings.InvertLook {
		upward = 1
	}
	moved := s.Motion.Times(mouseTurn).Plus(s.Swipe.Times(swipeTurn)).Times(float64(settings.Sensitivity) / 100)
	c.turn += moved.X
	c.look += moved.Y * upward
	c.gatherSticks(s, settings.Gamepad.Filled(), upward)
}

func (c *Controls) gatherSticks(s *State, pad prefs.Gamepad, upward float64) {
	zone := float64(pad.DeadZone) / 100
	c.walk = c.walkStick.round(pastDeadZone(s.Gamepad.Walk, zone).Plus(s.Thumb), walkSteps)
	look := c.lookStick.round(pastDeadZone(s.Gamepad.Look, zone), lookSteps)
	// The square leaves most of the stick's travel for fine aim.
	speed := func(axis float64) float64 { return axis * math.Abs(axis) * stickTurn * float64(pad.LookSpeed) / 100 }
	c.swing = paint.Point{X: math.Round(speed(look.X)), Y: math.Round(speed(look.Y) * upward / 2)}
}

// Tick gives out the next tick's input.
func (c *Controls) Tick() engine.Input {
	c.steered = min(c.steered+1, easeTicks)
	if c.steer == 0 {
		c.steered = 0
	}
	turn := float64(c.steer) * keyTurn * float64(c.steered) / easeTicks
	if c.held&engine.Run != 0 {
		turn *= 1.5
	}
	c.turn += turn + c.swing.X
	c.look += c.swing.Y
	// The engine counts a press only after a tick without the button.
	again := c.taps & c.sent
	c.sent, c.taps = (c.held|c.taps)&^again, again
	in := engine.Input{Forward: stride(c.forward, -c.walk.Y), Strafe: stride(c.strafe, c.walk.X), Turn: spend(&c.turn), Look: spend(&c.look), Buttons: c.sent, Slot: c.slot}
	c.slot = 0
	return in
}

// stride adds a stick to the keys.
func stride(keys int8, stick float64) int8 { return int8(127 * max(-1, min(float64(keys)+stick, 1))) }

// spend takes whole units out of an angle.
func spend(angle *float64) int16 {
	whole := max(-math.MaxInt16, min(math.Trunc(*angle), math.MaxInt16))
	*angle -= whole
	return int16(whole)
}

// Unspent is the turn, in degrees, that no tick has had yet. A view that adds it follows the mouse at once.
func (c *Controls) Unspent() float64 { return c.turn / perDegree }

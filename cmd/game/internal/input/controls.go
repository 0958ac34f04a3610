package input

import (
	"math"
	"slices"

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
)

var buttons = map[prefs.Action]engine.Buttons{prefs.Run: engine.Run, prefs.Fire: engine.Fire, prefs.Use: engine.Use, prefs.Jump: engine.Jump,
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
	speed := mouseTurn * float64(settings.Sensitivity) / 100
	if c.turn += s.Motion.X * speed; settings.InvertLook {
		speed = -speed
	}
	c.look -= s.Motion.Y * speed
}

// Tick gives out the next tick's input.
func (c *Controls) Tick() engine.Input {
	if c.steered = min(c.steered+1, easeTicks); c.steer == 0 {
		c.steered = 0
	}
	turn := float64(c.steer) * keyTurn * float64(c.steered) / easeTicks
	if c.held&engine.Run != 0 {
		turn *= 1.5
	}
	c.turn += turn
	// The engine counts a press only after a tick without the button.
	again := c.taps & c.sent
	c.sent, c.taps = (c.held|c.taps)&^again, again
	in := engine.Input{Forward: 127 * c.forward, Strafe: 127 * c.strafe, Turn: spend(&c.turn), Look: spend(&c.look), Buttons: c.sent, Slot: c.slot}
	c.slot = 0
	return in
}

// spend takes whole units out of an angle.
func spend(angle *float64) int16 {
	whole := max(-math.MaxInt16, min(math.Trunc(*angle), math.MaxInt16))
	*angle -= whole
	return int16(whole)
}

// Unspent is the turn, in degrees, that no tick has had yet. A view that adds it follows the mouse at once.
func (c *Controls) Unspent() float64 { return c.turn / perDegree }

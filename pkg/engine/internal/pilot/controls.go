package pilot

import (
	"raysmith/pkg/engine"
	"raysmith/pkg/engine/internal/geom"
)

// FastestTurn is per tick: a full turn in a second.
const FastestTurn = (1 << 16) / engine.TicksPerSecond

// controls turns what the bot wants in a tick into an Input.
type controls struct {
	*flight
	in engine.Input
	// wish is the velocity to take up, per tick, whichever way it faces.
	wish engine.Vec
	// held is the buttons of the tick before, since they act only when pressed anew.
	held engine.Buttons
}

func (c *controls) relax() { *c = controls{flight: c.flight, held: c.in.Buttons} }

func (c *controls) press(b engine.Buttons) { c.in.Buttons |= b &^ c.held }

func (c *controls) turn(from, to engine.Angle) (there bool) {
	whole := int16(to - from)
	c.in.Turn = max(-FastestTurn, min(whole, FastestTurn))
	return c.in.Turn == whole
}

func (c *controls) input(p *engine.Player) engine.Input {
	ahead := (p.Angle + engine.Angle(c.in.Turn)).Dir()
	share := func(along engine.Vec) int8 {
		return int8(max(-127, min(dot(c.wish, along)*127/engine.RunSpeed, 127)))
	}
	c.in.Forward, c.in.Strafe = share(ahead), share(geom.Right(ahead))
	c.in.Buttons |= engine.Run
	return c.in
}

func dot(a, b engine.Vec) engine.Fixed { return a.X.Mul(b.X) + a.Y.Mul(b.Y) }

// fireAt takes up a weapon, turns to an angle, and fires once it is ready.
func (c *controls) fireAt(angle engine.Angle, weapon string) {
	w, p := c.world, &c.world.Player
	onTarget := c.face(angle)
	switch {
	case weapon != p.Weapon:
		c.in.Slot = uint8(w.Slot(weapon))
	case onTarget && w.Tick()+1 >= p.ReadyAt:
		c.press(engine.Fire)
	}
}

// face turns toward an angle, and reports whether this tick gets there.
func (c *controls) face(to engine.Angle) bool { return c.turn(c.world.Player.Angle, to) }

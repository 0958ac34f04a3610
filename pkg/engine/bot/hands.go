package bot

import (
	"raysmith/pkg/engine"
	"raysmith/pkg/engine/internal/geom"
)

// fastestTurn, per tick, is a full turn in a second.
const fastestTurn = (1 << 16) / engine.TicksPerSecond

// hands turns what the bot wants in a tick into an Input.
type hands struct {
	in engine.Input
	// wish is the velocity to take up, per tick, whichever way it faces.
	wish engine.Vec
	// held is the buttons of the tick before, since they act only when pressed anew.
	held engine.Buttons
}

func (h *hands) relax() { *h = hands{held: h.in.Buttons} }

func (h *hands) press(b engine.Buttons) { h.in.Buttons |= b &^ h.held }

func (h *hands) turn(from, to engine.Angle) (there bool) {
	whole := int16(to - from)
	h.in.Turn = max(-fastestTurn, min(whole, fastestTurn))
	return h.in.Turn == whole
}

func (h *hands) input(p *engine.Player) engine.Input {
	ahead := (p.Angle + engine.Angle(h.in.Turn)).Dir()
	share := func(along engine.Vec) int8 {
		return int8(max(-127, min(dot(h.wish, along)*127/engine.RunSpeed, 127)))
	}
	h.in.Forward, h.in.Strafe = share(ahead), share(geom.Right(ahead))
	h.in.Buttons |= engine.Run
	return h.in
}

func dot(a, b engine.Vec) engine.Fixed { return a.X.Mul(b.X) + a.Y.Mul(b.Y) }

package pilot

import (
	"raysmith/pkg/engine"
	"raysmith/pkg/engine/internal/nav"
	"raysmith/pkg/engine/internal/space"
)

// This file has the parts of a way that are no plain walk: lifts, drops and leaps.

// awaitsPlatform reports whether a platform has to come, or bring the player back, before they can go on to a corner.
func (k *walker) awaitsPlatform(corner nav.Corner) bool {
	w, p := k.world, &k.world.Player
	if p.Airborne() {
		return false
	}
	under, ahead := k.graph.Space.PlatformAt(p.Pos.Cell()), k.graph.Space.PlatformAt(corner.Cell())
	switch {
	case under != nil && under == ahead:
		return p.Z != corner.Z && p.Pos.Sub(corner.Vec).Shorter(4*near) // a lift turns back by itself
	case under != nil && p.Z == w.Floor(p.Pos.Cell().X, p.Pos.Cell().Y) && !k.standsAt(k.height):
		return true
	case ahead == nil || w.Stand(corner.Vec) == corner.Z:
		return false
	case ahead.Lift && corner.Motion == nav.Drop:
		return w.Stand(corner.Vec) > p.Z+space.MaxStep
	}
	// No lift comes to a player who can step onto it as it is.
	return !ahead.Lift || corner.Motion != nav.Walk || k.platformMoves() || !k.standsAt(w.Stand(corner.Vec))
}

// leap makes a Dash or a Jump from rest, as the survey tried it.
func (k *walker) leap(corner nav.Corner) {
	p := &k.world.Player
	if corner.Motion == nav.Jump && !k.leaping {
		k.hands.press(engine.Jump)
	}
	k.leaping = true
	k.hands.wish = nav.Approach(p.Pos, corner.Vec, engine.RunSpeed, 0)
}

// isCommitted reports whether it is in a move that nothing may interrupt.
func (k *walker) isCommitted() bool { return k.way != nil && (k.leaping || k.world.Player.Airborne()) }

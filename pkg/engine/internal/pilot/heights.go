package pilot

import (
	"raysmith/pkg/engine"
	"raysmith/pkg/engine/internal/geom"
	"raysmith/pkg/engine/internal/nav"
	"raysmith/pkg/engine/internal/space"
)

// This file has the parts of a way that are no plain walk: lifts, drops and leaps.

// standsAt reports whether the player is on the ground, within a step of a height.
func (m *Pilot) standsAt(z engine.Fixed) bool {
	p := &m.world.Player
	return !p.Airborne() && geom.Abs(p.Z-z) <= space.MaxStep
}

// awaitsPlatform reports whether a platform has to come, or bring the player back, before they can go on to a corner.
func (m *Pilot) awaitsPlatform(corner nav.Corner) bool {
	w, p := m.world, &m.world.Player
	if p.Airborne() {
		return false
	}
	under, ahead := m.graph.Space.PlatformAt(p.Pos.Cell()), m.graph.Space.PlatformAt(corner.Cell())
	switch {
	case under != nil && under == ahead:
		return p.Z != corner.Z && p.Pos.Sub(corner.Vec).Shorter(4*near) // a lift turns back by itself
	case under != nil && p.Z == w.Floor(p.Pos.Cell().X, p.Pos.Cell().Y) && !m.standsAt(m.height):
		return true
	case ahead == nil || w.Stand(corner.Vec) == corner.Z:
		return false
	case ahead.Lift && corner.Motion == nav.Drop:
		return w.Stand(corner.Vec) > p.Z+space.MaxStep
	}
	// No lift comes to a player who can step onto it as it is.
	return !ahead.Lift || corner.Motion != nav.Walk || m.platformMoves() || !m.standsAt(w.Stand(corner.Vec))
}

// platformMoves reports whether one is between the ends of its travel.
func (m *Pilot) platformMoves() bool {
	for _, p := range m.graph.Space.Platforms() {
		if offset, travel := m.world.PlatformOffset(p.Entity); offset > 0 && offset < travel {
			return true
		}
	}
	return false
}

// leap makes a Dash or a Jump from rest, as the survey tried it.
func (m *Pilot) leap(corner nav.Corner) {
	p := &m.world.Player
	if corner.Motion == nav.Jump && !m.leaping {
		m.press(engine.Jump)
	}
	m.leaping = true
	m.wish = nav.Approach(p.Pos, corner.Vec, engine.RunSpeed, 0)
}

// isCommitted reports whether it is in a move that nothing may interrupt.
func (m *Pilot) isCommitted() bool { return m.way != nil && (m.leaping || m.world.Player.Airborne()) }

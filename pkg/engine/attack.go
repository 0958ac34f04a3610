package engine

import "raysmith/pkg/level"

const (
	// windUpTicks warns the player. The aim is taken as it starts, so a quick step aside dodges.
	windUpTicks  = TicksPerSecond / 4
	recoverTicks = TicksPerSecond / 5
	burstShots   = 4
)

// attack begins one if the NPC is ready, faces the player and has a line of fire.
// It reports whether that takes up this tick.
func (w *World) attack(n *Character) bool {
	if !n.Hostile() || !n.sees || w.tick < n.readyAt {
		return false
	}
	line := w.Player.Pos.Sub(n.Pos)
	if !line.shorter(n.reach + BodyRadius) {
		return false
	}
	aim := line.Angle()
	if !w.traceShot(n, n.Pos, aim, n.reach).player {
		const retry = TicksPerSecond / 3
		n.readyAt, n.movesUntil = w.tick+retry, w.tick+retry+1
		return false
	}
	if n.turn(aim); !n.Angle.within(aim, quarterTurn/4) {
		return true
	}
	n.Angle, n.aim, n.burst = aim, aim, 1
	if n.weapon.Automatic {
		n.burst = burstShots
	}
	n.strikesAt, n.busyUntil = w.tick+windUpTicks, w.tick+windUpTicks+recoverTicks
	w.setPose(n.Thing, level.Attacking)
	return true
}

// followThrough lets loose an attack that is due.
func (w *World) followThrough(n *Character) {
	if w.tick != n.strikesAt {
		return
	}
	if sound := n.weapon.Animations[level.Attacking].Sound; sound != n.kind.Animations[level.Attacking].Sound {
		w.sound(sound, n.Pos)
	}
	aim := n.aim
	if !n.weapon.Flies() {
		aim += w.stray(w.skill.aim)
	}
	w.discharge(n.weapon, n, n.Pos, aim)
	wait := reload(n.weapon)
	if n.burst--; n.burst > 0 {
		n.aim = w.Player.Pos.Sub(n.Pos).Angle()
		n.strikesAt, n.busyUntil = w.tick+wait, w.tick+wait+recoverTicks
		return
	}
	// The pause is partly random, so that a group does not fire in volleys.
	const longestPause = TicksPerSecond * 3 / 4
	n.strikesAt, n.readyAt = 0, w.tick+max(0, wait-windUpTicks)+w.roll(longestPause)*w.skill.delay/100
}

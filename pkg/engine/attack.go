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
func (n *Character) attack() bool {
	w := n.world
	if !n.Hostile() || !n.sees || w.tick < n.readyAt {
		return false
	}
	line := w.Player.Pos.Sub(n.Pos)
	if !line.Shorter(n.reach + BodyRadius) {
		return false
	}
	aim := line.Angle()
	slope := n.slopeToPlayer()
	if !n.shot().trace(course{muzzle(n.feet()), aim, slope}, n.reach).player {
		const retry = TicksPerSecond / 3
		n.readyAt = w.tick + retry
		n.movesUntil = w.tick + retry + 1
		return false
	}
	n.turn(aim)
	if !n.Angle.Within(aim, quarterTurn/4) {
		return true
	}
	n.Angle = aim
	n.aim = aim
	n.slope = slope
	n.burst = 1
	if n.weapon.Automatic {
		n.burst = burstShots
	}
	n.strikesAt = w.tick + windUpTicks
	n.busyUntil = w.tick + windUpTicks + recoverTicks
	n.setPose(w, level.Attacking)
	return true
}

// followThrough lets loose an attack that is due.
func (n *Character) followThrough() {
	w := n.world
	if w.tick != n.strikesAt {
		return
	}
	if sound := n.weapon.Animations[level.Attacking].Sound; sound != n.kind.Animations[level.Attacking].Sound {
		w.sound(sound, n.Pos)
	}
	aim := n.aim
	if !n.weapon.Flies() {
		aim += w.random.stray(w.skill.aim)
	}
	n.shot().fire(course{muzzle(n.feet()), aim, n.slope})
	wait := reload(n.weapon)
	n.burst--
	if n.burst > 0 {
		n.aim = w.Player.Pos.Sub(n.Pos).Angle()
		n.slope = n.slopeToPlayer()
		n.strikesAt = w.tick + wait
		n.busyUntil = w.tick + wait + recoverTicks
		return
	}
	// The pause is partly random, so that a group does not fire in volleys.
	const longestPause = TicksPerSecond * 3 / 4
	n.strikesAt = 0
	n.readyAt = w.tick + max(0, wait-windUpTicks) + w.random.roll(longestPause)*w.skill.delay/100
}

func (n *Character) shot() shot { return shot{n.world, n.weapon, n} }

// slopeToPlayer is 0 where no slope gives a line of fire.
func (n *Character) slopeToPlayer() Fixed {
	w := n.world
	if !w.HasHeights() {
		return 0
	}
	line := w.Player.Pos.Sub(n.Pos)
	slope, _ := w.view.AimAt(muzzle(n.feet()), line.WithLength(One), max(0, line.Len()-BodyRadius), w.Player.Z)
	return slope
}

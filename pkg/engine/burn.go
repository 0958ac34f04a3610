package engine

// burnTicks is the time between two blows from a harmful floor.
const burnTicks = TicksPerSecond / 3

// burn is what harmful floors are doing to the player.
type burn struct {
	// touching is set from a step onto one until the player is on or over a safe floor, so that hopping is no help.
	touching bool
	// owed is the damage that has yet to be taken, in sixtieths of a point. nextAt is the first tick at which it can be.
	owed, nextAt int
}

// burnPlayer is the harmful floors' part of a tick. The difficulty does not scale it.
func (w *World) burnPlayer() {
	p := &w.Player
	b := &p.burn
	harm := w.space.Harm(p.Pos.Cell())
	if harm == 0 || !p.airborne {
		// A body that overhangs the floor from a higher one does not touch it.
		b.touching = harm > 0 && p.Z <= w.floorAt(p.Pos)
	}
	if b.touching {
		b.owed += harm
	}
	damage := b.owed / TicksPerSecond
	if damage == 0 || w.tick < b.nextAt && (damage < p.Health || w.options.Invulnerable) {
		return
	}
	b.owed %= TicksPerSecond
	b.nextAt = w.tick + burnTicks
	w.emitOwn(Sounded, "sizzle", "")
	w.harmPlayer(damage, p.Pos, w.options.Invulnerable)
}

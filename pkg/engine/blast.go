package engine

import (
	"slices"

	"raysmith/pkg/engine/internal/geom"
	"raysmith/pkg/engine/internal/space"
)

// fuseTicks is the time from a prop's breaking to its blast, so that a row of them goes off one by one.
const fuseTicks = TicksPerSecond / 8

// fuse is a blast that is about to go off.
type fuse struct {
	space.Blast
	due int
	// byEnemy is set where an NPC's shot began it.
	byEnemy bool
}

// Fuses counts the blasts that are about to go off.
func (w *World) Fuses() int { return len(w.fuses) }

// burnFuses sets off the blasts that are due. They are in the order of their ticks.
func (w *World) burnFuses() {
	for len(w.fuses) > 0 && w.fuses[0].due <= w.tick {
		next := w.fuses[0]
		w.fuses = slices.Delete(w.fuses, 0, 1)
		w.missiles.showBlast(next.At)
		w.explode(next.Blast, next.byEnemy)
	}
}

// explode harms the player, the NPCs and the breakable props that a blast gets to.
func (w *World) explode(b space.Blast, byEnemy bool) {
	w.emit(Event{Kind: Exploded, Pos: b.At.Vec})
	w.mood.jolt(w.tick, b.DamageAt(geom.Distance(b.At.Vec, w.Player.Pos)/3) > 0)
	// Harm drops things and runs rules, which change the lists of the cells.
	near := slices.Collect(w.things.in(geom.Around(b.At.Vec, b.Radius+space.MaxPropRadius)))
	for _, t := range near {
		switch {
		case t.hidden:
		case t.intact():
			t.breakable.hurt(w, w.view.BlastDamage(b, t.feet(), t.breakable.TargetRadius()), byEnemy)
		case t.npc != nil && t.npc.Health > 0:
			if damage := w.view.BlastDamage(b, t.feet(), BodyRadius); damage > 0 {
				t.npc.hurt(damage)
			}
		}
	}
	damage := w.view.BlastDamage(b, w.Player.feet(), BodyRadius)
	if byEnemy {
		w.hurtPlayer(damage, b.At.Vec)
		return
	}
	w.harmPlayer(damage, b.At.Vec, w.options.Invulnerable)
	w.makeNoise(b.At.Vec)
}

package engine

import (
	"raysmith/pkg/engine/internal/logic"
	"raysmith/pkg/engine/internal/space"
	"raysmith/pkg/level"
)

// Breakable is a prop that shots and blasts can break. Outside this package it is read-only.
type Breakable struct {
	*Thing
	// Health is 0 once it is broken.
	Health int

	kind *level.PropType
}

// Breakable returns the breakable prop that the thing is, or nil.
func (t *Thing) Breakable() *Breakable { return t.breakable }

// Type returns its type. Treat it as read-only.
func (b *Breakable) Type() *level.PropType { return b.kind }

// TargetRadius is how near its middle a shot has to pass.
func (b *Breakable) TargetRadius() Fixed { return space.TargetRadiusOf(b.Radius) }

// BreakableOf returns the breakable prop of an entity, or nil.
func (w *World) BreakableOf(entity int) *Breakable {
	if t := w.things.byEntity[entity]; t != nil {
		return t.breakable
	}
	return nil
}

// intact reports whether the thing is a breakable prop that has not been broken.
func (t *Thing) intact() bool { return t.breakable != nil && t.breakable.Health > 0 }

func (t *Thing) broken() bool { return t.breakable != nil && t.breakable.Health == 0 }

// hurt takes from the prop's health, and breaks it once that is gone. byEnemy says who is to blame for its blast.
func (b *Breakable) hurt(w *World, damage int, byEnemy bool) {
	b.Health = max(0, b.Health-damage)
	if b.Health > 0 {
		return
	}
	b.clearAway(w)
	b.setPose(w, level.Dying)
	w.emit(Event{Kind: Broke, Pos: b.Pos})
	w.fire(logic.Death, b.Entity)
	w.drop(b.kind.Drop, b.Pos)
	if b.kind.Blast.Explodes() {
		w.fuses = append(w.fuses, fuse{space.BlastAt(&b.kind.Blast, muzzle(b.feet())), w.tick + fuseTicks, byEnemy})
	}
}

// clearAway leaves only the prop's remains, which block nothing and give no light.
func (b *Breakable) clearAway(w *World) {
	b.Health = 0
	b.spent = true
	b.Pose = level.Dying
	if b.Radius > 0 {
		b.Radius = 0
		w.space.HideProp(space.Prop{Entity: b.Entity, Pos: b.Pos}, true)
		w.paths.Forget()
	}
	if b.kind.Light.Shines() {
		w.things.list(w.level)
	}
}

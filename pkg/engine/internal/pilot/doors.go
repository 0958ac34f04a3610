package pilot

import (
	"raysmith/pkg/engine"
	"raysmith/pkg/engine/internal/geom"
	"raysmith/pkg/engine/internal/logic"
	"raysmith/pkg/engine/internal/model"
)

// passDoors opens the door that is in the way to a place close by, and waits in front of it. It reports whether it is waiting.
func (k *walker) passDoors(ahead engine.Vec) (waiting bool) {
	const samples = 4
	pos := k.world.Player.Pos
	for i := range engine.Fixed(samples) {
		at := pos.Add(ahead.Sub(pos).Scale((i + 1) * engine.One / samples))
		for cell := range geom.CellsIn(geom.Around(at, engine.BodyRadius+near)) {
			d := k.world.DoorAt(cell)
			if d == nil || d.Open == engine.One || !k.opens(d) || geom.Distance(at, onLeaf(d, at, 0)) > engine.BodyRadius+near {
				continue
			}
			waiting = k.handle(d) && i < samples-1
			if waiting {
				k.hands.wish = engine.Vec{}
			}
			return waiting
		}
	}
	return false
}

// openUp opens a door that has closed between the player and a place. It reports whether there is one.
func (k *walker) openUp(aim engine.Vec) bool {
	hit := k.world.Trace(k.world.Player.Pos, aim, engine.Shot)
	if hit.By != engine.HasDoor {
		return false
	}
	if d := k.world.DoorAt(hit.Cell); k.opens(d) {
		k.handle(d)
	}
	return true
}

// opens reports whether using a door would open it.
func (k *walker) opens(d *engine.Door) bool {
	color, keyed := k.graph.Rules.KeyOf(d.Entity)
	return d.Unlocked() || keyed && !d.Barred() && k.world.Player.HasKey(color)
}

// handle turns to a door and uses it. It reports false where no hand gets to it from here.
func (k *walker) handle(d *engine.Door) bool {
	p := &k.world.Player
	touches := func(from engine.Vec, angle engine.Angle) bool {
		hit := k.world.Trace(from, from.Add(angle.Dir().Scale(engine.UseReach)), engine.Shot)
		return hit.By == engine.HasDoor && hit.Cell == d.Cell
	}
	for _, inset := range [...]engine.Fixed{engine.One / 4, engine.One / 32} {
		if angle := k.bearing(onLeaf(d, p.Pos, inset)); touches(p.Pos, angle) {
			// The hand acts after the tick's move, and one that misses the door could push a wall.
			if !k.hands.face(angle) || !touches(p.Pos.Add(p.Velocity), angle) {
				return true
			}
			if k.handMeetsOther(d.Entity) {
				return false // it walks on, until that is behind it
			}
			if p.Angle == angle && p.Velocity.Len() < near || !k.graph.Model.Authored {
				k.hands.press(engine.Use)
			}
			return true
		}
	}
	return false
}

// onLeaf returns the place on a door's leaf that is nearest to p, and inset from its ends.
func onLeaf(d *engine.Door, p engine.Vec, inset engine.Fixed) engine.Vec {
	from, to := d.Leaf()
	inset = min(inset, geom.Distance(from, to)/2)
	from, to = geom.Toward(from, to, inset), geom.Toward(to, from, inset)
	return engine.Vec{X: max(from.X, min(p.X, to.X)), Y: max(from.Y, min(p.Y, to.Y))}
}

// handMeetsOther reports whether Use would go to something other than an entity, and to something that stays in the way or does harm.
func (k *walker) handMeetsOther(entity int) bool {
	prompt, ok := k.world.Prompt()
	use := logic.On(logic.Use, prompt.Entity)
	return ok && prompt.Entity != entity && (k.graph.Rules.IsAuthored(use) || k.graph.Model.Role(use) == model.Branching)
}

package pilot

import (
	"raysmith/pkg/engine"
	"raysmith/pkg/engine/internal/geom"
)

// passDoors opens the door that is in the way to a place close by, and waits in front of it. It reports whether it is waiting.
func (m *Pilot) passDoors(ahead engine.Vec) (waiting bool) {
	const samples = 4
	pos := m.world.Player.Pos
	for i := range engine.Fixed(samples) {
		at := pos.Add(ahead.Sub(pos).Scale((i + 1) * engine.One / samples))
		for cell := range geom.CellsIn(geom.Around(at, engine.BodyRadius+near)) {
			d := m.world.DoorAt(cell)
			if d == nil || d.Open == engine.One || !m.opens(d) || geom.Distance(at, onLeaf(d, at, 0)) > engine.BodyRadius+near {
				continue
			}
			waiting = m.handle(d) && i < samples-1
			if waiting {
				m.wish = engine.Vec{}
			}
			return waiting
		}
	}
	return false
}

// openUp opens a door that has closed between the player and a place. It reports whether there is one.
func (m *Pilot) openUp(aim engine.Vec) bool {
	hit := m.world.Trace(m.world.Player.Pos, aim, engine.Shot)
	if hit.By != engine.HasDoor {
		return false
	}
	if d := m.world.DoorAt(hit.Cell); m.opens(d) {
		m.handle(d)
	}
	return true
}

// opens reports whether using a door would open it.
func (m *Pilot) opens(d *engine.Door) bool {
	color, keyed := m.graph.Rules.KeyOf(d.Entity)
	return d.Unlocked() || keyed && !d.Barred() && m.world.Player.HasKey(color)
}

// handle turns to a door and uses it. It reports false where no hand gets to it from here.
func (m *Pilot) handle(d *engine.Door) bool {
	p := &m.world.Player
	touches := func(from engine.Vec, angle engine.Angle) bool {
		hit := m.world.Trace(from, from.Add(angle.Dir().Scale(engine.UseReach)), engine.Shot)
		return hit.By == engine.HasDoor && hit.Cell == d.Cell
	}
	for _, inset := range [...]engine.Fixed{engine.One / 4, engine.One / 32} {
		if angle := m.bearing(onLeaf(d, p.Pos, inset)); touches(p.Pos, angle) {
			// The hand acts after the tick's move, and one that misses the door could push a wall.
			if !m.face(angle) || !touches(p.Pos.Add(p.Velocity), angle) {
				return true
			}
			if m.handMeetsOther(d.Entity) {
				return false // it walks on, until that is behind it
			}
			if p.Angle == angle && p.Velocity.Len() < near || !m.graph.Model.Authored {
				m.press(engine.Use)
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

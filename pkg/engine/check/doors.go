package check

import (
	"image"
	"slices"

	"raysmith/pkg/engine"
	"raysmith/pkg/engine/internal/logic"
	"raysmith/pkg/level"
)

func checkDoors(r *run) {
	openers := r.rules.Openers()
	closable := r.actedOn(level.Close)
	for i, e := range r.each(level.Platform) {
		if e.Lock != "" && len(openers[i]) == 0 {
			r.blame(noKey, i, "never moves: nothing is linked to it").Fix = r.change("Make it a lift", i, func(e *level.Entity) { e.Lock = "" })
		}
	}
	for i, e := range r.each(level.Door) {
		d := r.world.DoorAt(e.Cell())
		if d == nil || r.isWall(d.Cell) {
			continue
		}
		if d.Entity != i {
			r.blame(doorFrame, i, "shares its cell with another door").Fix = removal(i)
			continue
		}
		if !r.framed(d) {
			r.blame(doorFrame, i, "has no frame: it needs a wall on two opposite sides")
		}
		if e.Lock == "" && len(openers[i]) > 0 && !closable[i] && openers[i][0] != logic.Start {
			r.blame(noLock, i, "has no lock, so it opens without "+r.name(openers[i][0].Entity())).Fix =
				r.change("Lock it", i, func(e *level.Entity) { e.Lock = level.SwitchLock })
		}
		if e.Lock == "" || len(openers[i]) > 0 {
			continue
		}
		message := "never opens: no switch, trigger or death is linked to it"
		if slices.Contains(level.KeyColors(), e.Lock) {
			message = "never opens: there is no " + e.Lock + " key"
		}
		r.blame(noKey, i, message).Fix = r.change("Unlock it", i, func(e *level.Entity) { e.Lock = "" })
	}
}

// framed reports whether both ends of a door's leaf meet a wall, a thin wall or another door.
func (r *run) framed(d *engine.Door) bool {
	const near = engine.One / 16
	along := image.Pt(1, 0)
	if d.NorthSouth {
		along = image.Pt(0, 1)
	}
	meets := func(end engine.Vec, next image.Point) bool {
		other := r.world.DoorAt(next)
		return r.isWall(next) || other != nil && other.NorthSouth == d.NorthSouth ||
			!r.world.Passable(end, end, engine.BodyRadius-near, engine.ThroughDoors|engine.ThroughProps)
	}
	from, to := d.Leaf()
	return meets(from, d.Cell.Sub(along)) && meets(to, d.Cell.Add(along))
}

package engine

import (
	"slices"

	"raysmith/pkg/level"
)

const (
	doorSpeed = 2*One/TicksPerSecond + 1
	// doorWait is how long a door stays open after its doorway was last occupied.
	doorWait = 4 * TicksPerSecond
)

type doorState uint8

const (
	closed doorState = iota
	opening
	ajar
	closing
)

// tryDoor is the player's hand on a door.
func (w *World) tryDoor(d *Door) {
	switch {
	case d.Unlocked() || w.Player.HasKey(d.Lock):
		w.openDoor(d)
	case d.Lock == level.SwitchLock:
		w.emitOwn(Told, "door-locked", "This door opens from elsewhere")
	default:
		w.emitOwn(Told, "door-locked", "You need the "+d.Lock+" key")
	}
}

// Unlocked reports whether it opens without a key: it has no lock, or has been opened for good.
func (d *Door) Unlocked() bool { return d.Lock == "" || d.forGood }

func (w *World) openDoor(d *Door) {
	if d.state == closed {
		w.busyDoors = append(w.busyDoors, d)
	}
	if d.state == closed || d.state == closing {
		d.state = opening
		w.sound("door-open", center(d.Cell))
	}
}

func (w *World) openForGood(d *Door) {
	if !d.Unlocked() {
		w.paths.forget()
	}
	d.forGood = true
	w.openDoor(d)
}

func (w *World) moveDoors() {
	w.busyDoors = slices.DeleteFunc(w.busyDoors, func(d *Door) bool {
		before := d.Open
		w.moveDoor(d)
		if d.Open != before && !d.SeeThrough {
			w.noteChange(cellRect(d.Cell))
		}
		return d.state == closed || d.state == ajar && d.forGood
	})
}

func (w *World) moveDoor(d *Door) {
	switch d.state {
	case opening:
		if d.Open = min(d.Open+doorSpeed, One); d.Open == One {
			d.state, d.closesAt = ajar, w.tick+doorWait
		}
	case ajar:
		if w.occupied(d) {
			d.closesAt = w.tick + doorWait
		} else if w.tick >= d.closesAt && !d.forGood {
			d.state = closing
			w.sound("door-close", center(d.Cell))
		}
	case closing:
		if w.occupied(d) {
			w.openDoor(d)
		} else if d.Open = max(d.Open-doorSpeed, 0); d.Open == 0 {
			d.state = closed
		}
	}
}

// occupied reports whether a door would touch a body or a corpse if it closed.
func (w *World) occupied(d *Door) bool {
	a, b := d.leafAt(0)
	inWay := func(p Vec) bool { return p.Sub(nearest(a, b, p)).shorter(clearance) }
	for t := range w.ThingsIn(cellRect(d.Cell).Inset(-1)) {
		if t.npc != nil && inWay(t.Pos) {
			return true
		}
	}
	return inWay(w.Player.Pos)
}

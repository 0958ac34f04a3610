package space

import (
	"slices"

	"raysmith/pkg/engine/internal/geom"
)

// TicksPerSecond is how often things move.
const TicksPerSecond = 60

const (
	doorSpeed = 2*geom.One/TicksPerSecond + 1
	// doorWait is how long a door stays open after its doorway was last occupied.
	doorWait = 4 * TicksPerSecond
)

// DoorState is what a door is doing. Recordings' digests hold these numbers.
type DoorState uint8

// The states, in the order in which a door goes through them.
const (
	Closed DoorState = iota
	Opening
	Ajar
	Closing
)

// motion is a door's state machine.
type motion struct {
	state           DoorState
	closesAt        int
	forGood, barred bool
}

// StateOf says what a door is doing.
func StateOf(d *Door) DoorState { return d.state }

// OpenDoor starts a door opening, whatever its lock. It reports false where it is open or opening already.
func (s *Space) OpenDoor(d *Door) bool {
	if d.state == Opening || d.state == Ajar {
		return false
	}
	if d.state == Closed && !slices.Contains(s.busyDoors, d) {
		s.busyDoors = append(s.busyDoors, d)
	}
	d.state = Opening
	return true
}

// KeepOpen unlocks a door, and stops it from closing by itself.
func KeepOpen(d *Door) {
	d.forGood = true
	d.barred = false
}

// IsKept reports whether a door has been opened for good, or barred.
func IsKept(d *Door) bool { return d.forGood || d.barred }

// BarDoor shuts a door to bodies and rays at once, and slides its leaf home. It reports whether that has begun to move.
func (s *Space) BarDoor(d *Door) bool {
	d.forGood = false
	d.barred = true
	if d.state == Closed || d.state == Closing {
		return false
	}
	d.state = Closing
	if !slices.Contains(s.busyDoors, d) {
		s.busyDoors = append(s.busyDoors, d)
	}
	return true
}

// CopyDoor makes a door as open as another.
func (s *Space) CopyDoor(d, from *Door) {
	d.Open = from.Open
	d.motion = from.motion
	if d.state != Closed && !slices.Contains(s.busyDoors, d) {
		s.busyDoors = append(s.busyDoors, d)
	}
}

// MoveDoors advances the doors by a tick. occupied says whether someone is in
// a doorway, and started is told of each door that begins to open or to close.
func (s *Space) MoveDoors(tick int, occupied func(*Door) bool, started func(*Door)) {
	s.busyDoors = slices.DeleteFunc(s.busyDoors, func(d *Door) bool {
		open, state := d.Open, d.state
		moveDoor(d, tick, occupied)
		if d.state != state && (d.state == Opening || d.state == Closing) {
			started(d)
		}
		if d.Open != open && !d.SeeThrough {
			s.changes.add(geom.CellRect(d.Cell))
		}
		return d.state == Closed || d.state == Ajar && d.forGood
	})
}

func moveDoor(d *Door, tick int, occupied func(*Door) bool) {
	switch d.state {
	case Opening:
		d.Open = min(d.Open+doorSpeed, geom.One)
		if d.Open == geom.One {
			d.state = Ajar
			d.closesAt = tick + doorWait
		}
	case Ajar:
		if occupied(d) {
			d.closesAt = tick + doorWait
		} else if tick >= d.closesAt && !d.forGood {
			d.state = Closing
		}
	case Closing:
		if !d.barred && occupied(d) {
			d.state = Opening
			return
		}
		d.Open = max(d.Open-doorSpeed, 0)
		if d.Open == 0 {
			d.state = Closed
		}
	}
}

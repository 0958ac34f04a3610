package space

import (
	"image"

	"raysmith/pkg/engine/internal/geom"
	"raysmith/pkg/level"
)

// Door is a leaf across the middle of its cell, which slides east or south into the wall.
type Door struct {
	// Entity is its index in the level's entities.
	Entity int
	Cell   image.Point
	// NorthSouth is set where the leaf runs that way, and the passage east to west.
	NorthSouth bool
	Lock       string
	// Texture is 0 for the picture that goes with its lock.
	Texture    level.TextureID
	SeeThrough bool
	// Open is how far it has slid, from 0 to One.
	Open geom.Fixed

	motion
}

// Doors returns the doors, in the level's order.
func (s *Space) Doors() []*Door { return s.doors }

// DoorAt returns the door in a cell, or nil.
func (s *Space) DoorAt(cell image.Point) *Door {
	if s.Contents(cell.X, cell.Y)&HasDoor == 0 {
		return nil
	}
	return s.doorAt[cell]
}

// Unlocked reports whether it opens without a key: it has no lock, or has been opened for good, and is not barred.
func (d *Door) Unlocked() bool { return !d.barred && (d.Lock == "" || d.forGood) }

// Barred reports whether a rule has closed it. No key opens it then.
func (d *Door) Barred() bool { return d.barred }

// Leaf returns the ends of the part of the door that is still in the way.
func (d *Door) Leaf() (from, to geom.Vec) { return leafAt(d, d.Open) }

func leafAt(d *Door, open geom.Fixed) (from, to geom.Vec) {
	const half = geom.One / 2
	c := geom.Corner(d.Cell)
	if d.NorthSouth {
		return c.Add(geom.Vec{X: half, Y: open}), c.Add(geom.Vec{X: half, Y: geom.One})
	}
	return c.Add(geom.Vec{X: open, Y: half}), c.Add(geom.Vec{X: geom.One, Y: half})
}

// ToDoor is the shortest way from a place to where a door's leaf is when it is closed.
func ToDoor(d *Door, from geom.Vec) geom.Vec {
	a, b := leafAt(d, 0)
	return geom.Nearest(a, b, from).Sub(from)
}

// InDoorway reports whether a door would touch a body at p if it closed.
func InDoorway(d *Door, p geom.Vec) bool { return ToDoor(d, p).Shorter(clearance) }

// readDoors keeps the first door of each cell.
func (s *Space) readDoors(entities []level.Entity) {
	old := s.doorAt
	for cell := range old {
		s.contents[s.index(cell)] &^= HasDoor
	}
	s.doors = nil
	s.busyDoors = nil
	s.doorAt = map[image.Point]*Door{}
	for i := range entities {
		e := &entities[i]
		if e.Kind != level.Door || !e.Cell().In(s.bounds) || s.doorAt[e.Cell()] != nil {
			continue
		}
		d := &Door{Entity: i, Cell: e.Cell(), Lock: e.Lock, Texture: e.Texture, SeeThrough: e.SeeThrough}
		s.doors = append(s.doors, d)
		s.doorAt[d.Cell] = d
		s.contents[s.index(d.Cell)] |= HasDoor
	}
	for _, d := range s.doors {
		d.NorthSouth = s.runsNorthSouth(d.Cell)
		if was := old[d.Cell]; was == nil || was.NorthSouth != d.NorthSouth || was.SeeThrough != d.SeeThrough || was.Open != 0 {
			s.changes.add(geom.CellRect(d.Cell))
		}
		delete(old, d.Cell)
	}
	for cell := range old {
		s.changes.add(geom.CellRect(cell))
	}
}

func (s *Space) alignDoors(cells image.Rectangle) {
	for cell := range geom.CellsIn(cells) {
		if d := s.DoorAt(cell); d != nil && d.NorthSouth != s.runsNorthSouth(cell) {
			d.NorthSouth = !d.NorthSouth
			s.changes.add(geom.CellRect(cell))
		}
	}
}

// runsNorthSouth lines a door up with the walls beside it. Another door counts
// for less than a wall, so that doors both side by side and in a row come out right.
func (s *Space) runsNorthSouth(cell image.Point) bool {
	frame := func(side level.Side) int {
		next := cell.Add(side.Step())
		switch c := s.Contents(next.X, next.Y); {
		case c&HasWall != 0:
			return 2
		case c&HasDoor != 0:
			return 1
		}
		return 0
	}
	return frame(level.North)+frame(level.South) > frame(level.East)+frame(level.West)
}

package engine

import (
	"image"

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
	Open Fixed

	state    doorState
	closesAt int
	forGood  bool
}

// Doors returns the doors, in the level's order.
func (t *terrain) Doors() []*Door { return t.doors }

// DoorAt returns the door in a cell, or nil.
func (t *terrain) DoorAt(cell image.Point) *Door {
	if t.Contents(cell.X, cell.Y)&HasDoor == 0 {
		return nil
	}
	return t.doorAt[cell]
}

// Leaf returns the ends of the part of the door that is still in the way.
func (d *Door) Leaf() (from, to Vec) { return d.leafAt(d.Open) }

func (d *Door) leafAt(open Fixed) (from, to Vec) {
	c := corner(d.Cell)
	if d.NorthSouth {
		return c.Add(Vec{One / 2, open}), c.Add(Vec{One / 2, One})
	}
	return c.Add(Vec{open, One / 2}), c.Add(Vec{One, One / 2})
}

// readDoors keeps the first door of each cell.
func (t *terrain) readDoors(entities []level.Entity) {
	old := t.doorAt
	for cell := range old {
		t.contents[t.index(cell)] &^= HasDoor
	}
	t.doors, t.busyDoors, t.doorAt = nil, nil, map[image.Point]*Door{}
	for i := range entities {
		e := &entities[i]
		if e.Kind != level.Door || !e.Cell().In(t.bounds) || t.doorAt[e.Cell()] != nil {
			continue
		}
		d := &Door{Entity: i, Cell: e.Cell(), Lock: e.Lock, Texture: e.Texture, SeeThrough: e.SeeThrough}
		t.doors, t.doorAt[d.Cell] = append(t.doors, d), d
		t.contents[t.index(d.Cell)] |= HasDoor
	}
	for _, d := range t.doors {
		d.NorthSouth = t.runsNorthSouth(d.Cell)
		if was := old[d.Cell]; was == nil || was.NorthSouth != d.NorthSouth || was.SeeThrough != d.SeeThrough || was.Open != 0 {
			t.noteChange(cellRect(d.Cell))
		}
		delete(old, d.Cell)
	}
	for cell := range old {
		t.noteChange(cellRect(cell))
	}
}

func (t *terrain) alignDoor(d *Door) {
	if now := t.runsNorthSouth(d.Cell); now != d.NorthSouth {
		d.NorthSouth = now
		t.noteChange(cellRect(d.Cell))
	}
}

// runsNorthSouth lines a door up with the walls beside it. Another door counts
// for less than a wall, so that doors both side by side and in a row come out right.
func (t *terrain) runsNorthSouth(cell image.Point) bool {
	frame := func(side level.Side) int {
		next := cell.Add(side.Step())
		switch c := t.Contents(next.X, next.Y); {
		case c&HasWall != 0:
			return 2
		case c&HasDoor != 0:
			return 1
		}
		return 0
	}
	return frame(level.North)+frame(level.South) > frame(level.East)+frame(level.West)
}

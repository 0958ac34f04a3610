// Package space knows what is where in a level being played, and what blocks
// what: walls, doors, thin walls, solid props and the push wall that is sliding.
// It knows nothing of bodies but their size, and nothing of why a door opens.
//
// A Space holds the state. A View of it answers where a body or a ray can go,
// either as things are or with some gates supposed open or closed.
package space

import (
	"image"

	"raysmith/pkg/engine/internal/geom"
	"raysmith/pkg/level"
)

// Contents says what a cell holds that stops rays and bodies.
type Contents uint8

// What a cell can hold.
const (
	HasWall     Contents = 1 << iota // a wall, or a roof at or below the floor
	HasDoor                          // DoorAt returns it
	HasSegments                      // SegmentsAt returns them
	HasSlide                         // it is on the path of the push wall that Slide returns
	hasFaces
	hasPlatform
	// HasLedge is never in a cell. It is what stops a ray that meets a floor, a ceiling or an upright face.
	HasLedge

	// Solid is what fills a whole cell.
	Solid = HasWall | HasSlide
)

// Space is the solid parts of a level as they are now, indexed by cell.
type Space struct {
	level    *level.Level
	bounds   image.Rectangle
	contents []Contents
	walls    level.Grid
	faces    map[image.Point][4]level.TextureID
	heights  heights
	// harm holds the damage a second of the floors that do any.
	harm map[level.TextureID]int

	doors      []*Door
	busyDoors  []*Door
	doorAt     map[image.Point]*Door
	segments   []Segment
	segmentsAt map[int][]int32
	props      propIndex
	pushWalls  map[image.Point]int
	slide      *Slide
	platforms  []*Platform
	platformAt map[image.Point]*Platform

	changes changeLog
}

// New reads a level's cells. ReadObjects adds what stands in them.
func New(l *level.Level) *Space {
	s := &Space{
		bounds:     l.Bounds(),
		contents:   make([]Contents, len(l.Walls.Cells)),
		walls:      level.NewGrid(l.Walls.Width, l.Walls.Height),
		faces:      map[image.Point][4]level.TextureID{},
		segmentsAt: map[int][]int32{},
		props:      propIndex{bounds: l.Bounds()},
	}
	s.ReadCells(l, s.bounds)
	return s
}

// ReadCells reads some cells from the level again, and lines up the doors in and beside them.
func (s *Space) ReadCells(l *level.Level, cells image.Rectangle) {
	s.level = l
	cells = cells.Intersect(s.bounds)
	var changed image.Rectangle
	flat := s.heights.cells == nil && l.FloorHeights.Cells == nil && l.CeilingHeights.Cells == nil
	for cell := range geom.CellsIn(cells) {
		before := s.contents[s.index(cell)]
		moved := !flat && s.readHeights(l, cell)
		var faces [4]level.TextureID
		if len(l.Faces) > 0 {
			faces = l.Faces[cell].IDs
		}
		s.setWall(cell, l.Walls.At(cell.X, cell.Y), faces)
		// Among heights, a roof that comes or goes changes what blocks sight too.
		if moved || s.HasHeights() || (before^s.contents[s.index(cell)])&HasWall != 0 {
			changed = changed.Union(geom.CellRect(cell))
		}
	}
	s.changes.add(changed)
	if len(s.doors) > 0 {
		s.alignDoors(cells.Inset(-1))
	}
}

// ReadObjects reads the level's thin walls, doors, solid props and push walls. The doors start closed.
func (s *Space) ReadObjects(l *level.Level, library *level.Library) {
	s.heights.ofObjects = l.ObjectsHaveHeights()
	s.readSegments(l.Segments)
	s.readDoors(l.Entities)
	s.props.read(l.Entities, library)
	s.readPushWalls(l.Entities)
	s.readPlatforms(l)
	s.readHarm(library)
}

func (s *Space) setWall(cell image.Point, id level.TextureID, faces [4]level.TextureID) {
	c := &s.contents[s.index(cell)]
	if *c&hasFaces != 0 {
		delete(s.faces, cell)
	}
	*c &^= HasWall | hasFaces
	s.walls.Set(cell.X, cell.Y, id)
	if id != 0 || s.heights.cells != nil && s.isClosed(cell) {
		*c |= HasWall
	}
	if faces != [4]level.TextureID{} {
		*c |= hasFaces
		s.faces[cell] = faces
	}
}

func (s *Space) index(cell image.Point) int { return cell.Y*s.bounds.Max.X + cell.X }

// Bounds is the rectangle of the level's cells.
func (s *Space) Bounds() image.Rectangle { return s.bounds }

// Contents returns what a cell holds. Outside the grid there is wall.
func (s *Space) Contents(x, y int) Contents {
	if uint(x) >= uint(s.bounds.Max.X) || uint(y) >= uint(s.bounds.Max.Y) {
		return HasWall
	}
	return s.contents[y*s.bounds.Max.X+x]
}

// Wall returns the id of the wall that is in a cell now, or 0.
func (s *Space) Wall(x, y int) level.TextureID { return s.walls.At(x, y) }

// Face returns the id that one side of a wall cell shows.
func (s *Space) Face(x, y int, side level.Side) level.TextureID {
	if s.Contents(x, y)&hasFaces != 0 {
		if id := s.faces[image.Pt(x, y)][side]; id != 0 {
			return id
		}
	}
	return s.walls.At(x, y)
}

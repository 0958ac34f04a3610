package engine

import (
	"image"

	"raysmith/pkg/level"
)

// Contents says what a cell holds that stops rays and bodies.
type Contents uint8

// What a cell can hold.
const (
	HasWall     Contents = 1 << iota
	HasDoor              // DoorAt returns it
	HasSegments          // SegmentsAt returns them
	HasSlide             // it is on the path of the push wall that Slide returns
	hasFaces

	solid = HasWall | HasSlide
)

// terrain is the walls, doors and segments as they are now, indexed by cell.
type terrain struct {
	bounds   image.Rectangle
	contents []Contents
	walls    level.Grid
	faces    map[image.Point][4]level.TextureID

	doors      []*Door
	busyDoors  []*Door
	doorAt     map[image.Point]*Door
	segments   []Segment
	segmentsAt map[int][]int32
	slide      *Slide

	// changes holds the latest changed areas; forgotten counts those before them.
	changes   []image.Rectangle
	forgotten int
}

func (t *terrain) build(l *level.Level) {
	t.bounds = l.Bounds()
	t.contents = make([]Contents, len(l.Walls.Cells))
	t.walls = level.NewGrid(l.Walls.Width, l.Walls.Height)
	t.faces = map[image.Point][4]level.TextureID{}
	t.readCells(l, t.bounds)
}

func (t *terrain) readCells(l *level.Level, cells image.Rectangle) {
	var changed image.Rectangle
	for y := cells.Min.Y; y < cells.Max.Y; y++ {
		for x := cells.Min.X; x < cells.Max.X; x++ {
			cell, id := image.Pt(x, y), l.Walls.At(x, y)
			if (id != 0) != (t.walls.At(x, y) != 0) {
				changed = changed.Union(cellRect(cell))
			}
			t.setWall(cell, id, l.Faces[cell].IDs)
		}
	}
	t.noteChange(changed)
}

func (t *terrain) setWall(cell image.Point, id level.TextureID, faces [4]level.TextureID) {
	c := &t.contents[t.index(cell)]
	if *c&hasFaces != 0 {
		delete(t.faces, cell)
	}
	*c &^= HasWall | hasFaces
	if t.walls.Set(cell.X, cell.Y, id); id != 0 {
		*c |= HasWall
	}
	if faces != [4]level.TextureID{} {
		*c |= hasFaces
		t.faces[cell] = faces
	}
}

func (t *terrain) index(cell image.Point) int { return cell.Y*t.bounds.Max.X + cell.X }

func cellRect(cell image.Point) image.Rectangle {
	return image.Rectangle{Min: cell, Max: cell.Add(image.Pt(1, 1))}
}

// Contents returns what a cell holds. Outside the grid there is wall.
func (t *terrain) Contents(x, y int) Contents {
	if uint(x) >= uint(t.bounds.Max.X) || uint(y) >= uint(t.bounds.Max.Y) {
		return HasWall
	}
	return t.contents[y*t.bounds.Max.X+x]
}

// Wall returns the id of the wall that is in a cell now, or 0.
func (t *terrain) Wall(x, y int) level.TextureID { return t.walls.At(x, y) }

// Face returns the id that one side of a wall cell shows.
func (t *terrain) Face(x, y int, side level.Side) level.TextureID {
	if t.Contents(x, y)&hasFaces != 0 {
		if id := t.faces[image.Pt(x, y)][side]; id != 0 {
			return id
		}
	}
	return t.walls.At(x, y)
}

// noteChange records that sight through these cells may have changed.
func (t *terrain) noteChange(cells image.Rectangle) {
	const kept = 256
	if cells.Empty() {
		return
	}
	if len(t.changes) == 2*kept {
		t.changes = append(t.changes[:0], t.changes[kept:]...)
		t.forgotten += kept
	}
	t.changes = append(t.changes, cells)
}

// Changes serves caches of light and sight. It returns the areas in which what
// blocks them has changed since an earlier call returned since (0 at first),
// and the number to pass next time. The slice is valid until the world changes.
func (t *terrain) Changes(since int) (cells []image.Rectangle, now int) {
	now = t.forgotten + len(t.changes)
	if since < t.forgotten {
		return []image.Rectangle{t.bounds}, now
	}
	return t.changes[since-t.forgotten:], now
}

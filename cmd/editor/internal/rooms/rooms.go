// Package rooms works on a level a room at a time: it finds rooms, reads and changes their
// looks, stretches them and digs corridors. What changes the level adds to an open
// transaction, and nothing here knows of pointers or tools.
package rooms

import (
	"image"

	"raysmith/cmd/editor/internal/document"
	"raysmith/cmd/editor/internal/heights"
)

// Room is a part of the map.
type Room struct {
	// Floor is the cells that can be walked on, without the doorways.
	Floor document.Region
	// Border is the walls, doors and windows around and among them.
	Border document.Region
}

// around holds the steps to the eight cells around one.
var around = [...]image.Point{{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}}

// isFloor reports whether a cell is on the map, and no wall, door or window.
func isFloor(doc *document.Document, cell image.Point) bool {
	l := doc.Level()
	return heights.IsOpen(l, cell) && !heights.TooLow(l, cell) && !heights.IsSill(l, cell) && doc.World().DoorAt(cell) == nil
}

// isWide reports whether a cell of floor is one of a square of four.
func isWide(doc *document.Document, cell image.Point) bool {
	for _, corner := range around[4:] {
		if isFloor(doc, cell.Add(corner)) && isFloor(doc, cell.Add(image.Pt(corner.X, 0))) && isFloor(doc, cell.Add(image.Pt(0, corner.Y))) {
			return true
		}
	}
	return false
}

// isRoomFloor tells a room's floor, with its alcoves, from that of a passage one cell wide.
func isRoomFloor(doc *document.Document, cell image.Point) bool {
	if isWide(doc, cell) {
		return true
	}
	ways, wide := 0, 0
	for _, next := range document.Neighbours(cell) {
		if isFloor(doc, next) {
			ways++
			if isWide(doc, next) {
				wide++
			}
		} else if doc.World().DoorAt(next) != nil {
			ways++
		}
	}
	return ways == 1 && wide == 1
}

// At returns the room that a cell of floor is in, or an empty one. A room ends at walls, doors,
// windows and passages that are one cell wide. Such a passage counts as a room of its own.
func At(doc *document.Document, start image.Point) Room {
	if !isFloor(doc, start) {
		return Room{}
	}
	bounds := doc.Level().Bounds()
	found := make([]bool, bounds.Dx()*bounds.Dy())
	index := func(cell image.Point) int { return cell.Y*bounds.Dx() + cell.X }
	found[index(start)] = true
	extent := document.CellRect(start)
	inRoom := isRoomFloor(doc, start)
	for todo := []image.Point{start}; len(todo) > 0; {
		cell := todo[len(todo)-1]
		todo = todo[:len(todo)-1]
		for _, next := range document.Neighbours(cell) {
			if next.In(bounds) && !found[index(next)] && isFloor(doc, next) && isRoomFloor(doc, next) == inRoom {
				found[index(next)] = true
				extent = extent.Union(document.CellRect(next))
				todo = append(todo, next)
			}
		}
	}
	floor := document.RegionOf(extent, func(cell image.Point) bool { return found[index(cell)] })
	border := document.RegionOf(extent.Inset(-1).Intersect(bounds), func(cell image.Point) bool {
		return !floor.Has(cell) && !isFloor(doc, cell) && touches(floor, cell)
	})
	return Room{floor, border}
}

// Of takes any cells as one room.
func Of(doc *document.Document, cells document.Region) Room {
	floor := document.RegionOf(cells.Bounds(), func(cell image.Point) bool { return cells.Has(cell) && isFloor(doc, cell) })
	border := document.RegionOf(cells.Bounds(), func(cell image.Point) bool { return cells.Has(cell) && !floor.Has(cell) })
	return Room{floor, border}
}

// touches reports whether a cell shares a side or a corner with a region.
func touches(region document.Region, cell image.Point) bool {
	for _, step := range around {
		if region.Has(cell.Add(step)) {
			return true
		}
	}
	return false
}

// Cells returns the floor and the border together, with the doorless openings in that border.
func (r Room) Cells() document.Region {
	return document.RegionOf(r.Floor.Bounds().Union(r.Border.Bounds()), func(cell image.Point) bool {
		return r.Floor.Has(cell) || r.Border.Has(cell) || r.isOpening(cell)
	})
}

func (r Room) isOpening(cell image.Point) bool {
	between := func(step image.Point) bool { return r.Border.Has(cell.Add(step)) && r.Border.Has(cell.Sub(step)) }
	return (between(image.Pt(1, 0)) || between(image.Pt(0, 1))) && touches(r.Floor, cell)
}

// Selection returns the room with its border and all that is in either.
func (r Room) Selection(doc *document.Document) document.Selection {
	cells := r.Cells()
	l := doc.Level()
	s := document.Selection{Cells: cells}
	for i := range l.Entities {
		if e := &l.Entities[i]; cells.Has(e.Cell()) {
			s.Entities = append(s.Entities, e.Handle)
		}
	}
	for i, segment := range l.Segments {
		if cells.Has(segment.From.Cell()) && cells.Has(segment.To.Cell()) {
			s.Segments = append(s.Segments, i)
		}
	}
	return s
}

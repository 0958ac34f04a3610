package rules

import (
	"image"
	"slices"

	"raysmith/cmd/editor/internal/document"
	"raysmith/pkg/level"
)

// room is the open cells that can be walked to from some NPCs without passing a door.
type room struct {
	cells map[image.Point]bool
	// doors can be closed, and opened again, without giving a key or a switch away: they have no lock, or are the only way in.
	doors []level.Entity
	// enclosed is false where the room holds the start, or is too large to be one.
	enclosed bool
}

func findRoom(l *level.Level, npcs []level.Entity) room {
	const largest = 1024
	doorAt := map[image.Point]level.Entity{}
	for i := range l.Entities {
		if e := &l.Entities[i]; e.Kind == level.Door {
			doorAt[e.Cell()] = *e
		}
	}
	var seeds []image.Point
	for i := range npcs {
		seeds = append(seeds, npcs[i].Cell())
	}
	var doors []level.Entity
	r := room{cells: floodFill(l, seeds, largest, func(cell image.Point) bool {
		door, isDoor := doorAt[cell]
		if isDoor {
			doors = append(doors, door)
		}
		return !isDoor
	})}
	start, _ := l.Start()
	r.enclosed = len(r.cells) < largest && !r.cells[start.Cell()]
	delete(r.cells, start.Cell())
	if !r.enclosed {
		return r
	}
	outside := floodFill(l, []image.Point{start.Cell()}, len(l.Walls.Cells), func(cell image.Point) bool { return !r.cells[cell] })
	entrances := slices.DeleteFunc(slices.Clone(doors), func(door level.Entity) bool { return !outside[door.Cell()] })
	r.doors = slices.DeleteFunc(doors, func(door level.Entity) bool {
		return door.Lock != "" && (len(entrances) != 1 || entrances[0].Handle != door.Handle)
	})
	return r
}

// floodFill returns up to so many of the open cells that are joined to some seeds. It asks passes once for each.
func floodFill(l *level.Level, seeds []image.Point, most int, passes func(image.Point) bool) map[image.Point]bool {
	filled, seen := map[image.Point]bool{}, map[image.Point]bool{}
	for queue := seeds; len(queue) > 0 && len(filled) < most; queue = queue[1:] {
		cell := queue[0]
		if seen[cell] || !isOpen(l, cell) {
			continue
		}
		seen[cell] = true
		if !passes(cell) {
			continue
		}
		filled[cell] = true
		for side := range level.North + 1 {
			queue = append(queue, cell.Add(side.Step()))
		}
	}
	return filled
}

func isOpen(l *level.Level, cell image.Point) bool {
	return cell.In(l.Bounds()) && l.Walls.At(cell.X, cell.Y) == 0 && !l.IsClosed(cell.X, cell.Y)
}

func (r room) bounds() (bounds image.Rectangle) {
	for cell := range r.cells {
		bounds = bounds.Union(document.CellRect(cell))
	}
	return bounds
}

// floor returns a rectangle around the NPCs that takes in no open cell outside the room: as
// large as the room allows or, in the open, a few cells wider than they stand.
func (r room) floor(l *level.Level, npcs []level.Entity) image.Rectangle {
	const margin = 2
	var limit image.Rectangle
	for i := range npcs {
		limit = limit.Union(document.CellRect(npcs[i].Cell()).Inset(-margin))
	}
	if r.enclosed {
		limit = r.bounds()
	}
	fits := func(cells image.Rectangle) bool {
		for cell := range document.Box(cells).Cells() {
			if !r.cells[cell] && (!r.enclosed || isOpen(l, cell)) {
				return false
			}
		}
		return cells.In(limit)
	}
	floor := document.CellRect(npcs[0].Cell())
	for grown := true; grown; {
		grown = false
		for side := range level.North + 1 {
			if wider := floor.Union(floor.Add(side.Step())); fits(wider) {
				floor = wider
				grown = true
			}
		}
	}
	return floor
}

package heights

import (
	"cmp"
	"image"

	"raysmith/cmd/editor/internal/document"
	"raysmith/pkg/level"
)

// surroundings sums up the cells beside one that a body can stand in.
type surroundings struct {
	found                         bool
	lowestFloor, highestFloor     int
	lowestCeiling, highestCeiling int
	// lowestRoof is the texture of the lowest ceiling.
	lowestRoof level.TextureID
	// wall is the texture of a wall beside the cell, or 0.
	wall level.TextureID
}

func surroundingsOf(l *level.Level, cell image.Point) surroundings {
	var s surroundings
	for _, next := range document.Neighbours(cell) {
		s.wall = cmp.Or(s.wall, l.Walls.At(next.X, next.Y))
		if !IsOpen(l, next) || TooLow(l, next) || IsSill(l, next) {
			continue
		}
		floor, ceiling := At(l, Floor, next), At(l, Ceiling, next)
		if !s.found {
			s.found = true
			s.lowestFloor, s.highestFloor = floor, floor
			s.lowestCeiling, s.highestCeiling = ceiling, ceiling
		}
		s.lowestFloor, s.highestFloor = min(s.lowestFloor, floor), max(s.highestFloor, floor)
		s.lowestCeiling, s.highestCeiling = min(s.lowestCeiling, ceiling), max(s.highestCeiling, ceiling)
		if ceiling == s.lowestCeiling {
			s.lowestRoof = l.Ceilings.At(next.X, next.Y)
		}
	}
	return s
}

// FitOpening gives a cell that is, or just was, a wall the heights of the rooms beside it.
// Its own were hidden, and would make a hole or a block. In a flat level it changes nothing.
func FitOpening(e *document.Edit, cell image.Point) {
	if s := surroundingsOf(e.Document().Level(), cell); s.found {
		put(e, Floor, cell, s.highestFloor)
		put(e, Ceiling, cell, max(s.lowestCeiling, s.highestFloor+level.CellHeight))
	}
}

// FitDoor makes a door's cell one cell high, with a lintel where a room beside it is taller.
// wall is the texture of the wall that the door has been cut into, or 0. In a flat level it changes nothing.
func FitDoor(e *document.Edit, cell image.Point, wall level.TextureID) {
	l := e.Document().Level()
	if wall != 0 {
		FitOpening(e, cell)
	}
	put(e, Ceiling, cell, min(At(l, Ceiling, cell), At(l, Floor, cell)+level.CellHeight))
	addLintel(e, cell, wall)
}

// refitDoor follows a change beside a door. A door that is above or below the floors on both sides moves to the higher.
func refitDoor(e *document.Edit, cell image.Point) {
	l := e.Document().Level()
	floor := At(l, Floor, cell)
	if s := surroundingsOf(l, cell); s.found && (floor < s.lowestFloor || floor > s.highestFloor) {
		put(e, Ceiling, cell, At(l, Ceiling, cell)+s.highestFloor-floor)
		put(e, Floor, cell, s.highestFloor)
	}
	addLintel(e, cell, 0)
}

// addLintel has the faces above and below a door look like its wall.
func addLintel(e *document.Edit, cell image.Point, wall level.TextureID) {
	l := e.Document().Level()
	s := surroundingsOf(l, cell)
	wall = cmp.Or(wall, l.Sides.At(cell.X, cell.Y), s.wall)
	above := s.found && s.highestCeiling > At(l, Ceiling, cell)
	below := s.found && s.lowestFloor < At(l, Floor, cell)
	if above || below {
		e.SetCell(level.SideLayer, cell, wall)
	}
	if above && l.IsSky(cell.X, cell.Y) {
		e.SetCell(level.CeilingLayer, cell, wall) // no face is drawn between two skies
	}
}

// A sill can be seen and shot over, but not climbed. A window is too low to jump through.
const (
	sillHeight = level.MaxStep + 1
	windowTop  = level.CellHeight - 1
)

// IsSill knows a window or a counter by its floor, which has the texture of its sides.
func IsSill(l *level.Level, cell image.Point) bool {
	sides := l.Sides.At(cell.X, cell.Y)
	return sides != 0 && sides == l.Floors.At(cell.X, cell.Y)
}

// Opening is a hole in a wall that nobody walks through.
type Opening int

// The openings.
const (
	Window  Opening = iota
	Counter         // it is open up to the ceiling
)

// Cut turns a wall into an opening that keeps its textures. Its sill is measured from the floor
// of the cell front or, where that is not open, from the highest floor beside the wall.
func (o Opening) Cut(e *document.Edit, cell, front image.Point) {
	l := e.Document().Level()
	wall := l.Walls.At(cell.X, cell.Y)
	if wall == 0 {
		return
	}
	s := surroundingsOf(l, cell)
	base := s.highestFloor
	if IsOpen(l, front) {
		base = At(l, Floor, front)
	}
	ceiling, roof := base+windowTop, wall
	if o == Counter && s.found {
		ceiling = max(s.lowestCeiling, base+level.CellHeight)
		roof = s.lowestRoof
	}
	setWallKeepingFaces(e, cell, 0)
	e.SetCell(level.SideLayer, cell, wall)
	e.SetCell(level.FloorLayer, cell, wall)
	e.SetCell(level.CeilingLayer, cell, roof)
	put(e, Floor, cell, base+sillHeight)
	put(e, Ceiling, cell, ceiling)
}

// WallUp turns a cell with a texture for its sides, such as a window, into a wall of that texture.
func WallUp(e *document.Edit, cell image.Point) {
	l := e.Document().Level()
	if wall := l.Sides.At(cell.X, cell.Y); wall != 0 && IsOpen(l, cell) {
		setWallKeepingFaces(e, cell, wall)
		for _, layer := range [...]level.Layer{level.SideLayer, Floor, Ceiling} {
			e.SetCell(layer, cell, 0)
		}
	}
}

func setWallKeepingFaces(e *document.Edit, cell image.Point, wall level.TextureID) {
	faces := e.Document().Level().Faces[cell]
	e.SetCell(level.WallLayer, cell, wall)
	e.SetFaces(cell, faces)
}

package rooms

import (
	"image"
	"slices"

	"raysmith/cmd/editor/internal/document"
	"raysmith/cmd/editor/internal/heights"
	"raysmith/pkg/level"
)

// Ground tells the open cells that belong to a room from the bare ones between rooms.
type Ground struct {
	level *level.Level
	// bareIsRoom is set where the start is on a bare cell, as in a level that has no floor textures.
	bareIsRoom bool
}

// GroundOf returns the ground of a level.
func GroundOf(l *level.Level) Ground {
	start, ok := l.Start()
	return Ground{l, ok && isBare(l, start.Cell())}
}

func isBare(l *level.Level, cell image.Point) bool {
	return l.Floors.At(cell.X, cell.Y) == 0 && l.IsSky(cell.X, cell.Y)
}

// InRoom reports whether a cell is open and belongs to a room.
func (g Ground) InRoom(cell image.Point) bool {
	return heights.IsOpen(g.level, cell) && (g.bareIsRoom || !isBare(g.level, cell))
}

// Corridor is one that is to be dug.
type Corridor struct {
	Path           []image.Point
	Textures       Textures
	Floor, Ceiling int
	// ThroughRooms builds it across rooms too. Otherwise it only opens into them.
	ThroughRooms bool
}

// Dig opens the path and lines it with walls. It spares the map's outermost cells and walls that hold a switch or a secret, and buries nothing.
func (c Corridor) Dig(e *document.Edit) {
	doc := e.Document()
	l := doc.Level()
	ground := GroundOf(l)
	onPath := map[image.Point]bool{}
	var dug []image.Point
	for _, cell := range c.Path {
		holdsSomething := !heights.IsOpen(l, cell) && isOccupied(doc, cell)
		if onPath[cell] || !cell.In(l.Bounds().Inset(1)) || holdsSomething {
			continue
		}
		onPath[cell] = true
		if !ground.InRoom(cell) || c.ThroughRooms && isFloor(doc, cell) {
			dug = append(dug, cell)
		}
	}
	// The lining is chosen before anything changes, since it depends on what was open.
	var lining []image.Point
	for _, cell := range dug {
		for _, step := range around {
			if next := cell.Add(step); !onPath[next] && c.lines(doc, ground, next) {
				lining = append(lining, next)
			}
		}
	}
	for _, cell := range lining {
		e.SetCell(level.WallLayer, cell, c.Textures(level.WallLayer, cell))
	}
	for _, cell := range dug {
		e.SetCell(level.WallLayer, cell, 0)
		e.SetCell(level.FloorLayer, cell, c.Textures(level.FloorLayer, cell))
		e.SetCell(level.CeilingLayer, cell, c.Textures(level.CeilingLayer, cell))
		heights.Set(e, heights.Floor, cell, c.Floor)
		heights.Set(e, heights.Ceiling, cell, c.Ceiling)
	}
	LaySides(e, slices.Values(dug), c.Textures)
}

// lines reports whether a cell beside the corridor gets its wall. A wall that a room shows keeps its texture.
func (c Corridor) lines(doc *document.Document, ground Ground, cell image.Point) bool {
	if heights.IsOpen(doc.Level(), cell) {
		return (!ground.InRoom(cell) || c.ThroughRooms && !c.isMouth(cell)) && !isOccupied(doc, cell)
	}
	for _, next := range document.Neighbours(cell) {
		if ground.InRoom(next) {
			return false
		}
	}
	return true
}

// isMouth reports whether a cell lies just beyond either end of the path, or beside that.
func (c Corridor) isMouth(cell image.Point) bool {
	beyond := func(end, before image.Point) bool {
		to, onward := cell.Sub(end), end.Sub(before)
		return cell.In(document.CellRect(end).Inset(-1)) && to.X*onward.X+to.Y*onward.Y > 0
	}
	last := len(c.Path) - 1
	return last == 0 || beyond(c.Path[0], c.Path[1]) || beyond(c.Path[last], c.Path[last-1])
}

func isOccupied(doc *document.Document, cell image.Point) bool {
	if !cell.In(doc.Level().Bounds()) {
		return false
	}
	for thing := range doc.World().ThingsIn(document.CellRect(cell)) {
		if thing.Pos.Point().Cell() == cell {
			return true
		}
	}
	return false
}

package rooms

import (
	"cmp"
	"image"
	"maps"
	"slices"

	"raysmith/cmd/editor/internal/document"
	"raysmith/cmd/editor/internal/heights"
	"raysmith/pkg/level"
)

// Textures says which texture a cell gets on a layer. 0 is none, which for a ceiling is the sky.
type Textures func(layer level.Layer, cell image.Point) level.TextureID

// tally counts how often each value is met.
type tally[T cmp.Ordered] map[T]int

// ranked returns the values, the commonest first.
func (t tally[T]) ranked() []T {
	return slices.SortedFunc(maps.Keys(t), func(a, b T) int { return cmp.Or(t[b]-t[a], cmp.Compare(a, b)) })
}

// Height returns the commonest height of the room's heights.Floor or heights.Ceiling. The room must have a floor.
func (r Room) Height(l *level.Level, layer level.Layer) int {
	counts := tally[int]{}
	for cell := range r.Floor.Cells() {
		counts[heights.At(l, layer, cell)]++
	}
	return counts.ranked()[0]
}

// Sample returns the textures that the room shows on a layer, the commonest first, each repeated
// by its share. It is empty for a room without walls, or whose steps have no textures of their own.
func (r Room) Sample(l *level.Level, layer level.Layer) []level.TextureID {
	const shares = 16
	counts := tally[level.TextureID]{}
	for cell := range r.Floor.Cells() {
		if layer != level.WallLayer {
			counts[l.Grid(layer).At(cell.X, cell.Y)]++
			continue
		}
		for _, next := range document.Neighbours(cell) {
			if wall := l.Walls.At(next.X, next.Y); wall != 0 {
				counts[cmp.Or(l.Faces[next].IDs[sideTowards(next, cell)], wall)]++
			}
		}
	}
	ids := counts.ranked()
	// A hole in the roof is no variant to scatter, and neither is a porch under the sky.
	if len(ids) > 0 && ids[0] == 0 && layer != level.SideLayer {
		return ids[:1]
	}
	ids = slices.DeleteFunc(ids, func(id level.TextureID) bool { return id == 0 })
	if len(ids) <= 1 {
		return ids
	}
	total := 0
	for _, id := range ids {
		total += counts[id]
	}
	var sample []level.TextureID
	for _, id := range ids {
		sample = append(sample, slices.Repeat([]level.TextureID{id}, max(1, shares*counts[id]/total))...)
	}
	return sample
}

func sideTowards(cell, neighbour image.Point) level.Side {
	for side, next := range document.Neighbours(cell) {
		if next == neighbour {
			return side
		}
	}
	return 0
}

// Paint gives the room other textures. A wall keeps its look towards the rooms next door.
func (r Room) Paint(e *document.Edit, textures Textures) {
	l := e.Document().Level()
	for cell := range r.Floor.Cells() {
		e.SetCell(level.FloorLayer, cell, textures(level.FloorLayer, cell))
		paintCeiling(e, cell, textures(level.CeilingLayer, cell))
	}
	for cell := range r.Floor.Cells() {
		if l.Sides.At(cell.X, cell.Y) != 0 || showsSide(l, cell) {
			e.SetFaces(cell, level.Faces{Unknown: l.Faces[cell].Unknown})
			e.SetCell(level.SideLayer, cell, textures(level.SideLayer, cell))
		}
	}
	r.paintAboveOpenings(e, textures)
	for cell := range r.Border.Cells() {
		if wall := textures(level.WallLayer, cell); heights.IsOpen(l, cell) {
			r.paintLintel(e, cell, wall)
		} else {
			r.paintWall(e, cell, wall)
		}
	}
}

// paintAboveOpenings makes a wall of the face above each lower passage, which would show that passage's ceiling.
func (r Room) paintAboveOpenings(e *document.Edit, textures Textures) {
	doc := e.Document()
	l := doc.Level()
	for cell := range r.Floor.Cells() {
		for _, next := range document.Neighbours(cell) {
			if !r.Floor.Has(next) && isFloor(doc, next) && heights.At(l, heights.Ceiling, next) < heights.At(l, heights.Ceiling, cell) {
				e.SetFace(next, sideTowards(next, cell), textures(level.WallLayer, next))
			}
		}
	}
}

// paintCeiling leaves room for a body under a roof that takes the place of the sky.
func paintCeiling(e *document.Edit, cell image.Point, id level.TextureID) {
	l := e.Document().Level()
	e.SetCell(level.CeilingLayer, cell, id)
	if heights.TooLow(l, cell) {
		heights.Set(e, heights.Ceiling, cell, heights.At(l, heights.Floor, cell)+level.CellHeight)
	}
}

// showsSide reports whether a cell has a step up to its floor, or down to its ceiling.
func showsSide(l *level.Level, cell image.Point) bool {
	for _, next := range document.Neighbours(cell) {
		if !heights.IsOpen(l, next) {
			continue
		}
		if heights.At(l, heights.Floor, next) < heights.At(l, heights.Floor, cell) || heights.At(l, heights.Ceiling, next) > heights.At(l, heights.Ceiling, cell) {
			return true
		}
	}
	return false
}

func (r Room) paintWall(e *document.Edit, cell image.Point, id level.TextureID) {
	doc := e.Document()
	old := doc.Level().Walls.At(cell.X, cell.Y)
	faces := doc.Level().Faces[cell]
	for side, next := range document.Neighbours(cell) {
		kept := cmp.Or(faces.IDs[side], old)
		faces.IDs[side] = 0
		if kept != id && !r.Floor.Has(next) && isFloor(doc, next) {
			faces.IDs[side] = kept
		}
	}
	e.SetCell(level.WallLayer, cell, id)
	e.SetFaces(cell, faces)
}

// paintLintel paints the faces that a doorway or a window turns to the room, where it has any.
func (r Room) paintLintel(e *document.Edit, cell image.Point, id level.TextureID) {
	own := e.Document().Level().Sides.At(cell.X, cell.Y)
	if own == 0 {
		return
	}
	if id == own {
		id = 0
	}
	for side, next := range document.Neighbours(cell) {
		if r.Floor.Has(next) {
			e.SetFace(cell, side, id)
		}
	}
}

// MoveFloor raises or lowers the whole room, with its steps, its lifts and its ceiling, until its commonest floor has a height.
func (r Room) MoveFloor(e *document.Edit, height int) {
	l := e.Document().Level()
	by := height - r.Height(l, heights.Floor)
	r.moveLifts(e, by)
	for cell := range r.Floor.Cells() {
		ceiling := heights.At(l, heights.Ceiling, cell)
		heights.Set(e, heights.Floor, cell, heights.At(l, heights.Floor, cell)+by)
		heights.Set(e, heights.Ceiling, cell, ceiling+by)
	}
}

// moveLifts changes where the room's platforms go, unless that is a floor outside the room, which stays where it is.
func (r Room) moveLifts(e *document.Edit, by int) {
	l := e.Document().Level()
	for i := range l.Entities {
		lift := &l.Entities[i]
		if lift.Kind == level.Platform && r.Floor.Has(lift.Cell()) && !r.leadsOut(l, lift) {
			e.ChangeEntity(lift.Handle, func(moved *level.Entity) { moved.Height = heights.Clamp(moved.Height + by) })
		}
	}
}

func (r Room) leadsOut(l *level.Level, lift *level.Entity) bool {
	for next := range heights.Around(l, document.Box(lift.Cells())) {
		if !r.Floor.Has(next) && heights.At(l, heights.Floor, next) == lift.Height {
			return true
		}
	}
	return false
}

// SetHeadroom moves the ceiling, in its shape, until most of it is so high above most of the floor.
// It comes no lower than a cell above the highest floor in or beside the room, so that no stairs or lift is blocked.
func (r Room) SetHeadroom(e *document.Edit, headroom int) {
	l := e.Document().Level()
	by := r.Height(l, heights.Floor) + headroom - r.Height(l, heights.Ceiling)
	highest := level.MinHeight
	for cell := range r.Floor.Cells() {
		highest = max(highest, heights.At(l, heights.Floor, cell))
		for _, next := range document.Neighbours(cell) {
			if heights.IsOpen(l, next) && !heights.IsSill(l, next) && !heights.TooLow(l, next) {
				highest = max(highest, heights.At(l, heights.Floor, next))
			}
		}
	}
	for cell := range r.Floor.Cells() {
		ceiling := heights.At(l, heights.Ceiling, cell)
		heights.Set(e, heights.Ceiling, cell, max(ceiling+by, min(ceiling, highest+level.CellHeight)))
	}
}

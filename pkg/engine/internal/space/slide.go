package space

import (
	"image"
	"maps"
	"slices"

	"raysmith/pkg/engine/internal/geom"
	"raysmith/pkg/level"
)

// maxSlide is the most cells that a push wall moves.
const maxSlide = 2

const slideSpeed = geom.One/TicksPerSecond + 1

// Slide is a push wall in motion.
type Slide struct {
	// From is the cell that it left, and Toward the side that it left by.
	From   image.Point
	Toward level.Side
	// Cells is how far it will go, and Offset how far it has come.
	Cells  int
	Offset geom.Fixed
	// Faces is its texture on each side.
	Faces [4]level.TextureID

	wall level.TextureID
}

// Slide returns the push wall that is moving, or nil.
func (s *Space) Slide() *Slide { return s.slide }

func (s *Slide) end() image.Point { return s.From.Add(s.Toward.Step().Mul(s.Cells)) }

// PathOf covers the cells of a slide. They are all solid until it ends.
func PathOf(s *Slide) image.Rectangle { return geom.CellRect(s.From).Union(geom.CellRect(s.end())) }

// readPushWalls keeps the first push wall of each cell.
func (s *Space) readPushWalls(entities []level.Entity) {
	s.pushWalls = map[image.Point]int{}
	for i := range slices.Backward(entities) {
		if e := &entities[i]; e.Kind == level.PushWall {
			s.pushWalls[e.Cell()] = i
		}
	}
}

// PushWallAt returns the entity of the push wall that was placed in a cell, whether or not a wall is there.
func (s *Space) PushWallAt(cell image.Point) (entity int, ok bool) {
	entity, ok = s.pushWalls[cell]
	return entity, ok
}

// PushWallCells lists the cells for which PushWallAt has an answer, in the level's order.
func (s *Space) PushWallCells() []image.Point {
	return slices.SortedFunc(maps.Keys(s.pushWalls), func(a, b image.Point) int { return s.pushWalls[a] - s.pushWalls[b] })
}

// SlideLength returns how many cells the wall in a cell would slide, pushed toward a side.
func (v View) SlideLength(cell image.Point, toward level.Side) int {
	for n := range maxSlide {
		cell = cell.Add(toward.Step())
		if v.Contents(cell.X, cell.Y)&Solid != 0 || v.space.BarsSlide(cell, toward) {
			return n
		}
	}
	return maxSlide
}

// BarsSlide reports whether a push wall that moves toward a side is kept out
// of a cell by what never moves: the map's edge, a door, a segment, a solid prop, a platform or a floor of another height.
func (s *Space) BarsSlide(cell image.Point, toward level.Side) bool {
	if !cell.In(s.bounds) || s.DoorAt(cell) != nil {
		return true
	}
	before := cell.Sub(toward.Step())
	if s.PlatformAt(cell) != nil || s.Floor(cell.X, cell.Y) != s.Floor(before.X, before.Y) {
		return true
	}
	box := boxAt(cell)
	for p := range s.View().PropsIn(geom.CellRect(cell).Inset(-1)) {
		if box.away(p.Pos).Shorter(p.Radius) {
			return true
		}
	}
	// A segment along the edge that it comes in by stops it; one along another edge does not.
	const hair = geom.One / 512
	back := geom.Corner(toward.Step()).Scale(-2 * hair)
	box.a = box.a.Add(geom.Vec{X: hair + min(back.X, 0), Y: hair + min(back.Y, 0)})
	box.b = box.b.Add(geom.Vec{X: max(back.X, 0) - hair, Y: max(back.Y, 0) - hair})
	for _, i := range s.SegmentsAt(cell.X, cell.Y) {
		if segment := s.segments[i]; box.touches(segment.From, segment.To, 1) {
			return true
		}
	}
	return false
}

// MayBarSlide reports whether a prop is where the push wall of a cell could otherwise slide, toward a side.
func (s *Space) MayBarSlide(p *Prop, cell image.Point, toward level.Side) bool {
	for range maxSlide {
		cell = cell.Add(toward.Step())
		if s.Contents(cell.X, cell.Y)&HasWall != 0 {
			return false
		}
		if box := boxAt(cell); box.away(p.Pos).Shorter(p.Radius) {
			return true
		}
	}
	return false
}

// PushedToward is the side opposite the face that a ray from a place has hit.
func PushedToward(hit Hit, from geom.Vec) level.Side {
	offset := hit.At.Sub(geom.Center(hit.Cell))
	outside := from.Cell().Sub(hit.Cell)
	acrossX := outside.Y == 0 || outside.X != 0 && geom.Abs(offset.X) > geom.Abs(offset.Y)
	switch {
	case acrossX && outside.X < 0:
		return level.East
	case acrossX:
		return level.West
	case outside.Y < 0:
		return level.South
	}
	return level.North
}

// Presses reports whether a reach along a line pushes a wall toward a side.
// At least an eighth of the line's length must go that way.
func Presses(line geom.Vec, toward level.Side) bool {
	return geom.Fixed(geom.Dot(line, geom.Corner(toward.Step())))/geom.One >= line.Len()/8
}

// StartSlide sets the wall in a cell moving. It reports false where it has no room, or another is still moving.
func (s *Space) StartSlide(from image.Point, toward level.Side) bool {
	slide := &Slide{From: from, Toward: toward, Cells: s.View().SlideLength(from, toward), wall: s.Wall(from.X, from.Y)}
	if s.slide != nil || slide.Cells == 0 {
		return false
	}
	for side := range slide.Faces {
		slide.Faces[side] = s.Face(from.X, from.Y, level.Side(side))
	}
	s.setWall(from, 0, [4]level.TextureID{})
	for cell := range geom.CellsIn(PathOf(slide)) {
		s.contents[s.index(cell)] |= HasSlide
	}
	s.slide = slide
	s.changes.add(PathOf(slide))
	return true
}

// MoveSlide advances the moving push wall by a tick, and reports whether it has come to rest.
func (s *Space) MoveSlide() bool {
	if s.slide == nil {
		return false
	}
	s.slide.Offset += slideSpeed
	if s.slide.Offset < geom.Fixed(s.slide.Cells)*geom.One {
		return false
	}
	s.FinishSlide()
	return true
}

// FinishSlide puts the moving push wall at its end.
func (s *Space) FinishSlide() {
	slide := s.slide
	for cell := range geom.CellsIn(PathOf(slide)) {
		s.contents[s.index(cell)] &^= HasSlide
	}
	s.setWall(slide.end(), slide.wall, slide.Faces)
	s.slide = nil
	s.changes.add(PathOf(slide))
}

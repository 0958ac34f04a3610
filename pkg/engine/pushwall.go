package engine

import (
	"image"

	"raysmith/pkg/level"
)

// maxSlide is the most cells that a push wall moves.
const maxSlide = 2

const slideSpeed = One/TicksPerSecond + 1

// Slide is a push wall in motion.
type Slide struct {
	// From is the cell that it left, and Toward the side that it left by.
	From   image.Point
	Toward level.Side
	// Cells is how far it will go, and Offset how far it has come.
	Cells  int
	Offset Fixed
	// Faces is its texture on each side.
	Faces [4]level.TextureID

	wall level.TextureID
}

// Slide returns the push wall that is moving, or nil.
func (t *terrain) Slide() *Slide { return t.slide }

func (s *Slide) cell(n int) image.Point { return s.From.Add(s.Toward.Step().Mul(n)) }

func (s *Slide) path() image.Rectangle { return cellRect(s.From).Union(cellRect(s.cell(s.Cells))) }

// SlideLength returns how many cells the wall in a cell would slide now, pushed toward a side.
func (w *World) SlideLength(cell image.Point, toward level.Side) int {
	for n := range maxSlide {
		cell = cell.Add(toward.Step())
		if w.Contents(cell.X, cell.Y)&solid != 0 || w.BarsSlide(cell, toward) {
			return n
		}
	}
	return maxSlide
}

// BarsSlide reports whether a push wall that moves toward a side is kept out
// of a cell by what never moves: the map's edge, a door, a segment or a solid prop.
func (w *World) BarsSlide(cell image.Point, toward level.Side) bool {
	if !cell.In(w.bounds) || w.DoorAt(cell) != nil {
		return true
	}
	box := boxAt(cell)
	for t := range w.ThingsIn(cellRect(cell).Inset(-1)) {
		if t.Radius > 0 && box.away(t.Pos).shorter(t.Radius) {
			return true
		}
	}
	// A segment along the edge that it comes in by stops it; one along another edge does not.
	const hair = One / 512
	back := corner(toward.Step()).Scale(-2 * hair)
	box.a, box.b = box.a.Add(Vec{hair, hair}), box.b.Sub(Vec{hair, hair})
	box.a, box.b = box.a.Add(Vec{min(back.X, 0), min(back.Y, 0)}), box.b.Add(Vec{max(back.X, 0), max(back.Y, 0)})
	for _, i := range w.SegmentsAt(cell.X, cell.Y) {
		if s := w.segments[i]; box.touches(s.From, s.To, 1) {
			return true
		}
	}
	return false
}

// isPushWall tells a push wall from one that is misplaced on an open cell, or doubled.
func (w *World) isPushWall(t *Thing) bool {
	cell := w.entity(t).Cell()
	return w.pushWalls[cell] == t && w.level.Walls.At(cell.X, cell.Y) != 0
}

// pushWallAt returns the push wall in a cell if it has yet to slide.
func (w *World) pushWallAt(cell image.Point) *Thing {
	if t := w.pushWalls[cell]; t != nil && !t.spent && w.isPushWall(t) {
		return t
	}
	return nil
}

// pushedToward is the side opposite the face that a ray from a place has hit.
func pushedToward(hit Hit, from Vec) level.Side {
	offset, outside := hit.At.Sub(center(hit.Cell)), from.Cell().Sub(hit.Cell)
	acrossX := outside.Y == 0 || outside.X != 0 && abs(offset.X) > abs(offset.Y)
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

// Presses reports whether a hand that reaches along a line meets a wall's face squarely
// enough to push it toward a side. One that grazes it, at less than 1 in 8, does not.
func Presses(line Vec, toward level.Side) bool {
	return Fixed(line.dot(corner(toward.Step())))/One >= line.Len()/8
}

func (w *World) push(t *Thing, toward level.Side) {
	if w.slide == nil && w.startSlide(t, toward) {
		w.emit(Event{Kind: FoundSecret, Pos: w.Player.Pos, Sound: "secret", Own: true, Text: "You found a secret"})
		w.sound("pushwall", t.Pos)
		w.evict(w.slide.path())
	}
}

func (w *World) startSlide(t *Thing, toward level.Side) bool {
	from := w.entity(t).Cell()
	s := &Slide{From: from, Toward: toward, Cells: w.SlideLength(from, toward), wall: w.Wall(from.X, from.Y)}
	if s.Cells == 0 {
		return false
	}
	for side := range s.Faces {
		s.Faces[side] = w.Face(from.X, from.Y, level.Side(side))
	}
	w.setWall(from, 0, [4]level.TextureID{})
	for n := range s.Cells + 1 {
		w.contents[w.index(s.cell(n))] |= HasSlide
	}
	t.spent, w.slide = true, s
	w.pushed = append(w.pushed, push{t, toward})
	w.slideChanged(s)
	return true
}

// push remembers which way a wall went, so that it can go there again after a live edit.
type push struct {
	wall   *Thing
	toward level.Side
}

// evict moves the bodies in and beside some cells that no longer fit where they are.
func (w *World) evict(cells image.Rectangle) {
	if !w.Fits(w.Player.Pos, 0) {
		w.place(w.Player.Pos, w.Player.Angle)
	}
	for _, n := range w.npcs {
		if n.Health > 0 && n.Pos.Cell().In(cells.Inset(-1)) {
			w.settle(n)
		}
	}
}

func (w *World) moveSlide() {
	if s := w.slide; s != nil {
		if s.Offset += slideSpeed; s.Offset >= Fixed(s.Cells)*One {
			w.finishSlide()
		}
	}
}

func (w *World) finishSlide() {
	s := w.slide
	for n := range s.Cells + 1 {
		w.contents[w.index(s.cell(n))] &^= HasSlide
	}
	w.setWall(s.cell(s.Cells), s.wall, s.Faces)
	w.slide = nil
	w.slideChanged(s)
}

func (w *World) slideChanged(s *Slide) {
	w.noteChange(s.path())
	w.paths.forget()
}

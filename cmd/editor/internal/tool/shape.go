package tool

import (
	"fmt"
	"image"
	"iter"

	"raysmith/cmd/editor/internal/document"
	"raysmith/cmd/editor/internal/heights"
	"raysmith/cmd/editor/internal/rooms"
	"raysmith/pkg/level"
)

// shape draws a line, a rectangle, an ellipse or a room between the ends of a drag.
type shape struct {
	gesture
	form     Name
	from, to image.Point
	seed     uint64
	// ctrl has a room open into those that it overlaps, and any other shape empty its cells.
	ctrl bool
}

func (s *shape) Press(p Pointer) {
	s.begin(map[Name]string{Line: "Draw line", Rectangle: "Draw rectangle", Ellipse: "Draw ellipse", Room: "Draw room"}[s.form])
	s.from, s.to, s.seed = p.Cell(), p.Cell(), s.kit.random.Uint64()
	s.ctrl = p.Ctrl
	s.redo(s.draw)
}

func (s *shape) Move(p Pointer) {
	to := p.Cell()
	if p.Shift {
		to = s.from.Add(evened(to.Sub(s.from), s.form == Line))
	}
	if s.edit.Open() && (to != s.to || p.Ctrl != s.ctrl) {
		s.to = to
		s.ctrl = p.Ctrl
		s.redo(s.draw)
	}
}

// evened makes both sides as long as the longer one or, for a line that is nearer to that, one of them 0.
func evened(d image.Point, straight bool) image.Point {
	long := max(abs(d.X), abs(d.Y))
	even := func(n int) int {
		switch {
		case straight && 2*abs(n) < long:
			return 0
		case n < 0:
			return -long
		}
		return long
	}
	return image.Pt(even(d.X), even(d.Y))
}

func abs(n int) int { return max(n, -n) }

func (s *shape) draw(e *document.Edit) {
	k := s.kit
	if s.form == Room {
		s.drawRoom(e)
		return
	}
	paint := emptying()
	if !s.ctrl {
		paint = k.scatter(e, k.Layer, s.seed)
	}
	for cell := range s.cells() {
		if k.mayPaint(cell) {
			k.paintCell(e, k.Layer, cell, paint.at(cell))
		}
	}
}

func (s *shape) cells() iter.Seq[image.Point] {
	if s.form == Line {
		return lineCells(s.from, s.to)
	}
	box := document.Span(s.from, s.to)
	inside := func(cell image.Point) bool { return cell.In(box) }
	if s.form == Ellipse {
		inside = func(cell image.Point) bool { return inEllipse(box, cell) }
	}
	return document.RegionOf(box.Intersect(s.kit.Doc.Level().Bounds()), func(cell image.Point) bool {
		return inside(cell) && (s.kit.Filled || atEdge(cell, inside))
	}).Cells()
}

// drawRoom lays floor and ceiling under its walls too, for the doors that will be cut there.
// It leaves open the doorways that its walls cross and, where it merges, the other rooms.
func (s *shape) drawRoom(e *document.Edit) {
	k, box := s.kit, document.Span(s.from, s.to)
	ground := rooms.GroundOf(k.Doc.Level())
	cells := document.RegionOf(box.Intersect(k.Doc.Level().Bounds()), func(cell image.Point) bool {
		return !s.ctrl || cell.In(box.Inset(1)) || !ground.InRoom(cell)
	})
	for _, layer := range [...]level.Layer{level.WallLayer, level.FloorLayer, level.CeilingLayer} {
		paint := k.scatter(e, layer, s.seed)
		for cell := range cells.Cells() {
			id := paint.at(cell)
			if layer == level.WallLayer && (cell.In(box.Inset(1)) || k.Doc.World().DoorAt(cell) != nil) {
				id = 0
			}
			e.SetCell(layer, cell, id)
		}
	}
	room := k.Heights.forRoom()
	for cell := range cells.Cells() {
		k.paintCell(e, heights.Floor, cell, heights.Floor.Info().Cell(room.Floor))
		k.paintCell(e, heights.Ceiling, cell, heights.Ceiling.Info().Cell(room.Ceiling))
	}
	rooms.LaySides(e, cells.Cells(), k.textures(e, s.seed))
}

func inEllipse(box image.Rectangle, cell image.Point) bool {
	x := float64(2*cell.X+1-box.Min.X-box.Max.X) / float64(box.Dx())
	y := float64(2*cell.Y+1-box.Min.Y-box.Max.Y) / float64(box.Dy())
	return x*x+y*y <= 1
}

// atEdge counts corners, so that an outline's cells are joined by their sides and it makes a proper wall.
func atEdge(cell image.Point, inside func(image.Point) bool) bool {
	for _, step := range [...]image.Point{{-1, -1}, {1, -1}, {-1, 1}, {1, 1}, {-1, 0}, {1, 0}, {0, -1}, {0, 1}} {
		if !inside(cell.Add(step)) {
			return true
		}
	}
	return false
}

// lineCells yields cells from a to b, each sharing a side with the one before:
// cells that only meet at a corner would leave a gap in a wall or block a corridor.
func lineCells(a, b image.Point) iter.Seq[image.Point] {
	return func(yield func(image.Point) bool) {
		d, cell := b.Sub(a), a
		for x, y := 0, 0; yield(cell) && cell != b; {
			if (2*x+1)*abs(d.Y) < (2*y+1)*abs(d.X) {
				x, cell.X = x+1, cell.X+d.X/abs(d.X)
			} else {
				y, cell.Y = y+1, cell.Y+d.Y/abs(d.Y)
			}
		}
	}
}

func regionOfLine(a, b image.Point) document.Region {
	on := map[image.Point]bool{}
	for cell := range lineCells(a, b) {
		on[cell] = true
	}
	return document.RegionOf(document.Span(a, b), func(cell image.Point) bool { return on[cell] })
}

func (s *shape) Ghost(p Pointer) Ghost {
	g := Ghost{Note: sizeNote(document.Span(s.from, s.to))}
	if !s.edit.Open() {
		g = s.kit.painted(oneCell(p.Cell()))
	}
	if room := s.kit.Heights.forRoom(); s.form == Room && room != flatRoom {
		g.Label = fmt.Sprintf("%d to %d", room.Floor, room.Ceiling)
	}
	return g
}

func sizeNote(box image.Rectangle) string { return fmt.Sprintf("%d × %d", box.Dx(), box.Dy()) }

func (s *shape) Hint(inPreview bool) string {
	const onMap = "Shapes are drawn on the map. Drag to look, WASD to walk."
	switch s.form {
	case Line:
		return hint(inPreview, "Drag to draw a line. Shift keeps it straight. Ctrl erases. Escape cancels.", onMap)
	case Room:
		return hint(inPreview, "Drag out a room in the tool bar's style. Ctrl merges it with those that it overlaps. Right-click picks up a room's style.", onMap)
	default:
		return hint(inPreview, "Drag out the shape. Shift makes its sides equal. Ctrl erases. H: hollow or filled. Escape cancels.", onMap)
	}
}

package rooms

import (
	"cmp"
	"image"
	"math"
	"slices"

	"raysmith/cmd/editor/internal/document"
	"raysmith/cmd/editor/internal/heights"
	"raysmith/pkg/level"
)

// stretch moves one edge of the selection. It counts the lines of cells that run along
// that edge by their depth: the edge itself is 0, and the line inside it is 1.
type stretch struct {
	edit  *document.Edit
	doc   *document.Document
	cells document.Region
	// out is the step that leads out across the edge, and edge the edge's place in that direction.
	out  image.Point
	edge int
	// lines is how many the selection has, and by how many it gains.
	lines, by int
}

// Stretch moves the selection's outermost line of cells on one side outward by some cells, or
// inward for a negative number, with what stands in it. Going out, the line inside it is repeated
// to fill the gap. Going in, lines are taken away and what lies outside follows.
// It stops at the map's edge, and short of taking a door or a corner away.
func Stretch(e *document.Edit, side level.Side, by int) {
	doc := e.Document()
	s := &stretch{edit: e, doc: doc, cells: doc.Selection().Cells, out: side.Step()}
	if s.cells.Empty() {
		return
	}
	s.edge = s.outermost(s.cells.Bounds())
	s.lines = max(s.along(s.cells.Bounds().Size()), -s.along(s.cells.Bounds().Size()))
	s.by = max(-s.removable(), min(by, s.outermost(doc.Level().Bounds())-s.edge))
	if s.by == 0 {
		return
	}
	selection := doc.Selection().Without(doc.Sensors(doc.Selection())) // sensors follow their doors by themselves
	if s.by > 0 {
		s.grow()
	} else {
		s.shrink()
	}
	for _, handle := range selection.Entities {
		e.ChangeEntity(handle, s.moveEntity)
	}
	for _, i := range selection.Segments {
		e.ChangeSegment(i, s.moveSegment)
	}
	selection.Cells = s.stretchedCells()
	e.Select(selection.PutDown())
}

func (s *stretch) along(p image.Point) int { return p.X*s.out.X + p.Y*s.out.Y }

func (s *stretch) outermost(r image.Rectangle) int {
	return max(s.along(r.Min), s.along(r.Max.Sub(image.Pt(1, 1))))
}

func (s *stretch) depth(cell image.Point) int { return s.edge - s.along(cell) }

// atDepth returns the cell of another line that is level with one.
func (s *stretch) atDepth(cell image.Point, depth int) image.Point {
	return cell.Add(s.out.Mul(s.depth(cell) - depth))
}

// repeated is the depth of the line that fills the gap.
func (s *stretch) repeated() int { return min(1, s.lines-1) }

// removable counts the lines that can be taken away. One always stays between the two edges.
func (s *stretch) removable() int {
	most := max(0, s.lines-3)
	for cell := range document.Box(s.cells.Bounds()).Cells() {
		if depth := s.depth(cell); depth > 0 && s.cells.Has(cell) != s.cells.Has(s.atDepth(cell, 0)) {
			most = min(most, max(0, depth-2))
		}
	}
	for _, e := range s.doc.Selected() {
		if depth := s.depth(e.Cell()); depth > 0 && (e.Kind.Info().Opening || e.Kind.Info().OnWall) {
			most = min(most, depth-1)
		}
	}
	return most
}

// content is all that a cell holds.
type content struct {
	layers [level.LayerCount]level.TextureID
	faces  level.Faces
}

func (s *stretch) read(cell image.Point) content {
	l := s.doc.Level()
	c := content{faces: l.Faces[cell]}
	for _, layer := range level.Layers() {
		c.layers[layer] = l.Grid(layer).At(cell.X, cell.Y)
	}
	return c
}

func (s *stretch) write(cell image.Point, c content) {
	for _, layer := range level.Layers() {
		s.edit.SetCell(layer, cell, c.layers[layer])
	}
	s.edit.SetFaces(cell, c.faces)
}

// filler is what a cell is repeated as. A door is not repeated, and a gap beside it would lead round its lock: so it gives a wall.
func (s *stretch) filler(cell image.Point) content {
	if s.doc.World().DoorAt(cell) != nil {
		for _, next := range [...]image.Point{cell.Add(s.out), cell.Sub(s.out)} {
			if next.In(s.doc.Level().Bounds()) && !heights.IsOpen(s.doc.Level(), next) {
				return s.read(next)
			}
		}
	}
	return s.read(cell)
}

func (s *stretch) grow() {
	for cell := range s.cells.Cells() {
		if s.depth(cell) != 0 {
			continue
		}
		edge := s.read(cell)
		filler := s.filler(s.atDepth(cell, s.repeated()))
		for n := range s.by {
			s.write(s.atDepth(cell, -n), filler)
		}
		s.write(s.atDepth(cell, -s.by), edge)
	}
}

func (s *stretch) shrink() {
	for cell := range s.cells.Cells() {
		if s.depth(cell) != 0 {
			continue
		}
		edge := s.read(cell)
		outside := edge
		if beyond := cell.Add(s.out); beyond.In(s.doc.Level().Bounds()) {
			outside = s.filler(beyond)
		}
		for depth := range -s.by {
			s.write(s.atDepth(cell, depth), outside)
		}
		s.write(s.atDepth(cell, -s.by), edge)
	}
}

func (s *stretch) stretchedCells() document.Region {
	bounds := s.cells.Bounds()
	return document.RegionOf(bounds.Union(bounds.Add(s.out.Mul(max(0, s.by)))), func(cell image.Point) bool {
		depth := s.depth(cell)
		return depth >= -s.by && s.cells.Has(s.atDepth(cell, max(0, depth)))
	})
}

// moved is where a cell's contents go: with the edge, or ahead of it where that comes in.
func (s *stretch) moved(cell image.Point) image.Point {
	depth := s.depth(cell)
	if depth <= 0 {
		return cell.Add(s.out.Mul(s.by))
	}
	return s.atDepth(cell, max(depth, 1-s.by))
}

func (s *stretch) moveEntity(e *level.Entity) {
	if e.Kind.Info().Field("size") == nil {
		by := s.moved(e.Cell()).Sub(e.Cell())
		if s.hangsOnEdge(e) {
			by = s.out.Mul(s.by)
		}
		e.X = document.Tidy(e.X + float64(by.X))
		e.Y = document.Tidy(e.Y + float64(by.Y))
		return
	}
	covered := e.Cells()
	ends := []image.Point{covered.Min, covered.Max.Sub(image.Pt(1, 1))}
	slices.SortFunc(ends, func(a, b image.Point) int { return cmp.Compare(s.depth(a), s.depth(b)) })
	outer, inner := s.moved(ends[0]), s.moved(ends[1])
	// An area that reached from wall to wall still does, so that nobody walks round a trigger.
	if s.depth(ends[0]) == 1 && s.depth(ends[1]) >= s.lines-2 {
		outer = s.atDepth(outer, 1-s.by)
	}
	if cells := document.Span(outer, inner); cells != covered {
		document.Cover(e, cells)
	}
}

// hangsOnEdge reports whether an entity hangs on the inside of the wall that moves.
func (s *stretch) hangsOnEdge(e *level.Entity) bool {
	facing := level.Side(math.Round(document.Heading(e.Angle)/90)) % 4
	return s.depth(e.Cell()) == 1 && facing.Step() == s.out.Mul(-1) && s.doc.Library().Mount(e) == level.OnWall
}

// moveSegment moves the ends of a thin wall that touch the edge, or that it passes over.
func (s *stretch) moveSegment(segment *level.Segment) {
	dx, dy := float64(s.out.X), float64(s.out.Y)
	// innerFace is where the edge's cells begin.
	innerFace := float64(s.edge + min(0, s.out.X+s.out.Y))
	for _, end := range [...]*level.Point{&segment.From, &segment.To} {
		inside := innerFace - (end.X*dx + end.Y*dy)
		by := float64(s.by)
		if inside > 0 {
			by = math.Min(0, by+inside)
		}
		*end = level.Point{X: document.Tidy(end.X + by*dx), Y: document.Tidy(end.Y + by*dy)}
	}
}

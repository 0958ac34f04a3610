package space

import (
	"image"
	"iter"
	"slices"

	"raysmith/pkg/engine/internal/geom"
	"raysmith/pkg/level"
)

// Segment is a thin wall.
type Segment struct {
	From, To   geom.Vec
	Texture    level.TextureID
	SeeThrough bool
	// Bottom and Top are measured from the floor of the cell that each part of it is in.
	Bottom, Top geom.Fixed
}

// Segments returns the thin walls, in the level's order.
func (s *Space) Segments() []Segment { return s.segments }

// SegmentsAt returns the indices of the segments that touch a cell of the grid.
func (s *Space) SegmentsAt(x, y int) []int32 { return s.segmentsAt[s.index(image.Pt(x, y))] }

// readSegments indexes again only the segments that differ.
func (s *Space) readSegments(authored []level.Segment) {
	old := s.segments
	s.segments = make([]Segment, len(authored))
	for i, a := range authored {
		bottom, top := a.Span()
		s.segments[i] = Segment{geom.At(a.From), geom.At(a.To), a.Texture, a.SeeThrough, Eighths(bottom), Eighths(top)}
	}
	for i := range max(len(old), len(authored)) {
		if i < len(old) && i < len(authored) && old[i] == s.segments[i] {
			continue
		}
		if i < len(old) {
			s.indexSegment(old[i], func(list []int32) []int32 {
				return slices.DeleteFunc(list, func(n int32) bool { return int(n) == i })
			})
		}
		if i < len(authored) {
			s.indexSegment(s.segments[i], func(list []int32) []int32 {
				at, _ := slices.BinarySearch(list, int32(i))
				return slices.Insert(list, at, int32(i))
			})
		}
	}
}

// indexSegment edits the list of each cell that a segment touches.
func (s *Space) indexSegment(segment Segment, edit func([]int32) []int32) {
	for cell := range segment.cells(s.bounds) {
		i := s.index(cell)
		if list := edit(s.segmentsAt[i]); len(list) > 0 {
			s.segmentsAt[i] = list
			s.contents[i] |= HasSegments
		} else {
			delete(s.segmentsAt, i)
			s.contents[i] &^= HasSegments
		}
	}
	s.changes.add(image.Rectangle{Min: segment.From.Cell(), Max: segment.To.Cell()}.Canon().Inset(-2))
}

// cells yields the cells within bounds that s touches or nearly touches, so
// that one along a grid line is found from both sides.
func (s Segment) cells(bounds image.Rectangle) iter.Seq[image.Point] {
	const slack = geom.One / 256
	a, b := s.From, s.To
	if a.Y > b.Y {
		a, b = b, a
	}
	xAt := func(y, flat geom.Fixed) geom.Fixed {
		if a.Y == b.Y {
			return flat
		}
		return a.X + (b.X-a.X)*(max(a.Y, min(y, b.Y))-a.Y)/(b.Y-a.Y)
	}
	return func(yield func(image.Point) bool) {
		for y := max(0, geom.Floor(a.Y-slack)); y <= min(bounds.Max.Y-1, geom.Floor(b.Y+slack)); y++ {
			x0 := xAt(geom.Fixed(y)*geom.One-slack, a.X)
			x1 := xAt(geom.Fixed(y+1)*geom.One+slack, b.X)
			for x := max(0, geom.Floor(min(x0, x1)-slack)); x <= min(bounds.Max.X-1, geom.Floor(max(x0, x1)+slack)); x++ {
				if !yield(image.Pt(x, y)) {
					return
				}
			}
		}
	}
}

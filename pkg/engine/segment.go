package engine

import (
	"image"
	"iter"
	"slices"

	"raysmith/pkg/level"
)

// Segment is a thin wall.
type Segment struct {
	From, To   Vec
	Texture    level.TextureID
	SeeThrough bool
}

// Segments returns the thin walls, in the level's order.
func (t *terrain) Segments() []Segment { return t.segments }

// SegmentsAt returns the indices of the segments that touch a cell of the grid.
func (t *terrain) SegmentsAt(x, y int) []int32 { return t.segmentsAt[t.index(image.Pt(x, y))] }

// readSegments indexes again only the segments that differ.
func (t *terrain) readSegments(authored []level.Segment) {
	if t.segmentsAt == nil {
		t.segmentsAt = map[int][]int32{}
	}
	old := t.segments
	t.segments = make([]Segment, len(authored))
	for i, s := range authored {
		t.segments[i] = Segment{At(s.From), At(s.To), s.Texture, s.SeeThrough}
	}
	for i := range max(len(old), len(authored)) {
		if i < len(old) && i < len(authored) && old[i] == t.segments[i] {
			continue
		}
		if i < len(old) {
			t.indexSegment(old[i], func(list []int32) []int32 {
				return slices.DeleteFunc(list, func(n int32) bool { return int(n) == i })
			})
		}
		if i < len(authored) {
			t.indexSegment(t.segments[i], func(list []int32) []int32 {
				at, _ := slices.BinarySearch(list, int32(i))
				return slices.Insert(list, at, int32(i))
			})
		}
	}
}

func (t *terrain) indexSegment(s Segment, edit func([]int32) []int32) {
	for cell := range s.cells(t.bounds) {
		i := t.index(cell)
		t.contents[i] |= HasSegments
		if t.segmentsAt[i] = edit(t.segmentsAt[i]); len(t.segmentsAt[i]) == 0 {
			delete(t.segmentsAt, i)
			t.contents[i] &^= HasSegments
		}
	}
	t.noteChange(image.Rectangle{Min: s.From.Cell(), Max: s.To.Cell()}.Canon().Inset(-2))
}

// cells yields the cells within bounds that s touches or nearly touches, so
// that one along a grid line is found from both sides.
func (s Segment) cells(bounds image.Rectangle) iter.Seq[image.Point] {
	const slack = One / 256
	a, b := s.From, s.To
	if a.Y > b.Y {
		a, b = b, a
	}
	xAt := func(y Fixed, flat Fixed) Fixed {
		if a.Y == b.Y {
			return flat
		}
		return a.X + (b.X-a.X)*(max(a.Y, min(y, b.Y))-a.Y)/(b.Y-a.Y)
	}
	return func(yield func(image.Point) bool) {
		for y := max(0, (a.Y - slack).cell()); y <= min(bounds.Max.Y-1, (b.Y+slack).cell()); y++ {
			x0, x1 := xAt(Fixed(y)*One-slack, a.X), xAt(Fixed(y+1)*One+slack, b.X)
			for x := max(0, (min(x0, x1) - slack).cell()); x <= min(bounds.Max.X-1, (max(x0, x1)+slack).cell()); x++ {
				if !yield(image.Pt(x, y)) {
					return
				}
			}
		}
	}
}

// nearest returns the point of the line from a to b that is closest to p.
func nearest(a, b, p Vec) Vec {
	along := b.Sub(a)
	length, reached := along.dot(along), along.dot(p.Sub(a))
	switch {
	case reached <= 0:
		return a
	case reached >= length:
		return b
	}
	return a.Add(along.part(shareOf(reached, length)))
}

// crossing returns how far along the ray from origin it meets the line from a to b.
func crossing(origin, ray, a, b Vec) (share, bool) {
	along, offset := b.Sub(a), a.Sub(origin)
	den, onRay, onLine := ray.cross(along), offset.cross(along), offset.cross(ray)
	if den < 0 {
		den, onRay, onLine = -den, -onRay, -onLine
	}
	if den == 0 || onRay < 0 || onRay > den || onLine < 0 || onLine > den {
		return 0, false
	}
	return shareOf(onRay, den), true
}

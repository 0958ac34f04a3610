package document

import (
	"image"
	"math"
	"slices"

	"raysmith/pkg/level"
)

// Selection is a part of the level. Its slices are in rising order and are never changed in place.
type Selection struct {
	// Cells are selected on every layer.
	Cells Region
	// Entities holds handles, and Segments indices.
	Entities, Segments []int
	// covered is set while the selection floats.
	covered *covered
}

// Empty reports whether nothing is selected.
func (s Selection) Empty() bool { return s.Cells.Empty() && len(s.Entities)+len(s.Segments) == 0 }

// HasEntity reports whether the entity with a handle is selected.
func (s Selection) HasEntity(handle int) bool { return holds(s.Entities, handle) }

// HasSegment reports whether the thin wall with an index is selected.
func (s Selection) HasSegment(index int) bool { return holds(s.Segments, index) }

func holds(sorted []int, n int) bool {
	_, ok := slices.BinarySearch(sorted, n)
	return ok
}

// With returns what is in either selection.
func (s Selection) With(other Selection) Selection {
	both := func(a, b []int) []int { return slices.Compact(slices.Sorted(slices.Values(slices.Concat(a, b)))) }
	cells := RegionOf(s.Cells.bounds.Union(other.Cells.bounds),
		func(cell image.Point) bool { return s.Cells.Has(cell) || other.Cells.Has(cell) })
	return Selection{cells, both(s.Entities, other.Entities), both(s.Segments, other.Segments), s.covered}
}

// Without returns what is in s alone. Leaving cells out puts it down.
func (s Selection) Without(other Selection) Selection {
	if !other.Cells.Empty() {
		s = s.PutDown()
		all := s.Cells
		s.Cells = RegionOf(all.bounds, func(cell image.Point) bool { return all.Has(cell) && !other.Cells.Has(cell) })
	}
	s.Entities = slices.DeleteFunc(slices.Clone(s.Entities), other.HasEntity)
	s.Segments = slices.DeleteFunc(slices.Clone(s.Segments), other.HasSegment)
	return s
}

func (s Selection) same(other Selection) bool {
	return s.Cells.Same(other.Cells) && s.covered == other.covered &&
		slices.Equal(s.Entities, other.Entities) && slices.Equal(s.Segments, other.Segments)
}

// Selection returns what is selected. Undo and redo restore it along with the level.
func (d *Document) Selection() Selection { return d.selection }

// Select changes the selection, which is no transaction. It cancels an open Edit.
func (d *Document) Select(s Selection) {
	e := d.Begin("")
	e.Select(s)
	_ = e.Commit() // it changes nothing that has a limit
}

// Selected returns the selected entities, for reading until the next edit.
func (d *Document) Selected() []*level.Entity {
	var entities []*level.Entity
	for _, i := range d.indices(d.selection.Entities) {
		entities = append(entities, &d.level.Entities[i])
	}
	return entities
}

func (d *Document) indices(handles []int) []int {
	var found []int
	for _, handle := range handles {
		if i, ok := d.Index(handle); ok {
			found = append(found, i)
		}
	}
	return found
}

// Within returns the map's cells in a rectangle, the entities that stand in it
// and the thin walls that lie wholly in it.
func (d *Document) Within(cells image.Rectangle) Selection {
	s := Selection{Cells: Box(cells.Intersect(d.level.Bounds()))}
	for i := range d.level.Entities {
		if e := &d.level.Entities[i]; e.Cell().In(cells) {
			s.Entities = append(s.Entities, e.Handle)
		}
	}
	for i, segment := range d.level.Segments {
		if encloses(cells, segment.From) && encloses(cells, segment.To) {
			s.Segments = append(s.Segments, i)
		}
	}
	return s
}

// encloses counts all four edges in, since thin walls often lie on grid lines.
func encloses(r image.Rectangle, p level.Point) bool {
	return p.X >= float64(r.Min.X) && p.X <= float64(r.Max.X) && p.Y >= float64(r.Min.Y) && p.Y <= float64(r.Max.Y)
}

// Extent is the rectangle of cells that a selection covers.
func (d *Document) Extent(s Selection) image.Rectangle {
	extent := s.Cells.bounds
	for _, i := range d.indices(s.Entities) {
		extent = extent.Union(d.level.Entities[i].Cells())
	}
	if len(s.Segments) == 0 {
		return extent
	}
	if extent.Empty() {
		extent.Min = d.level.Segments[s.Segments[0]].From.Cell()
		extent.Max = extent.Min
	}
	for _, i := range s.Segments {
		for _, end := range [...]level.Point{d.level.Segments[i].From, d.level.Segments[i].To} {
			extent.Min = image.Pt(min(extent.Min.X, end.Cell().X), min(extent.Min.Y, end.Cell().Y))
			extent.Max = image.Pt(max(extent.Max.X, int(math.Ceil(end.X))), max(extent.Max.Y, int(math.Ceil(end.Y))))
		}
	}
	// A thin wall along a grid line covers no cell, so it counts as the edge of one.
	extent.Min = image.Pt(min(extent.Min.X, d.level.Walls.Width-1), min(extent.Min.Y, d.level.Walls.Height-1))
	extent.Max = image.Pt(max(extent.Max.X, extent.Min.X+1), max(extent.Max.Y, extent.Min.Y+1))
	return extent
}

// Erase removes a part of the level, and every link that led into it. What a floating selection has covered comes back.
func (e *Edit) Erase(s Selection) {
	gone := map[string]string{}
	for _, i := range e.doc.indices(s.Entities) {
		if id := e.doc.level.Entities[i].ID; id != "" {
			gone[id] = ""
		}
	}
	e.removeActionsOn(e.remove(s))
	if len(gone) > 0 {
		for id := range e.doc.ids() {
			delete(gone, id) // another entity had the same id
		}
		e.relinkAll(gone)
	}
}

// Remove is Erase for a cut. It leaves links, which work again when their targets are pasted.
// The rules that the removed entities start go with them, as they do into a clip.
func (e *Edit) Remove(s Selection) { e.remove(s) }

// remove returns the ids and groups that now mean nothing.
func (e *Edit) remove(s Selection) (lost map[string]bool) {
	s = e.doc.withSensors(s)
	var removed []level.Entity
	for _, i := range e.doc.indices(s.Entities) {
		removed = append(removed, e.doc.level.Entities[i])
	}
	e.takeUpCells(s)
	e.removeEntities(s.Entities)
	e.RemoveSegments(s.Segments...)
	lost = e.doc.lostNames(removed)
	e.removeRulesOf(lost)
	return lost
}

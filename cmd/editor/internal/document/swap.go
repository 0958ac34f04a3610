package document

import (
	"image"
	"slices"

	"raysmith/pkg/level"
)

// swap holds a part of a level as it is on the other side of an edit.
// Exchanging it with the level's part does the edit, and exchanging again undoes it.
type swap interface {
	exchange(l *level.Level, c *Change)
}

// writableGrid returns one of a level's grids, after making its cells where the level has done without them.
func writableGrid(l *level.Level, layer level.Layer) *level.Grid {
	g := l.Grid(layer)
	if g.Cells == nil {
		*g = level.NewGrid(l.Walls.Width, l.Walls.Height)
	}
	return g
}

// cellSwap takes eight bytes for each changed cell.
type cellSwap struct {
	layers [level.LayerCount][]heldCell
	bounds image.Rectangle
}

// count is how many changes it holds.
func (s *cellSwap) count() int {
	n := 0
	for _, held := range s.layers {
		n += len(held)
	}
	return n
}

type heldCell struct {
	index int32
	id    level.TextureID
}

func (s *cellSwap) exchange(l *level.Level, c *Change) {
	for layer, held := range s.layers {
		if len(held) == 0 {
			continue
		}
		// A cell that was set twice is held twice, so each exchange runs opposite to the one before.
		slices.Reverse(held)
		cells := writableGrid(l, level.Layer(layer)).Cells
		for i := range held {
			h := &held[i]
			cells[h.index], h.id = h.id, cells[h.index]
		}
	}
	c.Cells = c.Cells.Union(s.bounds)
}

type faceSwap struct {
	cell    image.Point
	faces   level.Faces
	present bool
}

func (s *faceSwap) exchange(l *level.Level, c *Change) {
	faces, present := l.Faces[s.cell]
	if l.Faces == nil {
		l.Faces = map[image.Point]level.Faces{}
	}
	if s.present {
		l.Faces[s.cell] = s.faces
	} else {
		delete(l.Faces, s.cell)
	}
	s.faces, s.present = faces, present
	c.Cells = c.Cells.Union(CellRect(s.cell))
}

// list finds a level's entities, its segments or its rules.
type list[T any] func(*level.Level) *[]T

func entityList(l *level.Level) *[]level.Entity   { return &l.Entities }
func segmentList(l *level.Level) *[]level.Segment { return &l.Segments }

// itemSwap replaces one item of a list.
type itemSwap[T any] struct {
	list  list[T]
	index int
	item  T
}

func (s *itemSwap[T]) exchange(l *level.Level, c *Change) {
	items := *s.list(l)
	items[s.index], s.item = s.item, items[s.index]
	c.Objects = true
}

// spliceSwap inserts the items that it holds, or takes them out where it holds
// none. Their places, in rising order, are those in the longer list.
type spliceSwap[T any] struct {
	list   list[T]
	places []int
	held   []T
}

func (s *spliceSwap[T]) exchange(l *level.Level, c *Change) {
	items := s.list(l)
	if s.held == nil {
		*items = s.takeOut(*items)
	} else {
		*items = s.putIn(*items)
	}
	c.Objects = true
}

func (s *spliceSwap[T]) takeOut(items []T) []T {
	s.held = make([]T, len(s.places))
	end := len(items)
	for n, place := range s.places {
		next := end
		if n+1 < len(s.places) {
			next = s.places[n+1]
		}
		s.held[n] = items[place]
		copy(items[place-n:], items[place+1:next])
	}
	return items[:end-len(s.places)]
}

func (s *spliceSwap[T]) putIn(items []T) []T {
	items = append(items, s.held...)
	next := len(items)
	for n, place := range slices.Backward(s.places) {
		copy(items[place+1:next], items[place-n:])
		items[place] = s.held[n]
		next = place
	}
	s.held = nil
	return items
}

// settingsSwap holds everything but the grids, faces, segments, entities and rules.
type settingsSwap struct {
	held level.Level
	// library is set where the textures differ.
	library bool
}

func (s *settingsSwap) exchange(l *level.Level, c *Change) {
	now := *l
	*l = s.held
	l.ShareGrids(&now)
	l.Faces, l.Segments, l.Entities = now.Faces, now.Segments, now.Entities
	l.Rules = now.Rules
	s.held = settingsOf(&now)
	c.Settings = true
	c.Library = c.Library || s.library
}

// settingsOf returns a level of one open cell that has l's settings.
func settingsOf(l *level.Level) level.Level {
	s := *l.WithoutGrids()
	s.Faces, s.Segments, s.Entities = nil, nil, nil
	s.Rules = nil
	return s
}

// levelSwap holds a whole level, for the edits that touch all of it.
type levelSwap struct{ held level.Level }

func (s *levelSwap) exchange(l *level.Level, c *Change) {
	*l, s.held = s.held, *l
	c.Whole = true
}

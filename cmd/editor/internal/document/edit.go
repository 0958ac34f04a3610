package document

import (
	"bytes"
	"image"
	"reflect"
	"slices"
	"strings"

	"raysmith/pkg/level"
)

// Edit is an open transaction. What it does is in the level at once, so a drag
// previews the very data that it will leave. It ends with Commit or Cancel, or
// is cancelled by the next Begin, undo or save; after that it changes nothing.
type Edit struct {
	doc     *Document
	step    *step
	unshown Change
	err     error
	// notes become the Note of the commit.
	notes []string
	// version is one that the level is known to have needed before the transaction.
	version int
}

// Begin opens a transaction, with the name that the history will show.
func (d *Document) Begin(name string) *Edit {
	d.open.Cancel()
	d.open = &Edit{doc: d, step: &step{name: name, selection: d.selection}, version: d.knownVersion()}
	return d.open
}

// Do makes a transaction of what f does.
func (d *Document) Do(name string, f func(*Edit)) error {
	e := d.Begin(name)
	f(e)
	return e.Commit()
}

// Editing reports whether a transaction is open.
func (d *Document) Editing() bool { return d.open != nil }

// Open reports whether e can still change the level. A nil Edit is not open.
func (e *Edit) Open() bool { return e != nil && e.doc.open == e }

// Document returns the document that is being edited.
func (e *Edit) Document() *Document { return e.doc }

// Library is the document's library with all that the transaction has done so far. It reads no files.
func (e *Edit) Library() *level.Library { return level.NewLibrary(e.doc.level, e.doc.Game(), nil) }

// Err returns why the transaction has been refused, or nil.
func (e *Edit) Err() error { return e.err }

// Show tells the document's listeners what has been done so far.
func (e *Edit) Show() {
	if e.Open() {
		c := e.unshown
		e.unshown = Change{}
		e.doc.publish(c)
	}
}

// Restart takes back what has been done so far, and leaves the transaction open.
func (e *Edit) Restart() {
	if e.Open() {
		e.step.undo(e.doc.level, &e.unshown)
		e.step.swaps = nil
		e.err = nil
		e.notes = nil
		e.Select(e.step.selection)
	}
}

// Cancel takes back everything and ends the transaction.
func (e *Edit) Cancel() {
	if e.Open() {
		e.Restart()
		e.doc.open = nil
		e.doc.publish(e.unshown)
	}
}

// Refuse makes Commit cancel the transaction and return err. A nil err does nothing.
func (e *Edit) Refuse(err error) {
	if e != nil && e.err == nil {
		e.err = err
	}
}

// Commit ends the transaction and, if it changed anything, puts it in the
// history. One that passes a limit is cancelled, and the error says which.
func (e *Edit) Commit() error {
	if !e.Open() {
		return nil
	}
	changed := len(e.step.swaps) > 0
	if changed {
		e.moveSensors()
		e.putDownIfOutdated()
		e.upgrade()
		e.Refuse(e.doc.checkStep(e.step))
	}
	if err := e.err; err != nil {
		e.Cancel()
		return err
	}
	if changed {
		e.doc.push(e.step)
		e.unshown.Settled = true
		e.unshown.Note = strings.Join(e.notes, " ")
	}
	e.doc.open = nil
	e.doc.publish(e.unshown)
	return nil
}

func (e *Edit) apply(s swap) {
	if e.Open() {
		s.exchange(e.doc.level, &e.unshown)
		e.step.swaps = append(e.step.swaps, s)
	}
}

// Select changes the selection as a part of the transaction.
func (e *Edit) Select(s Selection) {
	if e.Open() && !e.doc.selection.same(s) {
		e.doc.selection = s
		e.unshown.Selection = true
	}
}

// SetCell gives a cell of one layer a value, as a level.Grid holds it, and does nothing outside the map.
// A wall that is set loses the textures of its single faces.
func (e *Edit) SetCell(layer level.Layer, cell image.Point, id level.TextureID) {
	l := e.doc.level
	if !e.Open() || !cell.In(l.Bounds()) {
		return
	}
	if layer == level.WallLayer && len(l.Faces) > 0 {
		e.SetFaces(cell, level.Faces{})
	}
	e.setID(layer, cell, id)
}

func (e *Edit) setID(layer level.Layer, cell image.Point, id level.TextureID) {
	l := e.doc.level
	grid := l.Grid(layer)
	old := grid.At(cell.X, cell.Y)
	if old == id || !e.Open() {
		return
	}
	var s *cellSwap
	if n := len(e.step.swaps); n > 0 {
		s, _ = e.step.swaps[n-1].(*cellSwap)
	}
	if s == nil {
		s = new(cellSwap)
		e.step.swaps = append(e.step.swaps, s)
	}
	if grid.Cells == nil {
		grid = writableGrid(l, layer)
	}
	grid.Set(cell.X, cell.Y, id)
	s.layers[layer] = append(s.layers[layer], heldCell{int32(cell.Y*l.Walls.Width + cell.X), old})
	s.bounds = s.bounds.Union(CellRect(cell))
	e.unshown.Cells = e.unshown.Cells.Union(CellRect(cell))
}

// SetFaces replaces the textures of a cell's single faces.
func (e *Edit) SetFaces(cell image.Point, faces level.Faces) {
	l := e.doc.level
	old, had := l.Faces[cell]
	has := faces.IDs != [4]level.TextureID{} || len(faces.Unknown) > 0
	if cell.In(l.Bounds()) && (had != has || has && !reflect.DeepEqual(old, faces)) {
		e.apply(&faceSwap{cell, faces, has})
	}
}

// SetFace gives one side of a wall a texture. The wall's own id, or 0, takes it away.
func (e *Edit) SetFace(cell image.Point, side level.Side, id level.TextureID) {
	faces := e.doc.level.Faces[cell]
	faces.IDs[side] = id
	if id == e.doc.level.Walls.At(cell.X, cell.Y) {
		faces.IDs[side] = 0
	}
	e.SetFaces(cell, faces)
}

// AddEntity appends an entity, and returns the handle that it gets.
func (e *Edit) AddEntity(entity level.Entity) int {
	e.doc.lastHandle++
	entity.Handle = e.doc.lastHandle
	e.apply(&spliceSwap[level.Entity]{entityList, []int{len(e.doc.level.Entities)}, []level.Entity{entity}})
	return entity.Handle
}

// ChangeEntity lets f change a copy of an entity, and puts that in its place.
// f must replace the entity's slices and maps, not change them.
func (e *Edit) ChangeEntity(handle int, f func(*level.Entity)) {
	i, ok := e.doc.Index(handle)
	if !ok {
		return
	}
	old := &e.doc.level.Entities[i]
	s := &itemSwap[level.Entity]{entityList, i, *old}
	f(&s.item)
	s.item.Handle = handle
	if !reflect.DeepEqual(old, &s.item) {
		e.apply(s)
	}
}

// removeEntities leaves links to them as they are.
func (e *Edit) removeEntities(handles []int) {
	places := e.doc.indices(handles)
	if len(places) > 0 {
		e.apply(&spliceSwap[level.Entity]{list: entityList, places: places})
		e.Select(e.doc.selection.Without(Selection{Entities: handles}))
	}
}

// AddSegment appends a thin wall, and returns its index.
func (e *Edit) AddSegment(s level.Segment) int {
	index := len(e.doc.level.Segments)
	e.apply(&spliceSwap[level.Segment]{segmentList, []int{index}, []level.Segment{s}})
	return index
}

// ChangeSegment is ChangeEntity for the thin wall with an index.
func (e *Edit) ChangeSegment(index int, f func(*level.Segment)) {
	if index >= len(e.doc.level.Segments) {
		return
	}
	old := &e.doc.level.Segments[index]
	s := &itemSwap[level.Segment]{segmentList, index, *old}
	f(&s.item)
	if !reflect.DeepEqual(old, &s.item) {
		e.apply(s)
	}
}

// SetSpan gives a thin wall its lower and upper edge, within what a file can hold. The top stays above the bottom.
func SetSpan(s *level.Segment, bottom, top int) {
	s.Bottom = max(0, min(bottom, level.MaxHeight-1))
	s.Top = max(s.Bottom+1, min(top, level.MaxHeight))
	if s.Top == level.CellHeight {
		s.Top = 0 // which means the same, and needs no later version of the format
	}
}

// RemoveSegments takes out the thin walls with the given indices, which must be in rising order.
func (e *Edit) RemoveSegments(indices ...int) {
	if len(indices) == 0 {
		return
	}
	e.apply(&spliceSwap[level.Segment]{list: segmentList, places: slices.Clone(indices)})
	s := e.doc.selection
	s.Segments = nil
	for _, i := range e.doc.selection.Segments {
		if before, gone := slices.BinarySearch(indices, i); !gone {
			s.Segments = append(s.Segments, i-before)
		}
	}
	e.Select(s)
}

// ChangeSettings lets f change the level's own keys, such as its name, sky
// and textures, in a copy that has no cells or objects. f must replace slices
// and maps, not change them. What a file could not hold is refused.
func (e *Edit) ChangeSettings(f func(*level.Level)) {
	old := settingsOf(e.doc.level)
	s := &settingsSwap{held: old}
	f(&s.held)
	saved := s.held.Encode()
	if bytes.Equal(saved, old.Encode()) {
		return
	}
	if _, err := level.Decode(bytes.NewReader(saved), "settings"); err != nil {
		e.Refuse(causeOf(err))
		return
	}
	s.library = !reflect.DeepEqual(old.Textures, s.held.Textures) || !reflect.DeepEqual(old.Types, s.held.Types)
	e.apply(s)
}

// Replace puts a copy of another level in this one's place.
func (e *Edit) Replace(l *level.Level) {
	l = l.Clone()
	e.doc.giveHandles(l)
	e.replace(l)
}

// replace puts another level in this one's place. Its entities must have handles.
func (e *Edit) replace(l *level.Level) {
	e.apply(&levelSwap{*l})
	e.Select(Selection{})
}

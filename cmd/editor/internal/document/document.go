// Package document is one level in memory. Every change to it is a named
// transaction, an Edit, which holds only what it changed; undo, the unsaved mark
// and the views follow from that. It has the selection and the clipboard too.
// It knows nothing of the disk: package project is its Home there.
//
// A Document belongs to one goroutine. Snapshot makes a copy for others.
package document

import (
	"image"
	"slices"

	"raysmith/pkg/engine"
	"raysmith/pkg/level"
)

// Document is an open level with its history and its selection.
type Document struct {
	level   *level.Level
	library *level.Library
	home    Home
	world   *engine.World

	selection  Selection
	lastHandle int
	revision   int
	sizeBound  sizeBound

	history
	open      *Edit
	pending   func(*Edit)
	listeners []*func(Change)
}

// Change says what has become different since listeners were last told.
type Change struct {
	// Cells covers the changed cells of every grid, and the changed faces.
	Cells image.Rectangle
	// Objects are entities, segments and rules. Settings are the level's own keys.
	Objects, Settings bool
	// Library is set where Document.Library returns a new one.
	Library bool
	// Game is set, with Library, where the game or its files may differ.
	Game bool
	// Whole is set where anything may differ, even the size. Document.World returns a new one.
	Whole     bool
	Selection bool
	// Settled is set where the history or the file changed: by a commit, undo, redo or save.
	Settled bool
	// Note tells the user what a commit has done besides what was asked for. And drops it.
	Note string
}

// Everything is the change that taking up another document amounts to.
func Everything() Change {
	return Change{Whole: true, Objects: true, Settings: true, Library: true, Game: true, Selection: true, Settled: true}
}

// Edited reports whether the level or its game is different.
func (c Change) Edited() bool {
	return !c.Cells.Empty() || c.Objects || c.Settings || c.Game || c.Whole
}

// And returns what two changes amount to.
func (c Change) And(o Change) Change {
	return Change{Cells: c.Cells.Union(o.Cells), Objects: c.Objects || o.Objects, Settings: c.Settings || o.Settings,
		Game: c.Game || o.Game, Library: c.Library || o.Library, Whole: c.Whole || o.Whole, Selection: c.Selection || o.Selection, Settled: c.Settled || o.Settled}
}

// New returns a document that takes l for its own. With a nil home it is a game by itself, without files.
func New(l *level.Level, home Home) *Document {
	if home == nil {
		home = &memoryHome{game: new(level.Game)}
	}
	d := &Document{level: l, home: home}
	d.giveHandles(l)
	d.publish(Change{Whole: true})
	return d
}

// giveHandles numbers entities upward. Edits only append and remove, so handles stay in the entities' order.
func (d *Document) giveHandles(l *level.Level) {
	for i := range l.Entities {
		d.lastHandle++
		l.Entities[i].Handle = d.lastHandle
	}
}

// Level returns the level as it is now, with any open Edit in it. It is for reading only.
func (d *Document) Level() *level.Level { return d.level }

// Library returns the meaning of the level's names.
func (d *Document) Library() *level.Library { return d.library }

// World returns the level as a world that stands still and follows every edit.
func (d *Document) World() *engine.World { return d.world }

// Revision is a number that grows whenever the level is different.
func (d *Document) Revision() int { return d.revision }

// Listen has f called after each change. It must not edit the document.
// The function that it returns ends the calls.
func (d *Document) Listen(f func(Change)) (stop func()) {
	d.listeners = append(d.listeners, &f)
	return func() {
		d.listeners = slices.DeleteFunc(d.listeners, func(other *func(Change)) bool { return other == &f })
	}
}

// Index returns the place among the level's entities of the one with a handle.
func (d *Document) Index(handle int) (int, bool) {
	entities := d.level.Entities
	low, high := 0, len(entities)
	for low < high { // slices.BinarySearchFunc would copy each entity that it looks at
		if mid := (low + high) / 2; entities[mid].Handle < handle {
			low = mid + 1
		} else {
			high = mid
		}
	}
	return low, low < len(entities) && entities[low].Handle == handle
}

// Snapshot returns a copy of the level without what an open Edit has done.
func (d *Document) Snapshot() *level.Level {
	if d.open != nil {
		var unseen Change
		d.open.step.undo(d.level, &unseen)
		defer d.open.step.redo(d.level, &unseen)
	}
	return d.level.Clone()
}

// publish brings the library and the world in step with the level, and tells the listeners.
func (d *Document) publish(c Change) {
	if c == (Change{}) {
		return
	}
	if c.Whole {
		c.Cells, c.Objects, c.Settings, c.Library, c.Selection = d.level.Bounds(), true, true, true, true
	}
	if c.Library {
		d.library = level.NewLibrary(d.level, d.Game(), d.home.Files())
	}
	if c.Whole {
		d.world = engine.New(d.level, d.library, engine.Options{Everything: true, ShowHidden: true})
	} else {
		d.world.CellsEdited(c.Cells)
		if c.Objects || c.Library {
			d.world.ObjectsEdited(d.library)
		}
	}
	if c.Edited() {
		d.revision++
	}
	for _, f := range slices.Clone(d.listeners) {
		(*f)(c)
	}
}

// NewRoom returns a level that is one walled room, with a start in it.
func NewRoom(width, height int) (*level.Level, error) {
	const smallest = 3
	if err := checkSize(width, height, smallest); err != nil {
		return nil, err
	}
	l := level.New(width, height)
	l.Textures = map[level.TextureID]level.Texture{1: {Image: "stone"}}
	inside := l.Bounds().Inset(1)
	for cell := range cellsIn(l.Bounds()) {
		if !cell.In(inside) {
			l.Walls.Set(cell.X, cell.Y, 1)
		}
	}
	start := level.Center(image.Pt(width/2, height/2))
	l.Entities = []level.Entity{{Kind: level.Player, X: start.X, Y: start.Y}}
	return l, nil
}

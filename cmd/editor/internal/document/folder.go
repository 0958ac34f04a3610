package document

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"raysmith/cmd/internal/media"
	"raysmith/pkg/level"
)

// Folder is the levels of one game: those that are open, and the files of the rest.
type Folder struct {
	// Open is never empty. Its documents have one game in common.
	Open []*Document
}

// OpenBeside is Open for another level of the same game, whose unsaved changes to that the two then have in common.
func (d *Document) OpenBeside(name string) (*Document, error) {
	return openIn(filepath.Join(d.dir, name), d.shared)
}

// Beside reports whether two documents are levels of one game.
func (d *Document) Beside(other *Document) bool { return d.shared == other.shared }

func (f Folder) dir() string { return f.Open[0].dir }

func (f Folder) document(name string) *Document {
	if i := slices.IndexFunc(f.Open, func(d *Document) bool { return d.Title() == name }); i >= 0 {
		return f.Open[i]
	}
	return nil
}

// Names lists the levels' file names in order. An untitled level is there by its Title.
func (f Folder) Names() []string {
	var names []string
	for _, d := range f.Open {
		names = append(names, d.Title())
	}
	entries, _ := os.ReadDir(f.dir()) // a folder that can't be listed leaves those that are open
	for _, entry := range entries {
		if name := entry.Name(); !entry.IsDir() && hasExtension(name, []string{".json"}) && name != level.GameFile {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// Level returns a level as it is now, saved or not, for reading until the next edit.
func (f Folder) Level(name string) (*level.Level, error) {
	if d := f.document(name); d != nil {
		return d.level, nil
	}
	return level.Load(level.Folder(f.dir()), name)
}

// Outline is how a level joins the others.
type Outline struct {
	File, Name string
	Exits      []level.Entity
	// Markers holds the ids at which an exit can arrive.
	Markers []string
	// Err says why the file can't be read.
	Err error

	size     int64
	modified time.Time
}

// Outlines remembers the outlines of files until they change.
type Outlines map[string]Outline

// Of returns a level's outline.
func (known Outlines) Of(f Folder, name string) Outline {
	name = media.Clean(name)
	o, path := Outline{File: name}, filepath.Join(f.dir(), name)
	if info, err := os.Stat(path); err == nil && f.document(name) == nil {
		if old, ok := known[path]; ok && old.size == info.Size() && old.modified.Equal(info.ModTime()) {
			return old
		}
		o.size, o.modified = info.Size(), info.ModTime()
		defer func() { known[path] = o }()
	}
	l, err := f.Level(name)
	if o.Err = err; err != nil {
		return o
	}
	o.Name = l.Name
	for i := range l.Entities {
		switch e := &l.Entities[i]; {
		case e.Kind == level.Exit:
			o.Exits = append(o.Exits, *e)
		case e.Kind == level.Marker && e.ID != "":
			o.Markers = append(o.Markers, e.ID)
		}
	}
	return o
}

// InOrder returns the outlines of a folder's levels: as exits lead to them from the game's first, and then the rest by name.
func (known Outlines) InOrder(f Folder) (outlines []Outline) {
	names := f.Names()
	var visit func(name string)
	visit = func(name string) {
		i := slices.IndexFunc(names, func(other string) bool { return media.Clean(other) == media.Clean(name) })
		if i < 0 {
			return
		}
		o := known.Of(f, name)
		names, outlines = slices.Delete(names, i, i+1), append(outlines, o)
		for _, exit := range o.Exits {
			visit(exit.To)
		}
	}
	for visit(f.Open[0].Game().First); len(names) > 0; {
		visit(names[0])
	}
	return outlines
}

// freeFile returns the file name that was typed, with its extension, or says why a new level can't have it.
func (f Folder) freeFile(typed string) (string, error) {
	name := strings.TrimSpace(typed)
	if !hasExtension(name, []string{".json"}) {
		name += ".json"
	}
	switch _, err := os.Lstat(filepath.Join(f.dir(), name)); {
	case strings.HasPrefix(name, ".") || strings.ContainsAny(name, `/\:*?"<>|`):
		return "", errors.New(`a level needs a file name, without any of / \ : * ? " < > |`)
	case strings.EqualFold(name, level.GameFile):
		return "", errGameFile
	case err == nil || f.document(name) != nil:
		return "", fmt.Errorf("there is a file named %s already", name)
	case !errors.Is(err, fs.ErrNotExist):
		return "", err
	}
	return name, nil
}

// Rename gives a level's file another name, and repairs the game's first level and
// the exits that lead there. It is no step that can be undone: the files change
// at once, and so do the open levels with all their history. Unsaved changes stay unsaved.
func (f Folder) Rename(old, typed string) error {
	name, err := f.freeFile(typed)
	if err != nil {
		return err
	}
	if err := os.Rename(filepath.Join(f.dir(), old), filepath.Join(f.dir(), name)); err != nil {
		return err
	}
	if d := f.document(old); d != nil {
		d.path = filepath.Join(f.dir(), name)
	}
	r := renaming{old, name}
	errs := []error{f.repairGame(r)}
	for _, other := range f.Names() {
		errs = append(errs, f.repairFile(other, r))
	}
	for _, d := range f.Open {
		r.document(d)
	}
	if err := errors.Join(errs...); err != nil {
		return Warning{fmt.Errorf("renamed, but not all that leads to it could be repaired: %w", err)}
	}
	return nil
}

type renaming struct{ old, name string }

func (r renaming) entities(entities []level.Entity) (changed bool) {
	for i := range entities {
		changed = r.entity(&entities[i]) || changed
	}
	return changed
}

func (r renaming) entity(e *level.Entity) bool {
	leads := media.Clean(e.To) == r.old
	if leads {
		e.To = r.name
	}
	return leads
}

func (r renaming) game(g *level.Game) *level.Game {
	c := *g
	if media.Clean(c.First) == r.old {
		c.First = r.name
	}
	return &c
}

func (r renaming) document(d *Document) {
	d.open.Cancel()
	r.entities(d.level.Entities)
	for _, step := range d.steps {
		for _, s := range step.swaps {
			switch s := s.(type) {
			case *itemSwap[level.Entity]:
				r.entity(&s.item)
			case *spliceSwap[level.Entity]:
				r.entities(s.held)
			case *levelSwap:
				r.entities(s.held.Entities)
			case *gameSwap:
				s.from, s.to = r.game(s.from), r.game(s.to)
			}
		}
	}
	d.publish(Change{Objects: true, Game: true, Library: true, Settled: true})
}

func (f Folder) repairGame(r renaming) (err error) {
	s := f.Open[0].shared
	if s.read(f.dir()) == nil && media.Clean(s.stored.First) == r.old {
		if err = replaceFile(filepath.Join(f.dir(), level.GameFile), r.game(s.stored).Encode()); succeeded(err) {
			s.stored = r.game(s.stored)
		}
	}
	s.set(r.game(s.now))
	return err
}

// repairFile passes over a file that is no level.
func (f Folder) repairFile(name string, r renaming) error {
	path := filepath.Join(f.dir(), name)
	before, err := readFile(path)
	if err != nil {
		return nil
	}
	l, err := level.Decode(bytes.NewReader(before), name)
	if err != nil || !r.entities(l.Entities) {
		return nil
	}
	data := l.Encode()
	err = replaceFile(path, data)
	if d := f.document(name); d != nil && succeeded(err) && d.sum == checksum(before) {
		d.sum = checksum(data)
	}
	return err
}

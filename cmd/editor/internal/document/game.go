package document

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path/filepath"
	"reflect"
	"strings"

	"raysmith/pkg/level"
)

// sharedGame is the game.json of a folder, which all the levels that are open
// from there have in common. A Game in it is replaced, and never changed in place.
type sharedGame struct {
	// now is with the unsaved changes, and stored as the file had it when that was last read or written.
	now, stored *level.Game
	unsaved     bool
	// unreadable says why the file could not be understood the last time.
	unreadable error
}

func newSharedGame() *sharedGame { return &sharedGame{now: new(level.Game), stored: new(level.Game)} }

func sameGame(a, b *level.Game) bool { return bytes.Equal(a.Encode(), b.Encode()) }

func (s *sharedGame) set(g *level.Game) { s.now, s.unsaved = g, !sameGame(g, s.stored) }

// read takes in the file as it is now. Unsaved changes stay on top of it, and without a file the whole game counts as such.
func (s *sharedGame) read(dir string) error {
	g, err := level.LoadGame(level.Folder(dir))
	if s.unreadable = err; err != nil {
		return Warning{fmt.Errorf("the level is shown without what its game shares: %w", err)}
	}
	mine := s.now
	if hasGameFile(dir) {
		mine = rebased(g, s.stored, s.now)
	}
	s.stored = g
	s.set(mine)
	return nil
}

// write saves the unsaved changes along with any that another program has made. A file that can't be read is left as the backup.
func (s *sharedGame) write(dir string) error {
	if !s.unsaved {
		return nil
	}
	_ = s.read(dir) // it is replaced all the same
	err := replaceFile(filepath.Join(dir, level.GameFile), s.now.Encode())
	if succeeded(err) {
		s.stored, s.unsaved, s.unreadable = s.now, false, nil
	}
	return err
}

// rebased returns g with those changes made to it that lead from one game to
// another. So an edit can be undone after others, in other levels or programs, have changed the rest.
func rebased(g, from, to *level.Game) *level.Game {
	r := *g
	carry(&r.Title, from.Title, to.Title)
	carry(&r.First, from.First, to.First)
	carry(&r.Opening, from.Opening, to.Opening)
	carry(&r.Ending, from.Ending, to.Ending)
	carry(&r.Credits, from.Credits, to.Credits)
	carry(&r.Start.Health, from.Start.Health, to.Start.Health)
	carry(&r.Start.Weapons, from.Start.Weapons, to.Start.Weapons)
	carryEach(&r.Start.Ammo, from.Start.Ammo, to.Start.Ammo)
	carryEach(&r.Textures, from.Textures, to.Textures)
	carryEach(&r.Types.Props, from.Types.Props, to.Types.Props)
	carryEach(&r.Types.Pickups, from.Types.Pickups, to.Types.Pickups)
	carryEach(&r.Types.NPCs, from.Types.NPCs, to.Types.NPCs)
	carryEach(&r.Types.Weapons, from.Types.Weapons, to.Types.Weapons)
	carryEach(&r.Sprites, from.Sprites, to.Sprites)
	carryEach(&r.Kinds, from.Kinds, to.Kinds)
	carryEach(&r.Pictures, from.Pictures, to.Pictures)
	carryEach(&r.Sounds, from.Sounds, to.Sounds)
	carryEach(&r.Tunes, from.Tunes, to.Tunes)
	carry(&r.Unknown, from.Unknown, to.Unknown)
	carry(&r.Start.Unknown, from.Start.Unknown, to.Start.Unknown)
	carry(&r.Types.Unknown, from.Types.Unknown, to.Types.Unknown)
	return &r
}

func carry[T any](into *T, from, to T) {
	if !reflect.DeepEqual(from, to) {
		*into = to
	}
}

func carryEach[T any](into *map[string]T, from, to map[string]T) {
	for name := range from {
		if _, stays := to[name]; !stays {
			*into = Without(*into, name)
		}
	}
	for name, v := range to {
		if old, had := from[name]; !had || !reflect.DeepEqual(old, v) {
			*into = With(*into, name, v)
		}
	}
}

// With returns a copy of a map that has one entry set, for the edits that must not change a map in place.
func With[K comparable, T any](m map[K]T, key K, v T) map[K]T {
	c := map[K]T{}
	maps.Copy(c, m)
	c[key] = v
	return c
}

// Without returns a copy of a map that lacks one entry.
func Without[K comparable, T any](m map[K]T, key K) map[K]T {
	c := maps.Clone(m)
	delete(c, key)
	return c
}

// gameSwap holds the game on both sides of an edit, for their difference.
type gameSwap struct {
	doc      *Document
	from, to *level.Game
}

func (s *gameSwap) exchange(_ *level.Level, c *Change) {
	s.doc.shared.set(rebased(s.doc.Game(), s.from, s.to))
	s.from, s.to = s.to, s.from
	c.Game, c.Library = true, true
}

// Game returns what the folder's levels share, as it is now. It never changes, so any goroutine may keep it.
func (d *Document) Game() *level.Game { return d.shared.now }

// ChangeGame lets f change a copy of the game. f must replace slices and maps, not
// change them. What a file could not hold is refused.
func (e *Edit) ChangeGame(f func(*level.Game)) {
	if err := e.doc.shared.unreadable; err != nil {
		e.Refuse(fmt.Errorf("repair the game's file first: %w", err))
		return
	}
	changed := *e.doc.Game()
	f(&changed)
	// As it is read back, it can be compared with what the file will hold.
	g, err := level.DecodeGame(bytes.NewReader(changed.Encode()), level.GameFile)
	if e.Refuse(causeOf(err)); err == nil && !sameGame(g, e.doc.Game()) {
		e.apply(&gameSwap{e.doc, e.doc.Game(), g})
	}
}

// causeOf drops the line, the column and the keys that lead to a fault, which are not those of any file.
func causeOf(err error) error {
	if fault, ok := errors.AsType[*level.FormatError](err); ok {
		_, cause, _ := strings.Cut(fault.Cause, ": ")
		return errors.New(cmp.Or(cause, fault.Cause))
	}
	return err
}

// ReloadGame reads the game.json beside the level again.
func (d *Document) ReloadGame() error {
	if d.path == "" {
		return nil
	}
	err := d.shared.read(d.dir)
	if !sameGame(d.library.Game(), d.Game()) {
		d.Refresh()
	}
	return err
}

// Refresh takes in what has changed around the level: its pictures on disk, and its game from another level.
func (d *Document) Refresh() { d.publish(Change{Game: true, Library: true}) }

// Modified reports whether the level or its game has unsaved changes.
func (d *Document) Modified() bool { return d.LevelModified() || d.shared.unsaved }

func hasGameFile(dir string) bool {
	_, err := fs.Stat(level.Folder(dir), level.GameFile)
	return err == nil
}

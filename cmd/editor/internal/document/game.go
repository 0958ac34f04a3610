package document

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"raysmith/pkg/level"
)

// SameGame reports whether two games would be saved alike.
func SameGame(a, b *level.Game) bool { return bytes.Equal(a.Encode(), b.Encode()) }

// Rebase returns g with those changes made to it that lead from one game to
// another. So an edit can be undone after others, in other levels or programs, have changed the rest.
func Rebase(g, from, to *level.Game) *level.Game {
	r := *g
	rebaseValue(&r.Title, from.Title, to.Title)
	rebaseValue(&r.First, from.First, to.First)
	rebaseValue(&r.Opening, from.Opening, to.Opening)
	rebaseValue(&r.Ending, from.Ending, to.Ending)
	rebaseValue(&r.Credits, from.Credits, to.Credits)
	rebaseValue(&r.Jump, from.Jump, to.Jump)
	rebaseValue(&r.Without, from.Without, to.Without)
	rebaseValue(&r.Font, from.Font, to.Font)
	rebaseEntries(&r.Words, from.Words, to.Words)
	rebaseValue(&r.Start.Health, from.Start.Health, to.Start.Health)
	rebaseValue(&r.Start.Weapons, from.Start.Weapons, to.Start.Weapons)
	rebaseValue(&r.Start.Unarmed, from.Start.Unarmed, to.Start.Unarmed)
	rebaseValue(&r.Start.Torch, from.Start.Torch, to.Start.Torch)
	rebaseEntries(&r.Start.Ammo, from.Start.Ammo, to.Start.Ammo)
	rebaseEntries(&r.Counters, from.Counters, to.Counters)
	rebaseEntries(&r.Textures, from.Textures, to.Textures)
	rebaseEntries(&r.Types.Props, from.Types.Props, to.Types.Props)
	rebaseEntries(&r.Types.Pickups, from.Types.Pickups, to.Types.Pickups)
	rebaseEntries(&r.Types.NPCs, from.Types.NPCs, to.Types.NPCs)
	rebaseEntries(&r.Types.Weapons, from.Types.Weapons, to.Types.Weapons)
	rebaseEntries(&r.Sprites, from.Sprites, to.Sprites)
	rebaseEntries(&r.Kinds, from.Kinds, to.Kinds)
	rebaseEntries(&r.Pictures, from.Pictures, to.Pictures)
	rebaseEntries(&r.Sounds, from.Sounds, to.Sounds)
	rebaseEntries(&r.Tunes, from.Tunes, to.Tunes)
	rebaseValue(&r.Unknown, from.Unknown, to.Unknown)
	rebaseValue(&r.Start.Unknown, from.Start.Unknown, to.Start.Unknown)
	rebaseValue(&r.Types.Unknown, from.Types.Unknown, to.Types.Unknown)
	return &r
}

func rebaseValue[T any](into *T, from, to T) {
	if !reflect.DeepEqual(from, to) {
		*into = to
	}
}

func rebaseEntries[T any](into *map[string]T, from, to map[string]T) {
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

// gameSwap holds the game on both sides of an edit, for their difference.
type gameSwap struct {
	doc      *Document
	from, to *level.Game
}

func (s *gameSwap) exchange(_ *level.Level, c *Change) {
	s.doc.home.SetGame(Rebase(s.doc.Game(), s.from, s.to))
	s.from, s.to = s.to, s.from
	c.Game = true
	c.Library = true
}

// Game returns what the folder's levels share, as it is now. It never changes, so any goroutine may keep it.
func (d *Document) Game() *level.Game { return d.home.Game() }

// GameAt returns the game as it would be after GoTo. Where no step on the way changes it, that is Game itself.
func (d *Document) GameAt(done int) *level.Game {
	done = max(0, min(done, len(d.steps)))
	var swaps []swap
	for _, s := range d.steps[min(done, d.done):max(done, d.done)] {
		swaps = append(swaps, s.swaps...)
	}
	if done < d.done {
		slices.Reverse(swaps)
	}
	game := d.Game()
	for _, s := range swaps {
		if s, ok := s.(*gameSwap); ok {
			game = Rebase(game, s.from, s.to)
		}
	}
	return game
}

// ChangeGame lets f change a copy of the game. f must replace slices and maps, not
// change them. What a file could not hold is refused.
func (e *Edit) ChangeGame(f func(*level.Game)) {
	if err := e.doc.home.GameError(); err != nil {
		e.Refuse(fmt.Errorf("repair the game's file first: %w", err))
		return
	}
	changed := *e.doc.Game()
	f(&changed)
	upgraded, notes := changed.Upgraded()
	// As it is read back, it can be compared with what the file will hold.
	g, err := level.DecodeGame(bytes.NewReader(upgraded.Encode()), level.GameFile)
	e.Refuse(causeOf(err))
	if err == nil && !SameGame(g, e.doc.Game()) {
		e.apply(&gameSwap{e.doc, e.doc.Game(), g})
		e.notes = append(e.notes, notes...)
	}
}

// causeOf drops the line, the column and the keys that lead to a fault, which are not those of any file.
func causeOf(err error) error {
	if fault, ok := errors.AsType[*level.FormatError](err); ok {
		return withoutPlace(errors.New(fault.Cause))
	}
	return err
}

// withoutPlace drops the keys that lead to a fault. err may be nil.
func withoutPlace(err error) error {
	if err == nil {
		return nil
	}
	_, cause, _ := strings.Cut(err.Error(), ": ")
	return errors.New(cmp.Or(cause, err.Error()))
}

// Refresh takes in what has changed around the level: its pictures on disk, and its game from another level.
func (d *Document) Refresh() { d.publish(Change{Game: true, Library: true}) }

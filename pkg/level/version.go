package level

import (
	"fmt"
	"image"
	"maps"
	"slices"

	"raysmith/pkg/level/internal/codec"
)

// Version is the newest file format that this package reads. A file is written
// with the lowest version that holds what it uses.
const Version = 2

// since declares the version that a key came in, where that is not the first.
func since(version int, k codec.Key) codec.Key {
	k.Since = version
	return k
}

// document is a whole file: its version and then the given keys. The version is
// read first wherever it stands, since it says what the other keys mean.
func document(unknown *Unknown, keys ...codec.Key) codec.Value {
	var version int
	object := codec.Object(codec.Block, unknown, slices.Insert(keys, 0,
		required("version", codec.Whole(&version, 1, 1, Version), "The format's version."))...)
	v := object
	v.Read = func(r *codec.Reader) {
		var found float64
		at := r.Ahead("version", codec.Number(&found, 0, 0, maxCoordinate))
		if found > float64(Version) {
			r.Fail(at, fmt.Sprintf("format version %s is newer than this program, which reads version %d: update Raysmith",
				codec.FormatNumber(found), Version))
		}
		r.Version = max(int(found), 1)
		object.Read(r)
	}
	v.Write = func(w *codec.Writer) {
		version = neededVersion(object)
		renameKeys(object, version)
		object.Write(w)
	}
	return v
}

// neededVersion is the lowest version that holds what a file uses.
func neededVersion(file codec.Value) int {
	w := codec.Walker{Version: 1}
	w.Walk(file)
	return w.Version
}

// Upgraded returns the level as it must be after an edit. Where the edit has
// raised the version that the level needs, unknown keys and kinds may have names
// that now mean something else. These get free names, such as "hidden_v1", and
// the notes tell the user so. The kinds that game declares keep their names.
//
// Without notes the result is l itself. Otherwise it is a copy that shares all that
// stayed the same, and has its entities and segments in the same order. game may be nil.
//
// Encode renames the keys too, without a note. It can't do so for the kinds.
func (l *Level) Upgraded(game *Game) (*Level, []string) {
	if !l.hasLaterNames(game) {
		return l, nil
	}
	upgraded := *l
	file := levelValue(&upgraded, nil)
	version := neededVersion(file)
	renamed := renameKeys(file, version)
	maps.Copy(renamed, renameKinds(&upgraded, game, version))
	if len(renamed) == 0 {
		return l, nil
	}
	return &upgraded, renamed.notes("The level", version)
}

// hasLaterNames reports whether any version would rename something. It walks only
// the objects that have unknown data, since an editor asks after every edit.
func (l *Level) hasLaterNames(game *Game) bool {
	suspects := l.WithoutGrids()
	suspects.Entities, suspects.Segments = nil, nil
	suspects.Faces = maps.Clone(l.Faces)
	maps.DeleteFunc(suspects.Faces, func(_ image.Point, f Faces) bool { return len(f.Unknown) == 0 })
	for i := range l.Entities {
		if e := &l.Entities[i]; len(e.Unknown) > 0 || !e.Kind.Info().Known {
			suspects.Entities = append(suspects.Entities, *e)
		}
	}
	for i := range l.Segments {
		if len(l.Segments[i].Unknown) > 0 {
			suspects.Segments = append(suspects.Segments, l.Segments[i])
		}
	}
	return len(renameKeys(levelValue(suspects, nil), Version)) > 0 || len(renameKinds(suspects, game, Version)) > 0
}

// Upgraded is Level.Upgraded for a game.
func (g *Game) Upgraded() (*Game, []string) {
	upgraded := *g
	file := gameValue(&upgraded)
	version := neededVersion(file)
	renamed := renameKeys(file, version)
	if len(renamed) == 0 {
		return g, nil
	}
	return &upgraded, renamed.notes(GameFile, version)
}

// renaming is a "key" or a "kind" that got another name.
type renaming struct{ what, from, to string }

type renamings map[renaming]bool

func (all renamings) notes(file string, version int) []string {
	var notes []string
	for r := range all {
		notes = append(notes, fmt.Sprintf("%s now needs format version %d, in which the %s %q has a meaning. What it held under that name is kept as %q.",
			file, version, r.what, r.from, r.to))
	}
	slices.Sort(notes)
	return notes
}

// renameKeys gives free names to the unknown members that would be keys in a file of the given version.
func renameKeys(file codec.Value, version int) renamings {
	renamed := renamings{}
	if version == 1 {
		return renamed
	}
	w := codec.Walker{Later: func(m codec.LaterMember) string {
		if m.Since > version {
			return m.Name
		}
		name := freeName(m.Name, m.Since, m.Taken)
		renamed[renaming{"key", m.Name, name}] = true
		return name
	}}
	w.Walk(file)
	return renamed
}

// renameKinds gives free names to the unknown kinds that would be built-in ones in a file of the given version.
func renameKinds(l *Level, game *Game, version int) renamings {
	inUse := map[Kind]bool{}
	for i := range l.Entities {
		inUse[l.Entities[i].Kind] = true
	}
	taken := func(name string) bool { return inUse[Kind(name)] || game.declares(name) }
	renamed := renamings{}
	for old := range inUse {
		read := kindInFile(string(old), version, game.declares).Info()
		if read.Since <= 1 || read.Kind == old {
			continue
		}
		name := freeName(string(old), read.Since, taken)
		renamed[renaming{"kind", string(old), name}] = true
		l.Entities = slices.Clone(l.Entities)
		for i := range l.Entities {
			if l.Entities[i].Kind == old {
				l.Entities[i].Kind = Kind(name)
			}
		}
	}
	return renamed
}

// freeName marks a name with the last version in which it was free.
func freeName(name string, since int, taken func(string) bool) string {
	base := fmt.Sprintf("%s_v%d", name, since-1)
	free := base
	for n := 2; taken(free); n++ {
		free = fmt.Sprintf("%s_%d", base, n)
	}
	return free
}

// LaterNames knows which unknown keys and kinds would mean something in a file of a later version.
type LaterNames struct {
	game *Game
	keys map[unknownKey]int
}

type unknownKey struct {
	in   codec.MapID
	name string
}

// FindLaterNames goes through a level and its game. The result holds until either changes.
func FindLaterNames(l *Level, game *Game) LaterNames {
	names := LaterNames{game, map[unknownKey]int{}}
	w := codec.Walker{Later: func(m codec.LaterMember) string {
		names.keys[unknownKey{m.In, m.Name}] = m.Since
		return m.Name
	}}
	// The walk borrows the variables that it is bound to, so it gets copies.
	w.Walk(levelValue(new(*l), nil))
	w.Walk(gameValue(new(*game)))
	return names
}

// Key returns the version that a member of one of the level's or the game's Unknown maps needs, or 0 if none has it.
func (n LaterNames) Key(in Unknown, name string) int { return n.keys[unknownKey{codec.IDOf(in), name}] }

// Kind returns the version that an unknown kind needs, or 0 if none has it.
func (n LaterNames) Kind(k Kind) int {
	return kindInFile(string(k), Version, n.game.declares).Info().Since
}

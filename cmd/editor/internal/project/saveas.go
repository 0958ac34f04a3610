package project

import (
	"cmp"
	"fmt"
	"reflect"
	"strconv"

	"raysmith/cmd/editor/internal/document"
	"raysmith/cmd/internal/media"
	"raysmith/pkg/level"
)

// moveTo copies what the level needs into another folder, and returns the project there. A folder
// without a game gets the whole of this one. One with a game only gains entries; where
// it has another meaning for a name, the level gets a declaration of its own.
func (f *File) moveTo(e *document.Edit, dir, name string) (*Project, error) {
	target := newProject(dir)
	if target.game.read() != nil {
		return nil, fmt.Errorf("the game in that folder can't be read: %w", target.game.unreadable)
	}
	game := *f.Game()
	hasGame := target.game.exists()
	switch {
	case hasGame:
		game = f.usedDeclarations()
	case game.First == f.Name():
		game.First = name
	default:
		game.First = "" // the other levels stay behind
	}
	moved, err := media.WriteSet(dir, f.ReadFiles(document.PathsIn(f.Level(), &game)))
	if err != nil {
		return nil, err
	}
	e.ChangeSettings(func(s *level.Level) { *s = *s.MapPaths(moved.Of) })
	replaceInSources(e, moved)
	followInRules(e, moved)
	brought := game.MapPaths(moved.Of)
	if hasGame {
		brought = join(e, target.game.current, brought)
	}
	target.game.set(brought)
	return target, nil
}

// usedDeclarations is the part of the game that the level uses. Unsaved declarations have no other home, so then it takes them all.
func (f *File) usedDeclarations() level.Game {
	g := f.Game()
	part := level.Game{Textures: g.Textures, Types: g.Types, Kinds: g.Kinds, Tunes: g.Tunes, Sounds: g.Sounds, Pictures: g.Pictures, Counters: g.Counters}
	if f.project.game.unsaved {
		return part
	}
	l := f.Level()
	used := map[string]bool{l.Panorama: true}
	for _, id := range f.Library().TextureIDs() {
		t, _ := f.Library().Texture(id)
		used[t.Image] = true
		used[fmt.Sprint(id)] = true
		for _, face := range t.Faces.Images {
			used[face] = true
		}
	}
	for i := range l.Entities {
		used[l.Entities[i].Kind.String()] = true
	}
	part.Textures = document.Only(used, g.Textures)
	part.Kinds = document.Only(used, g.Kinds)
	part.Tunes = document.Only(document.With(document.Mentioned(l.Rules, level.TuneOperand), l.Music, true), g.Tunes)
	part.Types = document.TypesFor(append(document.GivenPickups(l.Rules), l.Entities...), &g.Types)
	part.Counters = document.Only(document.Mentioned(l.Rules, level.CounterOperand), g.Counters)
	pictures := document.Mentioned(l.Rules, level.PictureOperand)
	for _, counters := range []map[string]level.Counter{l.Counters, part.Counters} {
		for _, counter := range counters {
			pictures[counter.Icon] = true
		}
	}
	part.Pictures = document.Only(pictures, g.Pictures)
	return part
}

// join returns a game with those of another's declarations added that it has no meaning for, and pins the rest in the level.
func join(e *document.Edit, host, guest *level.Game) *level.Game {
	g := *host
	lib := level.NewLibrary(level.New(1, 1), host, nil)
	types := guest.Types
	joinEach(&g.Sounds, guest.Sounds, pathNamed(lib.Sound), func(name, path string) {
		pinSound(e, name, path)
		types = types.MapSounds(media.Moves{name: path}.Of)
	})
	e.ChangeSettings(func(s *level.Level) {
		joinEach(&g.Types.Props, types.Props, lib.Prop, pinIn(&s.Types.Props))
		joinEach(&g.Types.Pickups, types.Pickups, lib.Pickup, pinIn(&s.Types.Pickups))
		joinEach(&g.Types.NPCs, types.NPCs, lib.NPC, pinIn(&s.Types.NPCs))
		joinEach(&g.Types.Weapons, types.Weapons, lib.Weapon, pinIn(&s.Types.Weapons))
		joinEach(&g.Textures, guest.Textures, func(name string) *level.Texture { return textureNamed(lib, name) },
			func(name string, t level.Texture) { pinTexture(s, name, t) })
	})
	g.Kinds = document.WithMissing(g.Kinds, guest.Kinds, func(name string) *level.OwnKind { return entry(host.Kinds, name) })
	joinEach(&g.Tunes, guest.Tunes, pathNamed(lib.Tune), func(name, path string) { pinTune(e, name, path) })
	counters := guest.Counters
	joinEach(&g.Pictures, guest.Pictures, pathNamed(lib.Picture), func(name, path string) {
		e.RenameInRules(level.PictureOperand, name, path)
		e.ChangeSettings(func(s *level.Level) { s.Counters = withIcon(s.Counters, name, path) })
		counters = withIcon(counters, name, path)
	})
	e.ChangeSettings(func(s *level.Level) {
		joinEach(&g.Counters, counters, func(name string) *level.Counter { return entry(host.Counters, name) }, pinIn(&s.Counters))
	})
	return &g
}

// followInRules gives the rules the new paths of the files that had to be renamed.
func followInRules(e *document.Edit, moved media.Moves) {
	for i := range e.Document().Level().Rules {
		e.ChangeRule(i, func(r *level.Rule) {
			alone := level.Level{Rules: []level.Rule{*r}}
			*r = alone.MapPaths(moved.Of).Rules[0]
		})
	}
}

// withIcon returns counters that have a file for their icon in place of a name.
func withIcon(counters map[string]level.Counter, name, path string) map[string]level.Counter {
	for key, counter := range counters {
		if counter.Icon == name {
			counter.Icon = path
			counters = document.With(counters, key, counter)
		}
	}
	return counters
}

// pinTune has the level and its rules play a file in place of a name.
func pinTune(e *document.Edit, name, path string) {
	e.RenameInRules(level.TuneOperand, name, path)
	e.ChangeSettings(func(s *level.Level) {
		if s.Music == name {
			s.Music = path
		}
	})
}

// pinSound has the level's sound entities, rules, types and floors play a file in place of a name.
func pinSound(e *document.Edit, name, path string) {
	replaceInSources(e, media.Moves{name: path})
	e.RenameInRules(level.SoundOperand, name, path)
	e.ChangeSettings(func(s *level.Level) {
		s.Types = s.Types.MapSounds(media.Moves{name: path}.Of)
		for id, t := range s.Textures {
			if t.Footstep == name {
				t.Footstep = path
				s.Textures = document.With(s.Textures, id, t)
			}
		}
	})
}

// replaceInSources changes what the sound entities play.
func replaceInSources(e *document.Edit, replacements media.Moves) {
	for _, entity := range e.Document().Level().Entities {
		if entity.Kind != level.SoundSource {
			continue
		}
		if to, replaced := replacements[entity.WithDefaults().Sound]; replaced {
			e.ChangeEntity(entity.Handle, func(source *level.Entity) { source.Sound = to })
		}
	}
}

func joinEach[T any](host *map[string]T, guest map[string]T, find func(string) *T, pin func(string, T)) {
	for name, v := range guest {
		if there := find(name); there == nil {
			*host = document.With(*host, name, v)
		} else if !reflect.DeepEqual(*there, v) {
			pin(name, v)
		}
	}
}

func pinIn[T any](own *map[string]T) func(string, T) {
	return func(name string, v T) {
		if _, has := (*own)[name]; !has {
			*own = document.With(*own, name, v)
		}
	}
}

// pinTexture spells a texture out wherever the level's settings name it.
func pinTexture(s *level.Level, name string, t level.Texture) {
	for id, old := range s.Textures {
		if old.Image == name {
			s.Textures = document.With(s.Textures, id, t)
		}
	}
	if id, err := strconv.ParseInt(name, 10, 32); err == nil && entry(s.Textures, level.TextureID(id)) == nil {
		s.Textures = document.With(s.Textures, level.TextureID(id), t)
	}
	if s.Panorama == name {
		s.Panorama = t.Image
	}
}

func entry[K comparable, T any](m map[K]T, key K) *T {
	if v, ok := m[key]; ok {
		return &v
	}
	return nil
}

// textureNamed returns a game's own declaration, what a built-in name comes to, or nil.
func textureNamed(lib *level.Library, name string) *level.Texture {
	if t, known := lib.Resolve(level.Texture{Image: name}); known {
		return cmp.Or(entry(lib.Game().Textures, name), &t)
	}
	return nil
}

func pathNamed(find func(string) string) func(string) *string {
	return func(name string) *string {
		if path := find(name); path != "" {
			return &path
		}
		return nil
	}
}

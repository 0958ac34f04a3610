package document

import (
	"cmp"
	"fmt"
	"reflect"
	"strconv"

	"raysmith/cmd/internal/media"
	"raysmith/pkg/level"
)

// carryTo copies what the level needs into another folder, and returns the game
// that it has there. A folder without a game gets the whole of this one. One
// with a game only gains entries; where it has another meaning for a name, the level gets a declaration of its own.
func (e *Edit) carryTo(dir, name string) (*sharedGame, error) {
	d, there := e.doc, newSharedGame()
	if there.read(dir) != nil {
		return nil, fmt.Errorf("the game in that folder can't be read: %w", there.unreadable)
	}
	joins, mine := hasGameFile(dir), *d.Game()
	if mine.First != d.Title() {
		mine.First = "" // the other levels stay behind
	} else {
		mine.First = name
	}
	if joins {
		mine = d.portableGame()
	}
	files := d.readFiles(pathsIn(d.level, &mine))
	moved, err := media.WriteSet(dir, files)
	if err != nil {
		return nil, err
	}
	e.ChangeSettings(func(s *level.Level) { *s = *s.MapPaths(moved.Of) })
	brought := mine.MapPaths(moved.Of)
	if joins {
		brought = e.join(there.now, brought)
	}
	there.set(brought)
	return there, nil
}

// portableGame is the declarations that the level uses. Unsaved ones have no other home, so then it takes them all.
func (d *Document) portableGame() level.Game {
	g := d.Game()
	p := level.Game{Textures: g.Textures, Types: g.Types, Kinds: g.Kinds, Tunes: g.Tunes, Sounds: g.Sounds}
	if d.shared.unsaved {
		return p
	}
	used := map[string]bool{d.level.Music: true, d.level.Panorama: true}
	for _, id := range d.library.TextureIDs() {
		t, _ := d.library.Texture(id)
		used[t.Image], used[fmt.Sprint(id)] = true, true
		for _, face := range t.Faces.Images {
			used[face] = true
		}
	}
	for i := range d.level.Entities {
		used[string(d.level.Entities[i].Kind)] = true
	}
	p.Textures, p.Kinds, p.Tunes = only(used, g.Textures), only(used, g.Kinds), only(used, g.Tunes)
	p.Types = typesFor(d.level.Entities, &g.Types)
	return p
}

// join returns a game with those of another's declarations added that it has no meaning for, and pins the rest in the level.
func (e *Edit) join(host, guest *level.Game) *level.Game {
	g, lib := *host, level.NewLibrary(level.New(1, 1), host, nil)
	e.ChangeSettings(func(s *level.Level) {
		joinEach(&g.Types.Props, guest.Types.Props, lib.Prop, pinIn(&s.Types.Props))
		joinEach(&g.Types.Pickups, guest.Types.Pickups, lib.Pickup, pinIn(&s.Types.Pickups))
		joinEach(&g.Types.NPCs, guest.Types.NPCs, lib.NPC, pinIn(&s.Types.NPCs))
		joinEach(&g.Types.Weapons, guest.Types.Weapons, lib.Weapon, pinIn(&s.Types.Weapons))
		joinEach(&g.Textures, guest.Textures, func(name string) *level.Texture { return textureNamed(lib, name) },
			func(name string, t level.Texture) { pinTexture(s, name, t) })
		joinEach(&g.Tunes, guest.Tunes, pathNamed(lib.Tune), func(name, path string) {
			if s.Music == name {
				s.Music = path
			}
		})
	})
	g.Kinds = withMissing(g.Kinds, guest.Kinds, func(name string) *level.OwnKind { return entry(host.Kinds, name) })
	g.Sounds = withMissing(g.Sounds, guest.Sounds, pathNamed(lib.Sound))
	return &g
}

func joinEach[T any](host *map[string]T, guest map[string]T, find func(string) *T, pin func(string, T)) {
	for name, v := range guest {
		if there := find(name); there == nil {
			*host = With(*host, name, v)
		} else if !reflect.DeepEqual(*there, v) {
			pin(name, v)
		}
	}
}

func pinIn[T any](own *map[string]T) func(string, T) {
	return func(name string, v T) {
		if _, has := (*own)[name]; !has {
			*own = With(*own, name, v)
		}
	}
}

// pinTexture spells a texture out wherever the level's settings name it.
func pinTexture(s *level.Level, name string, t level.Texture) {
	for id, old := range s.Textures {
		if old.Image == name {
			s.Textures = With(s.Textures, id, t)
		}
	}
	if id, err := strconv.ParseInt(name, 10, 32); err == nil && entry(s.Textures, level.TextureID(id)) == nil {
		s.Textures = With(s.Textures, level.TextureID(id), t)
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

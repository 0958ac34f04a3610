package level

import (
	"cmp"
	"io/fs"
	"maps"
	"slices"
	"strconv"
	"strings"

	"raysmith/pkg/level/phrase"
)

// Library answers what the names in a level mean. It looks in the level, then
// in its game, then among the built-ins, and ignores letter case where no name
// matches exactly. It is a snapshot of the declarations and is safe for concurrent use.
type Library struct {
	folder fs.FS
	game   *Game
	ids    map[TextureID]Texture
	kinds  map[Kind]ownKind
	words  phrase.Book

	textures                shelf[Texture]
	props                   shelf[PropType]
	pickups                 shelf[PickupType]
	npcs                    shelf[NPCType]
	weapons                 shelf[WeaponType]
	sprites                 shelf[Look]
	pictures, sounds, tunes shelf[string]
}

// NewLibrary gathers the names that l can use. game and folder may be nil.
func NewLibrary(l *Level, game *Game, folder fs.FS) *Library {
	game = cmp.Or(game, new(Game))
	base := builtins()
	lib := &Library{
		folder: folder, game: game, ids: map[TextureID]Texture{}, kinds: map[Kind]ownKind{},
		words:    phrase.NewBook(game.Words),
		textures: stack(base.Textures, game.Textures),
		props:    stack(base.Types.Props, game.Types.Props, l.Types.Props),
		pickups:  stack(base.Types.Pickups, game.Types.Pickups, l.Types.Pickups),
		npcs:     stack(base.Types.NPCs, game.Types.NPCs, l.Types.NPCs),
		weapons:  stack(base.Types.Weapons, game.Types.Weapons, l.Types.Weapons),
		sprites:  stack(base.Sprites, game.Sprites),
		pictures: stack(base.Pictures, game.Pictures),
		sounds:   stack(base.Sounds, game.Sounds),
		tunes:    stack(base.Tunes, game.Tunes),
	}
	for name, t := range game.Textures {
		if id, err := strconv.ParseInt(name, 10, 32); err == nil && id > 0 {
			lib.ids[TextureID(id)] = t
		}
	}
	maps.Copy(lib.ids, l.Textures)
	for name, k := range game.Kinds {
		lib.kinds[Kind(name)] = newOwnKind(name, k, base.Sprites[string(Marker)])
	}
	return lib
}

// shelf holds declarations by name.
type shelf[T any] map[string]*T

func stack[T any](layers ...map[string]T) shelf[T] {
	s := make(shelf[T], len(layers[0]))
	for _, layer := range layers {
		for name, v := range layer {
			s[name] = &v
		}
	}
	return s
}

func (s shelf[T]) names() []string { return slices.Sorted(maps.Keys(s)) }

func (s shelf[T]) find(name string) *T {
	if v, ok := s[name]; ok {
		return v
	}
	var found *T
	first := ""
	for other, v := range s {
		if strings.EqualFold(other, name) && (found == nil || other < first) {
			found, first = v, other
		}
	}
	return found
}

// Game returns the game that the library was made with. It is never nil.
func (lib *Library) Game() *Game { return lib.game }

// Words returns the game's replacements for the game program's own words.
func (lib *Library) Words() phrase.Book { return lib.words }

// Prop returns a prop type, or nil. As with every type, the same name gives the same pointer.
func (lib *Library) Prop(name string) *PropType { return lib.props.find(name) }

// Pickup returns a pickup type, or nil.
func (lib *Library) Pickup(name string) *PickupType { return lib.pickups.find(name) }

// NPC returns an NPC type, or nil.
func (lib *Library) NPC(name string) *NPCType { return lib.npcs.find(name) }

// Weapon returns a weapon type, or nil.
func (lib *Library) Weapon(name string) *WeaponType { return lib.weapons.find(name) }

// Sprite returns a look from the sprites section, or nil.
func (lib *Library) Sprite(name string) *Look { return lib.sprites.find(name) }

// Picture returns the path of a named picture, or "". A path gives itself.
func (lib *Library) Picture(name string) string { return findPath(lib.pictures, name) }

// Sound returns the path of a named sound, or "". A path gives itself.
func (lib *Library) Sound(name string) string { return findPath(lib.sounds, name) }

// Tune returns the path of a named tune, or "". A path gives itself.
func (lib *Library) Tune(name string) string { return findPath(lib.tunes, name) }

func findPath(s shelf[string], name string) string {
	if IsPath(name) {
		return name
	}
	if path := s.find(name); path != nil {
		return *path
	}
	return ""
}

// Look returns how an entity appears before play starts, or nil where its type or kind is unknown.
func (lib *Library) Look(e *Entity) *Look {
	switch e.Kind {
	case Prop:
		if t := lib.Prop(e.TypeName()); t != nil {
			return &t.Look
		}
	case Pickup:
		if t := lib.Pickup(e.TypeName()); t != nil {
			return &t.Look
		}
	case NPC:
		if t := lib.NPC(e.TypeName()); t != nil {
			return &t.Look
		}
	default:
		switch info := lib.Kind(e.Kind); {
		case info.Own:
			return lib.kinds[info.Kind].look
		case info.sprite != nil:
			return lib.Sprite(info.sprite(e))
		case info.Known:
			return lib.Sprite(e.Kind.String())
		}
	}
	return nil
}

// TypeNames lists the types of a kind in order. A kind without types has none.
func (lib *Library) TypeNames(kind Kind) []string {
	switch kind {
	case Prop:
		return lib.props.names()
	case Pickup:
		return lib.pickups.names()
	case NPC:
		return lib.npcs.names()
	default:
		return nil
	}
}

// WeaponNames lists the weapons in order.
func (lib *Library) WeaponNames() []string { return lib.weapons.names() }

// TextureNames lists the named textures in order.
func (lib *Library) TextureNames() []string { return lib.textures.names() }

// SpriteNames lists the looks of the sprites section in order.
func (lib *Library) SpriteNames() []string { return lib.sprites.names() }

// PictureNames lists the named pictures in order.
func (lib *Library) PictureNames() []string { return lib.pictures.names() }

// SoundNames lists the named sounds in order.
func (lib *Library) SoundNames() []string { return lib.sounds.names() }

// TuneNames lists the tunes in order.
func (lib *Library) TuneNames() []string { return lib.tunes.names() }

// TextureIDs lists the ids that have an entry, in order.
func (lib *Library) TextureIDs() []TextureID { return slices.Sorted(maps.Keys(lib.ids)) }

// Texture returns an id's entry as it is declared.
func (lib *Library) Texture(id TextureID) (Texture, bool) {
	t, ok := lib.ids[id]
	return t, ok
}

// Resolve follows t's names until only paths are left. The result always has
// Frames and a Rate; its Faces may still be names. It reports false for a name
// that is unknown or that leads back to itself.
func (lib *Library) Resolve(t Texture) (Texture, bool) {
	const maxAliases = 16
	for range maxAliases {
		if len(t.Frames) == 0 && t.Image == "" {
			t.Image = cmp.Or(t.Faces.Images[:]...)
		}
		if len(t.Frames) == 0 && IsPath(t.Image) {
			t.Frames = []string{t.Image}
		}
		if len(t.Frames) > 0 {
			t.Rate = cmp.Or(t.Rate, 8)
			return t, true
		}
		next := lib.textures.find(t.Image)
		if next == nil {
			break
		}
		t.Image, t.Frames, t.Rate, t.Glow = next.Image, next.Frames, cmp.Or(t.Rate, next.Rate), t.Glow || next.Glow
		t.Tags = slices.Concat(t.Tags, next.Tags)
		t.Damage = cmp.Or(t.Damage, next.Damage)
		t.Footstep = cmp.Or(t.Footstep, next.Footstep)
		for side, face := range next.Faces.Images {
			t.Faces.Images[side] = cmp.Or(t.Faces.Images[side], face)
		}
	}
	return t, false
}

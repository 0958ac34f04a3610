package draft

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"raysmith/pkg/level"
)

// idPool hands out the texture ids that the file does not use.
type idPool struct {
	taken map[level.TextureID]bool
	last  level.TextureID
	// renumbered describes the numbers that got another id.
	renumbered []string
}

func newIDPool(d *Draft) *idPool {
	p := &idPool{taken: IDsInUse(d.Level)}
	for _, s := range d.Symbols {
		p.taken[s.ID] = true
	}
	for i := range d.Objects {
		p.taken[d.Objects[i].ID] = true
	}
	return p
}

func (p *idPool) of(s *Symbol) level.TextureID {
	if s.ID == 0 {
		for p.last++; p.taken[p.last]; {
			p.last++
		}
		s.ID = p.last
		if digits := strings.TrimPrefix(s.Name, "-"); digits != "" && strings.Trim(digits, "0123456789") == "" {
			p.renumbered = append(p.renumbered, fmt.Sprintf("%s is now %d", s.Name, s.ID))
		}
	}
	return s.ID
}

func (p *idPool) report(src *Source) {
	if p.renumbered != nil {
		src.Note("A wall's id is from 1 to %d, so some are renumbered: %s.", level.MaxTextureID, List(p.renumbered))
	}
}

// IDsInUse returns the texture ids in the grids and on the thin walls of a level.
func IDsInUse(l *level.Level) map[level.TextureID]bool {
	ids := map[level.TextureID]bool{}
	for _, g := range l.TextureGrids() {
		for _, id := range g.Cells {
			if id != 0 {
				ids[id] = true
			}
		}
	}
	for _, s := range l.Segments {
		ids[s.Texture] = true
	}
	return ids
}

// The built-in textures that ids get in turn, with neighbours easy to tell apart.
var (
	wallTextures = []string{"stone", "brick", "wood", "metal", "sandstone", "stone-moss", "concrete", "bookshelf",
		"metal-panel", "cliff", "pipes", "sandstone-glyphs", "stone-banner", "hazard", "alien", "stone-cracked"}
	floorTextures   = []string{"flagstone", "planks", "cobble", "tiles", "carpet", "sand", "tread", "temple-floor"}
	ceilingTextures = []string{"beams", "vault", "ceiling-panel"}
)

// dress gives every id in use its texture: the legend's, else the file's own, else a built-in one.
func (b *builder) dress() {
	l := b.Level
	builtin := map[level.TextureID][]string{}
	for _, g := range []struct {
		grid     *level.Grid
		textures []string
	}{{&l.Ceilings, ceilingTextures}, {&l.Floors, floorTextures}, {&l.Walls, wallTextures}} {
		for _, id := range g.grid.Cells {
			builtin[id] = g.textures
		}
	}
	l.Textures = map[level.TextureID]level.Texture{}
	for _, id := range slices.Sorted(maps.Keys(IDsInUse(l))) {
		t, own := level.Texture{Image: b.chosen[id]}, b.chosen[id] != ""
		if !own && b.Texture != nil {
			t, own = b.Texture(id)
		}
		if !own {
			names := builtin[id]
			if names == nil {
				names = wallTextures
			}
			t = level.Texture{Image: names[int(id-1)%len(names)]}
		}
		l.Textures[id] = t
	}
}

// ownType declares a type that shows the file's own picture of a symbol, and returns its name.
func (b *builder) ownType(s *Symbol) string {
	path := s.Picture()
	name, types, look := strings.ToLower(Stem(path)), &b.Level.Types, level.NewLook(path)
	switch s.Meaning.Kind {
	case level.NPC:
		t := level.NewNPCType()
		t.Look = look
		declare(&types.NPCs, name, t)
	case level.Pickup:
		t := level.NewPickupType()
		t.Look, t.Treasure = look, 100
		t.Height = 0.4
		declare(&types.Pickups, name, t)
	default:
		t := level.NewPropType()
		t.Look = look
		declare(&types.Props, name, t)
	}
	return name
}

func declare[T any](types *map[string]T, name string, t T) {
	if *types == nil {
		*types = map[string]T{}
	}
	(*types)[name] = t
}

// Quote returns text as a JSON string.
func Quote(text string) string {
	quoted, _ := jsontext.AppendQuote(nil, text) // invalid UTF-8 becomes U+FFFD
	return string(quoted)
}

// CompareNames orders symbols for people: numbers by their value, and before words.
func CompareNames(a, b string) int {
	split := func(name string) (head, digits string) {
		head = strings.TrimRight(name, "0123456789")
		return head, name[len(head):]
	}
	aHead, aDigits := split(a)
	bHead, bDigits := split(b)
	return cmp.Or(cmp.Compare(aHead, bHead), len(aDigits)-len(bDigits), cmp.Compare(aDigits, bDigits))
}

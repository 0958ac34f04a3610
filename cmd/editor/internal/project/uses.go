package project

import (
	"cmp"
	"fmt"
	"image"
	"maps"
	"slices"
	"strings"

	"raysmith/cmd/editor/internal/document"
	"raysmith/cmd/editor/internal/words"
	"raysmith/pkg/level"
)

// This file says, a line for each level or declaration, where something is used that is about to be removed.

// levelUses says where one level uses something.
type levelUses func(*level.Level) []string

func (p *Project) inLevels(uses levelUses) []string { return p.inNamedLevels(p.Names(), uses) }

// inNamedLevels puts each level's file name before what uses says of it. It passes over files that are no levels.
func (p *Project) inNamedLevels(names []string, uses levelUses) (lines []string) {
	for _, name := range names {
		if l, err := p.Level(name); err == nil {
			for _, use := range uses(l) {
				lines = append(lines, name+": "+use)
			}
		}
	}
	return lines
}

// places names the first few of some cells.
func places(cells []image.Point) []string {
	const most = 3
	var first []string
	for _, cell := range cells[:min(len(cells), most)] {
		first = append(first, fmt.Sprintf("%d,%d", cell.X, cell.Y))
	}
	switch text := "at " + strings.Join(first, " and "); {
	case len(cells) == 0:
		return nil
	case len(cells) > most:
		return []string{fmt.Sprintf("%s and %d more", text, len(cells)-most)}
	default:
		return []string{text}
	}
}

func entityPlaces(l *level.Level, is func(*level.Entity) bool) []string {
	var cells []image.Point
	for i := range l.Entities {
		if e := &l.Entities[i]; is(e) {
			cells = append(cells, e.Cell())
		}
	}
	return places(cells)
}

// KindUses lists where entities of a kind stand.
func (p *Project) KindUses(kind level.Kind) []string { return p.inLevels(kindUses(kind)) }

func kindUses(kind level.Kind) levelUses {
	return func(l *level.Level) []string {
		return entityPlaces(l, func(e *level.Entity) bool { return e.Kind == kind })
	}
}

// TypeUses lists the entities that have a type, and the declarations that name it.
func (p *Project) TypeUses(class document.Class, name string) []string {
	return append(p.inLevels(typeUses(class, name)), typeUsesInGame(p.Game(), class, name)...)
}

func typeUses(class document.Class, name string) levelUses {
	return func(l *level.Level) []string {
		uses := entityPlaces(l, func(e *level.Entity) bool { return e.Kind == class.Kind() && strings.EqualFold(e.TypeName(), name) })
		if class == document.PickupTypes {
			uses = append(uses, rulesNaming(l, level.PickupOperand, name)...)
		}
		return append(uses, typesNaming(&l.Types, class, name)...)
	}
}

// rulesNaming counts the rules that hold a name.
func rulesNaming(l *level.Level, of level.OperandType, name string) []string {
	count := 0
	for i := range l.Rules {
		if slices.ContainsFunc(slices.Collect(l.Rules[i].Names(of)), func(held *string) bool { return strings.EqualFold(*held, name) }) {
			count++
		}
	}
	if count == 0 {
		return nil
	}
	return []string{"in " + words.Count(count, "rule", "rules")}
}

// counterUses says where a level uses one of the game's counters.
func counterUses(name string) levelUses {
	return func(l *level.Level) []string {
		if _, own := l.Counters[name]; own {
			return nil
		}
		return rulesNaming(l, level.CounterOperand, name)
	}
}

// CounterUsesElsewhere lists the other levels that use one of the game's counters.
func (f *File) CounterUsesElsewhere(name string) []string {
	return f.project.inNamedLevels(f.otherLevels(), counterUses(name))
}

func (f *File) otherLevels() []string {
	return slices.DeleteFunc(f.project.Names(), func(name string) bool { return name == f.Name() })
}

func typeUsesInGame(game *level.Game, class document.Class, name string) (lines []string) {
	if class == document.WeaponTypes && slices.ContainsFunc(game.Start.Weapons, func(held string) bool { return strings.EqualFold(held, name) }) {
		lines = append(lines, "the player starts with it")
	}
	return append(lines, typesNaming(&game.Types, class, name)...)
}

func typesNaming(types *level.Types, class document.Class, name string) (lines []string) {
	for _, npc := range slices.Sorted(maps.Keys(types.NPCs)) {
		if class == document.WeaponTypes && strings.EqualFold(types.NPCs[npc].Weapon, name) {
			lines = append(lines, "the NPC "+npc+" fights with it")
		}
		if class == document.PickupTypes && strings.EqualFold(types.NPCs[npc].Drop, name) {
			lines = append(lines, "the NPC "+npc+" drops it")
		}
	}
	for _, prop := range slices.Sorted(maps.Keys(types.Props)) {
		if class == document.PickupTypes && strings.EqualFold(types.Props[prop].Drop, name) {
			lines = append(lines, "the prop "+prop+" drops it")
		}
	}
	for _, pickup := range slices.Sorted(maps.Keys(types.Pickups)) {
		if class == document.WeaponTypes && strings.EqualFold(types.Pickups[pickup].Weapon, name) {
			lines = append(lines, "the pickup "+pickup+" gives it")
		}
	}
	return lines
}

// IDUses lists where the level shows some texture ids.
func IDUses(l *level.Level, ids ...level.TextureID) []string {
	var cells []image.Point
	shows := func(id level.TextureID) bool { return slices.Contains(ids, id) }
	for cell := range document.Box(l.Bounds()).Cells() {
		faces := l.Faces[cell].IDs
		found := slices.ContainsFunc(faces[:], shows)
		for _, grid := range l.TextureGrids() {
			found = found || shows(grid.At(cell.X, cell.Y))
		}
		if found {
			cells = append(cells, cell)
		}
	}
	for i := range l.Segments {
		if shows(l.Segments[i].Texture) {
			cells = append(cells, l.Segments[i].From.Cell())
		}
	}
	for i := range l.Entities {
		if shows(l.Entities[i].Texture) || shows(l.Entities[i].Jamb) {
			cells = append(cells, l.Entities[i].Cell())
		}
	}
	return places(cells)
}

func namesTexture(t level.Texture, name string) bool {
	return slices.ContainsFunc(append(t.Faces.Images[:], t.Image), func(other string) bool { return strings.EqualFold(other, name) })
}

// idsNaming lists the ids that show one of the game's textures.
func idsNaming(lib *level.Library, name string) []level.TextureID {
	return slices.DeleteFunc(lib.TextureIDs(), func(id level.TextureID) bool {
		t, _ := lib.Texture(id)
		return !namesTexture(t, name) && fmt.Sprint(id) != name
	})
}

// TextureUses lists where one of the game's textures shows.
func (p *Project) TextureUses(name string) []string {
	return append(p.inLevels(textureUses(p.Game(), name)), texturesShowing(p.Game(), name)...)
}

func textureUses(game *level.Game, name string) levelUses {
	return func(l *level.Level) []string {
		uses := IDUses(l, idsNaming(level.NewLibrary(l, game, nil), name)...)
		if strings.EqualFold(l.Panorama, name) {
			uses = append(uses, "as its panorama")
		}
		return uses
	}
}

func texturesShowing(game *level.Game, name string) (lines []string) {
	for _, other := range slices.Sorted(maps.Keys(game.Textures)) {
		if namesTexture(game.Textures[other], name) {
			lines = append(lines, "the texture "+other+" shows it")
		}
	}
	return lines
}

// RemoveTexture takes a texture out of the game, and with it this level's ids for it that nothing shows.
func RemoveTexture(e *document.Edit, name string) {
	ids := idsNaming(e.Library(), name)
	used := document.UsedTextures(e.Document().Level())
	e.ChangeSettings(func(s *level.Level) {
		for _, id := range ids {
			if !used[id] {
				s.Textures = document.Without(s.Textures, id)
			}
		}
	})
	e.ChangeGame(func(g *level.Game) { g.Textures = document.Without(g.Textures, name) })
}

// TuneUses lists the levels that play a tune.
func (p *Project) TuneUses(name string) []string { return p.inLevels(tuneUses(name)) }

func tuneUses(name string) levelUses {
	return func(l *level.Level) []string {
		uses := rulesNaming(l, level.TuneOperand, name)
		if strings.EqualFold(l.Music, name) {
			uses = append(uses, "as its music")
		}
		return uses
	}
}

// SoundUses lists the entities, rules, types and floors that play a sound.
func (p *Project) SoundUses(name string) []string {
	return append(p.inLevels(soundUses(name)), soundUsesInGame(p.Game(), name)...)
}

func soundUsesInGame(game *level.Game, name string) []string {
	return append(typesPlaying(&game.Types, name), texturesPlaying(game.Textures, name)...)
}

func texturesPlaying[K cmp.Ordered](textures map[K]level.Texture, sound string) (lines []string) {
	for _, key := range slices.Sorted(maps.Keys(textures)) {
		if strings.EqualFold(textures[key].Footstep, sound) {
			lines = append(lines, fmt.Sprintf("the texture %v has it as its footstep", key))
		}
	}
	return lines
}

func soundUses(name string) levelUses {
	return func(l *level.Level) []string {
		sources := entityPlaces(l, func(e *level.Entity) bool {
			return e.Kind == level.SoundSource && strings.EqualFold(e.WithDefaults().Sound, name)
		})
		return slices.Concat(sources, typesPlaying(&l.Types, name), texturesPlaying(l.Textures, name), rulesNaming(l, level.SoundOperand, name))
	}
}

func typesPlaying(types *level.Types, sound string) (lines []string) {
	note := func(what string, other string, looks ...level.Look) {
		plays := func(a level.Animation) bool { return strings.EqualFold(a.Sound, sound) }
		if strings.EqualFold(other, sound) || slices.ContainsFunc(looks, func(l level.Look) bool { return slices.ContainsFunc(l.Animations[:], plays) }) {
			lines = append(lines, what+" plays it")
		}
	}
	for name, t := range types.NPCs {
		note("the NPC "+name, t.Alert, t.Look)
	}
	for name, t := range types.Pickups {
		note("the pickup "+name, t.Sound, t.Look)
	}
	for name, t := range types.Weapons {
		note("the weapon "+name, "", t.Look, t.Projectile.Look)
	}
	slices.Sort(lines)
	return lines
}

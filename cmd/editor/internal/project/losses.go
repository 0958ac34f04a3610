package project

import (
	"maps"
	"slices"

	"raysmith/cmd/editor/internal/document"
	"raysmith/pkg/level"
)

// LossesAt lists what undoing or redoing, until so many steps are done, would take out of the game while
// another level or a declaration that stays uses it. The level's own uses go back with its history.
func (f *File) LossesAt(done int) (lines []string) {
	now, then := f.Game(), f.GameAt(done)
	if now == then {
		return nil
	}
	others := f.otherLevels()
	note := func(what string, inLevel levelUses, inGame ...string) {
		for _, use := range append(f.project.inNamedLevels(others, inLevel), inGame...) {
			lines = append(lines, what+": "+use)
		}
	}
	for _, class := range document.Classes() {
		for _, name := range class.In(&now.Types) {
			if !slices.Contains(class.In(&then.Types), name) {
				note("The "+class.Noun()+" "+name, typeUses(class, name), typeUsesInGame(then, class, name)...)
			}
		}
	}
	for _, name := range removed(now.Kinds, then.Kinds) {
		note("The kind "+name, kindUses(level.Kind(name)))
	}
	for _, name := range removed(now.Textures, then.Textures) {
		note("The texture "+name, textureUses(now, name), texturesShowing(then, name)...)
	}
	for _, name := range removed(now.Tunes, then.Tunes) {
		note("The music "+name, tuneUses(name))
	}
	for _, name := range removed(now.Sounds, then.Sounds) {
		note("The sound "+name, soundUses(name), soundUsesInGame(then, name)...)
	}
	for _, name := range removed(now.Counters, then.Counters) {
		note("The counter "+name, counterUses(name))
	}
	return lines
}

// removed lists, in order, the names that only the first map has.
func removed[T any](before, after map[string]T) []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(before)), func(name string) bool {
		_, stays := after[name]
		return stays
	})
}

package document

import "raysmith/pkg/level"

// spelling rewrites how a level refers to pictures, sounds and tunes. A clip holds the
// paths of files, since another game lacks its names, and a paste turns them back into names.
type spelling struct {
	picture, sound, tune func(nameOrPath string) string
}

// asPaths spells out the names that a game gives to its own files.
func asPaths(lib *level.Library) spelling {
	pathBy := func(find func(string) string) func(string) string {
		return func(name string) string {
			if path := find(name); path != "" && !level.IsBuiltin(path) {
				return path
			}
			return name
		}
	}
	return spelling{pathBy(lib.Picture), pathBy(lib.Sound), pathBy(lib.Tune)}
}

// asNames calls a file by the name that the game has for it, if it has one.
func asNames(lib *level.Library) spelling {
	nameIn := func(paths map[string]string) func(string) string {
		names := map[string]string{}
		for name, path := range paths {
			if other, found := names[path]; level.IsPath(path) && (!found || name < other) {
				names[path] = name
			}
		}
		return func(path string) string {
			if name, found := names[path]; found {
				return name
			}
			return path
		}
	}
	game := lib.Game()
	return spelling{nameIn(game.Pictures), nameIn(game.Sounds), nameIn(game.Tunes)}
}

// rule returns a copy that has lists of its own.
func (s spelling) rule(r level.Rule) level.Rule {
	r = r.Clone()
	for name := range r.Names(level.PictureOperand) {
		*name = s.picture(*name)
	}
	for name := range r.Names(level.SoundOperand) {
		*name = s.sound(*name)
	}
	for name := range r.Names(level.TuneOperand) {
		*name = s.tune(*name)
	}
	return r
}

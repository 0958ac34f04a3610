package level

import (
	"bytes"
	"io/fs"
	"maps"
	"sync"

	"raysmith/assets"
)

// builtinPrefix starts the paths of built-in files and the later built-in kinds, so that they can't be taken for a game's own.
const builtinPrefix = "builtin:"

// builtins merges the embedded declarations. They are tested, so a fault in them is a bug.
var builtins = sync.OnceValue(func() *Game {
	names, err := fs.Glob(assets.FS, "types/*.json")
	if err != nil {
		panic(err)
	}
	all := new(Game)
	for _, name := range names {
		data, err := fs.ReadFile(assets.FS, name)
		if err != nil {
			panic(err)
		}
		g, err := DecodeGame(bytes.NewReader(data), name)
		if err != nil {
			panic(err)
		}
		merge(&all.Textures, g.Textures)
		merge(&all.Types.Props, g.Types.Props)
		merge(&all.Types.Pickups, g.Types.Pickups)
		merge(&all.Types.NPCs, g.Types.NPCs)
		merge(&all.Types.Weapons, g.Types.Weapons)
		merge(&all.Sprites, g.Sprites)
		merge(&all.Pictures, g.Pictures)
		merge(&all.Sounds, g.Sounds)
		merge(&all.Tunes, g.Tunes)
	}
	return all.MapPaths(func(path string) string { return builtinPrefix + path })
})

func merge[T any](into *map[string]T, from map[string]T) {
	if *into == nil {
		*into = map[string]T{}
	}
	maps.Copy(*into, from)
}

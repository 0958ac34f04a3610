// Package mystery embeds the second sample game, The Keeper of Gull Rock. It brings its
// own pictures and sounds, as any game can, so that only the editor has to carry them.
package mystery

import (
	"embed"
	"io/fs"
)

//go:embed game
var files embed.FS

// Folder returns the game's files.
func Folder() fs.FS {
	folder, err := fs.Sub(files, "game")
	if err != nil {
		panic(err) // the name is a constant, and valid
	}
	return folder
}

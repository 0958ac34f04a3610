// Package assets embeds the built-in textures, sprites, sounds and levels.
// The programs under gen make the pictures and sounds; types declares them.
package assets

import (
	"embed"
	"io/fs"
)

//go:generate go run ./gen/pictures
//go:generate go run ./gen/sounds

//go:embed types levels textures sprites weapons pictures sounds music
var files embed.FS

// FS holds the built-in files.
var FS fs.FS = files

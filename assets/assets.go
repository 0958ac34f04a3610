// Package assets embeds the built-in textures, sprites, sounds and levels.
// The programs under gen make the pictures and sounds; types declares them.
//
// The build tag webgame leaves out the pictures and sounds: the game in a browser downloads those that it needs.
package assets

import "io/fs"

//go:generate go run ./gen/pictures
//go:generate go run ./gen/sounds

// FS holds the built-in files.
var FS fs.FS = files

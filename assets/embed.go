//go:build !webgame

package assets

import "embed"

//go:embed types levels textures sprites weapons pictures sounds music
var files embed.FS

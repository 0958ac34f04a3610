//go:build webgame

package assets

import "embed"

//go:embed types levels
var files embed.FS

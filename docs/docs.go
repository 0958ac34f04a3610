// Package docs embeds the manual, for the editor's Help menu.
package docs

import "embed"

// Files holds the pages, in Markdown, and what they link to. The animation is only for the README.
//
//go:embed *.md *.json img/*.png
var Files embed.FS

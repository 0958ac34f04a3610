// Package docs embeds the manual, for the editor's Help menu.
package docs

import "embed"

// Files holds the pages, in Markdown, and what they link to.
//
//go:embed *.md *.json img
var Files embed.FS

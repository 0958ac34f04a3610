package media

import (
	"path/filepath"
	"slices"
	"strings"
)

// The extensions by which file choosers, drops and the watcher recognise pictures, sounds and fonts.
var (
	PictureExtensions = []string{".png", ".jpg", ".jpeg", ".gif", ".bmp", ".webp"}
	SoundExtensions   = []string{".wav", ".ogg", ".mp3"}
	FontExtensions    = []string{".ttf", ".otf", ".ttc", ".otc"}
)

// IsPicture reports whether a file is named like a picture.
func IsPicture(name string) bool { return hasExtension(name, PictureExtensions) }

// IsSound reports whether a file is named like a sound.
func IsSound(name string) bool { return hasExtension(name, SoundExtensions) }

// IsFont reports whether a file is named like a font.
func IsFont(name string) bool { return hasExtension(name, FontExtensions) }

func hasExtension(name string, among []string) bool {
	return slices.Contains(among, strings.ToLower(filepath.Ext(name)))
}

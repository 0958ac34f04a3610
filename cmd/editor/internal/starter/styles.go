package starter

import "slices"

// Style is a look for a room, in built-in textures.
type Style struct {
	Name string
	// Walls are scattered, so one that is listed more often is used more.
	Walls []string
	// An empty Ceiling is the sky.
	Floor, Ceiling string
	// Headroom is in eighths of a cell.
	Headroom int
}

// accented is a wall with another one here and there.
func accented(wall, accent string) []string {
	return append(slices.Repeat([]string{wall}, 7), accent)
}

var dungeonStyles = []Style{
	{"Passage", []string{"stone"}, "cobble", "vault", 8},
	{"Great Hall", accented("stone", "stone-banner"), "flagstone", "beams", 16},
	{"Library", accented("bookshelf", "wood"), "carpet", "beams", 8},
	{"Courtyard", accented("stone-moss", "stone"), "cobble", "", 16},
}

var baseStyles = []Style{
	{"Passage", []string{"metal"}, "tread", "ceiling-panel", 8},
	{"Control Room", accented("metal-panel", "computer"), "tiles", "ceiling-panel", 8},
	{"Hangar", accented("concrete", "hazard"), "tread", "ceiling-panel", 24},
}

var desertStyles = []Style{
	{"Canyon", []string{"cliff"}, "sand", "", 24},
	{"Temple", accented("sandstone", "sandstone-glyphs"), "temple-floor", "sandstone", 16},
	{"Ruin", []string{"sandstone"}, "sand-cracked", "", 8},
}

package filedialog

import (
	"os"
	"path/filepath"
	"slices"
)

// Place is a folder that is one click away.
type Place struct{ Name, Dir string }

// Places returns those of the given folders and of the user's usual ones that exist, each once, and then the drives.
func Places(dirs ...string) []Place {
	dirs = slices.Clone(dirs)
	home, err := os.UserHomeDir()
	if err == nil {
		for _, name := range []string{"", "Desktop", "Documents", "Downloads", "Pictures", "Music"} {
			dirs = append(dirs, filepath.Join(home, name))
		}
	}
	var places []Place
	for i, dir := range dirs {
		if info, err := os.Stat(dir); err != nil || !info.IsDir() || slices.Contains(dirs[:i], dir) {
			continue
		}
		place := Place{Name: filepath.Base(dir), Dir: dir}
		if dir == filepath.Clean(home) {
			place.Name = "Home"
		}
		places = append(places, place)
	}
	return append(places, drives()...)
}

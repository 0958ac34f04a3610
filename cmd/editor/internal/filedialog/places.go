package filedialog

import (
	"os"
	"path/filepath"
	"slices"
)

// Place is a folder that is one click away.
type Place struct{ Name, Dir string }

// FirstDir is where a dialog opens before any level has been saved: the working folder. A double click makes
// that the program's own, which the next release replaces, so there it is the user's documents, or else their home.
func FirstDir() string {
	working, _ := os.Getwd()      // without one the dialog says so, and takes a whole path
	program, _ := os.Executable() // without it the working folder stands
	home, err := os.UserHomeDir()
	if err != nil || working != filepath.Dir(program) {
		return working
	}
	documents := userFolder(home, "Documents")
	if _, err := os.Stat(documents); err == nil {
		return documents
	}
	return home
}

// Places returns those of the given folders and of the user's usual ones that exist, each once, and then the drives.
func Places(dirs ...string) []Place {
	dirs = slices.Clone(dirs)
	home, err := os.UserHomeDir()
	if err == nil {
		dirs = append(dirs, home)
		for _, name := range []string{"Desktop", "Documents", "Downloads", "Pictures", "Music"} {
			dirs = append(dirs, userFolder(home, name))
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

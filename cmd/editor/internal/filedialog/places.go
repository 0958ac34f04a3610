package filedialog

import (
	"os"
	"path/filepath"
	"slices"
)

// Place is a folder that is one click away.
type Place struct{ Name, Dir string }

// Places returns those of the given places and of the user's usual folders that exist, each once, and then the drives.
func Places(first ...Place) []Place {
	wanted := slices.Clone(first)
	if home, err := os.UserHomeDir(); err == nil {
		wanted = append(wanted, Place{Name: "Home", Dir: home})
		for _, name := range []string{"Desktop", "Documents", "Downloads", "Pictures", "Music"} {
			wanted = append(wanted, Place{Name: name, Dir: filepath.Join(home, name)})
		}
	}
	var places []Place
	for _, place := range wanted {
		listed := slices.ContainsFunc(places, func(other Place) bool { return other.Dir == place.Dir })
		if info, err := os.Stat(place.Dir); err == nil && info.IsDir() && !listed {
			places = append(places, place)
		}
	}
	return append(places, drives()...)
}

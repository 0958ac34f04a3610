//go:build !windows

package filedialog

import (
	"os"
	"path/filepath"
)

func userFolder(home, name string) string { return filepath.Join(home, name) }

// drives are the root, and what desktops have mounted.
func drives() []Place {
	places := []Place{{Name: "Computer", Dir: "/"}}
	user := os.Getenv("USER")
	for _, mounts := range []string{"/Volumes", filepath.Join("/media", user), filepath.Join("/run/media", user)} {
		entries, _ := os.ReadDir(mounts) // most systems have only one of these
		for _, entry := range entries {
			if entry.IsDir() {
				places = append(places, Place{Name: entry.Name(), Dir: filepath.Join(mounts, entry.Name())})
			}
		}
	}
	return places
}

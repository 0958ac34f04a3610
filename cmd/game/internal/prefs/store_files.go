//go:build !js

package prefs

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"raysmith/pkg/level"
)

// Store is the folder that holds the files. An empty one remembers nothing.
type Store string

// UserStore returns the game's folder in the user's configuration.
func UserStore() Store {
	dir, err := os.UserConfigDir()
	if err != nil {
		return ""
	}
	return Store(filepath.Join(dir, "raysmith", "game"))
}

func (s Store) describe(name string) string { return filepath.Join(string(s), name) }

func (s Store) read(name string) ([]byte, error) {
	if s == "" {
		return nil, fs.ErrNotExist
	}
	return os.ReadFile(s.describe(name))
}

func (s Store) write(name string, data []byte) error {
	if s == "" {
		return errors.New("this user has no configuration folder")
	}
	if err := os.MkdirAll(string(s), 0o777); err != nil {
		return err
	}
	return level.WriteFile(s.describe(name), data)
}

func (s Store) rename(from, to string) error { return os.Rename(s.describe(from), s.describe(to)) }

func (s Store) remove(name string) error {
	if err := os.Remove(s.describe(name)); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}

package project

import (
	"path/filepath"

	"raysmith/pkg/level"
	"raysmith/pkg/level/bundle"
)

// CheckBundle says why a file is no bundle with a game in it.
func CheckBundle(path string) error {
	b, err := bundle.Open(path)
	if err != nil {
		return err
	}
	defer b.Close()
	_, err = bundle.Gather(bundle.Source{Folder: b})
	return err
}

// Unpack writes a bundle's game into a folder, and lists the files that it has passed over.
func Unpack(path, dir string) (passedOver []string, err error) {
	b, err := bundle.Open(path)
	if err != nil {
		return nil, err
	}
	defer b.Close()
	return b.Unpack(dir)
}

// FirstLevel returns the path of the level that a folder's game starts with.
func FirstLevel(dir string) (string, error) {
	game, err := bundle.Gather(bundle.Source{Folder: level.Folder(dir)})
	if err != nil {
		return "", err
	}
	return filepath.Join(dir, game.Game.First), nil
}

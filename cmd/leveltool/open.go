package main

import (
	"os"
	"path/filepath"

	"raysmith/pkg/level"
)

func readLevel(path string) (*level.Level, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	game, _ := level.LoadGame(level.Folder(filepath.Dir(path))) // open reports a faulty one, and fmt can do without
	return game.DecodeLevel(f, path)
}

// open reads a level and the game in its folder.
func open(path string) (*level.Level, *level.Library, error) {
	l, err := readLevel(path)
	if err != nil {
		return nil, nil, err
	}
	folder := level.Folder(filepath.Dir(path))
	game, err := level.LoadGame(folder)
	if err != nil {
		return nil, nil, err
	}
	return l, level.NewLibrary(l, game, folder), nil
}

package project

import (
	"io/fs"
	"os"
	"path/filepath"
	"sync"

	"raysmith/assets"
	"raysmith/pkg/level"
	"raysmith/pkg/level/bundle"
)

// The sample game's files are tested, so a fault in them is a bug.
var (
	sampleFolder = sync.OnceValue(func() fs.FS {
		folder, err := fs.Sub(assets.FS, "levels")
		if err != nil {
			panic(err)
		}
		return folder
	})
	sampleGame = sync.OnceValue(func() *bundle.Contents {
		game, err := bundle.Gather(bundle.Source{Folder: sampleFolder()})
		if err != nil {
			panic(err)
		}
		return game
	})
)

// SampleGame returns the built-in game, for reading only.
func SampleGame() *bundle.Contents { return sampleGame() }

// SampleLevel returns a copy of one of the sample game's levels, as a game of its own.
func SampleLevel(index int) *level.Level {
	l := sampleGame().Levels[index].Clone()
	for i := range l.Entities {
		l.Entities[i].To = ""
		l.Entities[i].At = ""
	}
	return l
}

// CopySample writes the whole sample game into a folder.
func CopySample(dir string) error { return os.CopyFS(dir, sampleFolder()) }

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

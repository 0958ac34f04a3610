package project

import (
	"io/fs"
	"os"
	"sync"

	"raysmith/assets"
	"raysmith/assets/mystery"
	"raysmith/pkg/level"
	"raysmith/pkg/level/bundle"
)

// Sample is a game that comes with the editor. Its files are tested, so a fault in them is a bug.
type Sample struct {
	// Genre is a word or two for menus.
	Genre string
	// Contents is for reading only.
	Contents func() *bundle.Contents

	folder fs.FS
}

// The samples.
var (
	Mystery = newSample("Mystery", mystery.Folder(), ".")
	Shooter = newSample("Shooter", assets.FS, "levels")
)

// Samples lists them.
func Samples() []*Sample { return []*Sample{Mystery, Shooter} }

func newSample(genre string, files fs.FS, dir string) *Sample {
	folder, err := fs.Sub(files, dir)
	if err != nil {
		panic(err)
	}
	gather := func() *bundle.Contents {
		game, err := bundle.Gather(bundle.Source{Folder: folder})
		if err != nil {
			panic(err)
		}
		return game
	}
	return &Sample{genre, sync.OnceValue(gather), folder}
}

// Title is the game's.
func (s *Sample) Title() string { return s.Contents().Game.Title }

// CopyTo writes the whole game into a folder.
func (s *Sample) CopyTo(dir string) error { return os.CopyFS(dir, s.folder) }

// SampleLevel returns a copy of one of the shooter's levels, as a game of its own. Those need nothing but the built-ins.
func SampleLevel(index int) *level.Level {
	l := Shooter.Contents().Levels[index].Clone()
	for i := range l.Entities {
		l.Entities[i].To = ""
		l.Entities[i].At = ""
	}
	return l
}

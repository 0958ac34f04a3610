package project

import (
	"fmt"
	"io/fs"
	"path/filepath"

	"raysmith/cmd/editor/internal/document"
	"raysmith/pkg/level"
)

// gameFile is the game.json of a folder. A Game in it is replaced, and never changed in place.
type gameFile struct {
	dir string
	// current has the unsaved changes. stored is as the file had it when that was last read or written.
	current, stored *level.Game
	unsaved         bool
	// unreadable says why the file could not be understood the last time.
	unreadable error
}

func newGameFile(dir string) *gameFile {
	return &gameFile{dir: dir, current: new(level.Game), stored: new(level.Game)}
}

func (g *gameFile) path() string { return filepath.Join(g.dir, level.GameFile) }

func (g *gameFile) exists() bool {
	_, err := fs.Stat(level.Folder(g.dir), level.GameFile)
	return err == nil
}

func (g *gameFile) set(game *level.Game) {
	g.current = game
	g.unsaved = !document.SameGame(game, g.stored)
}

// read takes in the file as it is now. Unsaved changes stay on top of it, and without a file the whole game counts as such.
func (g *gameFile) read() error {
	onDisk, err := level.LoadGame(level.Folder(g.dir))
	g.unreadable = err
	if err != nil {
		return Warning{fmt.Errorf("the level is shown without what its game shares: %w", err)}
	}
	merged := g.current
	if g.exists() {
		merged = document.Rebase(onDisk, g.stored, g.current)
	}
	g.stored = onDisk
	g.set(merged)
	return nil
}

// write saves the unsaved changes along with any that another program has made. A file that can't be read is left as the backup.
func (g *gameFile) write() error {
	if !g.unsaved {
		return nil
	}
	_ = g.read() // it is replaced all the same
	err := replaceFile(g.path(), g.current.Encode())
	if Succeeded(err) {
		g.stored = g.current
		g.unsaved = false
		g.unreadable = nil
	}
	return err
}

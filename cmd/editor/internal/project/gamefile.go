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
	// missing is set while there is no file. stored then stays, to tell the unsaved changes from the rest if it comes back.
	missing bool
	// clashes are the changes to the file that unsaved ones have overridden.
	clashes []gameChange
	// unreadable says why the file could not be understood the last time.
	unreadable error
}

// gameChange is the difference between two games.
type gameChange struct{ from, to *level.Game }

func (c gameChange) applyTo(g *level.Game) *level.Game { return document.Rebase(g, c.from, c.to) }

// clashesWith reports whether two changes give some key different values.
func (c gameChange) clashesWith(other gameChange) bool {
	both := other.applyTo(c.to)
	return !document.SameGame(both, c.applyTo(both))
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
	onDisk := g.stored
	if g.missing {
		onDisk = new(level.Game)
	}
	g.unsaved = !document.SameGame(game, onDisk)
	if !g.unsaved {
		g.clashes = nil
	}
}

// read takes in the file as it is now. Unsaved changes stay on top of it, and without a file the whole game counts as such.
func (g *gameFile) read() error {
	existed := g.exists()
	onDisk, err := level.LoadGame(level.Folder(g.dir))
	g.unreadable = err
	if err != nil {
		return Warning{fmt.Errorf("the level is shown without what its game shares: %w", err)}
	}
	g.missing = !existed || !g.exists() // it may come or go while it is read
	if g.missing {
		g.set(g.current)
		return nil
	}
	mine, theirs := gameChange{g.stored, g.current}, gameChange{g.stored, onDisk}
	merged := mine.applyTo(onDisk)
	if mine.clashesWith(theirs) {
		g.clashes = append(g.clashes, gameChange{merged, theirs.applyTo(merged)})
	}
	g.stored = onDisk
	g.set(merged)
	return nil
}

// yielded returns the game with the file's values, wherever another program has changed a key that has unsaved changes too.
func (g *gameFile) yielded() *level.Game {
	game := g.current
	for _, clash := range g.clashes {
		game = clash.applyTo(game)
	}
	return game
}

// merge takes over the unsaved changes of another editor's copy of the same file.
func (g *gameFile) merge(other *gameFile) {
	g.set(gameChange{other.stored, other.current}.applyTo(g.current))
	g.clashes = append(g.clashes, other.clashes...)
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
		g.missing = false
		g.clashes = nil
		g.unreadable = nil
	}
	return err
}

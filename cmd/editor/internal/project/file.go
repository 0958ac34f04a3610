package project

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"raysmith/cmd/editor/internal/document"
	"raysmith/pkg/level"
)

// ErrChangedOnDisk is Save's answer where something else has written the file. SaveAs overwrites it.
var ErrChangedOnDisk = errors.New("the file has been changed by another program")

// ErrGameChangedOnDisk is Save's answer where something else has changed a key of game.json that has unsaved
// changes too. SaveAs overwrites it, and YieldGame takes the file's value.
var ErrGameChangedOnDisk = errors.New(level.GameFile + " has been changed by another program")

// File is an open level with its place on disk. It has the same document for all its life.
type File struct {
	*document.Document
	project *Project
	// path is absolute, or "" for an untitled level.
	path string
	// sum is that of the file's bytes when they were last read or written.
	sum string
}

// Open reads a level's file, in a new Project for its folder. Where only the
// game.json beside it is at fault, it returns both the level and a Warning.
func Open(path string) (*File, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	return newProject(filepath.Dir(path)).Open(filepath.Base(path))
}

// Untitled returns a level without a file, and takes l for its own. Until it is saved,
// the files that it uses lie in the folder scratch, which need not exist yet.
func Untitled(l *level.Level, scratch string) *File { return scratchProject(scratch).add(l, "", "") }

// Project returns the game that the level belongs to. Saving it in another folder gives it another.
func (f *File) Project() *Project { return f.project }

// Path is the file's absolute path, or "" for an untitled level.
func (f *File) Path() string { return f.path }

// Dir is the folder that the level's paths start from.
func (f *File) Dir() string { return f.project.dir }

// Name is the file's name, or "Untitled".
func (f *File) Name() string {
	if f.path == "" {
		return "Untitled"
	}
	return filepath.Base(f.path)
}

// SuggestedName is the file's name or, for an untitled level, one that is made of the level's own.
func (f *File) SuggestedName() string {
	if f.path == "" {
		return Stem(f.Level().Name) + Extension
	}
	return f.Name()
}

// Modified reports whether the level or its game has unsaved changes.
func (f *File) Modified() bool { return f.LevelModified() || f.project.game.unsaved }

// Close takes the level off its project's list of those that are open.
func (f *File) Close() {
	f.project.open = slices.DeleteFunc(f.project.open, func(other *File) bool { return other == f })
}

// Save writes the level to its file, unless something else has changed that.
func (f *File) Save() error {
	if data, err := readFile(f.path); err == nil && checksum(data) != f.sum {
		return ErrChangedOnDisk
	}
	_ = f.ReloadGame() // a file that can't be read is kept as the backup
	if !document.SameGame(f.Game(), f.project.game.yielded()) {
		return ErrGameChangedOnDisk
	}
	return f.SaveAs(f.path)
}

// YieldGame gives up those changes to the game that clash with its file's, as a step that can be undone.
func (f *File) YieldGame() error {
	return f.Do("Reload "+level.GameFile, func(e *document.Edit) {
		e.ChangeGame(func(g *level.Game) { *g = *f.project.game.yielded() })
	})
}

// SaveAs writes the level to a file, which becomes its own, and the changes to its
// game beside it. It keeps what was there as backups. All that the level uses goes
// along to another folder. Any error but a Warning leaves the level's file and the level as they were.
func (f *File) SaveAs(path string) error {
	e := f.Begin("Take files along")
	defer e.Cancel()
	path, err := filepath.Abs(path)
	if err != nil {
		return err
	}
	name := filepath.Base(path)
	if strings.EqualFold(name, level.GameFile) {
		return errGameFile
	}
	target := f.project
	if dir := filepath.Dir(path); dir != f.Dir() {
		if target, err = f.moveTo(e, dir, name); err != nil {
			return err
		}
	}
	data := f.Level().Encode()
	if _, err := target.Game().DecodeLevel(bytes.NewReader(data), name); err != nil {
		return fmt.Errorf("it could not be opened again: %w", err)
	}
	// The game goes first: a type that no level uses yet does no harm, and a level without its types does.
	gameErr := target.game.write()
	if !Succeeded(gameErr) {
		return gameErr
	}
	levelErr := replaceFile(path, data)
	if !Succeeded(levelErr) {
		return levelErr
	}
	commitErr := e.Commit()
	f.Close()
	target.open = append(target.open, f)
	f.project = target
	f.path = path
	f.sum = checksum(data)
	f.MarkSaved(target)
	return errors.Join(levelErr, gameErr, commitErr)
}

// DiskChange is what something else has made of a level's file.
type DiskChange struct {
	// Gone is set where the file no longer exists.
	Gone bool
	// Err says why it can't be read as a level.
	Err error

	level *level.Level
	sum   string
}

// Same reports whether two changes left the file alike.
func (c *DiskChange) Same(other *DiskChange) bool {
	return other != nil && c.Gone == other.Gone && c.sum == other.sum
}

// CheckDisk returns nil while the file is as it was last read or written.
func (f *File) CheckDisk() *DiskChange {
	if f.path == "" {
		return nil
	}
	data, err := readFile(f.path)
	if err != nil {
		return &DiskChange{Gone: errors.Is(err, fs.ErrNotExist), Err: err}
	}
	c := &DiskChange{sum: checksum(data)}
	if c.sum == f.sum {
		return nil
	}
	c.level, c.Err = f.Game().DecodeLevel(bytes.NewReader(data), f.Name())
	return c
}

// Reload takes the file's new content, as a step that can be undone.
func (f *File) Reload(c *DiskChange) error {
	if c.Err != nil {
		return c.Err
	}
	if err := f.Do("Reload from disk", func(e *document.Edit) { e.Replace(c.level) }); err != nil {
		return err
	}
	f.sum = c.sum
	f.MarkSaved(f.project)
	return nil
}

// ReloadGame reads the game.json beside the level again.
func (f *File) ReloadGame() error {
	if f.path == "" {
		return nil
	}
	err := f.project.game.read()
	if !document.SameGame(f.Library().Game(), f.Game()) {
		f.Refresh()
	}
	return err
}

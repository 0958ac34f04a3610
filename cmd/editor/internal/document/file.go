package document

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"raysmith/cmd/internal/media"
	"raysmith/pkg/level"
)

// BackupSuffix is added to a file's name for the version that a save replaced.
const BackupSuffix = ".bak"

// ErrChangedOnDisk is Save's answer where something else has written the file. SaveAs overwrites it.
var ErrChangedOnDisk = errors.New("the file has been changed by another program")

// Warning is an error after which the job was done all the same.
type Warning struct{ error }

// file is where a document lives on disk.
type file struct {
	// path is absolute, or "" for an untitled level.
	path string
	dir  string
	// sum is that of the file's bytes when they were last read or written.
	sum string
}

// Path is the file's absolute path, or "" for an untitled level.
func (f *file) Path() string { return f.path }

// Dir is the folder that the level's paths start from.
func (f *file) Dir() string { return f.dir }

// Title is the file's name, or "Untitled".
func (f *file) Title() string {
	if f.path == "" {
		return "Untitled"
	}
	return filepath.Base(f.path)
}

func checksum(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:])
}

// readFile reads no more than it takes to see that a file passes the limit.
func readFile(path string) ([]byte, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	return io.ReadAll(io.LimitReader(f, level.MaxFileBytes+1))
}

// Open reads a level file. Where only the game.json beside it is at fault, it
// returns both the document and a Warning.
func Open(path string) (*Document, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	data, err := readFile(path)
	if err != nil {
		return nil, err
	}
	l, err := level.Decode(bytes.NewReader(data), filepath.Base(path))
	if err != nil {
		return nil, err
	}
	d := &Document{level: l, game: new(level.Game), file: file{path, filepath.Dir(path), checksum(data)}}
	d.giveHandles(l)
	err = d.loadGame()
	d.publish(Change{Whole: true})
	return d, err
}

// loadGame keeps the game that it had where the folder's can't be read.
func (d *Document) loadGame() error {
	game, err := level.LoadGame(d.folder())
	if err != nil {
		return Warning{fmt.Errorf("the level is shown without what its game shares: %w", err)}
	}
	d.game = game
	return nil
}

// Save writes the level to its file, unless something else has changed that.
func (d *Document) Save() error {
	if data, err := readFile(d.path); err == nil && checksum(data) != d.sum {
		return ErrChangedOnDisk
	}
	return d.SaveAs(d.path)
}

// SaveAs writes the level to a file, which becomes its own, and keeps what was
// there as a backup. The pictures and sounds that the level names go along to
// another folder. Any error but a Warning leaves the file and the level as they were.
func (d *Document) SaveAs(path string) error {
	d.open.Cancel()
	path, err := filepath.Abs(path)
	if err != nil {
		return err
	}
	dir := filepath.Dir(path)
	e := d.Begin("Rename copied files")
	defer e.Cancel()
	if dir != d.dir {
		moved, err := media.Write(dir, readFiles(d.level, d.library))
		if err != nil {
			return err
		}
		e.ChangeSettings(func(s *level.Level) { *s = *media.WithPaths(s, moved) })
	}
	previous, unreadable := readFile(path)
	data := d.level.Encode()
	if _, err := level.Decode(bytes.NewReader(data), filepath.Base(path)); err != nil {
		return fmt.Errorf("it could not be opened again: %w", err)
	}
	if err := level.WriteFile(path, data); err != nil {
		return err
	}
	err = e.Commit()
	c := Change{Settled: true, Library: dir != d.dir}
	d.file, d.saved = file{path, dir, checksum(data)}, d.last()
	if c.Library {
		err = errors.Join(err, d.loadGame())
	}
	if unreadable == nil && !bytes.Equal(previous, data) {
		err = errors.Join(err, backUp(path, previous))
	}
	d.publish(c)
	return err
}

// backUp gives the backup the permissions of the file, which may be private.
func backUp(path string, previous []byte) error {
	info, err := os.Stat(path)
	if err == nil {
		err = level.WriteFile(path+BackupSuffix, previous)
	}
	if err == nil {
		err = os.Chmod(path+BackupSuffix, info.Mode().Perm())
	}
	if err != nil {
		return Warning{fmt.Errorf("saved, but without a backup of the version before: %w", err)}
	}
	return nil
}

// DiskChange is what something else has made of the document's file.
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

// CheckDisk returns nil while the file is as the document last read or wrote it.
func (d *Document) CheckDisk() *DiskChange {
	if d.path == "" {
		return nil
	}
	data, err := readFile(d.path)
	if err != nil {
		return &DiskChange{Gone: errors.Is(err, fs.ErrNotExist), Err: err}
	}
	c := &DiskChange{sum: checksum(data)}
	if c.sum == d.sum {
		return nil
	}
	c.level, c.Err = level.Decode(bytes.NewReader(data), d.Title())
	return c
}

// Reload takes the file's new content, as a step that can be undone.
func (d *Document) Reload(c *DiskChange) error {
	if c.Err != nil {
		return c.Err
	}
	l := c.level.Clone()
	d.giveHandles(l)
	if err := d.Do("Reload from disk", func(e *Edit) { e.replace(l) }); err != nil {
		return err
	}
	d.sum, d.saved = c.sum, d.last()
	d.publish(Change{Settled: true})
	return nil
}

// KeepMine notes that the file no longer holds the level, which is therefore unsaved.
func (d *Document) KeepMine() {
	d.markModified()
	d.publish(Change{Settled: true})
}

// ReloadGame reads the game.json beside the level again.
func (d *Document) ReloadGame() error {
	before := d.game.Encode()
	err := d.loadGame()
	if !bytes.Equal(before, d.game.Encode()) {
		d.publish(Change{Library: true})
	}
	return err
}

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
	"strings"

	"raysmith/pkg/level"
)

// BackupSuffix is added to a file's name for the version that a save replaced.
const BackupSuffix = ".bak"

// ErrChangedOnDisk is Save's answer where something else has written the file. SaveAs overwrites it.
var ErrChangedOnDisk = errors.New("the file has been changed by another program")

// Warning is an error after which the job was done all the same.
type Warning struct{ error }

var errGameFile = errors.New(level.GameFile + " holds what the levels of a folder share, so no level can have that name")

func succeeded(err error) bool {
	_, warned := errors.AsType[Warning](err)
	return err == nil || warned
}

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
func Open(path string) (*Document, error) { return openIn(path, newSharedGame()) }

func openIn(path string, shared *sharedGame) (*Document, error) {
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
	d := &Document{level: l, shared: shared, file: file{path, filepath.Dir(path), checksum(data)}}
	d.giveHandles(l)
	err = shared.read(d.dir)
	d.publish(Change{Whole: true})
	return d, err
}

// Save writes the level to its file, unless something else has changed that.
func (d *Document) Save() error {
	if data, err := readFile(d.path); err == nil && checksum(data) != d.sum {
		return ErrChangedOnDisk
	}
	return d.SaveAs(d.path)
}

// SaveAs writes the level to a file, which becomes its own, and the changes to its
// game beside it. It keeps what was there as backups. All that the level uses goes
// along to another folder. Any error but a Warning leaves the level's file and the level as they were.
func (d *Document) SaveAs(path string) error {
	d.open.Cancel()
	path, err := filepath.Abs(path)
	if err != nil {
		return err
	}
	dir, name, game := filepath.Dir(path), filepath.Base(path), d.shared
	if strings.EqualFold(name, level.GameFile) {
		return errGameFile
	}
	e := d.Begin("Take files along")
	defer e.Cancel()
	if dir != d.dir {
		if game, err = e.carryTo(dir, name); err != nil {
			return err
		}
	}
	data := d.level.Encode()
	if _, err := level.Decode(bytes.NewReader(data), name); err != nil {
		return fmt.Errorf("it could not be opened again: %w", err)
	}
	// The game goes first: a type that no level uses yet does no harm, and a level without its types does.
	gameErr := game.write(dir)
	if !succeeded(gameErr) {
		return gameErr
	}
	if err = replaceFile(path, data); !succeeded(err) {
		return err
	}
	err = errors.Join(err, gameErr, e.Commit())
	differs := dir != d.dir || !sameGame(game.now, d.library.Game())
	d.file, d.saved, d.shared = file{path, dir, checksum(data)}, d.last(), game
	d.publish(Change{Settled: true, Library: differs, Game: differs})
	return err
}

// replaceFile writes a file, and keeps what was there as a backup.
func replaceFile(path string, data []byte) error {
	previous, unreadable := readFile(path)
	if err := level.WriteFile(path, data); err != nil || unreadable != nil || bytes.Equal(previous, data) {
		return err
	}
	return backUp(path, previous)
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

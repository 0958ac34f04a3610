package project

import (
	"bytes"
	"crypto/rand"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"sync"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/gofrs/flock"
	"github.com/natefinch/atomic"

	"raysmith/cmd/editor/internal/document"
	"raysmith/pkg/level"
)

const (
	recoveryVersion = 1
	// The work is a plain level file, so that it can be opened by hand too.
	workFile, aboutFile, lockFile, scratchDir = "level.json", "about.json", "lock", "files"
)

// Recovery is a folder that holds one level's unsaved work. The editor that
// uses it keeps it locked, and the system lifts the lock however that editor ends.
type Recovery struct {
	dir  string
	lock *flock.Flock

	// taken counts snapshots, on the document's goroutine. One older than the last written is dropped.
	taken   int
	mu      sync.Mutex
	written int
}

// About describes unsaved work.
type About struct {
	Version int `json:"version"`
	// Path is the file that it belongs to, or "" for an untitled level. Sum is that file's checksum.
	Path string `json:"path"`
	Sum  string `json:"sum"`
	// Name is the level's own.
	Name string    `json:"name"`
	Time time.Time `json:"time"`
	// Game is the text of a game with unsaved changes, and Stored that of the one which they were made to.
	Game   string `json:"game,omitzero"`
	Stored string `json:"stored,omitzero"`
}

// NewRecovery chooses a folder under root, which is made when it is first needed.
func NewRecovery(root string) *Recovery { return recoveryIn(filepath.Join(root, rand.Text())) }

func recoveryIn(dir string) *Recovery {
	return &Recovery{dir: dir, lock: flock.New(filepath.Join(dir, lockFile))}
}

// Scratch is the folder for the files of an untitled level.
func (r *Recovery) Scratch() string { return filepath.Join(r.dir, scratchDir) }

// Keep takes a snapshot of a level, and returns the job of writing it, which any goroutine may do.
func (r *Recovery) Keep(f *File) func() error {
	r.taken++
	number := r.taken
	l, game := f.Work()
	about := About{Version: recoveryVersion, Path: f.path, Sum: f.sum, Name: l.Name, Time: time.Now()}
	if file := f.project.game; file.unsaved || !document.SameGame(game, file.current) {
		about.Game = string(game.Encode())
		about.Stored = string(file.stored.Encode())
	}
	return func() error {
		r.mu.Lock()
		defer r.mu.Unlock()
		if number <= r.written {
			return nil
		}
		r.written = number
		return r.write(about, l)
	}
}

func (r *Recovery) write(about About, l *level.Level) error {
	if err := os.MkdirAll(r.dir, 0o700); err != nil {
		return err
	}
	if err := r.lock.Lock(); err != nil {
		return err
	}
	text, err := json.Marshal(about, json.Deterministic(true))
	if err != nil {
		return err
	}
	// level.WriteFile starts a new file as an empty one, which is what a crash could leave.
	if err := atomic.WriteFile(filepath.Join(r.dir, workFile), bytes.NewReader(l.Encode())); err != nil {
		return err
	}
	return atomic.WriteFile(filepath.Join(r.dir, aboutFile), bytes.NewReader(text))
}

// Discard deletes the work, and drops the jobs from Keep that are still to be done.
func (r *Recovery) Discard() error {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.written = r.taken
	// Without this file no other editor takes an interest, so the lock can go before the rest, as Windows demands.
	if err := os.Remove(filepath.Join(r.dir, aboutFile)); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return errors.Join(r.lock.Unlock(), removeTree(r.dir))
}

// removeTree is os.RemoveAll without the system call that Wine 8 lacks.
func removeTree(path string) error {
	if info, err := os.Lstat(path); err == nil && info.IsDir() {
		entries, _ := os.ReadDir(path) // what can't be listed makes the last step fail
		for _, entry := range entries {
			if err := removeTree(filepath.Join(path, entry.Name())); err != nil {
				return err
			}
		}
	}
	if err := os.Remove(path); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}

// Release leaves the work for an editor that starts later.
func (r *Recovery) Release() error { return r.lock.Unlock() }

package document

import (
	"io"
	"path/filepath"
	"slices"
	"time"

	"github.com/fsnotify/fsnotify"

	"raysmith/pkg/level"
)

// quietTime lets a program that writes a file in several steps finish.
const quietTime = 200 * time.Millisecond

// Watch calls touched, on another goroutine, soon after anything happens to
// the level file at path or to the game.json beside it, until it is closed.
func Watch(path string, touched func()) (io.Closer, error) {
	files := []string{path, filepath.Join(filepath.Dir(path), level.GameFile)}
	if target, err := filepath.EvalSymlinks(path); err == nil {
		files = append(files, target)
	}
	w, err := fsnotify.NewWatcher()
	if err != nil {
		return nil, err
	}
	// Folders are watched, since a file that is saved atomically is a new file.
	for _, name := range files {
		if err := w.Add(filepath.Dir(name)); err != nil {
			_ = w.Close()
			return nil, err
		}
	}
	go func() {
		var quiet <-chan time.Time
		for {
			select {
			case event, open := <-w.Events:
				if !open {
					return
				}
				if slices.ContainsFunc(files, func(name string) bool { return filepath.Base(name) == filepath.Base(event.Name) }) {
					quiet = time.After(quietTime)
				}
			case <-w.Errors: //nolint:errcheck // events were lost, and one may have mattered
				quiet = time.After(quietTime)
			case <-quiet:
				touched()
			}
		}
	}()
	return w, nil
}

package project

import (
	"errors"
	"path/filepath"
	"time"

	"raysmith/cmd/internal/watch"
)

// quietTime lets a program that writes a file in several steps finish.
const quietTime = 200 * time.Millisecond

// Watcher tells of changes to the files of open levels.
type Watcher struct{ watcher *watch.Watcher }

// Watch returns a Watcher that follows nothing yet. On another goroutine it calls
// changed soon after anything happens to a file, and says whether a picture or a sound was among them.
func Watch(changed func(art bool)) (*Watcher, error) {
	watcher, err := watch.New(quietTime)
	if err != nil {
		return nil, err
	}
	go func() {
		for change := range watcher.Changes {
			changed(change.Media)
		}
	}()
	return &Watcher{watcher}, nil
}

// Follow adds a level's folder, and those below it in which it or its game has files.
func (w *Watcher) Follow(f *File) error {
	err := w.watcher.FollowLevel(f.Dir(), f.Level(), f.Game())
	if target, linkErr := filepath.EvalSymlinks(f.path); linkErr == nil && f.path != "" {
		err = errors.Join(err, w.watcher.Follow(filepath.Dir(target)))
	}
	return err
}

// Close stops watching.
func (w *Watcher) Close() error { return w.watcher.Close() }

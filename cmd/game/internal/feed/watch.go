package feed

import (
	"errors"
	"io/fs"
	"path"
	"path/filepath"
	"time"

	"github.com/fsnotify/fsnotify"

	"raysmith/cmd/game/internal/play"
	"raysmith/pkg/level"
)

// settle lets a program that saves in several writes finish.
const settle = 60 * time.Millisecond

// Watcher tells of files that are saved. It watches folders, since many
// programs save by putting a new file in place of the old.
type Watcher struct {
	// Saved signals soon after one or more saves.
	Saved   <-chan struct{}
	folders *fsnotify.Watcher
}

// NewWatcher returns one that follows nothing yet.
func NewWatcher() (*Watcher, error) {
	folders, err := fsnotify.NewWatcher()
	if err != nil {
		return nil, err
	}
	saved := make(chan struct{}, 1)
	go relay(folders, saved)
	return &Watcher{saved, folders}, nil
}

// Follow adds a game's folder, and those below it in which a level has pictures or sounds.
func (w *Watcher) Follow(dir string, stage *play.Stage) (err error) {
	below := map[string]bool{".": true}
	note := func(name string) string {
		if folder := path.Dir(level.CleanPath(name)); fs.ValidPath(folder) && !level.IsBuiltin(name) {
			below[folder] = true
		}
		return name
	}
	stage.Level.MapPaths(note)
	stage.Library.Game().MapPaths(note)
	for folder := range below {
		if failed := w.folders.Add(filepath.Join(dir, folder)); !errors.Is(failed, fs.ErrNotExist) {
			err = errors.Join(err, failed)
		}
	}
	return err
}

// Close stops watching.
func (w *Watcher) Close() error { return w.folders.Close() }

func relay(watcher *fsnotify.Watcher, saved chan<- struct{}) {
	var quiet <-chan time.Time
	for {
		select {
		case event, open := <-watcher.Events:
			if !open {
				return
			}
			if event.Has(fsnotify.Write | fsnotify.Create) {
				quiet = time.After(settle)
			}
		case <-watcher.Errors: //nolint:errcheck // events were lost, and one may have mattered
			quiet = time.After(settle)
		case <-quiet:
			select {
			case saved <- struct{}{}:
			default:
			}
		}
	}
}

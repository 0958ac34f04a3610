package document

import (
	"errors"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"time"

	"github.com/fsnotify/fsnotify"

	"raysmith/cmd/internal/media"
)

// quietTime lets a program that writes a file in several steps finish.
const quietTime = 200 * time.Millisecond

// Watcher tells of changes to the files of a game. It watches folders, since a file that is saved atomically is a new file.
type Watcher struct{ folders *fsnotify.Watcher }

// Watch returns a Watcher that follows nothing yet. On another goroutine it calls
// touched soon after anything happens to a file, and says whether a picture or a sound was among them.
func Watch(touched func(art bool)) (*Watcher, error) {
	folders, err := fsnotify.NewWatcher()
	if err != nil {
		return nil, err
	}
	go relay(folders, touched)
	return &Watcher{folders}, nil
}

// Follow adds a level's folder, and those below it in which it or its game has files.
func (w *Watcher) Follow(d *Document) (err error) {
	dirs := []string{d.dir}
	if target, err := filepath.EvalSymlinks(d.path); err == nil && d.path != "" {
		dirs = append(dirs, filepath.Dir(target))
	}
	for _, name := range pathsIn(d.level, d.Game()) {
		if below := path.Dir(media.Clean(name)); fs.ValidPath(below) {
			dirs = append(dirs, filepath.Join(d.dir, below))
		}
	}
	for _, dir := range slices.Compact(dirs) {
		if failed := w.folders.Add(dir); !errors.Is(failed, fs.ErrNotExist) {
			err = errors.Join(err, failed)
		}
	}
	return err
}

// Close stops watching.
func (w *Watcher) Close() error { return w.folders.Close() }

func relay(folders *fsnotify.Watcher, touched func(art bool)) {
	var quiet <-chan time.Time
	art := false
	for {
		select {
		case event, open := <-folders.Events:
			if !open {
				return
			}
			// A log that grows all the time must not put off the news for ever, so only these start the wait afresh.
			isArt := hasExtension(event.Name, slices.Concat(PictureExtensions, SoundExtensions))
			if art = art || isArt; quiet == nil || isArt || hasExtension(event.Name, []string{".json"}) {
				quiet = time.After(quietTime)
			}
		case <-folders.Errors: //nolint:errcheck // events were lost, and one may have mattered
			quiet, art = time.After(quietTime), true
		case <-quiet:
			touched(art)
			quiet, art = nil, false
		}
	}
}

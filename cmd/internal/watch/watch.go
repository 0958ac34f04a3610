// Package watch tells the editor and the game when a game's files change on disk.
package watch

import (
	"io/fs"
	"path"
	"path/filepath"
	"strings"
	"time"

	"github.com/fsnotify/fsnotify"

	"raysmith/cmd/internal/media"
	"raysmith/pkg/level"
	"raysmith/pkg/level/filename"
)

// pollInterval is how often the watcher looks for folders that have appeared, gone or been replaced.
const pollInterval = 400 * time.Millisecond

// Change sums up a burst of file events.
type Change struct {
	// Media is set if a picture or a sound may be among the files.
	Media bool
}

// Watcher watches folders, not files, since many programs save by putting a new file in place of the old.
// Its methods may be called from any goroutine.
type Watcher struct {
	// Changes gets a value after each burst of events. Bursts that nobody has
	// received yet are merged into one. Close closes the channel.
	Changes <-chan Change
	folders *folders
}

// New returns a Watcher that follows nothing yet. A burst ends when no level, picture or sound
// has changed for the quiet time, which lets a program that saves in several steps finish.
func New(quiet time.Duration) (*Watcher, error) {
	notifier, err := fsnotify.NewWatcher()
	if err != nil {
		return nil, err
	}
	changes := make(chan Change, 1)
	w := &Watcher{Changes: changes, folders: newFolders(notifier)}
	go w.debounce(quiet, changes)
	return w, nil
}

// FollowLevel adds a game's folder, and those below it in which a level or its game names files.
// Call it again when they may name new ones. The game may be nil.
func (w *Watcher) FollowLevel(dir string, l *level.Level, game *level.Game) error {
	below := map[string]bool{".": true}
	note := func(name string) string {
		folder := path.Dir(level.CleanPath(name))
		if fs.ValidPath(folder) && !level.IsBuiltin(name) {
			below[folder] = true
		}
		return name
	}
	l.MapPaths(note)
	if game != nil {
		game.MapPaths(note)
	}
	var dirs []string
	index := filename.NewIndex(level.Folder(dir))
	for pattern := range below {
		for _, folder := range media.FilesOf(pattern) {
			spelt, _ := index.Find(folder)
			dirs = append(dirs, filepath.Join(dir, spelt))
		}
	}
	return w.Follow(dirs...)
}

// Follow adds folders by name. One that does not exist yet, or that is replaced later, is watched from when it appears.
func (w *Watcher) Follow(dirs ...string) error { return w.folders.add(dirs) }

// Close stops watching.
func (w *Watcher) Close() error { return w.folders.notifier.Close() }

func (w *Watcher) debounce(quiet time.Duration, changes chan Change) {
	defer close(changes)
	poll := time.NewTicker(pollInterval)
	defer poll.Stop()
	var burstEnd <-chan time.Time
	var pending Change
	anythingChanged := func() {
		pending.Media = true
		burstEnd = time.After(quiet)
	}
	for {
		select {
		case event, open := <-w.folders.notifier.Events:
			if !open {
				return
			}
			isMedia := media.IsPicture(event.Name) || media.IsSound(event.Name) || media.IsFont(event.Name)
			pending.Media = pending.Media || isMedia
			// Other files don't prolong a burst, or a log that grows all the time would never let it end.
			if burstEnd == nil || isMedia || strings.EqualFold(filepath.Ext(event.Name), ".json") {
				burstEnd = time.After(quiet)
			}
		case <-w.folders.notifier.Errors: //nolint:errcheck // events were lost, and one may have mattered
			anythingChanged()
		case <-poll.C:
			if w.folders.refresh() {
				anythingChanged()
			}
		case <-burstEnd:
			sendMerged(changes, pending)
			burstEnd = nil
			pending = Change{}
		}
	}
}

// sendMerged never blocks: it takes back a change that is still waiting, and sends both as one.
func sendMerged(changes chan Change, change Change) {
	select {
	case waiting := <-changes:
		change.Media = change.Media || waiting.Media
	default:
	}
	changes <- change
}

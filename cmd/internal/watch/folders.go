package watch

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"sync"

	"github.com/fsnotify/fsnotify"
)

// folders keeps the system's watches on whichever folders have the wanted names now.
// A watch belongs to a folder and not to its name, so it is lost when that folder is moved or removed.
type folders struct {
	notifier *fsnotify.Watcher

	mu     sync.Mutex
	wanted map[string]folder
}

// folder is what was last found under a name.
type folder struct {
	// info is nil where there was no folder.
	info fs.FileInfo
	// watched is set if the notifier listed the name. It lists only one of two names for the same folder.
	watched bool
}

func newFolders(notifier *fsnotify.Watcher) *folders {
	return &folders{notifier: notifier, wanted: map[string]folder{}}
}

func (f *folders) add(dirs []string) error {
	f.mu.Lock()
	defer f.mu.Unlock()
	var failures []error
	for _, dir := range dirs {
		dir = filepath.Clean(dir)
		if _, known := f.wanted[dir]; !known {
			failures = append(failures, f.watch(dir))
		}
	}
	return errors.Join(failures...)
}

// refresh watches the folders that have appeared or been replaced, and reports whether any came or went.
func (f *folders) refresh() bool {
	f.mu.Lock()
	defer f.mu.Unlock()
	listed := f.notifier.WatchList()
	var stale []string
	for dir, last := range f.wanted {
		// A new folder may reuse the identity of a removed one, so a lost watch counts too.
		lost := last.watched && !slices.Contains(listed, dir)
		if lost || !sameFolder(last.info, statFolder(dir)) {
			stale = append(stale, dir)
		}
	}
	// All are removed first, since one folder may have moved to another's name.
	for _, dir := range stale {
		_ = f.notifier.Remove(dir) // it may be gone already
	}
	for _, dir := range stale {
		_ = f.watch(dir) // there is nobody to tell, and its files are read again all the same
	}
	return len(stale) > 0
}

func (f *folders) watch(dir string) error {
	info := statFolder(dir)
	var err error
	if info != nil {
		err = f.notifier.Add(dir)
	}
	f.wanted[dir] = folder{info: info, watched: slices.Contains(f.notifier.WatchList(), dir)}
	return err
}

// statFolder returns nil where there is no folder. It opens the folder, because
// on Windows os.Stat leaves the identity to be looked up later, by name.
func statFolder(dir string) fs.FileInfo {
	file, err := os.Open(dir + string(filepath.Separator))
	if err != nil {
		return nil
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil || !info.IsDir() {
		return nil
	}
	return info
}

func sameFolder(a, b fs.FileInfo) bool {
	if a == nil || b == nil {
		return a == nil && b == nil
	}
	return os.SameFile(a, b)
}

package watch

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"raysmith/pkg/level"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// following watches a new game's folder, whose level has a picture in art/walls and a tune in a folder that is not there.
func following(t *testing.T) (*Watcher, string) {
	dir := filepath.Join(t.TempDir(), "game")
	must(t, os.MkdirAll(filepath.Join(dir, "art", "walls"), 0o777))
	l := level.New(1, 1)
	l.Panorama = `Art\walls\brick.png`
	l.Music = "later/music/tune.ogg"
	w, err := New(10 * time.Millisecond)
	must(t, err)
	t.Cleanup(func() { w.Close() })
	must(t, w.FollowLevel(dir, l, nil))
	return w, dir
}

func next(t *testing.T, w *Watcher) Change {
	t.Helper()
	select {
	case change := <-w.Changes:
		return change
	case <-time.After(30 * time.Second):
		t.Fatal("no change was reported")
		return Change{}
	}
}

func awaitMedia(t *testing.T, w *Watcher) {
	t.Helper()
	for !next(t, w).Media {
		continue
	}
}

// settle waits until the watcher has nothing more to report.
func settle(w *Watcher) {
	for {
		select {
		case <-w.Changes:
		case <-time.After(pollInterval * 3 / 2):
			return
		}
	}
}

func TestSavesAreReportedAndMediaAreToldApart(t *testing.T) {
	w, dir := following(t)
	must(t, level.WriteFile(filepath.Join(dir, "one.json"), []byte("new")))
	if next(t, w).Media {
		t.Error("a level counts as a picture or a sound")
	}
	must(t, level.WriteFile(filepath.Join(dir, "art/walls/brick.png"), []byte("new")))
	awaitMedia(t, w)
}

func TestFoldersAreFollowedByName(t *testing.T) {
	moveAway := func(dir string) error { return os.Rename(dir, dir+"-old") }
	for name, c := range map[string]struct {
		clear        func(string) error
		folder, file string
	}{
		"moved":            {moveAway, "art/walls", "art/walls/brick.png"},
		"its parent moved": {moveAway, "art", "art/walls/brick.png"},
		"the game moved":   {moveAway, ".", "art/walls/brick.png"},
		"removed":          {os.RemoveAll, "art", "art/walls/brick.png"},
		"made later":       {os.RemoveAll, "later", "later/music/tune.ogg"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			w, dir := following(t)
			file := filepath.Join(dir, c.file)
			must(t, c.clear(filepath.Join(dir, c.folder)))
			must(t, os.MkdirAll(filepath.Dir(file), 0o777))
			awaitMedia(t, w)
			settle(w)
			must(t, os.WriteFile(file, []byte("new"), 0o666))
			awaitMedia(t, w)
		})
	}
}

func TestChangesThatNobodyReceivedAreMerged(t *testing.T) {
	changes := make(chan Change, 1)
	sendMerged(changes, Change{Media: true})
	sendMerged(changes, Change{})
	if !(<-changes).Media {
		t.Error("the earlier change was lost")
	}
}

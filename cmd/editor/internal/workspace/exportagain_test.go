package workspace

import (
	"path/filepath"
	"testing"

	"raysmith/cmd/editor/internal/prefs"
)

func TestAGamesExportCanBeRepeatedFromItsOtherLevels(t *testing.T) {
	r := newRig(t)
	l := r.Levels.Shown()
	other := write(t, filepath.Join(l.File.Dir(), "other.json"), string(l.Doc.Level().Encode()))
	r.Exports.Remember(prefs.Export{Level: other, Target: "js", Path: "grid.js"})
	if last, found := r.Exports.Last(l); found {
		t.Errorf("it would repeat another level's %+v", last)
	}
	game := prefs.Export{Level: other, Target: "web", Path: "site"}
	r.Exports.Remember(game)
	if last, _ := r.Exports.Last(l); last != game {
		t.Errorf("it would repeat %+v", last)
	}
}

func TestACancelledExportWritesNothing(t *testing.T) {
	r := newRig(t)
	release := make(chan struct{})
	r.Exports.enqueue(func() error { <-release; return nil }, func(error) {})
	path := write(t, filepath.Join(t.TempDir(), "game.zip"), "older")
	r.Exports.Repeat(r.Levels.Shown(), prefs.Export{Target: "bundle", Path: path})
	r.Exports.CancelAll()
	close(release)
	r.waitFor("the export to end", func() bool { return !r.Exports.Running() })
	wantFile(t, path, "older")
	if !r.said("it was cancelled") {
		t.Errorf("it said %q", r.host.messages)
	}
}

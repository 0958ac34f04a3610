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

package workspace

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"raysmith/cmd/editor/internal/document"
	"raysmith/cmd/editor/internal/project"
)

func TestALevelKeepsItsWorkWhileAnotherIsShown(t *testing.T) {
	r := newRig(t)
	cellar := r.Levels.Shown()
	r.rename("Crypt")
	var heard int
	r.Levels.Listen(func(document.Change) { heard++ })
	r.Levels.Step(1)
	yard := r.Levels.Shown()
	if yard.Doc.Level().Name != "Yard" || !slices.Equal(r.Levels.Unsaved(), []*Level{cellar}) || r.Levels.Drafts(yard)["cellar.json"].Name != "Crypt" {
		t.Fatalf("%s is shown, with the drafts %v", yard.File.Name(), r.Levels.Drafts(yard))
	}
	cellar.Doc.Undo()
	if heard != 1 {
		t.Errorf("listeners heard of %d changes, want only that of the level shown", heard)
	}
	r.Levels.Step(1)
	if r.Levels.Shown() != cellar {
		t.Error("the cellar was opened a second time")
	}
}

func TestALevelThatCannotBeReadClosesNothing(t *testing.T) {
	r := newRig(t)
	l := r.Levels.Shown()
	r.Files.Open(write(t, filepath.Join(t.TempDir(), "cut.json"), cellar[:50]))
	if r.Levels.Shown() != l || l.Closed() || !r.said("cut.json can't be opened") {
		t.Errorf("it has said %q", r.host.messages)
	}
}

func TestSavingElsewhereLeavesOnlyUnsavedLevelsOpen(t *testing.T) {
	for _, edited := range []bool{false, true} {
		r := newRig(t)
		left := r.Levels.Shown()
		if edited {
			r.rename("Crypt")
		}
		r.Levels.SwitchTo("yard.json")
		path := filepath.Join(t.TempDir(), "moved.json")
		must(t, r.Files.SaveAs(path))
		if left.Closed() == edited || left.SameGame(r.Levels.Shown()) || r.prefs.Recent[0] != path {
			t.Errorf("edited: %t, closed: %t, recent: %q", edited, left.Closed(), r.prefs.Recent)
		}
	}
}

func TestSavingOverUnsavedWorkIsRefused(t *testing.T) {
	r := newRig(t)
	path := r.Levels.Shown().File.Path()
	r.rename("Crypt")
	r.Levels.SwitchTo("yard.json")
	if err := r.Files.SaveAs(path); err == nil {
		t.Error("it was saved")
	}
	wantFile(t, path, "Cellar")
}

func TestAnEditIsCopiedForRecoveryUntilItIsSaved(t *testing.T) {
	r := newRig(t)
	copies := func() []string {
		found, _ := filepath.Glob(filepath.Join(r.prefs.Dir(), "recovery", "*", "about.json"))
		return found
	}
	r.rename("Crypt")
	r.waitFor("the copy", func() bool { return len(copies()) == 1 })
	wantFile(t, filepath.Join(filepath.Dir(copies()[0]), "level.json"), "Crypt")
	must(t, r.Files.Save())
	if len(copies()) != 0 {
		t.Error("the copy has outlived the save")
	}
}

func TestWorkLeftAtShutdownIsRestored(t *testing.T) {
	r := newRig(t)
	r.rename("Crypt")
	r.Levels.SwitchTo("yard.json")
	r.rename("Court")
	must(t, r.ShutDown())

	next := startRig(t, r.prefs.Dir())
	game, rest := project.FirstGame(next.Files.Orphans())
	next.Files.Restore(game)
	unsaved := next.Levels.Unsaved()
	if len(rest) != 0 || len(unsaved) != 2 || !unsaved[0].SameGame(unsaved[1]) || unsaved[0].Doc.Level().Name != "Court" {
		t.Errorf("%d levels are restored, and %d left", len(unsaved), len(rest))
	}
}

func TestAChangeOnDiskIsReloadedUnlessThereIsWork(t *testing.T) {
	r := newRig(t)
	l := r.Levels.Shown()
	write(t, l.File.Path(), strings.Replace(cellar, "Cellar", "Crypt", 1))
	r.waitFor("the reload", func() bool { return l.Doc.Level().Name == "Crypt" })

	r.rename("Mine")
	write(t, l.File.Path(), strings.Replace(cellar, "Cellar", "Theirs", 1))
	r.waitFor("a question", func() bool { return len(r.host.conflicts) == 1 })
	if err := r.Files.Save(); !errors.Is(err, project.ErrChangedOnDisk) || l.Doc.Level().Name != "Mine" {
		t.Errorf("the level is %q, and Save says %v", l.Doc.Level().Name, err)
	}
	r.host.conflicts[0].Reload()
	if l.Doc.Level().Name != "Theirs" || l.File.Modified() {
		t.Errorf("after Reload the level is %q", l.Doc.Level().Name)
	}
}

func TestAChangeOnDiskWaitsForADialogToClose(t *testing.T) {
	r := newRig(t)
	l := r.Levels.Shown()
	must(t, os.Remove(l.File.Path()))
	r.host.inDialog = true
	r.watch.changed(false)
	if l.File.Modified() {
		t.Fatal("it was noticed behind the dialog")
	}
	r.host.inDialog = false
	r.waitFor("the notice", func() bool { return r.said("no longer on disk") && l.File.Modified() })
}

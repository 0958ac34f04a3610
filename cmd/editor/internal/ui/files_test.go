package ui

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"raysmith/cmd/editor/internal/project"
)

const paintedRow = "[1, 0, 2, 0, 0, 0, 0, 1]"

func paintedRig(t *testing.T) *rig {
	r := newRig(t, cellar)
	r.click(2, 2)
	return r
}

func TestNewOpenAndQuitAskAboutUnsavedChanges(t *testing.T) {
	other := writeFile(t, filepath.Join(t.TempDir(), "other.json"), cellar)
	for name, leave := range map[string]func(*rig){
		"new":  func(r *rig) { r.ask("New…"); r.answer("Create") },
		"open": func(r *rig) { r.ask("Open…"); r.enter(other) },
		"quit": func(r *rig) { r.ask("Quit") },
	} {
		t.Run(name, func(t *testing.T) {
			r := paintedRig(t)
			first := r.level()
			leave(r)
			wantText(t, r.dialog(), "Save the changes to cellar.json?")
			if r.key(fyne.KeyEscape); first.Closed() || !r.file().Modified() {
				t.Fatal("Cancel did not leave the level as it was")
			}
			leave(r)
			if r.answer("Save"); !first.Closed() {
				t.Error("the level is still open")
			}
			wantText(t, readFile(t, first.File.Path()), paintedRow)
		})
	}
}

func TestAFileThatIsNoLevelIsRefusedBeforeAnythingIsLost(t *testing.T) {
	r := paintedRig(t)
	r.opening.Open(writeFile(t, filepath.Join(t.TempDir(), "cut.json"), cellar[:90]))
	wantText(t, r.dialog(), "cut.json can't be opened", "line 2")
	wantText(t, r.text(), paintedRow)
}

func TestAFailedSaveSaysWhyAndOffersAnotherPlace(t *testing.T) {
	r := paintedRig(t)
	must(t, os.RemoveAll(r.file().Dir()))
	r.ask("Save")
	wantText(t, r.dialog(), "not saved", r.file().Path())
	r.answer("Save As…")
	elsewhere := filepath.Join(t.TempDir(), "rescued")
	r.enter(elsewhere)
	wantText(t, readFile(t, elsewhere+".json"), paintedRow)
}

func TestSaveAsLeavesAFileAloneUntilReplacingIsConfirmed(t *testing.T) {
	r := paintedRig(t)
	there := writeFile(t, filepath.Join(r.file().Dir(), "there.json"), "precious")
	r.ask("Save As…")
	r.enter("there")
	wantText(t, readFile(t, there), "precious")
	r.answer("Replace")
	wantText(t, readFile(t, there), paintedRow)
	wantText(t, readFile(t, there+".bak"), "precious")
}

func TestAChangeOnDiskIsReloadedOrAskedAbout(t *testing.T) {
	r := newRig(t, cellar)
	rename := func(name string) { writeFile(t, r.file().Path(), strings.Replace(cellar, "Cellar", name, 1)) }
	rename("Crypt")
	r.waitFor("the reload", func() bool { return r.doc().Level().Name == "Crypt" })
	r.ask("Undo")
	wantText(t, r.text(), "Cellar")

	rename("Tomb")
	r.waitFor("a question", func() bool { return r.dialog() != "" })
	r.answer("Keep Mine")
	r.ask("Save")
	wantText(t, r.dialog(), "has changed on disk")
	r.answer("Overwrite")
	wantText(t, readFile(t, r.file().Path()), "Cellar")
	wantText(t, readFile(t, r.file().Path()+".bak"), "Tomb")
}

func TestUntitledWorkIsKeptUntilItIsDiscarded(t *testing.T) {
	config := t.TempDir()
	r := startRig(t, config, "")
	r.showPanel("Level")
	r.fill("Name", "Draft")
	must(t, r.shutDown())

	r = startRig(t, config, "")
	wantText(t, r.dialog(), "Restore unsaved work?", "Draft")
	r.answer("Not Now")
	r = startRig(t, config, "")
	r.answer("Restore")
	wantText(t, r.window.Title()+r.text(), "Untitled*", "Draft")
	if second := startRig(t, config, ""); second.dialog() != "" {
		t.Errorf("a second editor asks: %s", second.dialog())
	}
	must(t, r.shutDown())

	startRig(t, config, "").answer("Discard")
	if r = startRig(t, config, ""); r.dialog() != "" {
		t.Errorf("after Discard it asks: %s", r.dialog())
	}
}

func TestTheLayoutAndRecentFilesAreRemembered(t *testing.T) {
	r := newRig(t, cellar)
	r.window.Resize(fyne.NewSize(1100, 600))
	r.splits.byName["map"].SetOffset(0.4)
	must(t, r.shutDown())
	next := startRig(t, r.prefs.Dir(), "")
	if size, offset := next.screen.Canvas.Size(), next.splits.byName["map"].Offset; size != fyne.NewSize(1100, 600) || offset != 0.4 {
		t.Errorf("the window is %v, with its divider at %g", size, offset)
	}
	next.commands.Run(next.commands.Get("file.recent.1"))
	wantText(t, next.window.Title(), "cellar.json")
}

func TestSaveAsOffersToMakeAFolder(t *testing.T) {
	r, path := newRig(t, cellar), filepath.Join(t.TempDir(), "games", "crypt", "one.json")
	r.ask("Save As…")
	r.enter(path)
	wantText(t, r.dialog(), "Create the folder crypt?")
	if r.answer("Cancel"); project.Exists(filepath.Dir(path)) {
		t.Error("Cancel made the folder")
	}
	r.answer("Save")
	if r.answer("Create"); readFile(t, path) != r.text() {
		t.Error("the level is not in the new folder")
	}
}

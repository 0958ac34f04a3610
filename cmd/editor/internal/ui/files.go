package ui

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"unicode"

	"raysmith/cmd/editor/internal/document"
	"raysmith/cmd/editor/internal/ui/control"
	"raysmith/pkg/level"
)

var levelExtensions = []string{".json"}

// whenSaved calls next once the unsaved changes have been saved or given up, if they are.
func (ed *Editor) whenSaved(next func()) {
	if !ed.doc.Modified() {
		next()
		return
	}
	control.Ask(ed.canvas, "Save the changes to "+ed.doc.Title()+"?", "They are lost if you discard them.",
		control.Answer{Label: "Save", Do: func() { ed.save(next) }}, control.Answer{Label: "Discard", Do: next}, control.Cancel)
}

func (ed *Editor) quit() {
	if ed.canvas.Unfocus(); ed.canvas.Overlays().Top() != nil && ed.doc.Modified() {
		return // the dialog may be the very one that asks
	}
	ed.whenSaved(func() {
		ed.closeLevel(ed.openLevel)
		ed.app.Quit()
	})
}

// startDir is where a file dialog opens.
func (ed *Editor) startDir() string {
	for _, path := range append([]string{ed.doc.Path()}, ed.prefs.Recent...) {
		if _, err := os.Stat(filepath.Dir(path)); path != "" && err == nil {
			return filepath.Dir(path)
		}
	}
	dir, _ := os.Getwd() // without one the dialog says so, and takes a whole path
	return dir
}

func (ed *Editor) askOpen() {
	control.ChooseFile(ed.canvas, control.FileRequest{Title: "Open Level", Verb: "Open", Dir: ed.startDir(), Extensions: levelExtensions}, ed.openFile)
}

func (ed *Editor) recentFiles() (commands []command) {
	for _, path := range ed.prefs.Recent {
		commands = append(commands, command{label: filepath.Base(path) + "   " + filepath.Dir(path), run: func() { ed.openFile(path) }})
	}
	return commands
}

// openFile asks about unsaved changes only once the file is known to be a level.
func (ed *Editor) openFile(path string) {
	read := func() *document.Document {
		doc, err := document.Open(path)
		if doc == nil {
			ed.fail(filepath.Base(path)+" can't be opened", err)
		}
		return doc
	}
	if ed.doc.Modified() && read() == nil {
		return
	}
	ed.whenSaved(func() {
		doc, err := document.Open(path) // the answer may have been to save this very file
		if doc == nil {
			ed.fail(filepath.Base(path)+" can't be opened", err)
			return
		}
		ed.noteRecent(doc.Path())
		ed.replaceLevel(ed.newOpenLevel(doc, document.NewRecovery(ed.recoveryDir())))
		if err != nil {
			ed.fail(level.GameFile+" can't be read", err)
		}
	})
}

func (ed *Editor) noteRecent(path string) {
	ed.prefs.Opened(path)
	if err := ed.prefs.Save(); err != nil {
		ed.report(fmt.Errorf("the preferences could not be saved: %w", err))
	}
}

// save calls next, if that is set, once the level is in its file.
func (ed *Editor) save(next func()) {
	if ed.doc.Path() == "" {
		ed.askSaveAs(next)
		return
	}
	err := ed.doc.Save()
	if !errors.Is(err, document.ErrChangedOnDisk) {
		ed.saved(err, next)
		return
	}
	control.Ask(ed.canvas, ed.doc.Title()+" has changed on disk",
		"Another program has written it since it was opened here. If you overwrite it, that version is kept as "+ed.doc.Title()+document.BackupSuffix+".",
		control.Answer{Label: "Overwrite", Do: func() { ed.saved(ed.doc.SaveAs(ed.doc.Path()), next) }},
		control.Answer{Label: "Save As…", Do: func() { ed.askSaveAs(next) }}, control.Cancel)
}

func (ed *Editor) askSaveAs(next func()) {
	name := ed.doc.Title()
	if ed.doc.Path() == "" {
		name = fileNameFor(ed.doc.Level().Name)
	}
	request := control.FileRequest{Title: "Save Level As", Verb: "Save", Dir: ed.startDir(), Name: name, Extensions: levelExtensions, Writes: true}
	control.ChooseFile(ed.canvas, request, func(path string) { ed.saved(ed.doc.SaveAs(path), next) })
}

func (ed *Editor) saved(err error, next func()) {
	if _, done := errors.AsType[document.Warning](err); err != nil && !done {
		control.Ask(ed.canvas, "The level was not saved", control.Explain(err)+"\n\nIt is still open here, and any file that was there is unchanged.",
			control.Answer{Label: "Save As…", Do: func() { ed.askSaveAs(next) }}, control.Cancel)
		return
	}
	ed.kept, ed.seen = false, nil
	ed.noteRecent(ed.doc.Path())
	ed.watch(ed.openLevel)
	ed.sync()
	ed.say("Saved " + ed.doc.Path())
	if ed.report(errors.Join(err, ed.recovery.Discard())); next != nil {
		next()
	}
}

// fileNameFor makes a file name of a level's own.
func fileNameFor(name string) string {
	words := strings.FieldsFunc(strings.ToLower(name), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	if stem := strings.Join(words, "-"); stem != "" && stem+".json" != level.GameFile {
		return stem + ".json"
	}
	return "level.json"
}

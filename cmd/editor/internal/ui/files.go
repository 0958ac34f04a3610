package ui

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"raysmith/cmd/editor/internal/document"
	"raysmith/cmd/editor/internal/project"
	"raysmith/cmd/editor/internal/ui/control"
	"raysmith/pkg/level"
)

var levelExtensions = []string{".json"}

// unsaved lists the open levels that have changes. Those to a game count as the shown level's.
func (ed *Editor) unsaved() []*openLevel {
	return slices.DeleteFunc(slices.Clone(ed.levels), func(l *openLevel) bool { return !ed.hasWork(l) })
}

func (ed *Editor) hasWork(l *openLevel) bool {
	return l.doc.LevelModified() || l.doc.Modified() && (l == ed.openLevel || !(l.doc.Project() == ed.doc.Project()))
}

// whenSaved calls next once the unsaved changes of all open levels have been saved or given up, if they are.
func (ed *Editor) whenSaved(next func()) {
	var names []string
	for _, l := range ed.unsaved() {
		names = append(names, l.doc.Name())
	}
	what, text := strings.Join(names, ", "), "They are lost if you discard them."
	switch {
	case len(names) == 0:
		next()
		return
	case len(names) > 1:
		what, text = counted(len(names), "level", "levels"), what+"\n\n"+text
	}
	control.Ask(ed.canvas, "Save the changes to "+what+"?", text,
		control.Answer{Label: "Save", Do: func() { ed.saveAll(next) }}, control.Answer{Label: "Discard", Do: next}, control.Cancel)
}

// saveAll shows each unsaved level while it is saved, so that a question about one is asked in sight of it.
func (ed *Editor) saveAll(next func()) {
	home := ed.openLevel
	var step func()
	step = func() {
		if rest := ed.unsaved(); len(rest) > 0 {
			if rest[0] != ed.openLevel {
				ed.showLevel(rest[0])
			}
			ed.save(step)
			return
		}
		if home != ed.openLevel && !home.closed {
			ed.showLevel(home)
		}
		next()
	}
	step()
}

func (ed *Editor) quit() {
	if ed.canvas.Unfocus(); ed.inLiveDialog() {
		ed.live.Close()
	}
	if ed.canvas.Overlays().Top() != nil && len(ed.unsaved()) > 0 {
		return // the dialog may be the very one that asks
	}
	ed.whenSaved(func() {
		ed.closeAll()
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
	control.ChooseFile(ed.canvas, control.FileRequest{Title: "Open a Level or Bundle", Verb: "Open", Dir: ed.startDir(), Extensions: []string{".json", ".zip"}}, ed.openFile)
}

func (ed *Editor) recentFiles() (commands []command) {
	for _, path := range ed.prefs.Recent {
		commands = append(commands, command{label: filepath.Base(path) + "   " + filepath.Dir(path), run: func() { ed.openFile(path) }})
	}
	return commands
}

// openFile asks about unsaved changes only once the file is known to be a level.
// Another level of the game that is shown opens beside it.
func (ed *Editor) openFile(path string) {
	if ed.openForeign(path) {
		return
	}
	if whole, err := filepath.Abs(path); err == nil && whole != ed.doc.Path() && filepath.Dir(whole) == ed.doc.Dir() {
		ed.switchTo(filepath.Base(whole))
		ed.noteRecent(ed.doc.Path())
		return
	}
	read := func() *project.File {
		doc, err := project.Open(path)
		if doc == nil {
			ed.fail(filepath.Base(path)+" can't be opened", err)
		}
		return doc
	}
	if len(ed.unsaved()) > 0 && read() == nil {
		return
	}
	ed.whenSaved(func() {
		doc, err := project.Open(path) // the answer may have been to save this very file
		if doc == nil {
			ed.fail(filepath.Base(path)+" can't be opened", err)
			return
		}
		ed.noteRecent(doc.Path())
		ed.replaceLevel(ed.newOpenLevel(doc, project.NewRecovery(ed.recoveryDir())))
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
	if !errors.Is(err, project.ErrChangedOnDisk) {
		ed.saved(err, next)
		return
	}
	control.Ask(ed.canvas, ed.doc.Name()+" has changed on disk",
		"Another program has written it since it was opened here. If you overwrite it, that version is kept as "+ed.doc.Name()+project.BackupSuffix+".",
		control.Answer{Label: "Overwrite", Do: func() { ed.saved(ed.doc.SaveAs(ed.doc.Path()), next) }},
		control.Answer{Label: "Save As…", Do: func() { ed.askSaveAs(next) }}, control.Cancel)
}

func (ed *Editor) askSaveAs(next func()) {
	name := ed.doc.Name()
	if ed.doc.Path() == "" {
		name = fileNameFor(ed.doc.Level().Name)
	}
	request := control.FileRequest{Title: "Save Level As", Verb: "Save", Dir: ed.startDir(), Name: name, Extensions: levelExtensions, Writes: true}
	control.ChooseFile(ed.canvas, request, func(path string) {
		if other := ed.levelAt(path); other != nil && other != ed.openLevel && other.doc.LevelModified() {
			ed.saved(fmt.Errorf("%s is open here too, with unsaved changes", other.doc.Name()), next)
			return
		}
		ed.saved(ed.doc.SaveAs(path), next)
	})
}

// afterSave closes the levels that the shown one has replaced or left behind, unless they hold work.
func (ed *Editor) afterSave() {
	for _, l := range ed.levels {
		switch replaced := l.doc.Path() == ed.doc.Path(); {
		case l == ed.openLevel:
		case replaced || !(l.doc.Project() == ed.doc.Project()) && !l.doc.LevelModified():
			ed.closeLevel(l)
		default:
			ed.keepSoon(l) // its copy may hold changes to the game that are saved now
		}
	}
}

func (ed *Editor) saved(err error, next func()) {
	if _, done := errors.AsType[project.Warning](err); err != nil && !done {
		control.Ask(ed.canvas, "The level was not saved", control.Explain(err)+"\n\nIt is still open here, and any file that was there is unchanged.",
			control.Answer{Label: "Save As…", Do: func() { ed.askSaveAs(next) }}, control.Cancel)
		return
	}
	ed.kept, ed.seen = false, nil
	ed.noteRecent(ed.doc.Path())
	ed.afterSave()
	ed.watch()
	ed.recheckPanels()
	ed.say("Saved " + ed.doc.Path())
	ed.exportOnSave()
	if ed.report(errors.Join(err, ed.recovery.Discard())); next != nil {
		next()
	}
}

// fileNameFor makes a file name of a level's own.
func fileNameFor(name string) string {
	if stem := document.Slug(name); stem != "" && stem+".json" != level.GameFile {
		return stem + ".json"
	}
	return "level.json"
}

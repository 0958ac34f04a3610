package ui

import (
	"cmp"
	"errors"
	"image"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"raysmith/cmd/editor/internal/document"
	"raysmith/cmd/editor/internal/project"
	"raysmith/cmd/editor/internal/ui/control"
	"raysmith/cmd/editor/internal/ui/style"
	"raysmith/pkg/level"
)

// folder is the levels of the game that is shown.
func (ed *Editor) folder() *project.Project { return ed.doc.Project() }

// drafts returns copies of the game's other levels that have unsaved changes, by file name.
func (ed *Editor) drafts() map[string]*level.Level { return ed.draftsBeside(ed.openLevel) }

func (ed *Editor) draftsBeside(l *openLevel) map[string]*level.Level {
	drafts := map[string]*level.Level{}
	for _, other := range ed.levels {
		if other != l && (other.doc.Project() == l.doc.Project()) && other.doc.LevelModified() {
			drafts[other.doc.Name()] = other.doc.Snapshot()
		}
	}
	return drafts
}

func (ed *Editor) levelAt(path string) *openLevel {
	if i := slices.IndexFunc(ed.levels, func(l *openLevel) bool { return l.doc.Path() == path }); i >= 0 {
		return ed.levels[i]
	}
	return nil
}

// switchTo shows another level of the game. The one before stays open, with its unsaved work and its history.
func (ed *Editor) switchTo(name string) {
	if name == ed.doc.Name() {
		return
	}
	l := ed.levelAt(filepath.Join(ed.doc.Dir(), name))
	if l == nil {
		doc, err := ed.doc.Project().Open(name)
		if doc == nil {
			ed.fail(name+" can't be opened", err)
			return
		}
		l = ed.newOpenLevel(doc, project.NewRecovery(ed.recoveryDir()))
		ed.levels = append(ed.levels, l)
	}
	ed.showLevel(l)
}

// stepLevel goes round the levels in the order of their names, past the files that are none.
func (ed *Editor) stepLevel(by int) {
	f := ed.folder()
	names := slices.DeleteFunc(f.Names(), func(name string) bool { return f.Outline(name).Err != nil })
	ed.switchTo(names[(slices.Index(names, ed.doc.Name())+by+len(names))%len(names)])
}

func (ed *Editor) askLinkedLevel() {
	if ed.doc.Path() == "" {
		control.Ask(ed.canvas, "Save this level first", "The levels of a game lie side by side in one folder, which is best kept for that game alone.",
			control.Answer{Label: "Save As…", Do: func() { ed.askSaveAs(ed.askLinkedLevel) }}, control.Cancel)
		return
	}
	f, title := ed.newForm(), control.NewEntry("")
	f.row("Name", "", title)
	width, height := f.wholeField("Width", 16), f.wholeField("Height", 16)
	f.wide(control.Note("A room with a start and an exit. This level's selected exit leads to it, or else one that ends the game, or else a new one."))
	var name string
	control.ShowDialog(ed.canvas, "New Linked Level", 420, control.Inset(f.rows, 5, 0), control.Answer{Label: "Create",
		Check: func() error {
			size, err := readWholes(width, height)
			if err == nil {
				name, err = ed.doc.AddLinked(strings.TrimSpace(title.Text), image.Pt(size[0], size[1]))
			}
			return err
		},
		Do: func() { ed.switchTo(name) }}, control.Cancel)
	title.Focus(ed.canvas)
}

func (ed *Editor) askRename(name string) {
	control.AskText(ed.canvas, "Rename "+name, "File name", strings.TrimSuffix(name, filepath.Ext(name)), "Rename", func(typed string) error {
		err := ed.folder().Rename(name, typed)
		if _, done := errors.AsType[project.Warning](err); err != nil && !done {
			return err
		}
		ed.noteRecent(ed.doc.Path())
		ed.say("Renamed it, here and in every exit that leads to it.")
		ed.report(err)
		return nil
	})
}

// levelItems lists the game's levels, each with where its exits lead, and then those that are open from other folders.
func (ed *Editor) levelItems() (items []control.Item) {
	f := ed.folder()
	outlines := f.Outlines()
	reached := map[string]bool{}
	for _, o := range outlines {
		for _, exit := range o.Exits {
			reached[level.CleanPath(exit.To)] = true
		}
	}
	for i, o := range outlines {
		item := ed.levelItem(o)
		switch {
		case o.Err != nil:
			item.Faint, item.Detail, item.Tip = true, "not a level", o.Err.Error()
		case i == 0:
			item.Detail = "first"
		case !reached[o.File]:
			item.Detail = "no way in"
		}
		items = append(items, item)
		for _, exit := range o.Exits {
			items = append(items, ed.exitItem(o.File, exit))
		}
	}
	for _, l := range ed.levels {
		if !(l.doc.Project() == ed.doc.Project()) {
			items = append(items, control.Item{Label: l.doc.Name() + "*", Detail: l.doc.Dir(), Icon: style.Folder, Tap: func() { ed.showLevel(l) }})
		}
	}
	return items
}

func (ed *Editor) levelItem(o project.Outline) control.Item {
	item := control.Item{Label: o.File, Words: o.Name, Tip: o.Name, Icon: style.New,
		Selected: func() bool { return o.File == ed.doc.Name() }, Tap: func() { ed.switchTo(o.File) }}
	if f := ed.folder().OpenFile(o.File); f != nil && f.LevelModified() {
		item.Label += "*"
	}
	item.Menu = func() []*fyne.MenuItem {
		cannot := ed.doc.Path() == "" || o.Err != nil
		return []*fyne.MenuItem{
			{Label: "Rename…", Disabled: cannot, Action: func() { ed.askRename(o.File) }},
			{Label: "Start the Game Here", Disabled: cannot, Action: func() {
				ed.do("Set first level", func(e *document.Edit) { e.ChangeGame(func(g *level.Game) { g.First = o.File }) })
			}},
		}
	}
	return item
}

// exitItem leads to the exit itself, where the inspector can change it.
func (ed *Editor) exitItem(from string, exit level.Entity) control.Item {
	item := control.Item{Label: cmp.Or(exit.To, "the end"), Detail: exit.At, Words: from, Icon: style.Onward, Depth: 1, Tap: func() {
		ed.switchTo(from)
		for _, e := range ed.doc.Level().Entities {
			if e.Kind == exit.Kind && e.Pos() == exit.Pos() {
				ed.goToEntity(e.Handle)
				ed.showPanel("Inspector")
				return
			}
		}
	}}
	if exit.Back {
		item.Icon = style.Undo
	}
	if exit.To != "" && ed.folder().Outline(exit.To).Err != nil {
		item.Faint, item.Detail = true, "missing"
	}
	return item
}

func (ed *Editor) levelOptions() (options []option) {
	f := ed.folder()
	for _, o := range f.Outlines() {
		if o.Err == nil && ed.doc.Path() != "" {
			options = append(options, textOption(o.File, o.File))
		}
	}
	return options
}

// arrivalOptions offers the named markers of the level that the selected exit leads to.
func (ed *Editor) arrivalOptions() []option {
	if exits := ed.doc.Selected(); len(exits) > 0 && exits[0].To != "" {
		return textOptions(ed.folder().Outline(exits[0].To).Markers...)
	}
	return nil
}

package panel

import (
	"cmp"

	"fyne.io/fyne/v2"

	"raysmith/cmd/editor/internal/document"
	"raysmith/cmd/editor/internal/project"
	"raysmith/cmd/editor/internal/ui/control"
	"raysmith/cmd/editor/internal/ui/dialog"
	"raysmith/cmd/editor/internal/ui/screen"
	"raysmith/cmd/editor/internal/ui/style"
	"raysmith/cmd/editor/internal/workspace"
	"raysmith/pkg/level"
	"raysmith/pkg/level/filename"
)

// levelList makes the rows of the Game panel's left half.
type levelList struct {
	screen  *screen.Screen
	levels  *workspace.Levels
	files   *workspace.Files
	inspect func()
}

// items lists the levels of l's game, each with where its exits lead, and then those that are open from other folders.
func (list levelList) items(l *workspace.Level) []control.Item {
	outlines := l.File.Project().Outlines()
	names := l.File.Project().Names()
	reached := map[string]bool{}
	for _, o := range outlines {
		for _, exit := range o.Exits {
			reached[filename.Among(names, level.CleanPath(exit.To))] = true
		}
	}
	var items []control.Item
	for i, o := range outlines {
		item := list.levelItem(l, o)
		switch {
		case o.Err != nil:
			item.Faint = true
			item.Detail = "not a level"
			item.Tip = o.Err.Error()
		case i == 0:
			item.Detail = "first"
		case !reached[o.File]:
			item.Detail = "no way in"
		}
		items = append(items, item)
		for _, exit := range o.Exits {
			items = append(items, list.exitItem(l.File.Project(), o.File, exit))
		}
	}
	for _, other := range list.levels.All() {
		if !other.SameGame(l) {
			show := func() { list.levels.Show(other) }
			items = append(items, control.Item{Label: other.File.Name() + "*", Detail: other.File.Dir(), Icon: style.Folder, Tap: show})
		}
	}
	return items
}

func (list levelList) levelItem(shown *workspace.Level, o project.Outline) control.Item {
	item := control.Item{Label: o.File, Words: o.Name, Tip: o.Name, Icon: style.New}
	if file := shown.File.Project().OpenFile(o.File); file != nil && file.LevelModified() {
		item.Label += "*"
	}
	item.Selected = func() bool { return o.File == shown.File.Name() }
	item.Tap = func() { list.levels.SwitchTo(o.File) }
	makeFirst := func(e *document.Edit) { e.ChangeGame(func(g *level.Game) { g.First = o.File }) }
	item.Menu = func() []*fyne.MenuItem {
		disabled := shown.Untitled() || o.Err != nil
		return []*fyne.MenuItem{
			{Label: "Rename…", Disabled: disabled, Action: func() { dialog.RenameLevel(list.screen, list.files, o.File) }},
			{Label: "Start the Game Here", Disabled: disabled, Action: func() { shown.Do("Set first level", makeFirst) }},
		}
	}
	return item
}

func (list levelList) exitItem(game *project.Project, from string, exit level.Entity) control.Item {
	item := control.Item{Label: cmp.Or(exit.To, "the end"), Detail: exit.At, Words: from, Icon: style.Onward, Depth: 1}
	item.Tap = func() { list.goToExit(from, exit) }
	if exit.Back {
		item.Icon = style.Undo
	}
	if exit.To != "" && game.Outline(exit.To).Err != nil {
		item.Faint = true
		item.Detail = "missing"
	}
	return item
}

// goToExit shows an exit in its level, where the inspector can change it.
func (list levelList) goToExit(file string, exit level.Entity) {
	list.levels.SwitchTo(file)
	l := list.levels.Shown()
	for _, e := range l.Doc.Level().Entities {
		if e.Kind == exit.Kind && e.Pos() == exit.Pos() {
			goToEntity(l, e.Handle)
			list.inspect()
			return
		}
	}
}

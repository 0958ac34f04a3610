package dialog

import (
	"io/fs"
	"slices"

	"raysmith/cmd/editor/internal/ui/control"
	"raysmith/cmd/editor/internal/workspace"
	"raysmith/pkg/level"
	"raysmith/pkg/level/convert"
)

// importTarget is the choice of whether an imported map joins the game that is open, whose own types it may then use.
type importTarget struct {
	// level is any of that game.
	level *workspace.Level
	joins *control.Check
}

func newImportTarget(l *workspace.Level, changed func()) *importTarget {
	t := &importTarget{level: l, joins: control.NewCheck("Add it to this game, whose own types it can use", func(bool) { changed() })}
	if l.Untitled() {
		t.joins.Text = "Add it to this game (save the open level first)"
		t.joins.Disable()
	}
	return t
}

// game returns the game and its folder, or nil for a map that will be a level by itself.
func (t *importTarget) game() (*level.Game, fs.FS) {
	if !t.joins.Checked {
		return nil, nil
	}
	return t.level.Doc.Game(), level.Folder(t.level.File.Dir())
}

// meanings lists what a symbol can stand for: the meanings that need this game, and those that any level has.
func (t *importTarget) meanings() (own, builtin []string) {
	builtin = convert.Meanings(level.NewLibrary(level.New(1, 1), nil, nil))
	if !t.level.Untitled() {
		own = convert.Meanings(level.NewLibrary(level.New(1, 1), t.level.Doc.Game(), nil))
		own = slices.DeleteFunc(own, func(meaning string) bool { return slices.Contains(builtin, meaning) })
	}
	return own, builtin
}

// overlay is an import's own files, over those of the game that it joins.
type overlay struct{ own, game fs.FS }

func (o overlay) Open(name string) (fs.File, error) {
	file, err := o.own.Open(name)
	if err != nil && o.game != nil {
		return o.game.Open(name)
	}
	return file, err
}

package workspace

import (
	"errors"
	"path/filepath"
	"slices"

	"raysmith/cmd/editor/internal/document"
	"raysmith/cmd/editor/internal/project"
)

// Rename gives a level of the shown game another file name, as a step in the shown level's history.
func (f *Files) Rename(old, typed string) error {
	l := f.levels.shown
	game := l.File.Project()
	name := project.LevelFileName(typed)
	rename := func(from, to string) error {
		if l.File.Project() != game {
			return errors.New("this level has been saved into another game since")
		}
		err := game.Rename(from, to)
		if project.Succeeded(err) {
			f.moveExports(filepath.Join(l.File.Dir(), from), filepath.Join(l.File.Dir(), to))
			noteRecent(f.host, f.prefs, l.File.Path())
		}
		return err
	}
	err := rename(old, name)
	if !project.Succeeded(err) {
		return err
	}
	l.Doc.Record(document.OutsideStep{
		Name: "Rename " + old + " to " + name,
		Undo: func() error { return rename(name, old) },
		Redo: func() error { return rename(old, name) },
	})
	f.host.Say("Renamed it, here and in every exit that leads to it.")
	f.host.Report(err)
	return nil
}

// moveExports lets Export Again follow a level to its new path.
func (f *Files) moveExports(from, to string) {
	for _, e := range slices.Backward(slices.Clone(f.prefs.Exports)) {
		if e.Level == from {
			e.Level = to
			f.prefs.Exported(e)
		}
	}
}

package dialog

import (
	"errors"
	"strings"

	"raysmith/cmd/editor/internal/project"
	"raysmith/cmd/editor/internal/ui/control"
	"raysmith/cmd/editor/internal/ui/screen"
	"raysmith/cmd/editor/internal/words"
	"raysmith/cmd/editor/internal/workspace"
	"raysmith/pkg/level"
)

// Saving saves levels, and asks what it must on the way. Its methods call next once the work is saved, and never if it is not.
type Saving struct {
	screen *screen.Screen
	levels *workspace.Levels
	files  *workspace.Files
}

// NewSaving returns the dialogs for saving the given levels.
func NewSaving(s *screen.Screen, levels *workspace.Levels, files *workspace.Files) *Saving {
	return &Saving{screen: s, levels: levels, files: files}
}

// SaveOrDiscard asks about the unsaved changes of all open levels. It calls next too where they are given up, or there are none.
func (s *Saving) SaveOrDiscard(next func()) {
	var names []string
	for _, l := range s.levels.Unsaved() {
		names = append(names, l.File.Name())
	}
	if len(names) == 0 {
		next()
		return
	}
	what := names[0]
	text := "They are lost if you discard them."
	if len(names) > 1 {
		what = words.Count(len(names), "level", "levels")
		text = strings.Join(names, ", ") + "\n\n" + text
	}
	control.Ask(s.screen.Canvas, "Save the changes to "+what+"?", text,
		control.Answer{Label: "Save", Do: func() { s.SaveAll(next) }}, control.Answer{Label: "Discard", Do: next}, control.Cancel)
}

// SaveAll shows each unsaved level while it is saved, so that a question about one is asked in sight of it. next may be nil.
func (s *Saving) SaveAll(next func()) { s.saveRest(s.levels.Shown(), next) }

// saveRest saves the first unsaved level and then the others, and in the end shows home again.
func (s *Saving) saveRest(home *workspace.Level, next func()) {
	if unsaved := s.levels.Unsaved(); len(unsaved) > 0 {
		if unsaved[0] != s.levels.Shown() {
			s.levels.Show(unsaved[0])
		}
		s.Save(func() { s.saveRest(home, next) })
		return
	}
	if home != s.levels.Shown() && !home.Closed() {
		s.levels.Show(home)
	}
	if next != nil {
		next()
	}
}

// Save saves the level that is shown. next may be nil.
func (s *Saving) Save(next func()) {
	l := s.levels.Shown()
	if l.Untitled() {
		s.SaveAs(next)
		return
	}
	overwrite := control.Answer{Label: "Overwrite", Do: func() { s.finish(s.files.SaveAs(l.File.Path()), next) }}
	switch err := s.files.Save(); {
	case errors.Is(err, project.ErrChangedOnDisk):
		s.askOverwrite(l.File.Name(), "written it since it was opened here", overwrite, s.saveAsAnswer(next))
	case errors.Is(err, project.ErrGameChangedOnDisk):
		s.askOverwrite(level.GameFile, "changed a setting or a type that you have changed too", overwrite, s.yieldAnswer(l, next))
	default:
		s.finish(err, next)
	}
}

func (s *Saving) askOverwrite(name, whatHappened string, overwrite, other control.Answer) {
	control.Ask(s.screen.Canvas, name+" has changed on disk",
		"Another program has "+whatHappened+". If you overwrite it, that version is kept as "+name+project.BackupSuffix+".",
		overwrite, other, control.Cancel)
}

// yieldAnswer takes game.json's side where it clashes with the unsaved changes, and saves the rest.
func (s *Saving) yieldAnswer(l *workspace.Level, next func()) control.Answer {
	return control.Answer{Label: "Keep Theirs", Do: func() {
		if err := l.File.YieldGame(); err != nil {
			s.finish(err, next)
			return
		}
		s.Save(next)
	}}
}

// SaveAs asks where to save the level that is shown. next may be nil.
func (s *Saving) SaveAs(next func()) {
	request := control.FileRequest{
		Title: "Save Level As", Verb: "Save", Name: s.levels.Shown().File.SuggestedName(),
		Extensions: []string{project.Extension}, Writes: true,
	}
	s.screen.ChooseFile(request, func(path string) { s.finish(s.files.SaveAs(path), next) })
}

func (s *Saving) saveAsAnswer(next func()) control.Answer {
	return control.Answer{Label: "Save As…", Do: func() { s.SaveAs(next) }}
}

func (s *Saving) finish(err error, next func()) {
	if err != nil {
		control.Ask(s.screen.Canvas, "The level was not saved", words.Explain(err)+"\n\nIt is still open here, and any file that was there is unchanged.",
			s.saveAsAnswer(next), control.Cancel)
	} else if next != nil {
		next()
	}
}

// Quit asks about unsaved changes, closes all levels and calls quit.
func (s *Saving) Quit(quit func()) {
	s.screen.Canvas.Unfocus()
	if d := s.screen.LiveDialog(); d != nil {
		d.Close()
	}
	if s.screen.InDialog() && len(s.levels.Unsaved()) > 0 {
		return // the dialog may be the very one that asks
	}
	s.SaveOrDiscard(func() {
		s.files.CloseAll()
		quit()
	})
}

package dialog

import (
	"image"
	"path/filepath"
	"strings"

	"raysmith/cmd/editor/internal/ui/control"
	"raysmith/cmd/editor/internal/ui/form"
	"raysmith/cmd/editor/internal/ui/screen"
	"raysmith/cmd/editor/internal/workspace"
)

// LinkedLevel makes a new level that an exit of l leads to, and hands its file name to created. An untitled l is saved first.
func LinkedLevel(s *screen.Screen, l *workspace.Level, saving *Saving, created func(name string)) {
	if l.Untitled() {
		control.Ask(s.Canvas, "Save this level first", "The levels of a game lie side by side in one folder, which is best kept for that game alone.",
			saving.saveAsAnswer(func() { LinkedLevel(s, l, saving, created) }), control.Cancel)
		return
	}
	rows := form.NewRows(s)
	title := control.NewEntry("")
	rows.Row("Name", "", title)
	width := rows.Int("Width", 16)
	height := rows.Int("Height", 16)
	rows.Wide(control.Note("A room with a start and an exit. This level's selected exit leads to it, or else one that ends the game, or else a new one."))
	var name string
	create := func() error {
		size, err := form.ReadInts(width, height)
		if err != nil {
			return err
		}
		name, err = l.File.AddLinked(strings.TrimSpace(title.Text), image.Pt(size[0], size[1]))
		return err
	}
	control.ShowDialog(s.Canvas, "New Linked Level", 420, rows.Body(),
		control.Answer{Label: "Create", Check: create, Do: func() { created(name) }}, control.Cancel)
	title.Focus(s.Canvas)
}

// RenameLevel asks for another file name for a level of the game that is shown.
func RenameLevel(s *screen.Screen, files *workspace.Files, name string) {
	stem := strings.TrimSuffix(name, filepath.Ext(name))
	control.AskText(s.Canvas, "Rename "+name, "File name", stem, "Rename", func(typed string) error { return files.Rename(name, typed) })
}

package dialog

import (
	"raysmith/cmd/editor/internal/ui/control"
	"raysmith/cmd/editor/internal/ui/screen"
	"raysmith/cmd/internal/cli"
)

// Keys shows a sheet of keys with a search.
func Keys(s *screen.Screen, sheet []control.Item) {
	rows := control.NewRows("No key matches.")
	rows.SetItems(sheet)
	height := min(560, s.Canvas.Size().Height-140)
	control.ShowDialog(s.Canvas, "Keys", 520, control.Sized(rows.WithSearch(), 0, height), control.Answer{Label: "Close"})
	rows.Search.Focus(s.Canvas)
}

// About shows the version, and where the editor keeps its own files.
func About(s *screen.Screen, configDir string) {
	text := "A level editor for grid raycaster games.\n\nVersion: " + cli.Version + "\nPreferences, stamps and unsaved work: " + configDir
	control.Ask(s.Canvas, "Raysmith", text, control.Answer{Label: "Close"})
}

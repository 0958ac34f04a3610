package dialog

import (
	"raysmith/cmd/editor/internal/ui/control"
	"raysmith/cmd/editor/internal/ui/screen"
)

// Welcome offers the ways to begin, at the very first start. The sample level is open behind it.
func Welcome(s *screen.Screen, opening *Opening, tutorial func()) {
	text := "Start a level of your own, or copy the whole sample game into a folder and change that. " +
		"The tutorial opens in your browser, and takes ten minutes.\n\nAll three are in the File and Help menus too."
	control.ShowDialog(s.Canvas, "Welcome to Raysmith", 560, control.Paragraph(text),
		control.Answer{Label: "New Level…", Do: func() { NewLevel(s, opening.OpenUntitled) }},
		control.Answer{Label: "Sample Game…", Do: opening.AskSampleGame},
		control.Answer{Label: "Tutorial", Do: tutorial},
		control.Answer{Label: "Look Around"})
}

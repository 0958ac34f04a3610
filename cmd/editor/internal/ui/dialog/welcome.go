package dialog

import (
	"raysmith/cmd/editor/internal/project"
	"raysmith/cmd/editor/internal/ui/control"
	"raysmith/cmd/editor/internal/ui/screen"
)

// Welcome offers the ways to begin, at the very first start. The mystery is open behind it.
func Welcome(s *screen.Screen, opening *Opening, tutorial func()) {
	text := "This is a copy of the sample game " + project.Mystery.Title() + ". Change what you like, and press F5 to play it.\n\n" +
		"Or start a level of your own, or copy the other sample, a shooter. The tutorial opens in your browser, and takes ten minutes. " +
		"All of these are in the File and Help menus too."
	control.ShowDialog(s.Canvas, "Welcome to Raysmith", 600, control.Paragraph(text),
		control.Answer{Label: "New Level…", Do: func() { NewLevel(s, opening.OpenUntitled) }},
		control.Answer{Label: "The Shooter…", Do: func() { opening.AskSampleGame(project.Shooter) }},
		control.Answer{Label: "Tutorial", Do: tutorial},
		control.Answer{Label: "Look Around"})
}

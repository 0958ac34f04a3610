package dialog

import (
	"raysmith/cmd/editor/internal/ui/control"
	"raysmith/cmd/editor/internal/ui/screen"
	"raysmith/cmd/editor/internal/workspace"
)

// GoToStep undoes or redoes until so many steps are done. It asks first where that takes something out of the game that is in use elsewhere.
func GoToStep(s *screen.Screen, l *workspace.Level, done int) {
	goTo := func() { l.Doc.GoTo(done) }
	losses := l.File.LossesAt(done)
	if len(losses) == 0 {
		goTo()
		return
	}
	verb := "Undo"
	if _, now := l.Doc.Steps(); done > now {
		verb = "Redo"
	}
	control.Ask(s.Canvas, verb+" would remove what is in use", listUses(losses), control.Answer{Label: verb + " Anyway", Do: goTo}, control.Cancel)
}

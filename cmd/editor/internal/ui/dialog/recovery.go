package dialog

import (
	"fmt"
	"path/filepath"

	"raysmith/cmd/editor/internal/project"
	"raysmith/cmd/editor/internal/ui/control"
	"raysmith/cmd/editor/internal/ui/screen"
	"raysmith/cmd/editor/internal/workspace"
)

// OfferRecovery asks about each game's work that an editor has left, until one is restored. The rest wait for another start.
func OfferRecovery(s *screen.Screen, orphans []project.Orphan, restore func([]project.Orphan)) {
	if len(orphans) == 0 {
		return
	}
	game, rest := project.FirstGame(orphans)
	accept := func() {
		for _, o := range rest {
			s.Report(o.Release())
		}
		restore(game)
	}
	decline := func(end func(*project.Recovery) error) func() {
		return func() {
			for _, o := range game {
				s.Report(end(o.Recovery))
			}
			OfferRecovery(s, rest, restore)
		}
	}
	control.Ask(s.Canvas, "Restore unsaved work?", describeOrphans(game),
		control.Answer{Label: "Restore", Do: accept},
		control.Answer{Label: "Discard", Do: decline((*project.Recovery).Discard)},
		control.Answer{Label: "Not Now", Do: decline((*project.Recovery).Release)})
}

func describeOrphans(game []project.Orphan) string {
	newest := game[0]
	what := "an untitled level"
	if newest.Path != "" {
		what = newest.Path
	} else if newest.Name != "" {
		what += ", “" + newest.Name + "”,"
	}
	for _, other := range game[1:] {
		if !other.GameOnly {
			what += " and " + filepath.Base(other.Path)
		}
	}
	return fmt.Sprintf("The editor ended with unsaved changes to %s from %s.", what, newest.Time.Local().Format("2 January at 15:04"))
}

// Conflict asks what is to become of a level whose file has changed on disk.
func Conflict(s *screen.Screen, c workspace.Conflict) {
	title := c.Name + " has changed on disk"
	keep := control.Answer{Label: "Keep Mine", Do: c.KeepMine}
	if c.Unreadable != nil {
		control.Ask(s.Canvas, title, "It can't be read as it is now.\n\n"+c.Unreadable.Error(), keep)
		return
	}
	control.Ask(s.Canvas, title, "There are unsaved changes here too. Reloading is a step that you can undo.",
		control.Answer{Label: "Reload", Do: c.Reload}, keep)
}

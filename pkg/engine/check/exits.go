package check

import (
	"errors"
	"fmt"
	"io/fs"

	"raysmith/pkg/level"
)

func checkExits(r *run) {
	exits, finishing := 0, 0
	for i, e := range r.each(level.Exit) {
		exits++
		if !e.Back {
			finishing++
		}
		if e.To == "" {
			continue
		}
		switch next := r.game.Stage(e.To); {
		case errors.Is(next.Err(), fs.ErrNotExist):
			r.blame(missingFile, i, fmt.Sprintf("leads to %s, which is not in the game's folder", e.To))
		case next.Err() != nil:
			r.blame(badFile, i, "leads to a level that can't be opened: "+next.Err().Error())
		case e.At != "" && !next.HasMarker(e.At):
			r.blame(danglingLink, i, fmt.Sprintf("arrives at %q, but %s has no such marker", e.At, e.To)).Fix =
				r.change("Arrive at the start", i, func(e *level.Entity) { e.At = "" })
		}
	}
	switch {
	case exits == 0:
		r.about(noExit, "the level has no exit")
	case finishing == 0:
		r.about(noExit, "every exit is a way back, so nothing finishes the level")
	}
}

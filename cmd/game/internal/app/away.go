package app

import (
	"raysmith/cmd/game/internal/hud"
	"raysmith/cmd/game/internal/input"
	"raysmith/cmd/game/internal/paint"
)

// away is the pause of a window that has lost the focus, or been refused the mouse. It hides nothing, so that edits can be watched.
type away struct{ *session }

func (s away) update(in *input.State) {
	if in.Pauses() {
		s.app.showPause()
	} else if in.Focused && len(in.Pressed) > 0 && !in.Down("Alt") && !in.Down("Meta") { // these switch windows
		s.resume()
	}
}

func (s away) draw(c *paint.Canvas) {
	s.session.draw(c)
	top := c.Bounds.H - 76
	if c.Cramped() { // the gauges leave no room between them
		top = c.Bounds.H * 0.62
	}
	hud.Banner(c, c.Say("Paused. {prompt}.", "{prompt}", s.app.guide().goOn()), top, paint.Ivory)
}

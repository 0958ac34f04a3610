package app

import (
	"raysmith/cmd/game/internal/hud"
	"raysmith/cmd/game/internal/input"
	"raysmith/cmd/game/internal/paint"
	"raysmith/cmd/game/internal/touch"
	"raysmith/pkg/engine"
)

func (s *session) draw(c *paint.Canvas) {
	at := hud.Instant{Share: min(s.owed, 1)}
	if s.app.config.Replay == nil && s.World.Outcome() == engine.Playing {
		at.Turn = s.controls.Unspent()
	}
	switch {
	case s.talking():
		s.drawDialogue(c)
	case s.automap:
		s.app.view.DrawAutomap(c, s.Attempt, at)
	default:
		s.app.view.Draw(c, s.Attempt, at)
	}
	s.drawControls(c)
	if replay := s.app.config.Replay; replay != nil {
		text := "REPLAY   " + hud.Clock(min(s.World.Tick(), replay.Ticks)) + " / " + hud.Clock(replay.Ticks)
		c.Text(text, paint.Box(0, 16, c.Bounds.W, 28), paint.Style{Size: 17, Spacing: 0.1, Bold: true, Color: paint.Gold, Align: paint.Middle})
	}
}

// drawControls shows those of a touch screen, or else the list of keys and what Use would do.
func (s *session) drawControls(c *paint.Canvas) {
	a := s.app
	watching := a.config.Replay != nil || s.talk.Showing()
	prompt, usable := s.World.Prompt()
	switch {
	case a.in.Device == input.TouchDevice:
		layout := touch.Layout{OnlyPause: watching, Jump: s.World.CanJump(), Verb: prompt.Verb}
		if s.automap {
			layout.Top = hud.AutomapTop(c)
		}
		if !s.talk.Showing() {
			layout.Corner = a.view.Corner(c)
		}
		a.touch.Draw(c, layout)
	case !watching && !s.automap:
		if a.guideSeconds > 0 {
			a.guide().drawCard(c, a.guideSeconds)
		}
		if usable {
			hud.Prompt(c, a.guide().prompt(prompt.Verb))
		}
	}
}

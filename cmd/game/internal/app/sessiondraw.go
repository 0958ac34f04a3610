package app

import (
	"raysmith/cmd/game/internal/hud"
	"raysmith/cmd/game/internal/input"
	"raysmith/cmd/game/internal/paint"
	"raysmith/cmd/game/internal/prefs"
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
		text := c.Capitals(c.Say("Replay")) + "   " + hud.Clock(min(s.World.Tick(), replay.Ticks)) + " / " + hud.Clock(replay.Ticks)
		c.Text(text, paint.Box(0, 16, c.Bounds.W, 28), paint.Style{Size: 17, Spacing: 0.1, Bold: true, Color: paint.Gold, Align: paint.Middle})
	}
}

// drawControls shows those of a touch screen, or else the list of keys and what Use would do.
func (s *session) drawControls(c *paint.Canvas) {
	a := s.app
	watching := a.config.Replay != nil || s.talk.Showing()
	prompt, usable := s.World.Prompt()
	guide := a.guide()
	switch {
	case a.in.Device == input.TouchDevice:
		layout := touch.Layout{OnlyPause: watching, Jump: s.World.CanJump(), Verb: prompt.Verb,
			Armed: guide.armed, Torch: guide.hasTorch, Map: !a.Settings.NoMap}
		if s.automap {
			layout.Top = hud.AutomapTop(c)
		}
		if !s.talk.Showing() {
			layout.Corner = a.view.Corner(c, s.Attempt)
		}
		a.touch.Draw(c, layout)
	case !watching && !s.automap:
		if a.guideSeconds > 0 {
			guide.drawCard(c, a.guideSeconds)
		}
		if usable {
			hud.Prompt(c, guide.prompt(prefs.Use, prompt.Verb))
		}
		if guide.hasTorch && a.torchHintSeconds > 0 {
			hud.Banner(c, guide.prompt(prefs.Torch, "Torch"), c.Bounds.H*0.76, paint.Ivory.Fade(2*a.torchHintSeconds))
		}
	}
}

package app

import (
	"raysmith/cmd/game/internal/hud"
	"raysmith/cmd/game/internal/input"
	"raysmith/cmd/game/internal/paint"
	"raysmith/cmd/game/internal/prefs"
	"raysmith/pkg/engine"
)

// talking brings the dialogue box up to date with the world, and reports whether it shows.
func (s *session) talking() bool {
	s.talk.Follow(s.World)
	return s.talk.Showing()
}

// converse is a frame in which the world waits for a page to be turned or an answer to be given.
func (s *session) converse(in *input.State) {
	a := s.app
	if a.config.Replay != nil {
		if len(s.script) == 0 || s.talk.Watch(in, int(s.script[0].Input.Choice)) {
			s.tick()
		}
		return
	}
	choice, sound := s.talk.Update(in, a.Settings.Bound(prefs.Use, in.Pressed))
	a.Mixer.Play(a.library, sound)
	if choice > 0 {
		s.controls.Reset(in)
		s.step(engine.Input{Choice: uint8(choice)})
	}
}

func (s *session) drawDialogue(c *paint.Canvas) {
	a := s.app
	a.view.DrawStill(c, s.Attempt)
	hint := a.keyFor(prefs.Use) + ": Go on"
	if a.config.Replay != nil {
		hint = ""
	}
	s.talk.Draw(c, a.picture(s.talk.Portrait()), hint)
}

// drawPrompt names what Use would do.
func (s *session) drawPrompt(c *paint.Canvas) {
	if prompt, ok := s.World.Prompt(); ok && s.app.config.Replay == nil {
		hud.Prompt(c, s.app.keyFor(prefs.Use)+": "+prompt.Verb)
	}
}

// keyFor names an action's first key, as the player's keyboard does.
func (a *App) keyFor(action prefs.Action) string {
	keys := a.Settings.KeysOf(action)
	if len(keys) == 0 {
		return "No key"
	}
	return a.in.Layout.Label(keys[0])
}

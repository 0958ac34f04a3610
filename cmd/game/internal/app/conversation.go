package app

import (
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
	hint := a.guide().prompt(prefs.Use, "Go on")
	if a.config.Replay != nil {
		hint = ""
	}
	s.talk.Draw(c, a.picture(s.talk.Portrait()), hint)
}

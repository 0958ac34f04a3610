package app

import (
	"math/rand/v2"
	"slices"

	"raysmith/cmd/game/internal/dialogue"
	"raysmith/cmd/game/internal/input"
	"raysmith/cmd/game/internal/play"
	"raysmith/cmd/game/internal/prefs"
	"raysmith/pkg/engine"
	"raysmith/pkg/engine/playtest"
)

const (
	// longestFrame keeps a stall from being made up for in one leap.
	longestFrame = 0.25
	reportTicks  = engine.TicksPerSecond / 15
	// dyingSeconds lets the player fall before the menu comes.
	dyingSeconds = 1.2
	// guideSeconds is how long the list of controls stays after the player's first step.
	guideSeconds = 6
	// torchHintSeconds is how long the torch's key shows, unless it is pressed sooner.
	torchHintSeconds = 8
)

// session is the screen on which an attempt is played.
type session struct {
	*play.Attempt
	app      *App
	controls input.Controls
	// script holds the inputs that a replay has left.
	script []playtest.Run
	// owed is the part of a tick that has passed and is yet to be played.
	owed     float64
	automap  bool
	recorded bool
	// tune is the music that was last asked for.
	tune string
	talk dialogue.Box
	// reported is what the editor has last been told of the rules.
	reported *playtest.RuleState
}

// begin starts an attempt, in place of any other.
func (a *App) begin(stage *play.Stage, options engine.Options) {
	s := &session{app: a}
	options.Rules = 0 // a loaded game may have played by an earlier version
	if replay := a.config.Replay; replay != nil {
		options = replay.Options
		s.script = slices.Clone(replay.Runs)
	} else if a.config.Reseed {
		options.Seed = uint64(rand.Uint32())
	}
	s.Attempt = play.Start(stage, options)
	a.enter(s)
}

// enter makes a session the one that is played.
func (a *App) enter(s *session) {
	a.leave()
	a.session = s
	a.Mixer.NextLevel()
	a.follow(s.Stage)
	s.resume()
	s.report()
}

// leave ends the attempt, if there is one.
func (a *App) leave() {
	if a.session != nil {
		a.session.record()
		a.session = nil
	}
}

func (s *session) restart() {
	s.app.saves.restart(s.Attempt)
	s.app.begin(s.Stage, s.World.Options())
}

func (s *session) resume() {
	s.controls.Reset(&s.app.in)
	s.app.screen = s
}

func (s *session) update(in *input.State) {
	a := s.app
	a.touch.Update(in)
	switch {
	case in.LostFocus && a.config.Replay == nil, in.Refused && in.Device == input.KeyboardDevice:
		a.screen = away{s}
		return
	case in.Cancels() && s.automap:
		s.automap = false
	case in.Pauses(), in.LostGamepad, in.LostCapture && s.wantsMouse(): // a browser keeps Escape to itself, and lets go of the mouse
		a.showPause()
		return
	case a.quickLoad(in):
		return
	case a.Settings.Bound(prefs.QuickSave, in.Pressed):
		s.save("Game saved")
	case s.talking():
		s.converse(in)
		return
	case a.Settings.Bound(prefs.Map, in.Pressed) && !a.Settings.NoMap:
		s.automap = !s.automap
	}
	a.view.Pace(in.Seconds)
	s.controls.Gather(in, &a.Settings)
	if s.World.Player.HasTorch() {
		a.torchHintSeconds -= min(in.Seconds, longestFrame)
		if a.Settings.Bound(prefs.Torch, in.Pressed) {
			a.torchHintSeconds = 0
		}
	}
	if s.Walked > 0 {
		a.guideSeconds -= min(in.Seconds, longestFrame)
	}
	if !s.talk.Showing() {
		s.owed += min(in.Seconds, longestFrame) * engine.TicksPerSecond
	}
	for s.owed >= 1 && a.screen == screen(s) && !s.talk.Showing() {
		s.owed--
		s.tick()
	}
}

func (s *session) tick() {
	a := s.app
	in, more := s.nextInput()
	if !more && s.World.Outcome() != engine.Died {
		a.showReplayEnd()
		return
	}
	s.step(in)
}

// step plays a tick, and moves on to whatever screen its outcome calls for.
func (s *session) step(in engine.Input) {
	a := s.app
	checkpoint := false
	for _, e := range s.Step(in) {
		a.Mixer.PlayEvent(s.World, e)
		checkpoint = checkpoint || e.Kind == engine.Checkpointed
	}
	s.playCues()
	if checkpoint {
		s.save("Checkpoint")
	}
	if s.World.Music() != s.tune {
		s.playMusic()
	}
	if s.talking() {
		s.automap = false
		s.owed = 0
		s.report()
	}
	if s.World.Tick()%reportTicks == 0 {
		s.report()
	}
	if s.World.Outcome() == engine.Playing {
		return
	}
	s.record()
	s.automap = false
	switch _, dying := s.Latest(engine.Perished, dyingSeconds); {
	case dying > 0:
	case a.config.Replay != nil:
		a.showReplayEnd()
	case s.World.Outcome() == engine.Died:
		a.showDeath()
	default:
		a.takeExit()
	}
}

func (s *session) playCues() {
	s.app.Mixer.PlayFootstep(s.Library, s.Cues.Footstep)
	for _, source := range s.Cues.Singles {
		s.app.Mixer.PlayEvent(s.World, source.Event())
	}
}

func (s *session) playMusic() {
	s.tune = s.World.Music()
	s.app.Mixer.SetMusic(s.Library, s.tune)
}

// wantsMouse is false in a replay, for a player who uses their fingers, and while there are answers to point at.
func (s *session) wantsMouse() bool {
	return s.app.config.Replay == nil && s.app.in.Device != input.TouchDevice && !s.talk.Asks()
}

// nextInput reports false where a replay has run out.
func (s *session) nextInput() (engine.Input, bool) {
	if s.app.config.Replay == nil {
		return s.controls.Tick(), true
	}
	if len(s.script) == 0 {
		return engine.Input{}, false
	}
	in := s.script[0].Input
	s.script[0].Ticks--
	if s.script[0].Ticks == 0 {
		s.script = s.script[1:]
	}
	return in, true
}

// report tells the editor where the player is in its level, and what is new of its rules.
func (s *session) report() {
	if a := s.app; a.edits != nil && a.source.IsDraft(s.Stage) {
		place := s.World.Player.Place()
		m := playtest.Message{Player: &place}
		if state := playtest.RuleStateOf(s.World); !state.Equal(s.reported) {
			m.Rules = state
			s.reported = state
		}
		a.config.Editor.Send(m)
	}
}

// record hands the attempt over, once. A playtest that has outlived its editor keeps it in a file.
func (s *session) record() {
	a := s.app
	if s.recorded || s.World.Tick() == 0 || a.config.Replay != nil {
		return
	}
	s.recorded = true
	recording := s.Recording()
	if a.config.Record != nil {
		a.warn(a.config.Record(recording))
	}
	if a.edits != nil {
		a.config.Editor.Send(playtest.Message{Recording: recording})
	} else if a.config.Editor != nil {
		where, err := a.config.Store.SaveRecording(recording)
		a.warn(err)
		if err == nil {
			a.notices.add("The recording is in "+where, 5)
		}
	}
}

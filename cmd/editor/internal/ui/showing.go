package ui

import (
	"time"

	"fyne.io/fyne/v2"

	"raysmith/cmd/editor/internal/document"
	"raysmith/cmd/editor/internal/play"
	"raysmith/pkg/engine"
	"raysmith/pkg/engine/render"
)

// show is what moves in the preview: the running world or a replay, never both.
type show struct {
	// of is the level that it is of, or nil.
	of     *openLevel
	run    *play.Run
	replay *play.Replay
	// frames is nil while it is paused.
	frames *fyne.Animation
	// moved is called after each frame of a replay.
	moved func()
}

// showFollowsEdits keeps a running world in step with the level. A replay can't follow, and ends.
func (ed *Editor) showFollowsEdits(c document.Change) {
	switch s := &ed.show; {
	case s.of == nil:
	case s.of != ed.openLevel || s.replay != nil && (c.Edited() || c.Library):
		ed.endShow()
	case s.run != nil && c.Settled:
		s.run.Edited(ed.doc.Snapshot(), ed.doc.Library())
		ed.scene.Running = s.run.World
	}
}

func (ed *Editor) endShow() {
	ed.pauseShow()
	if s := &ed.show; s.of != nil {
		s.of.scene.Running, s.of, s.run, s.replay = nil, nil, nil, nil
	}
}

func (ed *Editor) pauseShow() {
	if s := &ed.show; s.frames != nil {
		s.frames.Stop()
		s.frames = nil
	}
}

func (ed *Editor) resumeShow() {
	const longest = 0.1
	last := time.Now()
	ed.show.frames = &fyne.Animation{Duration: time.Hour, RepeatCount: fyne.AnimationRepeatForever, Tick: func(float32) {
		seconds := min(time.Since(last).Seconds(), longest)
		last = time.Now()
		ed.advanceShow(seconds)
	}}
	ed.show.frames.Start()
}

func (ed *Editor) advanceShow(seconds float64) {
	switch s, camera := &ed.show, ed.scene.Camera; {
	case s.run != nil:
		s.run.Advance(seconds, engine.Place{X: camera.X, Y: camera.Y, Angle: camera.Angle})
		ed.redraw()
	case s.replay != nil:
		now, length := s.replay.Seconds()
		if ed.seek(now + seconds); now+seconds >= length {
			ed.pauseShow()
			ed.sync()
		}
	}
}

func (ed *Editor) toggleRun() {
	running := ed.show.run != nil
	if ed.endShow(); running {
		return
	}
	ed.show.of, ed.show.run = ed.openLevel, play.NewRun(ed.doc.Snapshot(), ed.doc.Library(), ed.playOptions.Difficulty)
	ed.scene.Running = ed.show.run.World
	ed.resumeShow()
	ed.say("The world runs in the preview, and nobody notices you. F6 resets it.")
}

// cue puts the chosen recording in the preview, unless it is there. It reports false where not just one is chosen.
func (ed *Editor) cue() bool {
	if len(ed.scene.Recordings) != 1 {
		return false
	}
	if s, r := &ed.show, ed.scene.Recordings[0]; s.replay == nil || s.replay.Recording != r {
		ed.endShow()
		s.of, s.replay = ed.openLevel, play.NewReplay(r, ed.doc.Snapshot(), ed.doc.Library())
		ed.seek(0)
	}
	return true
}

func (ed *Editor) replaying() bool { return ed.show.replay != nil && ed.show.frames != nil }

func (ed *Editor) toggleReplay() {
	playing := ed.replaying()
	if ed.pauseShow(); playing || !ed.cue() {
		return
	}
	if now, length := ed.show.replay.Seconds(); now >= length {
		ed.seek(0)
	}
	ed.showPanel("Playtests")
	ed.resumeShow()
}

// seek shows a moment of the replay through the player's eyes.
func (ed *Editor) seek(seconds float64) {
	r := ed.show.replay
	r.Seek(seconds)
	at := r.Place()
	if ed.scene.Camera, ed.scene.Running = (render.Camera{X: at.X, Y: at.Y, Angle: at.Angle}), r.World; r.World != nil {
		ed.scene.Camera = render.Eye(&r.World.Player)
	}
	ed.show.moved()
	ed.redraw()
}

package workspace

import (
	"raysmith/cmd/editor/internal/document"
	"raysmith/cmd/editor/internal/play"
	"raysmith/cmd/editor/internal/view"
	"raysmith/pkg/engine"
	"raysmith/pkg/engine/playtest"
	"raysmith/pkg/engine/render"
)

// Playback is what moves in the preview: the running world or a replay, never both.
type Playback struct {
	// OnSeek, if set, is called after each frame of a replay.
	OnSeek func(*Level)

	host   Host
	levels *Levels
	// level is the one that is running or replayed, or nil.
	level  *Level
	run    *play.Run
	replay *play.Replay
	// stopFrames is nil while it is paused.
	stopFrames func()
}

func newPlayback(host Host, levels *Levels) *Playback {
	p := &Playback{host: host, levels: levels}
	levels.Listen(p.levelChanged)
	return p
}

// levelChanged keeps a running world in step with the level. A replay can't follow, and ends.
func (p *Playback) levelChanged(c document.Change) {
	l := p.levels.shown
	switch {
	case p.level == nil:
	case p.level != l, p.replay != nil && (c.Edited() || c.Library):
		p.End()
	case p.run != nil && c.Settled:
		p.run.Edited(l.Doc.Snapshot(), l.Doc.Library())
		l.Scene.Running = p.run.World
	}
}

// Running reports whether the world runs in the preview.
func (p *Playback) Running() bool { return p.run != nil }

// Replay returns the replay that is in the preview, paused or not, or nil.
func (p *Playback) Replay() *play.Replay { return p.replay }

// Replaying reports whether a replay is moving.
func (p *Playback) Replaying() bool { return p.replay != nil && p.stopFrames != nil }

// End shows the level standing still again.
func (p *Playback) End() {
	p.pause()
	if p.level != nil {
		p.level.Scene.Running = nil
		p.level.Scene.Camera.Torch = false
		p.level.Scene.Land()
		p.level.previewRules = nil
	}
	p.level, p.run, p.replay = nil, nil, nil
}

func (p *Playback) pause() {
	if p.stopFrames != nil {
		p.stopFrames()
		p.stopFrames = nil
	}
}

func (p *Playback) resume() {
	const longestFrame = 0.1
	p.stopFrames = p.host.EachFrame(func(seconds float64) { p.Advance(min(seconds, longestFrame)) })
}

// Advance lets time pass, as each frame does.
func (p *Playback) Advance(seconds float64) {
	switch {
	case p.run != nil:
		p.run.Advance(seconds, p.level.CameraPlace())
		p.level.Scene.Walk(view.Steering{}, seconds) // a lift carries the camera
		p.watchRules(p.run.World)
		p.host.Redraw()
	case p.replay != nil:
		now, length := p.replay.Seconds()
		p.seek(now + seconds)
		if now+seconds >= length {
			p.pause()
			p.host.Sync()
		}
	}
}

func (p *Playback) watchRules(w *engine.World) {
	if state := playtest.RuleStateOf(w); !state.Equal(p.level.previewRules) {
		p.level.previewRules = state
		p.host.Sync()
	}
}

// ToggleRun starts the shown level's world in the preview, or ends it.
func (p *Playback) ToggleRun(difficulty string) {
	wasRunning := p.Running()
	p.End()
	if wasRunning {
		return
	}
	l := p.levels.shown
	p.level = l
	p.run = play.NewRun(l.Doc.Snapshot(), l.Doc.Library(), difficulty)
	l.Scene.Running = p.run.World
	p.resume()
	p.host.Say("The world runs in the preview, and nobody notices you. F6 resets it.")
}

// ToggleReplay plays or pauses the shown level's chosen recording.
func (p *Playback) ToggleReplay() {
	wasReplaying := p.Replaying()
	p.pause()
	if wasReplaying || !p.loadChosen() {
		return
	}
	if now, length := p.replay.Seconds(); now >= length {
		p.seek(0)
	}
	p.resume()
}

// SeekShare goes to a share of the length of the shown level's chosen recording.
func (p *Playback) SeekShare(share float64) {
	if p.loadChosen() {
		_, length := p.replay.Seconds()
		p.seek(share * length)
		p.host.Sync()
	}
}

// loadChosen puts the chosen recording in the preview, unless it is there. It reports false where not just one is chosen.
func (p *Playback) loadChosen() bool {
	l := p.levels.shown
	if len(l.Scene.Recordings) != 1 {
		return false
	}
	if chosen := l.Scene.Recordings[0]; p.replay == nil || p.replay.Recording != chosen {
		p.End()
		p.level = l
		p.replay = play.NewReplay(chosen, l.Doc.Snapshot(), l.Doc.Library())
		p.seek(0)
	}
	return true
}

// seek shows a time of the replay through the player's eyes.
func (p *Playback) seek(seconds float64) {
	p.replay.Seek(seconds)
	scene := p.level.Scene
	scene.Running = p.replay.World
	if world := p.replay.World; world != nil {
		scene.Camera = render.Eye(&world.Player)
		p.watchRules(world)
	} else {
		at := p.replay.Place()
		scene.Camera = render.Camera{X: at.X, Y: at.Y, Angle: at.Angle}
	}
	if p.OnSeek != nil {
		p.OnSeek(p.level)
	}
	p.host.Redraw()
}

// Package workspace is what is open and running in the editor: the levels, and the checks,
// bot runs, playtests, exports, copies for recovery and file watching that go on around them.
// Each of those is a small type, and Workspace only holds them.
//
// It knows no toolkit, and reaches the window through a Host. Everything in it belongs to the
// Host's goroutine; background work takes a snapshot, and comes back through Host.Later.
package workspace

import (
	"path/filepath"
	"time"

	"raysmith/cmd/editor/internal/play"
	"raysmith/cmd/editor/internal/prefs"
	"raysmith/cmd/editor/internal/project"
	"raysmith/pkg/engine"
)

// Host is the window, as the workspace sees it.
type Host interface {
	// Later has f run on the host's goroutine. It is the only method that others may call.
	Later(f func())
	// EachFrame calls tick before each frame, with the seconds since the last, until it is stopped.
	EachFrame(tick func(seconds float64)) (stop func())

	// Say shows what has been done, and Report a small error, unless that is nil. ClearMessage takes either away.
	Say(text string)
	Report(err error)
	ClearMessage()
	// Fail shows an error that must not be missed.
	Fail(title string, err error)
	// AskAboutConflict lets the user choose between a level and what has become of its file.
	AskAboutConflict(Conflict)
	// InDialog reports whether the user is in a dialog or a menu, which a question must not interrupt.
	InDialog() bool

	// Sync is called when anything but a document has changed, and FilesChanged when files on disk may have.
	Sync()
	FilesChanged()
	// Redraw has both views drawn again, and RedrawMap only the map.
	Redraw()
	RedrawMap()
}

// Workspace is all that one editor has open and running.
type Workspace struct {
	Levels     *Levels
	Files      *Files
	Exports    *Exports
	Recordings *Recordings
	Playback   *Playback
	Playtest   *Playtest
	WebPlay    *WebPlay
	Bot        *Bot
	// PlayOptions and PlayerKit are the user's choices for playtests and bot runs.
	PlayOptions engine.Options
	PlayerKit   *PlayerKit

	checks   *checks
	autosave *autosave
	watch    *diskWatch
}

// New returns a workspace that shows an untitled copy of the sample level.
func New(host Host, p *prefs.Prefs) *Workspace {
	w := &Workspace{Levels: newLevels(host, filepath.Join(p.Dir(), "recovery"), project.SampleLevel(0))}
	w.autosave = newAutosave(host, w.Levels)
	w.watch = newDiskWatch(host, w.Levels)
	w.PlayerKit = new(PlayerKit)
	w.checks = newChecks(host, w.Levels, w.PlayerKit)
	w.Exports = &Exports{host: host, levels: w.Levels, prefs: p}
	w.Files = &Files{host: host, levels: w.Levels, prefs: p, autosave: w.autosave, watch: w.watch, exports: w.Exports}
	w.Playback = newPlayback(host, w.Levels)
	w.Recordings = &Recordings{host: host, playback: w.Playback, dir: filepath.Join(p.Dir(), "recordings")}
	w.Playtest = newPlaytest(host, w.Levels, w.Recordings, w.PlayerKit)
	w.WebPlay = newWebPlay(host, w.Levels)
	w.Bot = &Bot{host: host, levels: w.Levels, recordings: w.Recordings, kit: w.PlayerKit, runJob: play.BotJob.Run}
	return w
}

// Start begins the first check. Call it once Host.Later works.
func (w *Workspace) Start() { w.checks.schedule() }

// ShutDown notes where to come back to, stops serving the game, waits for the exports under way, and leaves what is still unsaved for the next editor to offer.
func (w *Workspace) ShutDown() error {
	w.Files.noteViewpoint()
	w.WebPlay.Stop()
	w.Exports.Wait()
	return w.autosave.flush()
}

// after has f run on the host's goroutine once some time has passed.
func after(host Host, delay time.Duration, f func()) {
	time.AfterFunc(delay, func() { host.Later(f) })
}

package workspace

import (
	"context"
	"time"

	"raysmith/cmd/editor/internal/document"
	"raysmith/pkg/engine/check"
	"raysmith/pkg/engine/playtest"
	"raysmith/pkg/level"
)

// checkDelay lets a run of quick edits pass before the checker starts.
const checkDelay = 120 * time.Millisecond

// Findings is the state of a level's checks. The report itself is in its Scene, which draws it.
type Findings struct {
	// Checked is the level that the report is of, and Hash its playtest.Hash.
	Checked *level.Level
	Hash    string
	// Current is false from an edit until its report has come.
	Current bool

	// checker keeps what it has read of the files in folder.
	checker *check.Checker
	folder  string
}

// checks runs the checker in the background on the level that is shown, after each edit.
type checks struct {
	host   Host
	levels *Levels
	// edited is set from an edit until its transaction has ended.
	edited bool
	// cancel ends the check that is scheduled or running.
	cancel context.CancelFunc
}

func newChecks(host Host, levels *Levels) *checks {
	c := &checks{host: host, levels: levels, cancel: func() {}}
	levels.Listen(c.levelChanged)
	return c
}

func (c *checks) levelChanged(change document.Change) {
	c.edited = c.edited || change.Edited() || change.Library
	// Pictures and sounds change on disk without a transaction.
	settled := change.Settled || change.Library && !c.levels.shown.Doc.Editing()
	if c.edited && settled {
		c.edited = false
		c.schedule()
	}
}

func (c *checks) schedule() {
	c.cancel()
	ctx, cancel := context.WithCancel(context.Background())
	c.cancel = cancel
	l := c.levels.shown
	l.Findings.Current = false
	after(c.host, checkDelay, func() { c.run(ctx, l) })
}

func (c *checks) run(ctx context.Context, l *Level) {
	if ctx.Err() != nil || l.closed {
		return
	}
	snapshot := l.snapshot()
	findings := &l.Findings
	if findings.checker == nil || findings.folder != snapshot.Folder {
		findings.checker = new(check.Checker)
		findings.folder = snapshot.Folder
	}
	checker := findings.checker
	subject := check.Subject{
		Level: snapshot.Level, Library: l.Doc.Library(), Folder: level.Folder(snapshot.Folder),
		Name: snapshot.Name, Unsaved: c.levels.Drafts(l),
	}
	go func() {
		report, err := checker.Run(ctx, subject)
		if err != nil {
			return // a newer edit has cancelled it
		}
		hash := playtest.Hash(subject.Level)
		c.host.Later(func() {
			if ctx.Err() != nil {
				return
			}
			findings.Checked = subject.Level
			findings.Hash = hash
			findings.Current = true
			l.Scene.Report = report
			l.Scene.Steps = nil
			c.host.Sync()
		})
	}()
}

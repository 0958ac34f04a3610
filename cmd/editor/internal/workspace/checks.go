package workspace

import (
	"context"
	"fmt"
	"time"

	"raysmith/cmd/editor/internal/document"
	"raysmith/pkg/engine/check"
	"raysmith/pkg/engine/playtest"
	"raysmith/pkg/level"
)

// Findings is the state of a level's checks. The report itself is in its Scene, which draws it.
type Findings struct {
	// Checked is the level that the report is of, and Hash its playtest.Hash.
	Checked *level.Level
	Hash    string
	// Current is false from the start of an edit, to this level or another of its game, until the report on it has come.
	Current bool

	// cost is how long the last check took.
	cost time.Duration
}

// delay is the pause in editing that the next check waits for. A costly check
// waits longer, so that a run of dabs on a large level starts none.
func (f *Findings) delay() time.Duration {
	const shortest, longest = 120 * time.Millisecond, 3 * time.Second
	return max(shortest, min(2*f.cost, longest))
}

// checks runs the checker in the background on the level that is shown and on its game, after each edit.
type checks struct {
	host   Host
	levels *Levels
	kit    *PlayerKit
	// runChecker is (*check.Checker).Run, except in tests.
	runChecker func(*check.Checker, context.Context, check.Subject) (*check.Report, error)
	// cancel ends the check that is scheduled or running.
	cancel context.CancelFunc
}

func newChecks(host Host, levels *Levels, kit *PlayerKit) *checks {
	c := &checks{host: host, levels: levels, kit: kit, runChecker: (*check.Checker).Run, cancel: func() {}}
	levels.Listen(func(change document.Change) {
		if change.Edited() || change.Library {
			c.schedule()
		}
	})
	levels.gameChanged = c.schedule
	kit.changed = c.schedule
	return c
}

// schedule makes the verdict stale, stops the check under way, and starts the wait for the next.
func (c *checks) schedule() {
	c.cancel()
	l := c.levels.shown
	ctx, cancel := context.WithCancel(context.Background())
	timer := time.AfterFunc(l.Findings.delay(), func() { c.host.Later(func() { c.start(ctx, l) }) })
	c.cancel = func() {
		timer.Stop()
		cancel()
	}
	if l.Findings.Current {
		l.Findings.Current = false
		c.host.Later(c.host.Sync) // a stroke alone syncs nothing until it ends
	}
}

func (c *checks) start(ctx context.Context, l *Level) {
	if ctx.Err() != nil || l.closed {
		return
	}
	if l.Doc.Editing() {
		c.schedule()
		return
	}
	game := c.levels.snapshotGame(l)
	subject := game.subject()
	subject.Inventory = c.kit.inventory(subject.Library)
	go func() {
		began := time.Now()
		report, hash := c.run(ctx, game.checker, subject)
		cost := time.Since(began)
		c.host.Later(func() {
			if ctx.Err() != nil {
				l.Findings.cost = max(l.Findings.cost, cost) // it would have taken longer still
				return
			}
			game.dropUnusedLevels(report.Game)
			l.Findings = Findings{Checked: subject.Level, Hash: hash, Current: true, cost: cost}
			l.Scene.Report = report
			l.Scene.Steps = nil
			c.host.Sync()
		})
	}()
}

// run turns a panic into a report. The report is nil only where the context has ended.
func (c *checks) run(ctx context.Context, checker *check.Checker, subject check.Subject) (report *check.Report, hash string) {
	defer func() {
		if cause := recover(); cause != nil {
			report = &check.Report{Problems: []check.Problem{check.Failure("the checker", fmt.Sprint(cause))}}
		}
	}()
	report, err := c.runChecker(checker, ctx, subject)
	if err != nil {
		return nil, ""
	}
	return report, playtest.Hash(subject.Level)
}

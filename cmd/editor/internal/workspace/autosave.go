package workspace

import (
	"errors"
	"fmt"
	"time"

	"raysmith/cmd/editor/internal/project"
)

// autosaveDelay gathers a burst of edits into one copy for recovery.
const autosaveDelay = 1500 * time.Millisecond

// autosave decides when each level's copy for recovery is written.
type autosave struct {
	host   Host
	levels *Levels
}

// recoveryCopy is one level's copy for recovery.
type recoveryCopy struct {
	*project.Recovery
	// due is set while a write is scheduled, and written once there is a copy on disk.
	due, written bool
}

func newAutosave(host Host, levels *Levels) *autosave {
	a := &autosave{host: host, levels: levels}
	levels.settled = a.schedule
	return a
}

// needed holds too after undo has gone back to the saved state, so that the copy is never older than the work.
func (a *autosave) needed(l *Level) bool {
	return !l.closed && (a.levels.isUnsaved(l) || l.recovery.written)
}

func (a *autosave) schedule(l *Level) {
	if l.recovery.due || !a.needed(l) {
		return
	}
	l.recovery.due = true
	after(a.host, autosaveDelay, func() { a.write(l) })
}

func (a *autosave) write(l *Level) {
	l.recovery.due = false
	if !a.needed(l) {
		return
	}
	l.recovery.written = true
	job := l.recovery.Keep(l.File)
	go func() {
		if err := job(); err != nil {
			a.host.Later(func() { a.host.Report(fmt.Errorf("unsaved work is not being kept for recovery: %w", err)) })
		}
	}()
}

// flush writes what is unsaved at once, and leaves it for the next editor to offer.
func (a *autosave) flush() error {
	var errs []error
	for _, l := range a.levels.all {
		if a.levels.isUnsaved(l) {
			job := l.recovery.Keep(l.File)
			errs = append(errs, job(), l.recovery.Release())
		} else {
			errs = append(errs, l.recovery.Discard())
		}
	}
	return errors.Join(errs...)
}

package ui

import (
	"errors"
	"fmt"
	"path/filepath"
	"time"

	"raysmith/cmd/editor/internal/document"
	"raysmith/cmd/editor/internal/ui/control"
	"raysmith/pkg/level"
)

// keepDelay gathers a burst of edits into one copy for recovery.
const keepDelay = 1500 * time.Millisecond

func (ed *Editor) recoveryDir() string { return filepath.Join(ed.prefs.Dir(), "recovery") }

// needsKeeping holds too after undo has gone back to the saved state, so that the copy is never older than the work.
func (l *openLevel) needsKeeping() bool { return !l.closed && (l.doc.Modified() || l.kept) }

func (ed *Editor) keepSoon(l *openLevel) {
	if l.keeping || !l.needsKeeping() {
		return
	}
	l.keeping = true
	time.AfterFunc(keepDelay, func() { ed.later(func() { ed.keep(l) }) })
}

func (ed *Editor) keep(l *openLevel) {
	if l.keeping = false; !l.needsKeeping() {
		return
	}
	l.kept = true
	write := l.recovery.Keep(l.doc)
	go func() {
		if err := write(); err != nil {
			ed.later(func() { ed.report(fmt.Errorf("unsaved work is not being kept for recovery: %w", err)) })
		}
	}()
}

// leaveWork writes what is unsaved at once, for the next editor to offer.
func (ed *Editor) leaveWork() error {
	if ed.closed || !ed.doc.Modified() {
		return ed.recovery.Discard()
	}
	return errors.Join(ed.recovery.Keep(ed.doc)(), ed.recovery.Release())
}

// offerOrphans asks about each piece of work that an editor has left, until one is restored. The rest wait for another start.
func (ed *Editor) offerOrphans(orphans []document.Orphan) {
	if len(orphans) == 0 {
		return
	}
	o, rest := orphans[0], orphans[1:]
	what := "an untitled level"
	if o.Path != "" {
		what = o.Path
	} else if o.Name != "" {
		what += ", “" + o.Name + "”,"
	}
	text := fmt.Sprintf("The editor ended with unsaved changes to %s from %s.", what, o.Time.Local().Format("2 January at 15:04"))
	next := func(err error) {
		ed.report(err)
		ed.offerOrphans(rest)
	}
	control.Ask(ed.canvas, "Restore unsaved work?", text,
		control.Answer{Label: "Restore", Do: func() { ed.restore(o, rest) }},
		control.Answer{Label: "Discard", Do: func() { next(o.Discard()) }},
		control.Answer{Label: "Not Now", Do: func() { next(o.Release()) }})
}

func (ed *Editor) restore(o document.Orphan, others []document.Orphan) {
	for _, other := range others {
		ed.report(other.Release())
	}
	doc, err := o.Restore()
	if doc == nil {
		ed.fail("The work can't be restored", errors.Join(err, o.Release()))
		return
	}
	l := ed.newOpenLevel(doc, o.Recovery)
	l.kept = true
	if ed.replaceLevel(l); err != nil {
		ed.fail(level.GameFile+" can't be read", err)
	}
}

// watch follows a level's file, wherever that is now.
func (ed *Editor) watch(l *openLevel) {
	if l.watcher != nil {
		_ = l.watcher.Close() // another takes its place
	}
	if l.watcher = nil; l.doc.Path() == "" {
		return
	}
	var err error
	if l.watcher, err = document.Watch(l.doc.Path(), func() { ed.later(func() { ed.checkDisk(l) }) }); err != nil {
		ed.report(fmt.Errorf("changes on disk will be noticed only on saving: %w", err))
	}
}

// checkDisk reloads a file that has changed where that loses nothing, and otherwise asks.
func (ed *Editor) checkDisk(l *openLevel) {
	const patience = 500 * time.Millisecond
	if l.closed {
		return
	}
	if l.doc.Editing() || ed.canvas.Overlays().Top() != nil {
		time.AfterFunc(patience, func() { ed.later(func() { ed.checkDisk(l) }) })
		return
	}
	ed.report(l.doc.ReloadGame())
	change, name := l.doc.CheckDisk(), l.doc.Title()
	if change == nil || change.Same(l.seen) {
		l.seen = change
		return
	}
	l.seen = change
	reload := func() {
		err := l.doc.Reload(change)
		ed.say("Reloaded " + name + ", which changed on disk. Undo brings back the version before.")
		ed.report(err)
	}
	keep := control.Answer{Label: "Keep Mine", Do: l.doc.KeepMine}
	switch {
	case change.Gone:
		l.doc.KeepMine()
		ed.report(fmt.Errorf("%s is no longer on disk: Save writes it again", name))
	case change.Err != nil:
		control.Ask(ed.canvas, name+" has changed on disk", "It can't be read as it is now.\n\n"+change.Err.Error(), keep)
	case l.doc.Modified():
		control.Ask(ed.canvas, name+" has changed on disk", "There are unsaved changes here too. Reloading is a step that you can undo.",
			control.Answer{Label: "Reload", Do: reload}, keep)
	default:
		reload()
	}
}

package ui

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"time"

	"raysmith/cmd/editor/internal/project"
	"raysmith/cmd/editor/internal/ui/control"
	"raysmith/pkg/level"
)

// keepDelay gathers a burst of edits into one copy for recovery.
const keepDelay = 1500 * time.Millisecond

func (ed *Editor) recoveryDir() string { return filepath.Join(ed.prefs.Dir(), "recovery") }

// needsKeeping holds too after undo has gone back to the saved state, so that the copy is never older than the work.
func (ed *Editor) needsKeeping(l *openLevel) bool { return !l.closed && (ed.hasWork(l) || l.kept) }

func (ed *Editor) keepSoon(l *openLevel) {
	if l.keeping || !ed.needsKeeping(l) {
		return
	}
	l.keeping = true
	time.AfterFunc(keepDelay, func() { ed.later(func() { ed.keep(l) }) })
}

func (ed *Editor) keep(l *openLevel) {
	if l.keeping = false; !ed.needsKeeping(l) {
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
func (ed *Editor) leaveWork() (err error) {
	for _, l := range ed.levels {
		if ed.hasWork(l) {
			err = errors.Join(err, l.recovery.Keep(l.doc)(), l.recovery.Release())
		} else {
			err = errors.Join(err, l.recovery.Discard())
		}
	}
	return err
}

// sameGame takes the first orphan and the work on the other levels of its folder apart from the rest.
func sameGame(orphans []project.Orphan) (game, rest []project.Orphan) {
	game = orphans[:1:1]
	for _, o := range orphans[1:] {
		twice := slices.ContainsFunc(game, func(other project.Orphan) bool { return other.Path == o.Path })
		if !twice && o.Path != "" && game[0].Path != "" && filepath.Dir(o.Path) == filepath.Dir(game[0].Path) {
			game = append(game, o)
		} else {
			rest = append(rest, o)
		}
	}
	return game, rest
}

// offerOrphans asks about each piece of work that an editor has left, until one is restored. The rest wait for another start.
func (ed *Editor) offerOrphans(orphans []project.Orphan) {
	if len(orphans) == 0 {
		return
	}
	game, rest := sameGame(orphans)
	o, what := game[0], "an untitled level"
	if o.Path != "" {
		what = o.Path
	} else if o.Name != "" {
		what += ", “" + o.Name + "”,"
	}
	for _, other := range game[1:] {
		what += " and " + filepath.Base(other.Path)
	}
	text := fmt.Sprintf("The editor ended with unsaved changes to %s from %s.", what, o.Time.Local().Format("2 January at 15:04"))
	each := func(end func(*project.Recovery) error) func() {
		return func() {
			for _, o := range game {
				ed.report(end(o.Recovery))
			}
			ed.offerOrphans(rest)
		}
	}
	control.Ask(ed.canvas, "Restore unsaved work?", text,
		control.Answer{Label: "Restore", Do: func() { ed.restore(game, rest) }},
		control.Answer{Label: "Discard", Do: each((*project.Recovery).Discard)},
		control.Answer{Label: "Not Now", Do: each((*project.Recovery).Release)})
}

func (ed *Editor) restore(game, others []project.Orphan) {
	for _, other := range others {
		ed.report(other.Release())
	}
	var first *project.Project
	for _, o := range game {
		doc, err := o.Restore(first)
		if doc == nil {
			ed.fail("The work can't be restored", errors.Join(err, o.Release()))
			continue
		}
		l := ed.newOpenLevel(doc, o.Recovery)
		if l.kept = true; first != nil {
			ed.levels = append(ed.levels, l)
			continue
		}
		first = doc.Project()
		if ed.replaceLevel(l); err != nil {
			ed.fail(level.GameFile+" can't be read", err)
		}
	}
	ed.recheckPanels()
}

// watch follows the files of the level that is shown, wherever they are now, besides those that it follows already.
func (ed *Editor) watch() {
	if _, err := os.Stat(ed.doc.Dir()); err != nil {
		return // an untitled level has no folder until it has files
	}
	var err error
	if ed.watcher == nil {
		ed.watcher, err = project.Watch(func(media bool) { ed.later(func() { ed.touched(media) }) })
	}
	if err == nil {
		err = ed.watcher.Follow(ed.doc)
	}
	if err != nil {
		ed.report(fmt.Errorf("changes on disk will be noticed only on saving: %w", err))
	}
}

func (ed *Editor) touched(media bool) {
	if media && !ed.closed {
		ed.doc.Refresh()
	}
	for _, l := range ed.levels {
		ed.checkDisk(l)
	}
	ed.recheckPanels()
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
	change, name := l.doc.CheckDisk(), l.doc.Name()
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
	keep := control.Answer{Label: "Keep Mine", Do: l.doc.MarkUnsaved}
	switch {
	case change.Gone:
		l.doc.MarkUnsaved()
		ed.report(fmt.Errorf("%s is no longer on disk: Save writes it again", name))
	case change.Err != nil:
		control.Ask(ed.canvas, name+" has changed on disk", "It can't be read as it is now.\n\n"+change.Err.Error(), keep)
	case l.doc.LevelModified():
		control.Ask(ed.canvas, name+" has changed on disk", "There are unsaved changes here too. Reloading is a step that you can undo.",
			control.Answer{Label: "Reload", Do: reload}, keep)
	default:
		reload()
	}
}

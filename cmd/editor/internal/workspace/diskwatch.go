package workspace

import (
	"fmt"
	"time"

	"raysmith/cmd/editor/internal/document"
	"raysmith/cmd/editor/internal/project"
)

// Conflict is a level whose file has changed in a way that needs the user's decision.
type Conflict struct {
	// Name is the file's.
	Name string
	// Unreadable says why the file is no level any more. Where it is nil, the open level has unsaved changes.
	Unreadable error
	// Reload takes the file's content, as a step that can be undone. KeepMine leaves the level, which is then unsaved.
	Reload, KeepMine func()
}

// diskWatch takes in what other programs do to the files of the open levels.
type diskWatch struct {
	host   Host
	levels *Levels
	// watcher is nil until it is first needed.
	watcher *project.Watcher
}

func newDiskWatch(host Host, levels *Levels) *diskWatch {
	w := &diskWatch{host: host, levels: levels}
	levels.Listen(func(c document.Change) {
		if c.Library && (c.Settled || !levels.shown.Doc.Editing()) {
			w.follow()
		}
	})
	return w
}

// follow adds the files of the level that is shown, wherever they are now, to those that are watched.
func (w *diskWatch) follow() {
	file := w.levels.shown.File
	if !project.Exists(file.Dir()) {
		return // an untitled level has no folder until it has files
	}
	var err error
	if w.watcher == nil {
		w.watcher, err = project.Watch(func(art bool) { w.host.Later(func() { w.changed(art) }) })
	}
	if err == nil {
		err = w.watcher.Follow(file)
	}
	if err != nil {
		w.host.Report(fmt.Errorf("changes on disk will be noticed only on saving: %w", err))
	}
}

func (w *diskWatch) stop() {
	if w.watcher != nil {
		_ = w.watcher.Close() // nothing depends on it any more
		w.watcher = nil
	}
}

func (w *diskWatch) changed(art bool) {
	if shown := w.levels.shown; art && !shown.closed {
		shown.Doc.Refresh()
	}
	for _, l := range w.levels.all {
		w.compare(l)
	}
	w.levels.gameChanged()
	w.host.FilesChanged()
}

// compare reloads a file that has changed where that loses nothing, and otherwise asks.
func (w *diskWatch) compare(l *Level) {
	const retryDelay = 500 * time.Millisecond
	if l.closed {
		return
	}
	if l.Doc.Editing() || l.Doc.HasPending() || w.host.InDialog() {
		after(w.host, retryDelay, func() { w.compare(l) })
		return
	}
	w.host.Report(l.File.ReloadGame())
	change := l.File.CheckDisk()
	isNews := change != nil && !change.Same(l.noticed)
	l.noticed = change
	if !isNews {
		return
	}
	name := l.File.Name()
	reload := func() {
		err := l.File.Reload(change)
		w.host.Say("Reloaded " + name + ", which changed on disk. Undo brings back the version before.")
		w.host.Report(err)
	}
	switch {
	case change.Gone:
		l.Doc.MarkUnsaved()
		w.host.Report(fmt.Errorf("%s is no longer on disk: Save writes it again", name))
	case change.Err != nil || l.Doc.LevelModified():
		w.host.AskAboutConflict(Conflict{Name: name, Unreadable: change.Err, Reload: reload, KeepMine: l.Doc.MarkUnsaved})
	default:
		reload()
	}
}

package ui

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"raysmith/cmd/editor/internal/document"
	"raysmith/cmd/editor/internal/play"
	"raysmith/cmd/editor/internal/project"
	"raysmith/cmd/editor/internal/tool"
	"raysmith/cmd/editor/internal/view"
	"raysmith/pkg/level"
)

// openLevel is a document with its tools, its views and what keeps it safe.
type openLevel struct {
	doc   *project.File
	kit   *tool.Kit
	scene *view.Scene

	recovery *project.Recovery
	// keeping is set while a copy for recovery is due, and kept once there is one.
	keeping, kept bool
	closed        bool
	// seen is the last change on disk that the user has been told of.
	seen *project.DiskChange

	findings findings
	// tapes are its recordings, newest first, and botSaid the lines of the bot's latest report.
	tapes   []*play.Tape
	botSaid []string
}

func (ed *Editor) newOpenLevel(doc *project.File, recovery *project.Recovery) *openLevel {
	l := &openLevel{doc: doc, kit: tool.NewKit(doc.Document, rand.Uint64()), recovery: recovery}
	l.kit.Report = ed.report
	l.scene = view.New(l.kit, ed.renderer, &ed.options)
	doc.Listen(func(c document.Change) {
		if c.Settled {
			ed.keepSoon(l)
		}
		if l == ed.openLevel {
			ed.changed(c)
		}
	})
	return l
}

func (ed *Editor) untitled(l *level.Level) *openLevel {
	recovery := project.NewRecovery(ed.recoveryDir())
	return ed.newOpenLevel(project.Untitled(l, recovery.Scratch()), recovery)
}

// replaceLevel shows another level, and drops all that were open with their unsaved work.
func (ed *Editor) replaceLevel(l *openLevel) {
	ed.closeAll()
	ed.levels = []*openLevel{l}
	ed.showLevel(l)
}

func (ed *Editor) showLevel(l *openLevel) {
	ed.kit.Tool().Cancel()
	l.doc.Refresh()
	ed.openLevel = l
	ed.changed(everything)
}

func (ed *Editor) closeAll() {
	for len(ed.levels) > 0 {
		ed.closeLevel(ed.levels[0])
	}
	if ed.watcher != nil {
		_ = ed.watcher.Close() // nothing depends on it any more
		ed.watcher = nil
	}
}

func (ed *Editor) closeLevel(l *openLevel) {
	l.closed, ed.levels = true, slices.DeleteFunc(slices.Clone(ed.levels), func(other *openLevel) bool { return other == l })
	l.doc.Close()
	if err := l.recovery.Discard(); err != nil {
		ed.report(fmt.Errorf("the copy for recovery could not be deleted: %w", err))
	}
}

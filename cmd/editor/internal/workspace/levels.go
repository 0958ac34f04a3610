package workspace

import (
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"slices"

	"raysmith/cmd/editor/internal/document"
	"raysmith/cmd/editor/internal/project"
	"raysmith/cmd/editor/internal/tool"
	"raysmith/cmd/editor/internal/view"
	"raysmith/pkg/engine/render"
	"raysmith/pkg/level"
)

// Levels is the open levels, of which one is shown. The others keep their unsaved work and their history.
type Levels struct {
	// ViewOptions are those of every level's views.
	ViewOptions view.Options

	host        Host
	renderer    *render.Renderer
	recoveryDir string
	all         []*Level
	shown       *Level
	listeners   []func(document.Change)
	// settled is told of each level, shown or not, whose copy for recovery may be out of date.
	settled func(*Level)
	// gameChanged is called where another level of the shown one's game may be different.
	gameChanged func()
	checker     folderChecker
}

func newLevels(host Host, recoveryDir string, first *level.Level) *Levels {
	ls := &Levels{
		ViewOptions: view.Options{Hidden: view.Rays | view.Route | view.Regions, Unit: 1},
		host:        host, renderer: render.New(), recoveryDir: recoveryDir,
	}
	ls.shown = ls.newUntitled(first)
	ls.all = []*Level{ls.shown}
	return ls
}

// Shown returns the level that the window shows. It is never nil.
func (ls *Levels) Shown() *Level { return ls.shown }

// All returns the open levels, for reading only.
func (ls *Levels) All() []*Level { return ls.all }

// Listen has f called after each change to the level that is shown, and with document.Everything when another is.
func (ls *Levels) Listen(f func(document.Change)) { ls.listeners = append(ls.listeners, f) }

func (ls *Levels) publish(c document.Change) {
	for _, f := range ls.listeners {
		f(c)
	}
}

// newLevel returns a level that is not on the list yet.
func (ls *Levels) newLevel(file *project.File, recovery *project.Recovery) *Level {
	l := &Level{File: file, Doc: file.Document, host: ls.host, levels: ls, recovery: recoveryCopy{Recovery: recovery}}
	l.Kit = tool.NewKit(l.Doc, rand.Uint64())
	l.Kit.Report = ls.host.Report
	l.pickUpStartStyle()
	l.Scene = view.New(l.Kit, ls.renderer, &ls.ViewOptions)
	l.Doc.Listen(func(c document.Change) {
		if c.Settled {
			ls.workChanged(l, c.Game)
		}
		if l == ls.shown {
			ls.publish(c)
		} else if c.Edited() && l.SameGame(ls.shown) {
			ls.gameChanged()
		}
		if c.Note != "" {
			ls.host.Say(c.Note) // last, since a settled change clears the status line
		}
	})
	return l
}

// workChanged has a level's copy for recovery brought up to date. Every copy holds the game too, and none may bring back an older one.
func (ls *Levels) workChanged(l *Level, inGame bool) {
	ls.settled(l)
	for _, other := range ls.all {
		if inGame && other != l && other.SameGame(l) {
			ls.settled(other)
		}
	}
}

func (ls *Levels) newUntitled(content *level.Level) *Level {
	recovery := project.NewRecovery(ls.recoveryDir)
	return ls.newLevel(project.Untitled(content, recovery.Scratch()), recovery)
}

// Show brings an open level into the window.
func (ls *Levels) Show(l *Level) {
	ls.shown.Kit.Tool().Cancel()
	l.Doc.Refresh()
	ls.shown = l
	ls.publish(document.Everything())
}

// SwitchTo shows another level of the same game, by its file name, and opens it first if need be.
func (ls *Levels) SwitchTo(name string) {
	from := ls.shown.File
	if name == from.Name() {
		return
	}
	l := ls.at(filepath.Join(from.Dir(), name))
	if l == nil {
		file, err := from.Project().Open(name)
		if file == nil {
			ls.host.Fail(name+" can't be opened", err)
			return
		}
		l = ls.newLevel(file, project.NewRecovery(ls.recoveryDir))
		ls.all = append(ls.all, l)
	}
	ls.Show(l)
}

// Step goes round the game's levels in the order of their names, past the files that are none.
func (ls *Levels) Step(by int) {
	p := ls.shown.File.Project()
	names := slices.DeleteFunc(p.Names(), func(name string) bool { return p.Outline(name).Err != nil })
	current := slices.Index(names, ls.shown.File.Name())
	ls.SwitchTo(names[(current+by+len(names))%len(names)])
}

// at returns the open level with a path, or nil.
func (ls *Levels) at(path string) *Level {
	for _, l := range ls.all {
		if l.File.Path() == path {
			return l
		}
	}
	return nil
}

// Unsaved lists the levels that have changes. Those to a game count as the shown level's.
func (ls *Levels) Unsaved() []*Level {
	return slices.DeleteFunc(slices.Clone(ls.all), func(l *Level) bool { return !ls.isUnsaved(l) })
}

func (ls *Levels) isUnsaved(l *Level) bool {
	answersForGame := l == ls.shown || !l.SameGame(ls.shown)
	return l.Doc.LevelModified() || l.Doc.HasPending() || answersForGame && l.File.Modified()
}

// Drafts returns copies of the other levels of l's game that have unsaved changes, by file name.
func (ls *Levels) Drafts(l *Level) map[string]*level.Level {
	drafts := map[string]*level.Level{}
	for _, other := range ls.all {
		if other != l && other.SameGame(l) && other.Doc.LevelModified() {
			drafts[other.File.Name()] = other.Doc.Snapshot()
		}
	}
	return drafts
}

// close gives up a level with its unsaved work. Loops over the list as it was go on unharmed.
func (ls *Levels) close(l *Level) {
	l.closed = true
	l.File.Close()
	ls.all = slices.DeleteFunc(slices.Clone(ls.all), func(other *Level) bool { return other == l })
	if err := l.recovery.Discard(); err != nil {
		ls.host.Report(fmt.Errorf("the copy for recovery could not be deleted: %w", err))
	}
}

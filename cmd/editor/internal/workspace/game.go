package workspace

import (
	"maps"
	"slices"

	"raysmith/cmd/editor/internal/play"
	"raysmith/pkg/engine/check"
	"raysmith/pkg/level"
)

// gameSnapshot is a level and the game around it, with all unsaved edits, for another goroutine.
type gameSnapshot struct {
	play.Level
	// library's game always names a first level.
	library *level.Library
	// others holds the other levels that have unsaved edits.
	others  map[string]*level.Level
	checker *check.Checker
}

// folderChecker keeps one checker for the folder that is being worked in, since that remembers what it has read there.
type folderChecker struct {
	folder  string
	checker *check.Checker
}

func (c *folderChecker) of(folder string) *check.Checker {
	if c.checker == nil || c.folder != folder {
		*c = folderChecker{folder, new(check.Checker)}
	}
	return c.checker
}

func (ls *Levels) snapshotGame(l *Level) gameSnapshot {
	g := gameSnapshot{Level: l.snapshot(), library: l.Doc.Library(), others: ls.Drafts(l), checker: ls.checker.of(l.File.Dir())}
	if g.Game.First == "" {
		settings := *g.Game
		settings.First = l.FirstLevel()
		g.library = level.NewLibrary(g.Level.Level, &settings, l.File.Project().Files())
	}
	return g
}

// FirstLevel returns the file name of the level that this one's game starts with.
func (l *Level) FirstLevel() string {
	if l.Untitled() {
		return l.playName()
	}
	return l.File.Project().FirstFor(l.File.Name())
}

func (g gameSnapshot) subject() check.Subject {
	return check.Subject{Level: g.Level.Level, Library: g.library, Folder: level.Folder(g.Folder), Name: g.Name, Unsaved: g.others, WholeGame: true}
}

func (g gameSnapshot) whole() check.Game {
	unsaved := maps.Clone(g.others)
	unsaved[g.Name] = g.Level.Level
	return check.Game{Folder: level.Folder(g.Folder), Settings: g.library.Game(), Unsaved: unsaved}
}

// dropUnusedLevels takes back the warnings about levels that no exit leads to, where
// no first level is set: such a folder may hold levels that have nothing to do with each other.
func (g gameSnapshot) dropUnusedLevels(report *check.GameReport) {
	if report != nil && g.Game.First == "" {
		report.Problems = slices.DeleteFunc(report.Problems, func(p check.GameProblem) bool { return slices.Contains(report.Unused, p.Level) })
	}
}

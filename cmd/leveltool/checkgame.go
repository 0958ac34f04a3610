package main

import (
	"context"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"raysmith/cmd/internal/cli"
	"raysmith/pkg/engine/check"
	"raysmith/pkg/level"
	"raysmith/pkg/level/bundle"
)

// gameFolder returns the folder of the game that a path names, if it is a folder or a game.json.
func gameFolder(path string) (dir string, ok bool) {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return "", false
	case info.IsDir():
		return filepath.Clean(path), true
	}
	return filepath.Dir(path), info.Name() == level.GameFile
}

// checkGame checks each level of a folder or a bundle, and then the way through them.
func (c *checkCommand) checkGame(path string) error {
	dir, isFolder := gameFolder(path)
	var folder fs.FS = level.Folder(dir)
	if !isFolder {
		b, err := bundle.Open(path)
		if err != nil {
			return err
		}
		defer b.Close()
		dir, folder = path, b
	}
	settings, err := level.LoadGame(folder)
	if err != nil {
		return fmt.Errorf("%s: %w", dir, err)
	}
	checker := c.checker(dir)
	report, err := checker.RunGame(context.Background(), check.Game{Folder: folder, Settings: settings})
	if err != nil {
		return err
	}
	if settings.First == "" && len(report.Levels) == 0 {
		return fmt.Errorf("%s holds no level", dir)
	}
	for _, name := range slices.Concat(report.Levels, report.Unused) {
		l, err := level.Load(folder, name)
		if err != nil {
			note("%s: %v", dir, err)
			c.worst = cli.Refused
			continue
		}
		subject := check.Subject{Level: l, Library: level.NewLibrary(l, settings, folder), Folder: folder, Name: name}
		if err := c.checkLevel(checker, filepath.Join(dir, name), subject); err != nil {
			return err
		}
	}
	if report.Errors() > 0 {
		c.worst = max(c.worst, cli.Failed)
	}
	if c.JSON {
		return printJSON(gameResultOf(path, report))
	}
	printGameReport(path, report)
	return nil
}

func gameResultOf(path string, report *check.GameReport) checkResult {
	result := checkResult{File: path, Game: true, Finishable: finishable(report.Verdict)}
	for _, p := range report.Problems {
		result.Problems = append(result.Problems, problemOf(p.Problem, p.Level))
	}
	for _, visit := range report.Route {
		result.Route = append(result.Route, visit.String())
	}
	return result
}

func printGameReport(path string, report *check.GameReport) {
	for _, p := range report.Problems {
		printProblem(path, p.Problem)
	}
	if report.Verdict == check.Finishable && report.Strands() {
		fmt.Printf("%s: the game is finishable, but a player can be stranded\n", path)
	} else {
		fmt.Printf("%s: the game is %s\n", path, report.Verdict)
	}
	for i, visit := range report.Route {
		fmt.Printf("  %d. %s\n", i+1, visit)
	}
}

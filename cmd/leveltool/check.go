package main

import (
	"context"
	"fmt"
	"path/filepath"

	"raysmith/cmd/internal/cli"
	"raysmith/pkg/engine/check"
	"raysmith/pkg/level"
	"raysmith/pkg/level/bundle"
)

type checkCommand struct {
	Levels []string `arg:"" name:"level" help:"Level files, or games: a folder, its game.json or a bundle."`
	JSON   bool     `name:"json" help:"Print one JSON object for each level, and then one for a whole game."`

	// checkers is by folder, and worst the exit status so far.
	checkers map[string]*check.Checker
	worst    status
}

type checkResult struct {
	File string `json:"file"`
	// Finishable is null where that is undecided.
	Finishable *bool          `json:"finishable"`
	Problems   []checkProblem `json:"problems"`
	Omitted    int            `json:"omitted,omitzero"`
	Route      []string       `json:"route,omitempty"`
	Game       bool           `json:"game,omitzero"`
}

type checkProblem struct {
	Rule     string         `json:"rule"`
	Severity check.Severity `json:"severity"`
	Message  string         `json:"message"`
	// X and Y are 0 for a problem of the level as a whole.
	X float64 `json:"x"`
	Y float64 `json:"y"`
	// Level is set for a problem of a game that lies in one of its levels.
	Level string `json:"level,omitzero"`
}

// Run goes on after a file that it can't read, and ends with the worst status.
func (c *checkCommand) Run() error {
	c.checkers = map[string]*check.Checker{}
	games := map[string]bool{}
	for _, path := range c.Levels {
		if dir, ok := gameFolder(path); ok {
			games[dir] = true
		}
	}
	for _, path := range c.Levels {
		var err error
		if _, isFolder := gameFolder(path); isFolder || bundle.Is(path) {
			err = c.checkGame(path)
		} else if !games[filepath.Dir(path)] || !isListed(path) {
			err = c.checkFile(path)
		}
		if err != nil {
			note("%v", err)
			c.worst = cli.Refused
		}
	}
	return c.worst
}

// isListed reports whether the check of a file's game covers it, as with *.json. One that can't be read has to be told of.
func isListed(path string) bool {
	_, _, err := open(path)
	return err == nil && filepath.Ext(path) == ".json"
}

func (c *checkCommand) checker(dir string) *check.Checker {
	if c.checkers[dir] == nil {
		c.checkers[dir] = new(check.Checker)
	}
	return c.checkers[dir]
}

func (c *checkCommand) checkFile(path string) error {
	l, library, err := open(path)
	if err != nil {
		return err
	}
	dir := filepath.Dir(path)
	return c.checkLevel(c.checker(dir), path, check.Subject{Level: l, Library: library, Folder: level.Folder(dir), Name: filepath.Base(path)})
}

func (c *checkCommand) checkLevel(checker *check.Checker, path string, subject check.Subject) error {
	report, err := checker.Run(context.Background(), subject)
	if err != nil {
		return err
	}
	if report.Errors() > 0 {
		c.worst = max(c.worst, cli.Failed)
	}
	if c.JSON {
		return printJSON(resultOf(path, report))
	}
	printReport(path, report)
	return nil
}

// finishable is nil for a verdict that is undecided.
func finishable(v check.Verdict) *bool {
	if v == check.Undecided {
		return nil
	}
	return new(v == check.Finishable)
}

func problemOf(p check.Problem, file string) checkProblem {
	return checkProblem{p.Rule, p.Severity, p.Message, p.At.X, p.At.Y, file}
}

func resultOf(path string, report *check.Report) checkResult {
	result := checkResult{File: path, Finishable: finishable(report.Verdict), Omitted: report.Omitted}
	for _, p := range report.Problems {
		result.Problems = append(result.Problems, problemOf(p, ""))
	}
	for _, step := range report.Route {
		result.Route = append(result.Route, step.Text)
	}
	return result
}

func printProblem(path string, p check.Problem) {
	fmt.Printf("%s: %s: %s [%s]\n", path, p.Severity, p.Message, p.Rule)
}

func printReport(path string, report *check.Report) {
	for _, p := range report.Problems {
		printProblem(path, p)
	}
	if report.Omitted > 0 {
		fmt.Printf("%s: and %d more of these\n", path, report.Omitted)
	}
	fmt.Printf("%s: %s\n", path, report.Verdict)
	for i, step := range report.Route {
		fmt.Printf("  %d. %s\n", i+1, step.Text)
	}
}

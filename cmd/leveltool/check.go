package main

import (
	"context"
	"fmt"
	"path/filepath"

	"raysmith/cmd/internal/cli"
	"raysmith/pkg/engine/check"
	"raysmith/pkg/level"
)

type checkCommand struct {
	Levels []string `arg:"" name:"level" help:"The level files."`
	JSON   bool     `name:"json" help:"Print one JSON object for each level."`
}

type checkResult struct {
	File string `json:"file"`
	// Finishable is null where that is undecided.
	Finishable *bool          `json:"finishable"`
	Problems   []checkProblem `json:"problems"`
	Omitted    int            `json:"omitted,omitzero"`
	Route      []string       `json:"route,omitempty"`
}

type checkProblem struct {
	Rule     string         `json:"rule"`
	Severity check.Severity `json:"severity"`
	Message  string         `json:"message"`
	// X and Y are 0 for a problem of the level as a whole.
	X float64 `json:"x"`
	Y float64 `json:"y"`
}

// Run goes on after a file that it can't read, and ends with the worst status.
func (c *checkCommand) Run() error {
	worst, checkers := status(0), map[string]*check.Checker{}
	for _, path := range c.Levels {
		l, library, err := open(path)
		if err != nil {
			note("%v", err)
			worst = cli.Refused
			continue
		}
		dir := filepath.Dir(path)
		if checkers[dir] == nil {
			checkers[dir] = new(check.Checker)
		}
		report, err := checkers[dir].Run(context.Background(),
			check.Subject{Level: l, Library: library, Folder: level.Folder(dir), Name: filepath.Base(path)})
		if err != nil {
			return err
		}
		if report.Errors() > 0 {
			worst = max(worst, cli.Failed)
		}
		if !c.JSON {
			printReport(path, report)
		} else if err := printJSON(resultOf(path, report)); err != nil {
			return err
		}
	}
	return worst
}

func resultOf(path string, report *check.Report) checkResult {
	result := checkResult{File: path, Omitted: report.Omitted}
	if report.Verdict != check.Undecided {
		result.Finishable = new(report.Verdict == check.Finishable)
	}
	for _, p := range report.Problems {
		result.Problems = append(result.Problems, checkProblem{p.Rule, p.Severity, p.Message, p.At.X, p.At.Y})
	}
	for _, step := range report.Route {
		result.Route = append(result.Route, step.Text)
	}
	return result
}

func printReport(path string, report *check.Report) {
	for _, p := range report.Problems {
		fmt.Printf("%s: %s: %s [%s]\n", path, p.Severity, p.Message, p.Rule)
	}
	if report.Omitted > 0 {
		fmt.Printf("%s: and %d more of these\n", path, report.Omitted)
	}
	fmt.Printf("%s: %s\n", path, report.Verdict)
	for i, step := range report.Route {
		fmt.Printf("  %d. %s\n", i+1, step.Text)
	}
}

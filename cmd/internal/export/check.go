package export

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"raysmith/pkg/engine/check"
	"raysmith/pkg/level"
	"raysmith/pkg/level/bundle"
)

// ErrFaulty marks a game that is not exported because a level has errors. The message lists them.
var ErrFaulty = errors.New("the game has errors, and was not exported")

// check says each warning, and returns the errors of all levels as one.
func (r *Request) check(contents *bundle.Contents) error {
	for _, err := range contents.LeftOut {
		r.Say("left out: " + err.Error())
	}
	levels := map[string]*level.Level{}
	for _, l := range contents.Levels {
		levels[l.File] = l.Level
	}
	var checker check.Checker
	var faults []string
	for _, l := range contents.Levels {
		report, err := checker.Run(context.Background(),
			check.Subject{Level: l.Level, Library: contents.Library(l), Folder: r.Folder, Name: l.File, Unsaved: levels})
		if err != nil {
			return err
		}
		for _, p := range report.Problems {
			line := fmt.Sprintf("%s: %s: %s (%s)", l.File, p.Severity, p.Message, p.Rule)
			if p.Severity == check.Error {
				faults = append(faults, line)
			} else if !saidAlready(p, contents.LeftOut) {
				r.Say(line)
			}
		}
	}
	if len(faults) > 0 {
		return fmt.Errorf("%w:\n%s", ErrFaulty, strings.Join(faults, "\n"))
	}
	return nil
}

// saidAlready reports whether a problem is about a file that was left out with a word of its own.
func saidAlready(p check.Problem, leftOut []error) bool {
	return p.Rule == "missing-file" || slices.ContainsFunc(leftOut, func(err error) bool { return strings.HasSuffix(p.Message, err.Error()) })
}

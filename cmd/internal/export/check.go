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

// ErrFaulty marks a game that is not exported because it or one of its levels has errors. The message lists them.
var ErrFaulty = errors.New("the game has errors, and was not exported")

// check says each warning, and returns the errors of all levels and of the way through them as one.
func (r *Request) check(ctx context.Context, contents *bundle.Contents) error {
	for _, err := range contents.LeftOut {
		r.Say("left out: " + err.Error())
	}
	levels := map[string]*level.Level{}
	for _, l := range contents.Levels {
		levels[l.File] = l.Level
	}
	var checker check.Checker
	var faults []string
	// told marks the rules that each level has a problem with, which the game's check would repeat.
	told := map[string]bool{}
	tell := func(where string, p check.Problem) {
		line := fmt.Sprintf("%s: %s: %s (%s)", where, p.Severity, p.Message, p.Rule)
		if p.Severity == check.Error {
			faults = append(faults, line)
		} else if !saidAlready(p, contents.LeftOut) {
			r.Say(line)
		}
	}
	for _, l := range contents.Levels {
		if err := r.steps.begin(ctx, "checking "+l.File); err != nil {
			return err
		}
		report, err := checker.Run(ctx,
			check.Subject{Level: l.Level, Library: contents.Library(l), Folder: r.Folder, Name: l.File, Unsaved: levels})
		if err != nil {
			return err
		}
		for _, p := range report.Problems {
			told[l.File+p.Rule] = true
			tell(l.File, p)
		}
	}
	if err := r.steps.begin(ctx, "checking the way through the game"); err != nil {
		return err
	}
	game, err := checker.RunGame(ctx, check.Game{Folder: r.Folder, Settings: contents.Game, Unsaved: levels})
	if err != nil {
		return err
	}
	for _, p := range game.Problems {
		if !told[p.Level+p.Rule] {
			tell("the game", p.Problem)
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

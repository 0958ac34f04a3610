package export

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"

	"raysmith/pkg/level"
	"raysmith/pkg/level/bundle"
	"raysmith/pkg/level/convert"
)

// The targets for people with their own raycaster. Each makes a file of one level, and others beside it.
const (
	CSV        = Target(convert.CSV)
	JavaScript = Target(convert.JavaScript)
	C          = Target(convert.C)
)

// IsGrids reports whether the target is one for Grids, and not for Game.
func (t Target) IsGrids() bool { return t == CSV || t == JavaScript || t == C }

// Grids exports one level: the one named, or else the game's first. It returns
// the paths that it wrote. The checker's errors are only said, since another
// game has other rules.
func Grids(ctx context.Context, r Request, legend convert.Legend) ([]string, error) {
	if r.Say == nil {
		r.Say = func(string) {}
	}
	contents, err := r.oneLevel()
	if err != nil {
		return nil, err
	}
	l := contents.Levels[0]
	files, notes, err := convert.Export(l.Level, contents.Library(l), convert.Format(r.Target), filepath.Base(r.Path), legend)
	if err != nil {
		return nil, err
	}
	paths := make([]string, len(files))
	for i, f := range files {
		paths[i] = filepath.Join(filepath.Dir(r.Path), f.Name)
		one := r
		one.Path = paths[i]
		if err := one.checkPath(contents); err != nil {
			return nil, err
		}
	}
	for _, note := range notes {
		r.Say(note)
	}
	const checkLevel, checkGame, write = 1, 1, 1
	r.steps = steps{total: checkLevel + checkGame + write, tell: r.Progress}
	if err := r.check(ctx, contents); errors.Is(err, ErrFaulty) {
		for _, line := range strings.Split(err.Error(), "\n")[1:] {
			r.Say(line)
		}
	}
	if err := r.steps.begin(ctx, "writing "+r.Path); err != nil {
		return nil, err
	}
	if err := os.MkdirAll(filepath.Dir(r.Path), 0o777); err != nil {
		return nil, err
	}
	for i, f := range files {
		if err := level.WriteFile(paths[i], f.Data); err != nil {
			return paths[:i], err
		}
	}
	return paths, nil
}

// oneLevel gathers the game, and keeps of its levels the one to export.
func (r *Request) oneLevel() (*bundle.Contents, error) {
	contents, err := bundle.Gather(r.Source)
	if err != nil {
		return nil, err
	}
	for i, l := range contents.Levels {
		if l.File == r.Level {
			contents.Levels[0], contents.Levels[i] = l, contents.Levels[0]
		}
	}
	contents.Levels, contents.LeftOut = contents.Levels[:1], nil
	return contents, nil
}

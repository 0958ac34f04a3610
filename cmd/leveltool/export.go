package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"raysmith/cmd/internal/cli"
	"raysmith/cmd/internal/export"
	"raysmith/pkg/level"
	"raysmith/pkg/level/bundle"
)

type exportCommand struct {
	Level  string `arg:"" help:"A level of the game, or the game's folder."`
	Output string `short:"o" required:"" placeholder:"PATH" help:"The file or folder to write. A folder is zipped where PATH ends in .zip."`
	Target string `enum:"bundle,native,windows,web,csv,js,c" default:"bundle" help:"One of ${enum} (${default})."`
	legendFlag
	Force bool `help:"Replace what is at PATH."`
}

func (c *exportCommand) Run() error {
	err := c.game()
	if errors.Is(err, export.ErrExists) {
		return fmt.Errorf("%w; --force replaces it", err)
	}
	if errors.Is(err, export.ErrFaulty) {
		note("%v", err)
		return status(cli.Failed)
	}
	return err
}

func (c *exportCommand) game() error {
	info, err := os.Stat(c.Level)
	if err != nil {
		return err
	}
	source := bundle.Source{Folder: level.Folder(c.Level)}
	if !info.IsDir() {
		if source.Folder = level.Folder(filepath.Dir(c.Level)); info.Name() != level.GameFile {
			source.Level = info.Name()
		}
	}
	request := export.Request{Source: source, Target: export.Target(c.Target), Path: c.Output, Force: c.Force,
		Say: func(text string) { note("%s", text) }}
	if request.Target.IsGrids() || c.Legend != nil {
		return c.grids(request)
	}
	contents, err := export.Game(context.Background(), request)
	if err != nil {
		return err
	}
	fmt.Printf("%s: %q, starting with %s (levels: %d, pictures and sounds: %d)\n",
		c.Output, contents.Game.Title, contents.Game.First, len(contents.Levels), len(contents.Media))
	return nil
}

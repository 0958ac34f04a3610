// Command editor is Raysmith's level editor.
package main

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime/debug"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"

	"raysmith/cmd/editor/internal/platform"
	"raysmith/cmd/editor/internal/prefs"
	"raysmith/cmd/editor/internal/ui"
	"raysmith/cmd/editor/internal/words"
	"raysmith/cmd/internal/alert"
	"raysmith/cmd/internal/cli"
)

const name = "raysmith-editor"

// gcPercent is how far the heap may grow past what is in use. That is up to 400 MB
// of decoded pictures, and Go's default of 100 would let as much garbage gather beside them.
const gcPercent = 40

func main() {
	debug.SetGCPercent(gcPercent)
	var args struct {
		cli.Common
		Level string `arg:"" optional:"" help:"The level to open, or a game's folder. Without one, the last level, or at first a copy of a sample game."`
	}
	cli.Parse(&args, name, "Edit levels for grid raycaster games.")
	if err := run(args.Level); err != nil {
		fmt.Fprintf(os.Stderr, "%s: %v\n", name, err)
		alert.IfUnseen("Raysmith", words.Explain(err))
		os.Exit(cli.Refused)
	}
}

func run(level string) error {
	config, err := os.UserConfigDir()
	if err != nil {
		return fmt.Errorf("no folder for preferences and unsaved work: %w", err)
	}
	p, warning := prefs.Load(filepath.Join(config, "raysmith"))
	if err := platform.Connect(name, "Raysmith"); err != nil {
		return err
	}
	app.SetMetadata(fyne.AppMetadata{ID: name, Name: "Raysmith", Version: cli.Version, Migrations: map[string]bool{"fyneDo": true}})
	return ui.New(app.New(), p, platform.Keyboard()).Run(level, warning)
}

//go:build !webgame

// Package early reads the command line before Ebitengine is initialised, since
// that panics where there is no display, even for --help.
//
// Go initialises packages in the order of their paths, each once its imports
// are done. Ebitengine waits for text/template, which sorts after this package,
// so nothing that this package imports may need that. A test of the built program holds it.
package early

import (
	"errors"
	"os"
	"runtime"

	"raysmith/cmd/game/internal/launch"
	"raysmith/cmd/internal/cli"
)

// Flags is the command line.
var Flags launch.Flags

func init() {
	cli.Parse(&Flags, launch.Name, "Play a Raysmith level or game.")
	if runtime.GOOS != "linux" || os.Getenv("DISPLAY") != "" {
		return
	}
	if !Flags.Playtest {
		if _, err := Flags.Config(nil, nil, launch.Note); err != nil {
			launch.Refuse(err)
		}
	}
	launch.Refuse(errors.New("there is no display to open a window on: DISPLAY is not set"))
}

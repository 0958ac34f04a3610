// Game plays Raysmith's levels.
package main

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"runtime"
	"syscall"

	"raysmith/cmd/game/internal/app"
	"raysmith/cmd/game/internal/launch"
	"raysmith/cmd/game/internal/prefs"
	"raysmith/cmd/game/internal/window"
	"raysmith/cmd/internal/cli"
)

const name = "raysmith-game"

func main() {
	var flags launch.Flags
	cli.Parse(&flags, name, "Play a Raysmith level or game.")
	if err := run(&flags); err != nil {
		note(err.Error())
		os.Exit(cli.Refused)
	}
}

func run(flags *launch.Flags) error {
	ignoreBrokenPipes()
	config, err := flags.Config(os.Stdin, os.Stdout, note)
	if err != nil {
		return err
	}
	config.Store, config.Embedded = prefs.UserStore(), runtime.GOOS == "js"
	game := app.New(config)
	defer game.Close()
	stop, cancel := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer cancel()
	return window.Run(stop, game)
}

func note(text string) { fmt.Fprintln(os.Stderr, name+":", text) }

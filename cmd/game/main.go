// Game plays Raysmith's levels.
package main

import (
	"context"
	"os"
	"os/signal"
	"runtime"
	"syscall"

	"raysmith/cmd/game/internal/app"
	"raysmith/cmd/game/internal/early"
	"raysmith/cmd/game/internal/launch"
	"raysmith/cmd/game/internal/prefs"
	"raysmith/cmd/game/internal/window"
)

func main() {
	if err := run(&early.Flags); err != nil {
		launch.Refuse(err)
	}
}

func run(flags *launch.Flags) error {
	ignoreBrokenPipes()
	config, err := flags.Config(os.Stdin, os.Stdout, launch.Note)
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

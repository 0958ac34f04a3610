// Leveltool does Raysmith's jobs without a window. It is pure Go.
package main

import (
	"errors"
	"fmt"
	"os"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"raysmith/cmd/internal/cli"
)

const name = "raysmith-leveltool"

type commands struct {
	cli.Common
	Check  checkCommand  `cmd:"" help:"Find the problems of levels or of a whole game, and whether they can be finished."`
	Fmt    fmtCommand    `cmd:"" help:"Write a level in its saved form."`
	Render renderCommand `cmd:"" help:"Draw a level into a PNG."`
	Bench  benchCommand  `cmd:"" help:"Time the renderer over a full turn at the start."`
	Bot    botCommand    `cmd:"" help:"Have the bot play a level."`
	Replay replayCommand `cmd:"" help:"Play a recording again, and say how it ends."`
	Import importCommand `cmd:"" help:"Make a level of a map in another format."`
	Export exportCommand `cmd:"" help:"Pack a game for its players, or write a level's grids for another raycaster."`
}

// status ends a command that has already said what there is to say.
type status int

func (s status) Error() string { return fmt.Sprint("exit status ", int(s)) }

func main() {
	err := cli.Parse(new(commands), name, "Check, draw, play, import and export Raysmith levels.").Run()
	if s, ok := errors.AsType[status](err); ok {
		os.Exit(int(s))
	}
	if err != nil {
		note("%v", err)
		os.Exit(cli.Refused)
	}
}

// note writes a message, which is no result, to standard error.
func note(format string, args ...any) { fmt.Fprintf(os.Stderr, name+": "+format+"\n", args...) }

// printJSON writes a result on one line. A file's name need not be UTF-8.
func printJSON[T any](result T) error {
	text, err := json.Marshal(result, json.Deterministic(true), jsontext.AllowInvalidUTF8(true))
	if err != nil {
		return err
	}
	_, err = fmt.Printf("%s\n", text)
	return err
}

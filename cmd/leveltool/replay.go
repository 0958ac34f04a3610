package main

import (
	"fmt"
	"os"

	"raysmith/cmd/internal/cli"
	"raysmith/pkg/engine"
	"raysmith/pkg/engine/playtest"
)

type replayCommand struct {
	Level     string `arg:"" help:"The level file."`
	Recording string `arg:"" help:"A recording made on that level."`
	JSON      bool   `name:"json" help:"Print a JSON object."`
}

// Run refuses a recording of another level, and fails where the replay ends differently from the recording.
func (c *replayCommand) Run() error {
	l, library, err := open(c.Level)
	if err != nil {
		return err
	}
	f, err := os.Open(c.Recording)
	if err != nil {
		return err
	}
	defer f.Close()
	recording, err := playtest.Decode(f, c.Recording)
	if err != nil {
		return err
	}
	w, differs := recording.Replay(l, library)
	if w == nil {
		return fmt.Errorf("%s: %w", c.Recording, differs)
	}
	at := w.Player.Pos
	if !c.JSON {
		fmt.Printf("%s: %s at %d,%d after %.1f s, with %d health\n", c.Level, ended[w.Outcome()], at.Cell().X, at.Cell().Y,
			float64(w.Tick())/engine.TicksPerSecond, w.Player.Health)
	} else if err := printJSON(playResult{c.Level, w.Outcome() == engine.Finished, w.Tick(), w.Outcome(),
		at.X.Float(), at.Y.Float(), w.Player.Health, w.Player.Ammo}); err != nil {
		return err
	}
	if differs != nil {
		note("%s: %v", c.Recording, differs)
		return status(cli.Failed)
	}
	return nil
}

var ended = map[engine.Outcome]string{
	engine.Playing: "stopped", engine.Died: "died", engine.Finished: "finished", engine.WentBack: "went back",
}

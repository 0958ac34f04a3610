package main

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"

	"raysmith/cmd/internal/cli"
	"raysmith/pkg/engine"
	"raysmith/pkg/engine/bot"
	"raysmith/pkg/level"
)

type botCommand struct {
	Level      string `arg:"" help:"The level file."`
	Seed       uint64 `default:"1" placeholder:"N" help:"The seed of the world's and the bot's luck (${default})."`
	Difficulty string `enum:"easy,normal,hard" default:"normal" help:"One of ${enum} (${default})."`
	NoEnemies  bool   `help:"Leave out the NPCs that fight."`
	Record     string `xor:"seeds,game" placeholder:"FILE" help:"Write a recording of the play."`
	Seeds      int    `xor:"seeds,many" placeholder:"N" help:"Play N seeds at each difficulty, and give the finish rates."`
	Game       bool   `xor:"game,many" help:"Go on through the exits, level by level, to the game's end."`
	JSON       bool   `name:"json" help:"Print one JSON object for each play, or for each difficulty with --seeds."`
}

// playResult is what bot and replay have in common.
type playResult struct {
	File     string         `json:"file"`
	Finished bool           `json:"finished"`
	Ticks    int            `json:"ticks"`
	Outcome  engine.Outcome `json:"outcome"`
	X        float64        `json:"x"`
	Y        float64        `json:"y"`
	Health   int            `json:"health"`
	Ammo     map[string]int `json:"ammo"`
}

type botResult struct {
	playResult `json:",inline"`
	Damage     int    `json:"damage"`
	Shots      int    `json:"shots"`
	Kills      int    `json:"kills"`
	Stuck      string `json:"stuck,omitzero"`
}

type rateResult struct {
	File       string `json:"file"`
	Difficulty string `json:"difficulty"`
	Plays      int    `json:"plays"`
	Finishes   int    `json:"finishes"`
}

func (c *botCommand) Validate() error {
	if c.Seeds < 0 {
		return errors.New("--seeds must be 1 or more")
	}
	return cli.SpareLevel(c.Record)
}

func (c *botCommand) Run() error {
	options := engine.Options{Seed: c.Seed, Difficulty: c.Difficulty, NoEnemies: c.NoEnemies}
	if c.Seeds > 0 {
		return c.rates(options)
	}
	var entered []string
	for path := c.Level; ; {
		result, err := c.play(path, options)
		switch {
		case err != nil:
			return err
		case !result.Finished:
			return status(cli.Failed)
		case !c.Game || result.Exit.To == "":
			return nil
		}
		entered = append(entered, filepath.Clean(path)+"#"+options.Arrive)
		path = filepath.Join(filepath.Dir(c.Level), level.CleanPath(result.Exit.To))
		if options.Arrive, options.Inventory = result.Exit.At, result.Inventory; slices.Contains(entered, path+"#"+options.Arrive) {
			note("the exits that it took lead round in a circle, back to %s", path)
			return status(cli.Failed)
		}
	}
}

func newBot(path string) (*bot.Player, error) {
	l, library, err := open(path)
	if err != nil {
		return nil, err
	}
	return bot.New(l, library, filepath.Base(path)), nil
}

func (c *botCommand) play(path string, options engine.Options) (*bot.Result, error) {
	player, err := newBot(path)
	if err != nil {
		return nil, err
	}
	r, err := player.Play(context.Background(), options)
	if err == nil && c.Record != "" {
		err = r.Recording.Save(c.Record)
	}
	if err != nil {
		return nil, err
	}
	if !c.JSON {
		fmt.Printf("%s: %s\n", path, r)
		return r, nil
	}
	common := playResult{path, r.Finished, r.Ticks, r.Outcome, r.At.X, r.At.Y, r.Inventory.Health, r.Inventory.Ammo}
	return r, printJSON(botResult{common, r.Damage, r.Shots, r.Tally.Kills.Got, r.Reason})
}

// rates fails where the bot never finishes.
func (c *botCommand) rates(options engine.Options) error {
	player, err := newBot(c.Level)
	if err != nil {
		return err
	}
	rates, err := player.Rates(context.Background(), options, c.Seeds, nil)
	if err != nil {
		return err
	}
	outcome := status(cli.Failed)
	for _, rate := range rates {
		if rate.Finished > 0 {
			outcome = 0
		}
		if !c.JSON {
			fmt.Printf("%s: %s\n", c.Level, rate)
		} else if err := printJSON(rateResult{c.Level, rate.Difficulty, len(rate.Results), rate.Finished}); err != nil {
			return err
		}
	}
	return outcome
}

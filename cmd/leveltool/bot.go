package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"raysmith/cmd/internal/cli"
	"raysmith/cmd/internal/kit"
	"raysmith/pkg/engine"
	"raysmith/pkg/engine/bot"
	"raysmith/pkg/engine/check"
	"raysmith/pkg/level"
	"raysmith/pkg/level/filename"
)

type botCommand struct {
	Level      string `arg:"" help:"The level file. With --game, also a game's folder or its game.json."`
	Seed       uint64 `default:"1" placeholder:"N" help:"The seed of the world's and the bot's luck (${default})."`
	Difficulty string `enum:"easy,normal,hard" default:"normal" help:"One of ${enum} (${default})."`
	NoEnemies  bool   `help:"Leave out the NPCs that fight."`
	Record     string `xor:"seeds,game" placeholder:"FILE" help:"Write a recording of the play."`
	Seeds      int    `xor:"seeds,many" placeholder:"N" help:"Play N seeds at each difficulty, and give the finish rates."`
	Game       bool   `xor:"game,many" help:"Go on through the exits, level by level, to the game's end."`
	Kit        string `default:"start" placeholder:"KIT" help:"What the player begins with: start (the game's starting kit), brought (from a run through the levels before), or a list such as shotgun,shells=20,health=50."`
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
	if dir, isGame := gameFolder(c.Level); isGame && c.Game {
		return c.playGame(dir, "", options)
	}
	if c.Seeds > 0 {
		return c.rates(options)
	}
	options, err := c.equip(options)
	if err != nil {
		return err
	}
	if c.Game {
		return c.playGame(filepath.Dir(c.Level), filepath.Base(c.Level), options)
	}
	result, err := c.play(c.Level, options, nil)
	if err == nil && !result.Finished {
		return status(cli.Failed)
	}
	return err
}

// equip adds the kit that the flag asks for.
func (c *botCommand) equip(options engine.Options) (engine.Options, error) {
	_, library, err := open(c.Level)
	if err != nil || c.Kit == "start" {
		return options, err
	}
	if c.Kit != "brought" {
		options.Inventory, err = kit.Parse(c.Kit, library)
		return options, err
	}
	game := check.Game{Folder: level.Folder(filepath.Dir(c.Level)), Settings: library.Game()}
	arrival, err := new(check.Checker).Brings(context.Background(), game, filepath.Base(c.Level), options.Difficulty)
	if err != nil {
		return options, fmt.Errorf("what the player brings to %s is unknown: %w", c.Level, err)
	}
	options.Arrive, options.Inventory = arrival.Arrive, arrival.Inventory
	if len(arrival.Through) > 0 {
		note("from %s it brings %s", strings.Join(arrival.Through, ", "), kit.Format(arrival.Inventory))
	}
	return options, nil
}

// playGame goes from a level, or else from the game's first, to an ending. It keeps to the
// checker's route where there is one, and otherwise takes the nearest exit of each level.
func (c *botCommand) playGame(dir, first string, options engine.Options) error {
	settings, err := level.LoadGame(level.Folder(dir))
	if err != nil {
		return err
	}
	settings.First = cmp.Or(first, settings.First)
	report, err := new(check.Checker).RunGame(context.Background(), check.Game{Folder: level.Folder(dir), Settings: settings})
	if err != nil {
		return err
	}
	if len(report.Levels) == 0 {
		return fmt.Errorf("%s: %s", c.Level, report.Problems[0].Message)
	}
	route := report.Route
	if options.Arrive != "" {
		route = nil // that begins at the level's start
	}
	var entered []string
	files := filename.NewIndex(level.Folder(dir))
	for name := report.Levels[0]; ; {
		path := filepath.Join(dir, level.CleanPath(name))
		var visit *check.Visit
		if len(route) > 0 {
			visit, route = &route[0], route[1:]
		} else if slices.Contains(entered, path+"#"+options.Arrive) {
			note("the exits that it took lead round in a circle, back to %s", path)
			return status(cli.Failed)
		}
		entered = append(entered, path+"#"+options.Arrive)
		result, err := c.play(path, options, visit)
		switch {
		case err != nil:
			return err
		case result.Exit == nil:
			return status(cli.Failed)
		case result.Exit.To == "":
			return nil
		}
		name, _ = files.Find(level.CleanPath(result.Exit.To))
		options.Arrive, options.Inventory = result.Exit.At, result.Inventory
	}
}

func newBot(path string) (*bot.Player, error) {
	l, library, err := open(path)
	if err != nil {
		return nil, err
	}
	return bot.New(l, library, filepath.Base(path)), nil
}

// play makes one attempt, and prints how it went. visit is nil where any exit will do.
func (c *botCommand) play(path string, options engine.Options, visit *check.Visit) (*bot.Result, error) {
	player, err := newBot(path)
	if err != nil {
		return nil, err
	}
	var r *bot.Result
	if visit != nil {
		r, err = player.Follow(context.Background(), options, *visit)
	} else {
		r, err = player.Play(context.Background(), options)
	}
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
	outcome := status(cli.Failed)
	for _, options.Difficulty = range level.Difficulties() {
		equipped, err := c.equip(options) // what the player brings depends on the difficulty
		if err != nil {
			return err
		}
		rate, err := player.Rate(context.Background(), equipped, c.Seeds, nil)
		if err != nil {
			return err
		}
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

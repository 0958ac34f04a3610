// Package launch turns the command line into the game that it asks for.
package launch

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"time"

	"raysmith/cmd/game/internal/app"
	"raysmith/cmd/game/internal/feed"
	"raysmith/cmd/game/internal/play"
	"raysmith/cmd/internal/alert"
	"raysmith/cmd/internal/cli"
	"raysmith/cmd/internal/watch"
	"raysmith/pkg/engine"
	"raysmith/pkg/engine/playtest"
)

// Name is the program's.
const Name = "raysmith-game"

// Note writes a message to standard error.
func Note(text string) { fmt.Fprintln(os.Stderr, Name+":", text) }

// Refuse ends the program with a message.
func Refuse(err error) {
	Note(err.Error())
	alert.IfUnseen("The game can't go on", err.Error())
	os.Exit(cli.Refused)
}

// Flags is the game's command line.
type Flags struct {
	cli.Common
	Level        string     `arg:"" optional:"" help:"A level, a game's folder or a bundle. Without one, the bundle beside the program, or else the built-in game."`
	At           *cli.Place `placeholder:"X,Y,ANGLE" help:"Start here, in place of the level's start."`
	Difficulty   string     `enum:"easy,normal,hard" default:"normal" help:"easy, normal or hard."`
	Seed         *uint64    `placeholder:"N" help:"The seed of every attempt; a new one for each without it."`
	NoEnemies    bool       `help:"Leave out the NPCs that fight."`
	AllKeys      bool       `help:"Start with every key."`
	Invulnerable bool       `help:"Lose no health."`
	Record       string     `placeholder:"FILE" xor:"record" help:"Record the play. Later attempts go to FILE with -2, -3 and so on in its name."`
	Replay       string     `placeholder:"FILE" xor:"record,editor" help:"Watch a recording."`
	Playtest     bool       `xor:"editor" help:"Take the level and its edits from an editor, on standard input."`
}

// Config opens what the flags name. A playtest waits here for its first level. log takes messages.
func (f *Flags) Config(in io.Reader, out io.Writer, log func(string)) (app.Config, error) {
	c := app.Config{Log: log, Reseed: f.Seed == nil, Options: engine.Options{Difficulty: f.Difficulty,
		Start: (*engine.Place)(f.At), NoEnemies: f.NoEnemies, AllKeys: f.AllKeys, Invulnerable: f.Invulnerable}}
	if f.Seed != nil {
		c.Options.Seed = *f.Seed
	}
	if f.Record != "" {
		if info, err := os.Stat(filepath.Dir(f.Record)); err != nil || !info.IsDir() {
			return c, fmt.Errorf("--record: there is no folder %s", filepath.Dir(f.Record))
		}
		if err := cli.SpareLevel(f.Record); err != nil {
			return c, fmt.Errorf("--record: %w", err)
		}
		c.Record = recorder(f.Record, log)
	}
	if f.Playtest {
		err := connect(&c, in, out)
		return c, err
	}
	err := f.open(&c)
	if err != nil && f.Level == "" && f.Replay == "" { // after a double click nobody reads standard error
		c.Failure = err
		c.Source, err = play.Builtin()
	}
	return c, err
}

func connect(c *app.Config, in io.Reader, out io.Writer) error {
	c.Editor = feed.Connect(in, out)
	edit, open := <-c.Editor.Edits
	if !open || edit.Quit {
		edit.Err = errors.New("--playtest: no level came from an editor")
	}
	if edit.Err != nil {
		c.Editor.Close()
		return edit.Err
	}
	c.Source, c.Stage = edit.Source, edit.Stage
	if edit.Options != nil {
		c.Options, c.Reseed = *edit.Options, edit.Options.Seed == 0
	}
	watchFiles(c)
	return nil
}

func (f *Flags) open(c *app.Config) (err error) {
	name := ""
	if f.Level == "" {
		c.Source, err = ownGame()
	} else {
		c.Source, name, err = play.Open(f.Level)
	}
	if err != nil {
		return err
	}
	if f.Replay != "" {
		return replay(c, f.Replay, name)
	}
	atOnce := name != "" || f.At != nil
	if name == "" {
		if name, err = c.Source.First(); err != nil {
			return err
		}
	}
	stage, err := c.Source.Load(name)
	if err != nil {
		return err
	}
	if atOnce {
		c.Stage = stage
	}
	if c.Source.Dir != "" {
		watchFiles(c)
	}
	return nil
}

func watchFiles(c *app.Config) {
	const quiet = 60 * time.Millisecond
	var err error
	if c.Watcher, err = watch.New(quiet); err != nil {
		c.Log("saved changes will not be reloaded: " + err.Error())
	}
}

// replay plays the level that the recording names, unless the command line has named one.
func replay(c *app.Config, path, name string) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	if c.Replay, err = playtest.Decode(file, path); err != nil {
		return err
	}
	if name == "" {
		name = c.Replay.Level
	}
	if c.Stage, err = c.Source.Load(name); err != nil {
		return err
	}
	return c.Replay.Fits(c.Stage.Level)
}

// recorder saves the first attempt to path, and numbers the rest.
func recorder(path string, log func(string)) func(*playtest.Recording) error {
	count, extension := 0, filepath.Ext(path)
	return func(r *playtest.Recording) error {
		name := path
		if count++; count > 1 {
			name = fmt.Sprintf("%s-%d%s", strings.TrimSuffix(path, extension), count, extension)
		}
		err := cli.SpareLevel(name)
		if err == nil {
			err = r.Save(name)
		}
		if err != nil {
			return fmt.Errorf("the recording was not saved: %w", err)
		}
		log(fmt.Sprintf("recorded %s in %s", r.Level, name))
		return nil
	}
}

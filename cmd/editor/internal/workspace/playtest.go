package workspace

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"

	"raysmith/cmd/editor/internal/document"
	"raysmith/cmd/editor/internal/play"
	"raysmith/cmd/editor/internal/words"
	"raysmith/cmd/internal/locate"
	"raysmith/pkg/engine"
	"raysmith/pkg/engine/playtest"
)

// Playtest runs the game as a child process, and sends it each finished edit.
type Playtest struct {
	host       Host
	levels     *Levels
	recordings *Recordings
	kit        *PlayerKit
	// starting is set while the player's kit is worked out, and the game's program is looked for or built.
	starting bool
	// game is nil while none runs. level is the one that it was started on.
	game  *play.Game
	level *Level
}

func newPlaytest(host Host, levels *Levels, recordings *Recordings, kit *PlayerKit) *Playtest {
	p := &Playtest{host: host, levels: levels, recordings: recordings, kit: kit}
	levels.Listen(func(c document.Change) {
		if p.Running() && c.Settled && !p.level.closed {
			p.game.Update(p.snapshot(p.level))
		}
	})
	return p
}

// snapshot has the unsaved edits of the levels that exits may lead to as well.
func (p *Playtest) snapshot(l *Level) play.Level {
	s := l.snapshot()
	s.Drafts = p.levels.Drafts(l)
	return s
}

// Running reports whether a game is.
func (p *Playtest) Running() bool { return p.game != nil }

// Start finds or builds the game, and then starts it on the level that is shown, in place of one that is running.
func (p *Playtest) Start(options engine.Options) {
	if p.starting {
		return
	}
	p.starting = true
	l := p.levels.shown
	entry := p.kit.entry(p.levels.snapshotGame(l))
	if entry.needsBot() {
		p.host.Say("The bot is playing the levels before this one, to see what the player brings…")
	}
	building := func() {
		p.host.Later(func() { p.host.Say("Building the game, which can take a minute the first time…") })
	}
	go func() {
		var note string
		failure := catchBotPanic(func() { options, note = entry.equip(context.Background(), options) })
		program, err := locate.Game(building)
		p.host.Later(func() {
			p.starting = false
			if failure != nil {
				l.addFailure(*failure)
				note = "the player has only the starting kit, because the bot failed"
			}
			if err == nil && !l.closed {
				err = p.launch(l, exec.Command(program, "--playtest"), options, note)
			}
			if err != nil {
				p.host.Fail("The game can't be started", err)
			}
		})
	}()
}

// launch shows the note, unless that is empty.
func (p *Playtest) launch(l *Level, cmd *exec.Cmd, options engine.Options, note string) error {
	p.Stop()
	var game *play.Game
	game, err := play.Start(cmd, p.snapshot(l), options,
		func(m playtest.Message) { p.host.Later(func() { p.received(l, m) }) },
		func(err error) { p.host.Later(func() { p.ended(game, l, err) }) })
	if err != nil {
		return err
	}
	p.game = game
	p.level = l
	p.host.Sync()
	p.host.Say("The game is running. " + cmp.Or(words.Sentence(note), "Your edits show in it at once."))
	return nil
}

// Stop ends the game, if one is running.
func (p *Playtest) Stop() {
	if p.Running() {
		p.game.Stop()
		p.game = nil
	}
}

// received takes a message from the game that was started on a level.
func (p *Playtest) received(l *Level, m playtest.Message) {
	if m.Player != nil && (l.Scene.Player == nil || *l.Scene.Player != *m.Player) {
		l.Scene.Player = m.Player
		p.host.RedrawMap()
	}
	if m.Rules != nil {
		l.gameRules = m.Rules
		p.host.Sync()
	}
	if m.Recording != nil && m.Recording.Ticks > 0 {
		p.recordings.add(l, "You", m.Recording)
	}
	if m.Problem != "" {
		p.host.Report(errors.New(m.Problem))
	}
}

// ended has nothing to say of a game that the editor has stopped.
func (p *Playtest) ended(game *play.Game, l *Level, err error) {
	l.Scene.Player = nil
	if game == p.game || p.game == nil || p.level != l { // else the game that has taken its place may have reported already
		l.gameRules = nil
	}
	if game == p.game {
		p.game = nil
		p.host.ClearMessage()
		if err != nil {
			p.host.Fail("The game has stopped", err)
		}
	}
	p.host.Sync()
}

// RunProgram starts a program of the user's own, with the path of the shown level as its one argument.
func (p *Playtest) RunProgram(program string) {
	cmd := exec.Command(program, p.levels.shown.File.Path())
	cmd.Stdout = os.Stdout
	cmd.Stderr = os.Stderr
	name := filepath.Base(cmd.Path)
	if err := cmd.Start(); err != nil {
		p.host.Fail(name+" can't be started", err)
		return
	}
	p.host.Say(name + " is running.")
	go func() {
		if err := cmd.Wait(); err != nil {
			p.host.Later(func() { p.host.Report(fmt.Errorf("%s has stopped: %w", name, err)) })
		}
	}()
}

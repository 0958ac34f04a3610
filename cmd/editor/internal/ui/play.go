package ui

import (
	"errors"
	"os/exec"

	"raysmith/cmd/editor/internal/play"
	"raysmith/cmd/internal/locate"
	"raysmith/pkg/engine"
	"raysmith/pkg/engine/playtest"
)

// play starts the game on the level as it is now, in place of one that is running.
func (ed *Editor) play(options engine.Options) {
	if ed.starting {
		return
	}
	ed.starting = true
	go func() {
		path, err := locate.Game(func() { ed.later(func() { ed.say("Building the game, which can take a minute the first time…") }) })
		ed.later(func() {
			if ed.starting = false; err == nil {
				err = ed.startGame(path, options)
			}
			if err != nil {
				ed.fail("The game can't be started", err)
			}
		})
	}()
}

// playable is the level that is shown, as the game gets it.
func (ed *Editor) playable() play.Level {
	name := ed.doc.Title()
	if ed.doc.Path() == "" {
		name = "untitled.json"
	}
	return play.Level{Folder: ed.doc.Dir(), Name: name, Level: ed.doc.Snapshot(), Game: ed.doc.Game()}
}

func (ed *Editor) startGame(path string, options engine.Options) error {
	ed.stopGame()
	played := ed.openLevel
	var game *play.Game
	game, err := play.Start(exec.Command(path, "--playtest"), ed.playable(), options,
		func(m playtest.Message) { ed.later(func() { ed.heard(played, m) }) },
		func(err error) { ed.later(func() { ed.gameEnded(game, played, err) }) })
	if err != nil {
		return err
	}
	ed.game = game
	ed.sync()
	ed.say("The game is running.")
	return nil
}

// heard takes a message from the game that was started on a level.
func (ed *Editor) heard(l *openLevel, m playtest.Message) {
	if m.Player != nil && (l.scene.Player == nil || *l.scene.Player != *m.Player) {
		l.scene.Player = m.Player
		ed.mapPane.Refresh()
	}
	if m.Problem != "" {
		ed.report(errors.New(m.Problem))
	}
}

// gameEnded has nothing to say of a game that the editor has stopped.
func (ed *Editor) gameEnded(game *play.Game, l *openLevel, err error) {
	l.scene.Player = nil
	if game == ed.game {
		ed.game = nil
		if ed.status.forget(); err != nil {
			ed.fail("The game has stopped", err)
		}
	}
	ed.sync()
}

func (ed *Editor) stopGame() {
	if ed.game != nil {
		ed.game.Stop()
		ed.game = nil
	}
}

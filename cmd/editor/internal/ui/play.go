package ui

import (
	"cmp"
	"errors"
	"os/exec"

	"raysmith/cmd/editor/internal/document"
	"raysmith/cmd/editor/internal/play"
	"raysmith/cmd/editor/internal/ui/control"
	"raysmith/cmd/editor/internal/ui/style"
	"raysmith/cmd/internal/locate"
	"raysmith/pkg/engine"
	"raysmith/pkg/engine/playtest"
	"raysmith/pkg/level"
)

func (ed *Editor) playMenu() []command {
	option := func(label string, on *bool) command {
		return command{label: label, run: func() { *on = !*on }, checked: func() bool { return *on }}
	}
	var difficulties []command
	for _, name := range level.Difficulties() {
		difficulties = append(difficulties, command{label: control.Capital(name), run: func() { ed.playOptions.Difficulty = name },
			checked: func() bool { return cmp.Or(ed.playOptions.Difficulty, "normal") == name }})
	}
	idle, oneChosen := func() bool { return ed.bot.cancel == nil }, func() bool { return len(ed.scene.Recordings) == 1 }
	const seeds = 10
	return []command{
		{label: "Play", key: "F5", icon: style.Play, run: ed.orProgram(func() { ed.play(ed.playOptions) })},
		{label: "Play from the Camera", key: "Shift+F5", run: ed.playFromCamera},
		{label: "Stop the Game", icon: style.Stop, run: ed.stopGame, enabled: func() bool { return ed.game != nil }},
		{label: "Play with Another Program…", run: ed.askProgram, checked: func() bool { return ed.prefs.Program != "" }},
		separator,
		submenu("Difficulty", difficulties...),
		option("No Enemies", &ed.playOptions.NoEnemies),
		option("All Keys", &ed.playOptions.AllKeys),
		option("Invulnerable", &ed.playOptions.Invulnerable),
		separator,
		{label: "Run the World in the Preview", key: "F6", icon: style.Clock, run: ed.toggleRun, checked: func() bool { return ed.show.run != nil }},
		{label: "Run the Bot", key: "F7", icon: style.Bot, run: func() { ed.runBot(0) }, enabled: idle},
		{label: "Bot's Finish Rates", key: "Shift+F7", icon: style.Bars, run: func() { ed.runBot(seeds) }, enabled: idle},
		{label: "Cancel the Bot", icon: style.Remove, run: func() { ed.bot.cancel() }, enabled: func() bool { return !idle() }},
		separator,
		{label: "Replay", key: "F8", icon: style.Play, run: ed.toggleReplay, enabled: oneChosen,
			checked: ed.replaying},
		{label: "End the Replay", key: "Shift+F8", icon: style.Stop, run: ed.endShow, enabled: func() bool { return ed.show.replay != nil }},
		submenu("Recordings",
			command{label: "Heat Map of All", icon: style.Flame, run: ed.toggleHeat, enabled: func() bool { return len(ed.tapes) > 1 },
				checked: func() bool { return ed.scene.Heat != nil }},
			command{label: "Open Recording…", icon: style.Open, run: ed.askOpenRecording},
			command{label: "Save Recording As…", icon: style.Save, run: ed.askSaveRecording, enabled: oneChosen},
			command{label: "Remove Recordings", icon: style.Delete, run: ed.removeTapes, enabled: func() bool { return len(ed.scene.Recordings) > 0 }}),
	}
}

func (ed *Editor) playFromCamera() {
	options, camera := ed.playOptions, ed.scene.Camera
	options.Start = &engine.Place{X: camera.X, Y: camera.Y, Angle: camera.Angle}
	ed.play(options)
}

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

// fileName is what the game, the checker and recordings know the level by.
func (l *openLevel) fileName() string {
	if l.doc.Path() == "" {
		return "untitled.json"
	}
	return l.doc.Name()
}

// playable is the level as the game gets it.
func (l *openLevel) playable() play.Level {
	return play.Level{Folder: l.doc.Dir(), Name: l.fileName(), Level: l.doc.Snapshot(), Game: l.doc.Game()}
}

// gameFollowsEdits sends the running game each finished edit.
func (ed *Editor) gameFollowsEdits(c document.Change) {
	if ed.game != nil && c.Settled && !ed.played.closed {
		ed.game.Update(ed.played.playable())
	}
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
	ed.game, ed.played = game, played
	ed.sync()
	ed.say("The game is running. Your edits show in it at once.")
	return nil
}

// heard takes a message from the game that was started on a level.
func (ed *Editor) heard(l *openLevel, m playtest.Message) {
	if m.Player != nil && (l.scene.Player == nil || *l.scene.Player != *m.Player) {
		l.scene.Player = m.Player
		ed.mapPane.Refresh()
	}
	if m.Recording != nil && m.Recording.Ticks > 0 {
		ed.keepTapes(l, "You", m.Recording)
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

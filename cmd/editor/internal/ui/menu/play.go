package menu

import (
	"cmp"
	"fmt"
	"net/url"

	"fyne.io/fyne/v2"

	"raysmith/cmd/editor/internal/prefs"
	"raysmith/cmd/editor/internal/ui/command"
	"raysmith/cmd/editor/internal/ui/control"
	"raysmith/cmd/editor/internal/ui/dialog"
	"raysmith/cmd/editor/internal/ui/panel"
	"raysmith/cmd/editor/internal/ui/screen"
	"raysmith/cmd/editor/internal/ui/style"
	"raysmith/cmd/editor/internal/words"
	"raysmith/cmd/editor/internal/workspace"
	"raysmith/pkg/level"
)

// Play is the menu of playtests, the bot and recordings.
type Play struct {
	App       fyne.App
	Screen    *screen.Screen
	Prefs     *prefs.Prefs
	Workspace *workspace.Workspace
	Saving    *dialog.Saving
	Docks     *panel.Docks
}

// Menu returns the commands.
func (m Play) Menu() command.Menu {
	const seedsForRates = 10
	w := m.Workspace
	shown := w.Levels.Shown
	option := func(id command.ID, label string, on *bool) command.Command {
		return command.Toggle(command.Command{ID: id, Label: label}, func() *bool { return on })
	}
	botIdle := func() bool { return !w.Bot.Running() }
	shared := func() bool { return w.WebPlay.SharedURL() != "" }
	oneChosen := func() bool { return len(shown().Scene.Recordings) == 1 }
	return command.Menu{Label: "Play", Commands: []command.Command{
		{ID: command.Play, Label: "Play", Key: "F5", Icon: style.Play, Run: m.play},
		{ID: "play.from-camera", Label: "Play from the Camera", Key: "Shift+F5", Run: m.playFromCamera},
		{ID: "play.stop", Label: "Stop the Game", Icon: style.Stop, Run: w.Playtest.Stop, Enabled: w.Playtest.Running},
		{ID: "play.program", Label: "Play with Another Program…", Run: func() { dialog.Program(m.Screen, m.Prefs) },
			Checked: func() bool { return m.Prefs.Program != "" }},
		command.Separator,
		{ID: "play.browser", Label: "Play in the Browser", Key: "Ctrl+F5", Run: func() { w.WebPlay.Serve(m.openBrowser) }},
		{ID: "play.share", Label: "Share with a Phone…", Run: func() { dialog.Share(m.Screen, w.WebPlay) }, Checked: shared},
		{ID: "play.stop-sharing", Label: "Stop Sharing", Run: m.stopSharing, Enabled: shared},
		command.Separator,
		command.Submenu("Difficulty", m.difficulties()...),
		command.Submenu("Kit", m.kits()...),
		option("play.no-enemies", "No Enemies", &w.PlayOptions.NoEnemies),
		option("play.all-keys", "All Keys", &w.PlayOptions.AllKeys),
		option("play.invulnerable", "Invulnerable", &w.PlayOptions.Invulnerable),
		command.Separator,
		{ID: command.RunWorld, Label: "Run the World in the Preview", Key: "F6", Icon: style.Clock,
			Run: func() { w.Playback.ToggleRun(w.PlayOptions.Difficulty) }, Checked: w.Playback.Running},
		{ID: command.RunBot, Label: "Run the Bot", Key: "F7", Icon: style.Bot, Run: func() { m.runBot(0) }, Enabled: botIdle},
		{ID: command.BotRates, Label: "Bot's Finish Rates", Key: "Shift+F7", Icon: style.Bars, Run: func() { m.runBot(seedsForRates) }, Enabled: botIdle},
		{ID: command.CancelBot, Label: "Cancel the Bot", Icon: style.Remove, Run: w.Bot.Cancel, Enabled: w.Bot.Running},
		command.Separator,
		{ID: command.Replay, Label: "Replay", Key: "F8", Icon: style.Play, Run: m.toggleReplay, Enabled: oneChosen, Checked: w.Playback.Replaying},
		{ID: command.EndReplay, Label: "End the Replay", Key: "Shift+F8", Icon: style.Stop, Run: w.Playback.End,
			Enabled: func() bool { return w.Playback.Replay() != nil }},
		command.Submenu("Recordings", []command.Command{
			{ID: command.HeatMap, Label: "Heat Map of All", Icon: style.Flame, Run: func() { w.Recordings.ToggleHeat(shown()) },
				Enabled: func() bool { return len(shown().Recordings) > 1 }, Checked: func() bool { return shown().Scene.Heat != nil }},
			{ID: command.OpenRecording, Label: "Open Recording…", Icon: style.Open,
				Run: func() {
					m.Screen.ChooseFile(control.FileRequest{Title: "Open a recording", Verb: "Open"}, m.OpenRecording)
				}},
			{ID: command.SaveRecording, Label: "Save Recording As…", Icon: style.Save,
				Run: func() { dialog.SaveRecording(m.Screen, shown().Scene.Recordings[0]) }, Enabled: oneChosen},
			{ID: command.RemoveRecordings, Label: "Remove Recordings", Icon: style.Delete, Run: func() { w.Recordings.RemoveChosen(shown()) },
				Enabled: func() bool { return len(shown().Scene.Recordings) > 0 }},
		}...),
	}}
}

func (m Play) difficulties() []command.Command {
	options := &m.Workspace.PlayOptions
	var commands []command.Command
	for _, name := range level.Difficulties() {
		commands = append(commands, command.Command{
			ID: command.ID("play.difficulty").Of(name), Label: words.Capital(name),
			Run:     func() { options.Difficulty = name },
			Checked: func() bool { return cmp.Or(options.Difficulty, "normal") == name },
		})
	}
	return commands
}

func (m Play) kits() []command.Command {
	kit := m.Workspace.PlayerKit
	uses := func(source workspace.KitSource) func() bool {
		return func() bool { return kit.Source() == source }
	}
	choose := func() { dialog.ChooseKit(m.Screen, m.Workspace.Levels.Shown().Doc.Library(), kit) }
	return []command.Command{
		{ID: "play.kit.brought", Label: "What the Player Brings", Run: func() { kit.Use(workspace.BroughtKit) }, Checked: uses(workspace.BroughtKit)},
		{ID: "play.kit.starting", Label: "The Starting Kit", Run: func() { kit.Use(workspace.StartingKit) }, Checked: uses(workspace.StartingKit)},
		{ID: "play.kit.chosen", Label: "A Chosen Kit…", Run: choose, Checked: uses(workspace.ChosenKit)},
	}
}

// play starts the game or, after saving, the user's own program where one is set.
func (m Play) play() {
	w := m.Workspace
	runProgram := func() { w.Playtest.RunProgram(m.Prefs.Program) }
	switch {
	case m.Prefs.Program == "":
		w.Playtest.Start(w.PlayOptions)
	case w.Levels.Shown().Untitled():
		m.Saving.Save(runProgram)
	default:
		m.Saving.SaveAll(runProgram)
	}
}

func (m Play) playFromCamera() {
	options := m.Workspace.PlayOptions
	options.Start = new(m.Workspace.Levels.Shown().CameraPlace())
	m.Workspace.Playtest.Start(options)
}

// openBrowser says the address too, since a desktop may have no browser and not tell.
func (m Play) openBrowser(address string) {
	page, err := url.Parse(address)
	if err == nil {
		err = m.App.OpenURL(page)
	}
	if err != nil {
		m.Screen.Report(fmt.Errorf("the game is at %s, but no browser has opened it: %w", address, err))
		return
	}
	text := "The game is at " + address
	if shared := m.Workspace.WebPlay.SharedURL(); shared != "" {
		text += " and shared at " + shared
	}
	m.Screen.Say(text + " until the editor closes.")
}

func (m Play) stopSharing() {
	m.Workspace.WebPlay.StopSharing()
	m.Screen.Say("The game is no longer shared.")
}

func (m Play) runBot(seeds int) {
	w := m.Workspace
	w.Bot.Run(w.Levels.Shown(), w.PlayOptions, seeds)
	m.Docks.Show(panel.PlaytestsID)
}

func (m Play) toggleReplay() {
	playback := m.Workspace.Playback
	playback.ToggleReplay()
	if playback.Replaying() {
		m.Docks.Show(panel.PlaytestsID)
	}
}

// OpenRecording adds a recording's file to the shown level's, and shows it.
func (m Play) OpenRecording(path string) {
	if err := m.Workspace.Recordings.Open(m.Workspace.Levels.Shown(), path); err != nil {
		m.Screen.Fail("The recording can't be opened", err)
		return
	}
	m.Docks.Show(panel.PlaytestsID)
}

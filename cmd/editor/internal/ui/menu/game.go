package menu

import (
	"errors"
	"os"
	"slices"

	"fyne.io/fyne/v2"

	"raysmith/cmd/editor/internal/document"
	"raysmith/cmd/editor/internal/project"
	"raysmith/cmd/editor/internal/ui/command"
	"raysmith/cmd/editor/internal/ui/control"
	"raysmith/cmd/editor/internal/ui/dialog"
	"raysmith/cmd/editor/internal/ui/screen"
	"raysmith/cmd/editor/internal/ui/style"
	"raysmith/cmd/editor/internal/words"
	"raysmith/cmd/editor/internal/workspace"
)

// Game is the menu of the game's settings, its levels and its own art.
type Game struct {
	App    fyne.App
	Screen *screen.Screen
	Levels *workspace.Levels
	Files  *workspace.Files
	Saving *dialog.Saving
	// Art returns the dialogs that add art to the level that is shown.
	Art func() dialog.Art
}

// Menu returns the commands.
func (m Game) Menu() command.Menu {
	return command.Menu{Label: "Game", Commands: slices.Concat(m.levelCommands(), m.artCommands(), m.typeCommands())}
}

func (m Game) levelCommands() []command.Command {
	shown := m.Levels.Shown
	titled := func() bool { return !shown().Untitled() }
	return []command.Command{
		{ID: command.GameSettings, Label: "Game Settings…", Key: "Ctrl+G", Icon: style.Sliders, Run: func() { dialog.GameSettings(m.Screen, shown()) }},
		{ID: "game.show-folder", Label: "Show the Game's Folder", Icon: style.Folder, Run: func() { m.Screen.Report(m.showFolder()) }},
		command.Separator,
		{ID: command.NewLinkedLevel, Label: "New Linked Level…", Key: "Ctrl+L", Icon: style.Add,
			Run: func() { dialog.LinkedLevel(m.Screen, shown(), m.Saving, m.Levels.SwitchTo) }},
		{ID: "game.rename-level", Label: "Rename Level…", Run: func() { dialog.RenameLevel(m.Screen, m.Files, shown().File.Name()) }, Enabled: titled},
		{ID: "game.next-level", Label: "Next Level", Key: "Ctrl+]", Run: func() { m.Levels.Step(1) }, Enabled: titled},
		{ID: "game.previous-level", Label: "Previous Level", Key: "Ctrl+[", Run: func() { m.Levels.Step(-1) }, Enabled: titled},
		command.Separator,
	}
}

func (m Game) artCommands() []command.Command {
	add := func(id command.ID, title string, icon style.Icon, ask func(title string)) command.Command {
		return command.Command{ID: id, Label: title + "…", Icon: icon, Run: func() { ask(title) }}
	}
	return []command.Command{
		add(command.AddTexture, "Add Texture", style.Picture, func(title string) { m.Screen.ChoosePictures(title, m.Art().AddTextures) }),
		add(command.AddSheet, "Add Sheet of Textures", style.Grid, func(title string) { m.Screen.ChoosePicture(title, m.Art().AddSheet) }),
		add(command.AddSound, "Add Sound", style.Sound, func(title string) { m.Screen.ChooseSounds(title, m.Art().AddSounds) }),
		add(command.AddMusic, "Add Music", style.Music, func(title string) { m.Screen.ChooseSounds(title, m.Art().AddTunes) }),
		command.Separator,
	}
}

func (m Game) typeCommands() []command.Command {
	shown := m.Levels.Shown
	var commands []command.Command
	for _, class := range document.Classes() {
		title := "New " + words.Capital(class.Noun()) + " from a Picture"
		commands = append(commands, command.Command{ID: command.NewType.Of(class.Noun()), Label: title + "…", Run: func() {
			m.Screen.ChoosePicture(title, func(f *project.OwnFile) { dialog.NewType(m.Screen, shown(), class, f) })
		}})
	}
	return append(commands, []command.Command{
		{ID: command.DuplicateType, Label: "Duplicate a Type…", Icon: style.Copy, Run: func() { dialog.PickTypeToDuplicate(m.Screen, shown()) }},
		{ID: command.NewKind, Label: "New Entity Kind…", Run: func() { dialog.NewKind(m.Screen, shown()) }},
		{ID: command.EditType, Label: "Edit a Type or Kind…", Key: "Ctrl+E", Enabled: m.hasDeclarations,
			Run: func() { control.Pick(m.Screen.Canvas, "Edit", dialog.DeclaredItems(m.Screen, shown())) }},
	}...)
}

func (m Game) hasDeclarations() bool {
	doc := m.Levels.Shown().Doc
	return len(doc.Game().Kinds) > 0 || slices.ContainsFunc(document.Classes(), func(c document.Class) bool { return len(c.Own(doc)) > 0 })
}

func (m Game) showFolder() error {
	l := m.Levels.Shown()
	dir := l.File.Dir()
	if _, err := os.Stat(dir); err != nil {
		if l.Untitled() {
			return errors.New("an untitled level has no folder until it has files of its own")
		}
		return err
	}
	m.Screen.Say("The game is in " + dir)
	return openPath(m.App, dir)
}

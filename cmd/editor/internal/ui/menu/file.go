package menu

import (
	"cmp"
	"path/filepath"
	"strconv"

	"fyne.io/fyne/v2"

	"raysmith/cmd/editor/internal/prefs"
	"raysmith/cmd/editor/internal/project"
	"raysmith/cmd/editor/internal/ui/command"
	"raysmith/cmd/editor/internal/ui/dialog"
	"raysmith/cmd/editor/internal/ui/screen"
	"raysmith/cmd/editor/internal/ui/style"
	"raysmith/cmd/editor/internal/workspace"
	"raysmith/pkg/level/convert"
)

// File is the menu that opens, saves, imports and exports.
type File struct {
	App     fyne.App
	Screen  *screen.Screen
	Prefs   *prefs.Prefs
	Levels  *workspace.Levels
	Exports *workspace.Exports
	Opening *dialog.Opening
	Saving  *dialog.Saving
}

// Menu returns the commands.
func (m File) Menu() command.Menu {
	shown := m.Levels.Shown
	wasExported := func() bool {
		_, ok := m.Exports.Last(shown())
		return ok
	}
	copyAs := func(id command.ID, label string, format convert.Format) command.Command {
		return command.Command{ID: id, Label: label, Run: func() { m.Screen.Report(m.copyAsArray(format)) }}
	}
	return command.Menu{Label: "File", Commands: []command.Command{
		{ID: command.New, Label: "New…", Key: "Ctrl+N", Icon: style.New, Run: func() { dialog.NewLevel(m.Screen, m.Opening.OpenUntitled) }},
		{ID: command.Open, Label: "Open…", Key: "Ctrl+O", Icon: style.Open, Run: m.Opening.Ask},
		{Label: "Open Recent", Items: m.recent, Enabled: func() bool { return len(m.Prefs.Recent) > 0 }},
		command.Submenu("Open Sample", m.samples()...),
		command.Separator,
		{ID: command.Save, Label: "Save", Key: "Ctrl+S", Icon: style.Save, Run: func() { m.Saving.Save(nil) }, InLiveDialogs: true},
		{ID: "file.save-as", Label: "Save As…", Key: "Ctrl+Shift+S", Run: func() { m.Saving.SaveAs(nil) }},
		{ID: "file.save-all", Label: "Save All Levels", Run: func() { m.Saving.SaveAll(nil) }, Enabled: func() bool { return len(m.Levels.Unsaved()) > 0 }},
		command.Separator,
		{ID: "file.import", Label: "Import…", Key: "Ctrl+I", Run: m.Opening.AskImport},
		{ID: "file.export", Label: "Export…", Key: "Ctrl+Shift+E", Run: func() { dialog.Export(m.Screen, shown(), m.Exports) }},
		{ID: "file.export-again", Label: "Export Again", Run: func() { m.Exports.Repeat(shown(), m.lastExport()) }, Enabled: wasExported},
		{ID: "file.export-on-save", Label: "Export on Every Save", Run: m.toggleExportOnSave, Enabled: wasExported,
			Checked: func() bool { return m.lastExport().OnSave }},
		{ID: "file.cancel-export", Label: "Cancel Export", Run: m.Exports.CancelAll, Enabled: m.Exports.Running},
		command.Submenu("Export a Picture",
			command.Command{ID: "file.export-map", Label: "Map as PNG…", Run: func() { dialog.ExportMap(m.Screen, shown(), m.Exports) }},
			command.Command{ID: "file.export-view", Label: "View as PNG…", Run: func() { dialog.ExportView(m.Screen, shown(), m.Exports) }}),
		command.Submenu("Copy as Array",
			copyAs("file.copy-javascript", "Array for JavaScript or JSON", convert.JavaScript),
			copyAs("file.copy-c", "Array for C", convert.C),
			copyAs("file.copy-csv", "Rows of CSV", convert.CSV)),
		command.Separator,
		{ID: command.Quit, Label: "Quit", Key: "Ctrl+Q", Run: func() { m.Saving.Quit(m.App.Quit) }},
	}}
}

func (m File) recent() []command.Command {
	var commands []command.Command
	for i, path := range m.Prefs.Recent {
		commands = append(commands, command.Command{
			ID: command.ID("file.recent").Of(strconv.Itoa(i + 1)), Label: filepath.Base(path) + "   " + filepath.Dir(path),
			Run: func() { m.Opening.Open(path) },
		})
	}
	return commands
}

func (m File) samples() []command.Command {
	var commands []command.Command
	for _, sample := range project.Samples() {
		commands = append(commands, command.Command{
			ID: command.ID("file.sample-game").Of(sample.Genre), Label: sample.Genre + ": " + sample.Title() + "…",
			Run: func() { m.Opening.AskSampleGame(sample) },
		})
	}
	commands = append(commands, command.Separator)
	for i, l := range project.Shooter.Contents().Levels {
		commands = append(commands, command.Command{
			ID: command.ID("file.sample").Of(l.File), Label: cmp.Or(l.Name, l.File),
			Run: func() { m.Opening.OpenUntitled(project.SampleLevel(i)) },
		})
	}
	return commands
}

// lastExport is the zero Export where the shown level has had none.
func (m File) lastExport() prefs.Export {
	last, _ := m.Exports.Last(m.Levels.Shown())
	return last
}

func (m File) toggleExportOnSave() {
	last := m.lastExport()
	last.OnSave = !last.OnSave
	m.Exports.Remember(last)
}

// copyAsArray uses the legend of the level's last export.
func (m File) copyAsArray(format convert.Format) error {
	legend, err := workspace.Legend(m.lastExport())
	if err != nil {
		return err
	}
	text, err := convert.Array(m.Levels.Shown().Doc.Level(), format, legend)
	if err != nil {
		return err
	}
	m.App.Clipboard().SetContent(text)
	if len(legend) > 0 {
		m.Screen.Say("Copied the walls, with the legend of the last export: " + legend.String())
	} else {
		m.Screen.Say("Copied the walls.")
	}
	return nil
}

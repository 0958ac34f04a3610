package dialog

import (
	"cmp"
	"errors"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"raysmith/cmd/editor/internal/prefs"
	"raysmith/cmd/editor/internal/project"
	"raysmith/cmd/editor/internal/ui/control"
	"raysmith/cmd/editor/internal/ui/form"
	"raysmith/cmd/editor/internal/ui/screen"
	"raysmith/cmd/editor/internal/ui/style"
	"raysmith/cmd/editor/internal/workspace"
	"raysmith/cmd/internal/export"
)

// exportTarget is a target as the dialog offers it. ending ends the name that it suggests.
type exportTarget struct {
	export.Target
	label, ending, help string
}

const gridsHelp = "For your own raycaster. With this level's entities, and an atlas of its textures beside it. The legend writes entities into the walls as numbers."

var exportTargets = []exportTarget{
	{export.Bundle, "Bundle", ".zip", "The whole game as one zip, which Raysmith's game plays and this editor unpacks."},
	{export.Native, "Game for this system", "-game", "A folder with the whole game and a program that plays it. A name that ends in .zip makes a zip."},
	{export.Windows, "Game for Windows", "-windows.zip", "The whole game with an .exe that plays it. A name without .zip makes a folder."},
	{export.Web, "Game for the web", "-web.zip", "The whole game as a page: a zip for itch.io or, without .zip, a folder for any static host."},
	{export.CSV, "Grids as CSV", ".csv", gridsHelp},
	{export.JavaScript, "Grids as a JavaScript module", ".js", gridsHelp},
	{export.C, "Grids as a C header", ".h", gridsHelp},
}

// exportSettings is File > Export.
type exportSettings struct {
	screen        *screen.Screen
	level         *workspace.Level
	target        exportTarget
	path, legend  *control.Entry
	onSave        *control.Check
	help, verdict *widget.Label
}

// Export asks how to export a level or its game, starting from the last time, and exports it.
func Export(s *screen.Screen, l *workspace.Level, exports *workspace.Exports) {
	d := &exportSettings{
		screen: s, level: l, path: control.NewEntry(""), legend: control.NewEntry(""),
		onSave: control.NewCheck("Export again on every save", func(bool) {}), help: control.Paragraph(""), verdict: control.Paragraph(""),
	}
	rows := form.NewRows(s)
	choice := form.Chooser(rows, "Export as", exportTargets, func(t exportTarget) string { return t.label }, d.setTarget)
	rows.Row("To", "", container.NewBorder(nil, nil, nil, control.NewButton(style.Folder, d.browse), d.path))
	rows.Row("Legend", "", d.legend)
	if !l.Untitled() {
		rows.Row("", "", d.onSave)
	}
	rows.Wide(control.Sized(d.help, 0, 48))
	rows.Wide(control.Sized(d.verdict, 0, 48))

	last, _ := exports.Last(l)
	lastTarget := slices.IndexFunc(exportTargets, func(t exportTarget) bool { return string(t.Target) == last.Target })
	d.setTarget(exportTargets[max(0, lastTarget)])
	choice.Set(d.target.label, "")
	d.path.SetText(cmp.Or(last.Path, d.path.Text))
	d.legend.SetText(last.Legend)
	d.onSave.SetChecked(last.OnSave)

	start := func() { showExportProgress(s, l, exports, d.settings()) }
	control.ShowDialog(s.Canvas, "Export", 620, rows.Body(), control.Answer{Label: "Export", Check: d.check, Do: start}, control.Cancel)
	d.path.Focus(s.Canvas)
}

// setTarget also suggests a name for the export, in the folder that was there.
func (d *exportSettings) setTarget(t exportTarget) {
	dir := filepath.Join(d.screen.StartDir(), "export")
	if d.path.Text != "" {
		dir = filepath.Dir(d.path.Text)
	}
	d.target = t
	d.path.SetText(filepath.Join(dir, d.stem()+t.ending))
	d.help.SetText(t.help)
	d.showVerdict()
	if t.IsGrids() {
		d.legend.Enable()
		d.legend.SetPlaceHolder("None, or such as 8=player,9=door")
	} else {
		d.legend.Disable()
		d.legend.SetPlaceHolder("Only for grids")
	}
}

// showVerdict says beforehand what the export's own check of the game will find.
func (d *exportSettings) showVerdict() {
	l := d.level
	verdict := l.GameVerdict()
	d.verdict.Importance = widget.MediumImportance
	switch {
	case d.target.IsGrids():
		d.verdict.SetText("")
	case l.Doc.Game().First == "" && !l.Untitled() && l.FirstLevel() != l.File.Name():
		d.verdict.SetText("Game Settings name no first level, so the export starts with " + l.File.Name() + ", and is checked from there.")
	case verdict.Grade == workspace.Pending:
		d.verdict.SetText("The game is checked first, and exported only if it has no errors.")
	case verdict.Grade == workspace.Faulty:
		d.verdict.Importance = widget.DangerImportance
		d.verdict.SetText(verdict.Text + ". A game with errors is not exported: see the Game panel.")
	default:
		d.verdict.SetText(verdict.Text + ".")
	}
}

// stem names a whole game after its title or its first level, and grids after their level.
func (d *exportSettings) stem() string {
	game := d.level.Doc.Game()
	switch wholeGame := !d.target.IsGrids(); {
	case wholeGame && game.Title != "":
		return project.Stem(game.Title)
	case wholeGame && game.First != "":
		return strings.TrimSuffix(game.First, project.Extension)
	default:
		return strings.TrimSuffix(d.level.File.SuggestedName(), project.Extension)
	}
}

func (d *exportSettings) browse() {
	dir, name := filepath.Split(d.settings().Path)
	for !project.Exists(dir) && dir != filepath.Dir(dir) {
		dir = filepath.Dir(dir)
	}
	request := control.FileRequest{Title: "Export into a Folder", Verb: "Use This Folder", Dir: dir, Folder: true}
	d.screen.ChooseFile(request, func(dir string) { d.path.SetText(filepath.Join(dir, name)) })
}

func (d *exportSettings) check() error {
	if strings.TrimSpace(d.path.Text) == "" {
		return errors.New("say where to export to")
	}
	_, err := workspace.Legend(d.settings())
	return err
}

func (d *exportSettings) settings() prefs.Export {
	return prefs.Export{
		Level: d.level.File.Path(), Target: string(d.target.Target), Path: control.WholePath(d.screen.StartDir(), d.path.Text),
		Legend: d.legend.Text, OnSave: d.onSave.Checked,
	}
}

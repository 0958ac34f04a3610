package ui

import (
	"cmp"
	"errors"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"raysmith/cmd/editor/internal/prefs"
	"raysmith/cmd/editor/internal/ui/control"
	"raysmith/cmd/editor/internal/ui/style"
	"raysmith/cmd/internal/export"
	"raysmith/pkg/level/convert"
)

// exportTarget is a target as the dialog offers it. ending ends the name that it suggests.
type exportTarget struct {
	export.Target
	label, ending, help string
}

const gridsHelp = " With this level's entities, and an atlas of its textures beside it. The legend writes entities into the walls as numbers."

var exportTargets = []exportTarget{
	{export.Bundle, "Bundle", ".zip", "The whole game as one zip, which Raysmith's game plays and this editor unpacks."},
	{export.Native, "Game for this system", "-game", "A folder with the whole game and a program that plays it. A name that ends in .zip makes a zip."},
	{export.Windows, "Game for Windows", "-windows.zip", "The whole game with an .exe that plays it. A name without .zip makes a folder."},
	{export.Web, "Game for the web", "-web.zip", "The whole game as a page: a zip for itch.io or, without .zip, a folder for any static host."},
	{export.CSV, "Grids as CSV", ".csv", "For your own raycaster." + gridsHelp},
	{export.JavaScript, "Grids as a JavaScript module", ".js", "For your own raycaster." + gridsHelp},
	{export.C, "Grids as a C header", ".h", "For your own raycaster." + gridsHelp},
}

// exportDialog is File > Export.
type exportDialog struct {
	ed           *Editor
	target       exportTarget
	path, legend *control.Entry
	repeat       *control.Check
	help         *widget.Label
}

func (ed *Editor) askExport() {
	d := &exportDialog{ed: ed, path: control.NewEntry(""), legend: control.NewEntry(""), repeat: control.NewCheck("Export again on every save", func(bool) {}),
		help: &widget.Label{Wrapping: fyne.TextWrapWord}}
	f := ed.newForm()
	choice := f.chooser("Export as", namesOf(exportTargets, func(t exportTarget) string { return t.label }), func(i int) { d.aim(exportTargets[i]) })
	f.row("To", "", container.NewBorder(nil, nil, nil, control.NewButton(style.Folder, d.browse), d.path))
	f.row("Legend", "", d.legend)
	if ed.doc.Path() != "" {
		f.row("", "", d.repeat)
	}
	f.wide(control.Sized(d.help, 0, 48))

	last, _ := ed.prefs.ExportOf(ed.doc.Path())
	d.aim(exportTargets[max(0, slices.IndexFunc(exportTargets, func(t exportTarget) bool { return string(t.Target) == last.Target }))])
	choice.Set(d.target.label, "")
	d.path.SetText(cmp.Or(last.Path, d.path.Text))
	d.legend.SetText(last.Legend)
	d.repeat.SetChecked(last.OnSave)
	control.ShowDialog(ed.canvas, "Export", 620, control.Inset(f.rows, 5, 0),
		control.Answer{Label: "Export", Check: d.check, Do: func() { ed.exportInSight(d.settings()) }}, control.Cancel)
	d.path.Focus(ed.canvas)
}

// aim chooses a target, and suggests a name for it in the folder that was there.
func (d *exportDialog) aim(t exportTarget) {
	ed, dir := d.ed, filepath.Join(d.ed.startDir(), "export")
	if d.path.Text != "" {
		dir = filepath.Dir(d.path.Text)
	}
	stem := strings.TrimSuffix(ed.exportName(), ".json")
	if game := ed.doc.Game(); game.Title != "" && !t.IsGrids() {
		stem = stemFor(game.Title)
	} else if game.First != "" && !t.IsGrids() {
		stem = strings.TrimSuffix(game.First, ".json")
	}
	d.target = t
	d.path.SetText(filepath.Join(dir, stem+t.ending))
	d.help.SetText(t.help)
	if t.IsGrids() {
		d.legend.Enable()
		d.legend.SetPlaceHolder("None, or such as 8=player,9=door")
	} else {
		d.legend.Disable()
		d.legend.SetPlaceHolder("Only for grids")
	}
}

func (d *exportDialog) browse() {
	dir, name := filepath.Split(d.settings().Path)
	for !exists(dir) && dir != filepath.Dir(dir) {
		dir = filepath.Dir(dir)
	}
	control.ChooseFile(d.ed.canvas, control.FileRequest{Title: "Export into a Folder", Verb: "Use This Folder", Dir: dir, Folder: true},
		func(dir string) { d.path.SetText(filepath.Join(dir, name)) })
}

func (d *exportDialog) check() error {
	if strings.TrimSpace(d.path.Text) == "" {
		return errors.New("say where to export to")
	}
	_, err := legendOf(d.settings())
	return err
}

func (d *exportDialog) settings() prefs.Export {
	return prefs.Export{Level: d.ed.doc.Path(), Target: string(d.target.Target), Path: control.WholePath(d.ed.startDir(), d.path.Text),
		Legend: d.legend.Text, OnSave: d.repeat.Checked}
}

func legendOf(e prefs.Export) (convert.Legend, error) {
	if !export.Target(e.Target).IsGrids() {
		return nil, nil
	}
	return convert.ParseLegend(e.Legend)
}

// exportInSight exports behind a dialog that shows how it goes, and that can be put away meanwhile.
func (ed *Editor) exportInSight(e prefs.Export) {
	name, said := filepath.Base(e.Path), []string{}
	step := &widget.Label{Text: "Checking and packing…", Wrapping: fyne.TextWrapWord}
	bar := widget.NewProgressBarInfinite()
	waiting := control.ShowDialog(ed.canvas, "Exporting "+name, 520, container.NewVBox(control.Sized(step, 0, 48), control.Inset(bar, 5, 0)),
		control.Answer{Label: "Work Meanwhile", Do: func() { ed.say("Exporting " + name + "…") }})
	run := ed.exportJob(e)
	var start func(force bool)
	start = func(force bool) {
		run(force, func(text string) {
			step.SetText(control.Sentence(text))
			if !strings.HasPrefix(text, export.Building) {
				said = append(said, control.Sentence(text))
			}
		}, func(err error) {
			inSight := control.TopDialog(ed.canvas) == waiting
			if errors.Is(err, export.ErrExists) {
				control.Ask(ed.canvas, "Replace "+name+"?", control.Explain(err),
					control.Answer{Label: "Replace", Do: func() { start(true) }}, control.Answer{Label: "Cancel", Do: func() { bar.Stop(); waiting.Close() }})
				return
			}
			if bar.Stop(); inSight {
				waiting.Close()
			}
			ed.exported(e, said, err, inSight)
		})
	}
	start(false)
}

// exported tells how an export has ended. Only a success without remarks, out of sight, is left to the status bar.
func (ed *Editor) exported(e prefs.Export, said []string, err error, inSight bool) {
	title, text := "Exported "+filepath.Base(e.Path), "It is at "+e.Path+"."
	if err != nil {
		cause, problems, _ := strings.Cut(err.Error(), ":\n")
		if title, text = "Nothing was exported", control.Explain(err); problems != "" {
			text, said = control.Sentence(cause), append(namesOf(strings.Split(problems, "\n"), control.Sentence), said...)
		}
	} else {
		ed.rememberExport(e)
		if ed.say("Exported " + e.Path); !inSight && len(said) == 0 {
			return
		}
	}
	body := container.NewVBox(&widget.Label{Text: text, Wrapping: fyne.TextWrapWord})
	if len(said) > 0 {
		list := container.NewVScroll(&widget.Label{Text: bullets(said), Wrapping: fyne.TextWrapWord})
		body.Add(control.Sized(list, 0, min(24+36*float32(len(said)), 240)))
	}
	control.ShowDialog(ed.canvas, title, 620, body, control.Answer{Label: "OK"})
}

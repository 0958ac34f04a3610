package ui

import (
	"errors"
	"fmt"
	"image"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing/fstest"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"raysmith/cmd/editor/internal/ui/control"
	"raysmith/cmd/internal/importer"
	"raysmith/cmd/internal/media"
	"raysmith/pkg/engine"
	"raysmith/pkg/level"
	"raysmith/pkg/level/bundle"
	"raysmith/pkg/level/convert"
)

// openForeign opens a bundle or a map in another format, and reports whether the file is either.
func (ed *Editor) openForeign(path string) bool {
	switch {
	case bundle.Is(path):
		ed.askUnpack(path)
	case importer.IsMap(path):
		ed.importFile(path)
	default:
		return false
	}
	return true
}

func (ed *Editor) askImport() {
	control.ChooseFile(ed.canvas, control.FileRequest{Title: "Import a Map", Verb: "Import", Dir: ed.startDir()}, func(path string) {
		if !ed.openForeign(path) {
			ed.importFile(path) // which says what is wrong with it
		}
	})
}

// importDialog shows what a foreign map will become, and reads it again after each choice.
type importDialog struct {
	ed      *Editor
	path    string
	options convert.Options
	// result is that of the last reading that worked, and err that of the last one.
	result *convert.Result
	err    error
	// wanted is set where Import was pressed before the reading had ended.
	wanted bool
	// icons holds, for the first symbols, the map at a place where each is.
	icons []image.Image

	dialog        *control.Dialog
	summary       *control.Text
	walls, folder *control.Choice
	symbols       *control.Browser
	notes         *widget.Label
	glimpse       *glimpse
}

func (ed *Editor) importFile(path string) {
	d := &importDialog{ed: ed, path: path, options: convert.Options{Legend: convert.Legend{}}, glimpse: ed.newGlimpse(),
		summary: control.NewText("Reading…", theme.ColorNameForeground), symbols: control.NewRows(""), notes: &widget.Label{Wrapping: fyne.TextWrapWord}}
	d.walls, d.folder = control.NewChoice(d.askWalls), control.NewChoice(d.askFolder)
	f := ed.newForm()
	f.wide(d.summary)
	f.row("Walls from", "", d.walls)
	f.row("Pictures in", "", d.folder)
	quiet := func(text string, align fyne.TextAlign) *control.Text {
		t := control.NewText(text, theme.ColorNamePlaceHolder)
		t.Align = align
		return t
	}
	heads := container.NewGridWithColumns(2, quiet("Symbol and count", fyne.TextAlignLeading), quiet("Becomes (click to change)", fyne.TextAlignTrailing))
	left := container.NewBorder(container.NewVBox(f.rows, heads, widget.NewSeparator()), nil, nil, nil, d.symbols.View)
	right := container.NewBorder(d.glimpse.content, nil, nil, nil, container.NewVScroll(d.notes))
	d.dialog = control.ShowDialog(ed.canvas, "Import "+filepath.Base(path), 960,
		control.Sized(container.NewBorder(nil, nil, nil, right, control.Inset(left, 6, 0)), 0, 420),
		control.Answer{Label: "Import", Check: d.ready, Do: d.finish}, control.Cancel)
	d.read()
}

// ready keeps the dialog open while the map is being read, and has it finish by itself afterwards.
func (d *importDialog) ready() error {
	if d.wanted = d.glimpse.busy; d.wanted {
		return control.ErrStay
	}
	return d.err
}

func (d *importDialog) finish() { d.ed.whenSaved(func() { d.ed.adopt(d.result, d.path) }) }

func (d *importDialog) read() {
	const mostIcons, iconSide = 256, 36
	options := d.options
	d.wanted = false
	options.Legend = maps.Clone(options.Legend)
	d.glimpse.show(func() (*engine.World, func()) {
		result, err := importer.Read(d.path, options)
		if err != nil {
			return nil, func() { d.refuse(err) }
		}
		files := fstest.MapFS{}
		for name, data := range result.Files {
			files[name] = &fstest.MapFile{Data: data}
		}
		w := stillWorld(result.Level, level.NewLibrary(result.Level, nil, files))
		var icons []image.Image
		for _, s := range result.Symbols[:min(len(result.Symbols), mostIcons)] {
			icon := image.NewRGBA(image.Rect(0, 0, iconSide, iconSide))
			d.glimpse.drawMap(icon, w, cellRect(s.At))
			icons = append(icons, icon)
		}
		return w, func() {
			d.result, d.icons, d.err = result, icons, nil
			if d.fill(); d.wanted && control.TopDialog(d.ed.canvas) == d.dialog {
				d.dialog.Close()
				d.finish()
			}
		}
	})
}

// refuse closes the dialog where the map can't be read at all. A choice that can't be used stays there to be changed.
func (d *importDialog) refuse(err error) {
	if d.err, d.wanted = err, false; d.result != nil {
		d.dialog.Complain(err)
		d.listSymbols()
	} else if control.TopDialog(d.ed.canvas) == d.dialog {
		d.dialog.Close()
		d.ed.fail(filepath.Base(d.path)+" can't be imported", err)
	}
}

func (d *importDialog) fill() {
	r := d.result
	d.dialog.Complain(nil)
	d.summary.Set(fmt.Sprintf("%s, %d × %d cells, %s", control.Capital(r.Format), r.Level.Walls.Width, r.Level.Walls.Height,
		counted(len(r.Level.Entities), "entity", "entities")), theme.ColorNameForeground)
	if len(r.Layers) > 1 {
		d.walls.Set(r.Walls, "no layer")
	} else {
		d.walls.Set("", "the only grid")
	}
	switch folder, _ := d.options.Pictures.(level.Folder); {
	case r.Missing != nil:
		d.folder.Set(fmt.Sprint(len(r.Missing), " not found: choose a folder…"), "")
	case len(r.Files) == 0:
		d.folder.Set("", "none are needed")
	default:
		d.folder.Set(string(folder), "the map's own folders")
	}
	d.listSymbols()
	d.notes.SetText(bullets(r.Notes))
}

func bullets(lines []string) string {
	if len(lines) == 0 {
		return ""
	}
	return "• " + strings.Join(lines, "\n• ")
}

func (d *importDialog) listSymbols() {
	items := make([]control.Item, len(d.result.Symbols))
	for i, s := range d.result.Symbols {
		items[i] = control.Item{Label: fmt.Sprintf("%s    × %d", s.Name, s.Count), Detail: meaningLabel(s.Guess), Tap: func() { d.askMeaning(s) }}
		if chosen, ok := d.options.Legend[s.Name]; ok && chosen != s.Guess {
			items[i].Detail = fmt.Sprintf("%s  (guess: %s)", meaningLabel(chosen), meaningLabel(s.Guess))
		}
		if icons := d.icons; i < len(icons) {
			items[i].Picture = func() image.Image { return icons[i] }
		}
	}
	d.symbols.SetItems(items)
}

// meaningLabel spells "npc:guard" as "NPC: guard".
func meaningLabel(meaning string) string {
	kind, rest, refined := strings.Cut(meaning, ":")
	label := control.Capital(level.Kind(kind).Info().Label)
	if refined {
		label += ": " + strings.ReplaceAll(rest, ":", ", ")
	}
	return label
}

func (d *importDialog) askMeaning(s convert.Symbol) {
	var items []control.Item
	for _, meaning := range convert.Meanings(level.NewLibrary(level.New(1, 1), nil, nil)) {
		item := control.Item{Label: meaningLabel(meaning), Words: meaning, Tap: func() {
			d.options.Legend[s.Name] = meaning
			d.read()
		}}
		if meaning == s.Guess {
			item.Detail = "the guess"
		}
		items = append(items, item)
	}
	control.Pick(d.ed.canvas, fmt.Sprintf("What does “%s” stand for?", s.Name), items)
}

func (d *importDialog) askWalls() {
	if d.result == nil || len(d.result.Layers) < 2 {
		return
	}
	var items []*fyne.MenuItem
	for _, layer := range d.result.Layers {
		items = append(items, fyne.NewMenuItem(layer, func() {
			d.options.Walls = layer
			d.walls.Set(layer, "")
			d.read()
		}))
	}
	control.Drop(d.walls, items...)
}

func (d *importDialog) askFolder() {
	request := control.FileRequest{Title: "Folder of the Map's Pictures", Verb: "Use This Folder", Dir: filepath.Dir(d.path), Folder: true}
	control.ChooseFile(d.ed.canvas, request, func(dir string) {
		d.options.Pictures = level.Folder(dir)
		d.read()
	})
}

// adopt opens an imported level as unsaved work. Its pictures go along when it is saved.
func (ed *Editor) adopt(r *convert.Result, source string) {
	l := ed.untitled(r.Level)
	err := os.MkdirAll(l.doc.Dir(), 0o700)
	if err == nil {
		_, err = media.Write(l.doc.Dir(), r.Files) // nothing is in the way in a new folder
	}
	if err != nil {
		ed.fail(filepath.Base(source)+" can't be imported", errors.Join(err, l.recovery.Discard()))
		return
	}
	ed.replaceLevel(l)
	l.doc.MarkUnsaved()
	ed.say("Imported " + filepath.Base(source) + ". Save puts the level and its pictures into a game's folder.")
}

package dialog

import (
	"errors"
	"fmt"
	"image"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"testing/fstest"
	"unicode/utf8"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"raysmith/cmd/editor/internal/document"
	"raysmith/cmd/editor/internal/ui/control"
	"raysmith/cmd/editor/internal/ui/form"
	"raysmith/cmd/editor/internal/ui/screen"
	"raysmith/cmd/editor/internal/words"
	"raysmith/cmd/editor/internal/workspace"
	"raysmith/cmd/internal/importer"
	"raysmith/pkg/engine"
	"raysmith/pkg/level"
	"raysmith/pkg/level/convert"
)

// importMap shows what a foreign map will become, and reads it again after each choice.
type importMap struct {
	screen   *screen.Screen
	path     string
	accepted func(r *convert.Result, joinsGame bool)
	target   *importTarget
	options  convert.Options
	// result is that of the last reading that worked, and err that of the last one.
	result *convert.Result
	err    error
	// acceptWhenRead is set where Import was pressed before the reading had ended.
	acceptWhenRead bool
	// icons holds, for the first symbols, the map at a place where each is.
	icons []image.Image

	dialog                   *control.Dialog
	summary                  *control.Text
	walls, separator, folder *control.Choice
	symbols                  *control.Browser
	notes                    *widget.Label
	preview                  *levelPreview
}

func showImport(s *screen.Screen, l *workspace.Level, path string, accepted func(r *convert.Result, joinsGame bool)) {
	d := &importMap{
		screen: s, path: path, accepted: accepted, options: convert.Options{Legend: convert.Legend{}},
		summary: control.NewText("Reading…", theme.ColorNameForeground), symbols: control.NewRows(""),
		notes: control.Paragraph(""), preview: newLevelPreview(s),
	}
	d.target = newImportTarget(l, d.read)
	d.walls = control.NewChoice(d.askWalls)
	d.separator = control.NewChoice(d.askSeparator)
	d.folder = control.NewChoice(d.askFolder)
	d.dialog = control.ShowDialog(s.Canvas, "Import "+filepath.Base(path), 960, d.body(),
		control.Answer{Label: "Import", Check: d.ready, Do: d.accept}, control.Cancel)
	d.read()
}

func (d *importMap) body() fyne.CanvasObject {
	rows := form.NewRows(d.screen)
	rows.Wide(d.summary)
	rows.Row("Walls from", "", d.walls)
	rows.Row("Separator", "", d.separator)
	rows.Row("Pictures in", "", d.folder)
	rows.Wide(d.target.joins)
	meaning := control.NewText("Becomes (click to change)", theme.ColorNamePlaceHolder)
	meaning.Align = fyne.TextAlignTrailing
	headings := container.NewGridWithColumns(2, control.NewText("Symbol and count", theme.ColorNamePlaceHolder), meaning)
	left := container.NewBorder(container.NewVBox(rows.Box, headings, widget.NewSeparator()), nil, nil, nil, d.symbols.View)
	right := container.NewBorder(d.preview.content, nil, nil, nil, container.NewVScroll(d.notes))
	return control.Sized(container.NewBorder(nil, nil, nil, right, control.Inset(left, 6, 0)), 0, 420)
}

func (d *importMap) accept() { d.accepted(d.result, d.target.joins.Checked) }

func (d *importMap) inFront() bool { return control.TopDialog(d.screen.Canvas) == d.dialog }

// ready keeps the dialog open while the map is being read, and has it finish by itself afterwards.
func (d *importMap) ready() error {
	d.acceptWhenRead = d.preview.busy
	if d.acceptWhenRead {
		return control.ErrStay
	}
	return d.err
}

func (d *importMap) read() {
	d.acceptWhenRead = false
	options := d.options
	options.Legend = maps.Clone(options.Legend)
	game, gameFiles := d.target.game()
	options.Game = game
	d.preview.show(func() (*engine.World, func()) {
		result, err := importer.Read(d.path, options)
		if err != nil {
			return nil, func() { d.readFailed(err) }
		}
		files := fstest.MapFS{}
		for name, data := range result.Files {
			files[name] = &fstest.MapFile{Data: data}
		}
		w := engine.New(result.Level, level.NewLibrary(result.Level, game, overlay{files, gameFiles}), engine.Options{Everything: true})
		icons := symbolIcons(d.preview, w, result.Symbols)
		return w, func() { d.readSucceeded(result, icons) }
	})
}

// symbolIcons is for a job of the preview.
func symbolIcons(p *levelPreview, w *engine.World, symbols []convert.Symbol) []image.Image {
	const most, side = 256, 36
	var icons []image.Image
	for _, s := range symbols[:min(len(symbols), most)] {
		icon := image.NewRGBA(image.Rect(0, 0, side, side))
		p.drawMap(icon, w, document.CellRect(s.At))
		icons = append(icons, icon)
	}
	return icons
}

func (d *importMap) readSucceeded(result *convert.Result, icons []image.Image) {
	d.result = result
	d.icons = icons
	d.err = nil
	d.showResult()
	if d.acceptWhenRead && d.inFront() {
		d.dialog.Close()
		d.accept()
	}
}

// readFailed closes the dialog where the map can't be read at all. A choice that can't be used stays there to be changed,
// and a text without a grid stays for a separator to be named.
func (d *importMap) readFailed(err error) {
	d.err = err
	d.acceptWhenRead = false
	switch {
	case d.result != nil:
		d.dialog.Complain(err)
		d.listSymbols()
	case errors.Is(err, convert.ErrNoGrid) || d.options.Separator != "":
		d.summary.Set("No grid was found", theme.ColorNameForeground)
		d.separator.Set(separatorLabel(d.options.Separator), "choose one…")
		d.dialog.Complain(err)
	case d.inFront():
		d.dialog.Close()
		d.screen.Fail(filepath.Base(d.path)+" can't be imported", err)
	}
}

func (d *importMap) showResult() {
	r := d.result
	d.dialog.Complain(nil)
	size := r.Level.Bounds().Size()
	entities := words.Count(len(r.Level.Entities), "entity", "entities")
	d.summary.Set(fmt.Sprintf("%s, %d × %d cells, %s", words.Capital(r.Format), size.X, size.Y, entities), theme.ColorNameForeground)
	if len(r.Layers) > 1 {
		d.walls.Set(r.Walls, "no layer")
	} else {
		d.walls.Set("", "the only grid")
	}
	d.separator.Set(separatorLabel(r.Separator), "none is needed")
	switch folder, _ := d.options.Pictures.(level.Folder); {
	case r.Missing != nil:
		d.folder.Set(fmt.Sprint(len(r.Missing), " not found: choose a folder…"), "")
	case len(r.Files) == 0:
		d.folder.Set("", "none are needed")
	default:
		d.folder.Set(string(folder), "the map's own folders")
	}
	d.listSymbols()
	d.notes.SetText(words.Bullets(r.Notes))
}

func (d *importMap) listSymbols() {
	items := make([]control.Item, len(d.result.Symbols))
	for i, s := range d.result.Symbols {
		items[i] = control.Item{Label: fmt.Sprintf("%s    × %d", s.Name, s.Count), Detail: meaningLabel(s.Guess), Tap: func() { d.askMeaning(s) }}
		if chosen, ok := d.options.Legend[s.Name]; ok && chosen != s.Guess {
			items[i].Detail = fmt.Sprintf("%s  (guess: %s)", meaningLabel(chosen), meaningLabel(s.Guess))
		}
		if i < len(d.icons) {
			icon := d.icons[i]
			items[i].Picture = func() image.Image { return icon }
		}
	}
	d.symbols.SetItems(items)
}

// meaningLabel spells "npc:guard" as "NPC: guard".
func meaningLabel(meaning string) string {
	kind, rest, refined := strings.Cut(meaning, ":")
	label := words.Capital(level.Kind(kind).Info().Label)
	if refined {
		label += ": " + strings.ReplaceAll(rest, ":", ", ")
	}
	return label
}

func (d *importMap) askMeaning(s convert.Symbol) {
	var items []control.Item
	own, builtin := d.target.meanings()
	for i, meaning := range slices.Concat(own, builtin) {
		isOwn := i < len(own)
		item := control.Item{Label: meaningLabel(meaning), Words: meaning, Tap: func() {
			d.options.Legend[s.Name] = meaning
			d.target.joins.Display(isOwn || d.target.joins.Checked, false)
			d.read()
		}}
		if isOwn {
			item.Detail = "this game's"
		}
		if meaning == s.Guess {
			item.Detail = "the guess"
		}
		items = append(items, item)
	}
	control.Pick(d.screen.Canvas, fmt.Sprintf("What does “%s” stand for?", s.Name), items)
}

func (d *importMap) askWalls() {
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

// separatorLabel spells "comma" as "Comma", and leaves a character as it is.
func separatorLabel(separator string) string {
	switch {
	case separator == "none":
		return "None: each character is a cell"
	case slices.Contains(convert.Separators(), separator):
		return words.Capital(separator)
	}
	return separator
}

func (d *importMap) askSeparator() {
	if d.result != nil && d.result.Separator == "" {
		return
	}
	choose := func(separator string) {
		d.options.Separator = separator
		d.options.Walls = "" // the grids are found anew
		d.separator.Set(separatorLabel(separator), "")
		d.read()
	}
	items := []*fyne.MenuItem{fyne.NewMenuItem("Guess", func() { choose("") })}
	for _, separator := range convert.Separators() {
		items = append(items, fyne.NewMenuItem(separatorLabel(separator), func() { choose(separator) }))
	}
	items = append(items, fyne.NewMenuItem("Another Character…", func() { d.askOtherSeparator(choose) }))
	control.Drop(d.separator, items...)
}

func (d *importMap) askOtherSeparator(choose func(string)) {
	var typed string
	take := func(text string) error {
		typed = text
		if utf8.RuneCountInString(text) != 1 {
			return errors.New("type the one character that is between the cells")
		}
		return nil
	}
	control.AskTextThen(d.screen.Canvas, "Separator", "Character", "", "Use", take, func() { choose(typed) })
}

func (d *importMap) askFolder() {
	request := control.FileRequest{Title: "Folder of the Map's Pictures", Verb: "Use This Folder", Dir: filepath.Dir(d.path), Folder: true}
	d.screen.ChooseFile(request, func(dir string) {
		d.options.Pictures = level.Folder(dir)
		d.read()
	})
}

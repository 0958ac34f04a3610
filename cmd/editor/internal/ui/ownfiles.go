package ui

import (
	"errors"
	"fmt"
	"image"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"raysmith/cmd/editor/internal/document"
	"raysmith/cmd/editor/internal/play"
	"raysmith/cmd/editor/internal/project"
	"raysmith/cmd/editor/internal/tool"
	"raysmith/cmd/editor/internal/ui/control"
	"raysmith/cmd/editor/internal/view"
	"raysmith/cmd/internal/media"
	"raysmith/pkg/level"
)

func (ed *Editor) choosePicture(title string, use func(*project.OwnFile)) {
	ed.chooseOwnFile(title, true, use)
}

func (ed *Editor) chooseSound(title string, use func(*project.OwnFile)) {
	ed.chooseOwnFile(title, false, use)
}

// chooseOwnFile starts where the last one was found.
func (ed *Editor) chooseOwnFile(title string, picture bool, use func(*project.OwnFile)) {
	request, wanted := control.FileRequest{Title: title, Verb: "Choose", Dir: ed.artDir, Extensions: media.SoundExtensions}, "sound"
	if picture {
		request.Extensions, wanted = media.PictureExtensions, "picture"
	}
	if request.Dir == "" {
		request.Dir = ed.startDir()
	}
	control.ChooseFile(ed.canvas, request, func(path string) {
		ed.artDir = filepath.Dir(path)
		f, err := project.ReadOwnFile(path)
		if err == nil && (f.Picture != nil) != picture {
			err = fmt.Errorf("%s is not a %s", filepath.Base(path), wanted)
		}
		if err != nil {
			ed.fail("The file can't be used", err)
			return
		}
		use(f)
	})
}

// add makes a transaction that copies files, and reports whether it was taken.
func (ed *Editor) add(name string, f func(*document.Edit)) bool {
	err := ed.doc.Do(name, f)
	if err != nil {
		ed.fail("Nothing was added", err)
	}
	return err == nil
}

// addTextures leaves the first of them in the brush.
func (ed *Editor) addTextures(pictures ...*project.OwnFile) {
	var names []string
	if ed.add("Add "+counted(len(pictures), "texture", "textures"), func(e *document.Edit) { names = ed.doc.AddTextures(e, pictures...) }) {
		ed.showPanel("Textures")
		ed.loadBrush(tool.Paint{Name: names[0]}, false)
	}
}

func (ed *Editor) addSounds(sounds ...*project.OwnFile) {
	if ed.add("Add "+counted(len(sounds), "sound", "sounds"), func(e *document.Edit) {
		for _, f := range sounds {
			ed.doc.AddSound(e, f)
		}
	}) {
		ed.showPanel("Game")
		ed.say("Added. A type's form and Game Settings offer it wherever they take a sound.")
	}
}

// addTunes makes the first of them this level's music.
func (ed *Editor) addTunes(tunes ...*project.OwnFile) {
	if ed.add("Add music", func(e *document.Edit) {
		for _, f := range slices.Backward(tunes) {
			name := ed.doc.AddTune(e, f)
			e.ChangeSettings(func(l *level.Level) { l.Music = name })
		}
	}) {
		ed.say("This level's music is now " + ed.doc.Level().Music + ".")
	}
}

func (ed *Editor) askSheet(sheet *project.OwnFile) {
	const commonTile = 64
	f, size := ed.newForm(), sheet.Picture.Bounds().Size()
	side := min(commonTile, size.X, size.Y)
	fields := []wholeField{f.wholeField("Tile width", side), f.wholeField("Tile height", side), f.wholeField("Margin", 0), f.wholeField("Spacing", 0)}
	var cut project.Sheet
	var parts []image.Rectangle
	read := func() error {
		n, err := readWholes(fields...)
		if parts = nil; err == nil {
			cut = project.Sheet{Tile: image.Pt(n[0], n[1]), Margin: n[2], Spacing: n[3]}
			parts, err = cut.Parts(size)
		}
		return err
	}
	picture := control.NewPicture(340, 300, func(dst *image.RGBA) { view.DrawSlices(dst, sheet.Picture, parts, image.Rectangle{}) })
	count := control.NewText("", "")
	f.wide(count)
	show := func(string) {
		_ = read() // Add says why there are no tiles
		count.Set(fmt.Sprintf("%d × %d pixels, %s", size.X, size.Y, counted(len(parts), "tile", "tiles")), theme.ColorNamePlaceHolder)
		picture.Refresh()
	}
	for _, field := range fields {
		field.OnChanged = show
	}
	show("")
	var tiles []*project.OwnFile
	control.ShowDialog(ed.canvas, "Cut into Textures", 620, container.NewBorder(nil, nil, nil, control.Inset(f.rows, 8, 0), control.Inset(picture, 5, 0)),
		control.Answer{Label: "Add", Do: func() { ed.addTextures(tiles...) }, Check: func() (err error) {
			if err = read(); err == nil {
				tiles, err = sheet.Tiles(cut)
			}
			return err
		}}, control.Cancel)
	fields[0].Focus(ed.canvas)
}

// dropped opens a level, or asks what pictures and sounds are to become.
func (ed *Editor) dropped(_ fyne.Position, uris []fyne.URI) {
	if ed.canvas.Overlays().Top() != nil {
		ed.report(errors.New("close the dialog before dropping files"))
		return
	}
	if len(uris) == 1 && slices.Contains(levelExtensions, strings.ToLower(uris[0].Extension())) {
		ed.openFile(uris[0].Path())
		return
	}
	if len(uris) == 1 && strings.EqualFold(uris[0].Extension(), play.Extension) {
		ed.openRecording(uris[0].Path())
		return
	}
	if len(uris) == 1 && ed.openForeign(uris[0].Path()) {
		return
	}
	var pictures, sounds []*project.OwnFile
	var refused []string
	for _, uri := range uris {
		switch f, err := project.ReadOwnFile(uri.Path()); {
		case err != nil:
			refused = append(refused, control.Explain(err))
		case f.Picture != nil:
			pictures = append(pictures, f)
		default:
			sounds = append(sounds, f)
		}
	}
	// Each dialog covers the one before, so they are answered from last to first.
	if len(sounds) > 0 {
		control.Ask(ed.canvas, "Add "+counted(len(sounds), "sound", "sounds"), "Music plays throughout a level. A sound is for a type, or replaces one of the game's.",
			control.Answer{Label: "As Music", Do: func() { ed.addTunes(sounds...) }}, control.Answer{Label: "As Sound", Do: func() { ed.addSounds(sounds...) }}, control.Cancel)
	}
	if len(pictures) > 0 {
		ed.askPictureUse(pictures)
	}
	if len(refused) > 0 {
		control.Ask(ed.canvas, counted(len(refused), "file", "files")+" can't be used", strings.Join(refused[:min(len(refused), 6)], "\n"), control.Answer{Label: "OK"})
	}
}

func (ed *Editor) askPictureUse(pictures []*project.OwnFile) {
	if len(pictures) > 1 {
		ed.addTextures(pictures...)
		return
	}
	f := pictures[0]
	answers := []control.Answer{{Label: "Texture", Do: func() { ed.addTextures(f) }}, {Label: "Sheet…", Do: func() { ed.askSheet(f) }}}
	for _, class := range document.Classes() {
		answers = append(answers, control.Answer{Label: control.Capital(class.Noun()) + "…", Do: func() { ed.askNewType(class, f) }})
	}
	picture := control.NewPicture(0, 200, func(dst *image.RGBA) { view.DrawSlices(dst, f.Picture, nil, image.Rectangle{}) })
	control.ShowDialog(ed.canvas, "Add "+f.Name()+" as", 670, control.Inset(picture, 5, 0), append(answers, control.Cancel)...)
}

// fileOption is the choice of a file, which is copied into a folder below the game's.
func (ed *Editor) fileOption(picture bool, below string) option {
	return option{Item: control.Item{Label: "Choose a file…"}, ask: func(then func(valueFunc)) {
		ed.chooseOwnFile("Choose a File", picture, func(f *project.OwnFile) {
			then(func(e *document.Edit) level.Value { return level.Value{Text: ed.doc.AddOwnFile(e, f, below)} })
		})
	}}
}

func (ed *Editor) pictureOptions(below string) func() []option {
	return func() []option { return []option{ed.fileOption(true, below)} }
}

// soundOptions offers a file, the game's own sounds and then the built-in ones.
func (ed *Editor) soundOptions() []option {
	var own, builtin []string
	for _, name := range ed.doc.Library().SoundNames() {
		if level.IsBuiltin(ed.doc.Library().Sound(name)) {
			builtin = append(builtin, name)
		} else {
			own = append(own, name)
		}
	}
	return append([]option{ed.fileOption(false, "sounds")}, textOptions(append(own, builtin...)...)...)
}

// tuneOptions offers the tunes, and a file that becomes one.
func (ed *Editor) tuneOptions() []option {
	add := option{Item: control.Item{Label: "Choose a file…"}, ask: func(then func(valueFunc)) {
		ed.chooseSound("Add Music", func(f *project.OwnFile) {
			then(func(e *document.Edit) level.Value { return level.Value{Text: ed.doc.AddTune(e, f)} })
		})
	}}
	return append(textOptions(ed.doc.Library().TuneNames()...), add)
}

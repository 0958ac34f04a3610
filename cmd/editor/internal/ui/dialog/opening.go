package dialog

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"raysmith/cmd/editor/internal/project"
	"raysmith/cmd/editor/internal/ui/control"
	"raysmith/cmd/editor/internal/ui/screen"
	"raysmith/cmd/editor/internal/workspace"
	"raysmith/cmd/internal/importer"
	"raysmith/pkg/level"
	"raysmith/pkg/level/bundle"
	"raysmith/pkg/level/convert"
)

// Opening opens levels, bundles, foreign maps and the samples. It asks about unsaved changes before it gives any up.
type Opening struct {
	screen *screen.Screen
	levels *workspace.Levels
	files  *workspace.Files
	saving *Saving
}

// NewOpening returns the dialogs for opening something in place of the given levels.
func NewOpening(s *screen.Screen, levels *workspace.Levels, files *workspace.Files, saving *Saving) *Opening {
	return &Opening{screen: s, levels: levels, files: files, saving: saving}
}

// Ask is File > Open.
func (o *Opening) Ask() {
	request := control.FileRequest{Title: "Open a Level or Bundle", Verb: "Open", Extensions: []string{project.Extension, ".zip"}}
	o.screen.ChooseFile(request, o.Open)
}

// Open asks about unsaved changes only once the file is known to be a level.
// Another level of the game that is shown opens beside it. A game's folder stands for its first level.
func (o *Opening) Open(path string) {
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		o.openFolder(path)
		return
	}
	if o.OpenForeign(path) || o.files.OpenBeside(path) {
		return
	}
	if len(o.levels.Unsaved()) > 0 {
		if file, err := project.Open(path); file == nil {
			o.screen.Fail(filepath.Base(path)+" can't be opened", err)
			return
		}
	}
	// It is read again, since the answer may be to save this very file.
	o.saving.SaveOrDiscard(func() { o.files.Open(path) })
}

func (o *Opening) openFolder(dir string) {
	first, err := project.FirstLevel(dir)
	if err != nil {
		o.screen.Fail("The game in "+filepath.Base(dir)+" can't be opened", err)
		return
	}
	o.Open(first)
}

// OpenUntitled opens a level that has no file.
func (o *Opening) OpenUntitled(content *level.Level) {
	o.saving.SaveOrDiscard(func() { o.files.OpenUntitled(content) })
}

// OpenForeign opens a bundle or a map in another format, and reports whether the file is either.
func (o *Opening) OpenForeign(path string) bool {
	switch {
	case bundle.Is(path):
		o.askUnpack(path)
	case importer.IsMap(path):
		o.importMap(path)
	default:
		return false
	}
	return true
}

// AskImport is File > Import.
func (o *Opening) AskImport() {
	o.screen.ChooseFile(control.FileRequest{Title: "Import a Map", Verb: "Import"}, func(path string) {
		if !o.OpenForeign(path) {
			o.importMap(path) // which says what is wrong with it
		}
	})
}

func (o *Opening) importMap(path string) {
	name := filepath.Base(path)
	showImport(o.screen, o.levels.Shown(), path, func(result *convert.Result, joinsGame bool) {
		if joinsGame {
			o.addImported(result, name)
			return
		}
		o.saving.SaveOrDiscard(func() {
			if err := o.files.OpenImported(result); err != nil {
				o.screen.Fail(name+" can't be imported", err)
				return
			}
			o.screen.Say("Imported " + name + ". Save puts the level and its pictures into a game's folder.")
		})
	})
}

func (o *Opening) addImported(result *convert.Result, source string) {
	name, err := o.levels.Shown().File.Project().AddImported(result, strings.TrimSuffix(source, filepath.Ext(source)))
	if err != nil {
		o.screen.Fail(source+" can't be imported", err)
		return
	}
	o.levels.SwitchTo(name)
	o.screen.Say("Imported " + source + " as " + name + ". Lead an exit there to make it part of the way through the game.")
}

// AskSampleGame copies a whole sample game into a new folder, and opens it there.
func (o *Opening) AskSampleGame(sample *project.Sample) {
	request := control.FileRequest{
		Title: "Copy the Sample Game into a New Folder", Verb: "Copy",
		Dir: o.screen.StartDir(), Name: project.Stem(sample.Title()),
	}
	o.askNewFolder(request, func(dir string) (string, error) { return "", sample.CopyTo(dir) })
}

func (o *Opening) askUnpack(path string) {
	name := filepath.Base(path)
	if err := project.CheckBundle(path); err != nil {
		o.screen.Fail(name+" can't be opened as a bundle", err)
		return
	}
	request := control.FileRequest{
		Title: "Unpack " + name + " into a New Folder", Verb: "Unpack",
		Dir: filepath.Dir(path), Name: strings.TrimSuffix(name, filepath.Ext(name)),
	}
	o.askNewFolder(request, func(dir string) (string, error) {
		passedOver, err := project.Unpack(path, dir)
		if len(passedOver) == 0 {
			return "", err
		}
		return " Not unpacked, being no level, picture or sound: " + strings.Join(passedOver, ", "), err
	})
}

// askNewFolder has a game written to a new folder, and opens its first level there.
func (o *Opening) askNewFolder(request control.FileRequest, write func(dir string) (remark string, err error)) {
	request.Writes = true
	stem := request.Name
	for n := 2; project.Exists(filepath.Join(request.Dir, request.Name)); n++ {
		request.Name = fmt.Sprint(stem, "-", n)
	}
	o.screen.ChooseFile(request, func(dir string) {
		remark, err := write(dir)
		var first string
		if err == nil {
			first, err = project.FirstLevel(dir)
		}
		if err != nil {
			o.screen.Fail("The game can't be opened", err)
			return
		}
		o.Open(first)
		o.screen.Say("The game is in " + dir + "." + remark)
	})
}

package control

import (
	"errors"
	"fmt"
	"image"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"raysmith/cmd/editor/internal/filedialog"
	"raysmith/cmd/editor/internal/ui/style"
	"raysmith/cmd/internal/media"
)

// FileRequest says what a FileChooser asks for.
type FileRequest = filedialog.Request

// FileChooser is the editor's own file dialog. It opens nothing for
// writing: the toolkit's dialog would empty the file that is chosen.
type FileChooser struct {
	Canvas fyne.Canvas
	// Later has a function run on the toolkit's goroutine.
	Later  func(func())
	Places []filedialog.Place
	// Chosen gets one path at least, and only one unless the request is for several.
	Chosen func(paths []string)
}

// fileDialog is a FileChooser while it is open.
type fileDialog struct {
	FileChooser
	FileRequest
	dialog       *Dialog
	list, places *Browser
	name         *Entry
	where        *Text
	// thumbnails is nil unless pictures are asked for.
	thumbnails *thumbnails
	// files are the names in the list, and picked those in the field.
	files, picked []string
	// anchor is the name that Shift chooses on from, and tapped when it was clicked.
	anchor string
	tapped time.Time
	paths  []string
}

// Show asks for paths, which can be clicked together or typed whole.
func (c FileChooser) Show(r FileRequest) {
	const empty = "Nothing to choose in this folder."
	f := &fileDialog{FileChooser: c, FileRequest: r, list: NewRows(empty), name: NewEntry("A name, or a whole path"), where: NewText("", "")}
	if slices.Equal(r.Extensions, media.PictureExtensions) {
		f.list = NewLargeTiles(empty)
		f.thumbnails = newThumbnails(c.Later, f.list.Refresh)
	}
	if r.Multiple {
		f.name.PlaceHolder = "A name or a whole path. Ctrl+click and Shift+click choose several."
	}
	f.name.OnChanged = func(text string) {
		f.picked = splitNames(text)
		f.list.Refresh()
	}
	f.name.SetText(r.Name)
	f.dialog = ShowDialog(c.Canvas, r.Title, 800, f.body(), Answer{Label: r.Verb, Check: f.check, Do: f.finish}, Cancel)
	if f.thumbnails != nil {
		f.dialog.OnClose(f.thumbnails.stop)
	}
	f.enter(r.Dir)
	f.name.Focus(c.Canvas)
}

func (f *fileDialog) body() fyne.CanvasObject {
	var places []Item
	for _, place := range f.Places {
		places = append(places, Item{
			Label: place.Name, Icon: style.Folder, Selected: func() bool { return f.Dir == place.Dir }, Tap: func() { f.enter(place.Dir) },
		})
	}
	f.places = NewRows("")
	f.places.SetItems(places)

	tools := container.NewHBox()
	addTool := func(label string, icon style.Icon, do func()) {
		button := NewButton(icon, do)
		button.Label = label
		tools.Add(button)
	}
	if f.Writes || f.Folder {
		addTool("New Folder", style.Add, f.askFolder)
	}
	if f.Multiple {
		addTool("Select All", style.Tick, func() { f.name.SetText(joinNames(f.files)) })
	}
	up := NewButton(style.Up, func() { f.enter(filepath.Dir(f.Dir)) })
	top := container.NewBorder(nil, widget.NewSeparator(), up, tools, f.where)
	bottom := container.NewBorder(widget.NewSeparator(), nil, widget.NewLabel("Name"), nil, Inset(f.name, 4, 2))
	side := container.NewHBox(Sized(f.places.View, 140, 0), widget.NewSeparator())
	return container.NewBorder(top, bottom, side, nil, Sized(f.list.View, 0, 340))
}

func (f *fileDialog) enter(dir string) {
	entries, err := os.ReadDir(dir)
	f.dialog.Complain(err)
	if err != nil && dir != f.Dir {
		return
	}
	if !f.Writes && len(f.picked) > 0 && slices.Contains(f.files, f.picked[0]) {
		f.name.SetText("") // what was clicked is in the folder that is being left
	}
	slices.SortStableFunc(entries, func(a, b fs.DirEntry) int {
		return strings.Compare(strings.ToLower(a.Name()), strings.ToLower(b.Name()))
	})
	f.Dir = dir
	f.files = nil
	f.anchor = ""
	var folders, files []Item
	for _, entry := range entries {
		name, path := entry.Name(), filepath.Join(dir, entry.Name())
		switch info, err := os.Stat(path); {
		case err != nil || strings.HasPrefix(name, "."):
		case info.IsDir():
			folders = append(folders, Item{Label: name, Icon: style.Folder, Tap: func() { f.enter(path) }})
		case !f.Folder && (f.Extensions == nil || slices.Contains(f.Extensions, strings.ToLower(filepath.Ext(name)))):
			f.files = append(f.files, name)
			files = append(files, f.fileItem(path, info))
		}
	}
	f.where.Set(dir, theme.ColorNameForeground)
	f.list.SetItems(append(folders, files...))
	f.list.scrollTo(0)
	f.places.Refresh()
	f.name.Focus(f.Canvas)
}

func (f *fileDialog) fileItem(path string, info fs.FileInfo) Item {
	name := filepath.Base(path)
	item := Item{Label: name, Selected: func() bool { return slices.Contains(f.picked, name) }, Tap: func() { f.tap(name, Modifiers()) }}
	if f.thumbnails != nil && info.Mode().IsRegular() {
		item.Picture = func() image.Image { return f.thumbnails.of(path) }
	} else {
		item.Icon = style.New
		item.Detail = info.ModTime().Format("2 Jan 2006  15:04")
	}
	return item
}

// tap times the clicks itself, since the toolkit's double tap delays every single one.
func (f *fileDialog) tap(name string, held fyne.KeyModifier) {
	names := []string{name}
	anchor, clicked := slices.Index(f.files, f.anchor), slices.Index(f.files, name)
	switch {
	case f.Multiple && held&fyne.KeyModifierShift != 0 && anchor >= 0:
		f.name.SetText(joinNames(f.files[min(anchor, clicked) : max(anchor, clicked)+1]))
		return
	case f.Multiple && held&fyne.KeyModifierShortcutDefault != 0:
		names = slices.DeleteFunc(slices.Clone(f.files), func(file string) bool { return slices.Contains(f.picked, file) == (file == name) })
	case f.name.Text == name && time.Since(f.tapped) < fyne.CurrentApp().Driver().DoubleTapDelay():
		f.dialog.answer(f.dialog.answers[0])
		return
	}
	f.anchor = name
	f.tapped = time.Now()
	f.name.SetText(joinNames(names))
}

func (f *fileDialog) askFolder() {
	var made string
	field := NewEntry("Its name")
	ShowDialog(f.Canvas, "New Folder", 360, Inset(field, 4, 0), Answer{Label: "Create", Do: func() { f.enter(made) }, Check: func() error {
		made = filepath.Join(f.Dir, strings.TrimSpace(field.Text))
		return os.MkdirAll(made, 0o777)
	}}, Cancel)
	field.Focus(f.Canvas)
}

func (f *fileDialog) check() error {
	names := splitNames(f.name.Text)
	if len(names) > 1 && !f.Multiple {
		return errors.New("choose only one")
	}
	f.paths = nil
	for _, name := range names {
		path := WholePath(f.Dir, name)
		info, err := os.Stat(path)
		switch isDir := err == nil && info.IsDir(); {
		case f.Folder && !isDir:
			return fmt.Errorf("there is no folder %s", path)
		case f.Folder:
		case isDir:
			f.enter(filepath.Clean(path))
			f.name.SetText(f.Name)
			f.name.Focus(f.Canvas)
			return ErrStay
		case !f.Writes && errors.Is(err, fs.ErrNotExist):
			return fmt.Errorf("there is no file %s", path)
		}
		f.paths = append(f.paths, f.WithExtension(path))
	}
	return nil
}

func (f *fileDialog) finish() {
	if !f.Writes || f.Folder {
		f.Chosen(f.paths)
		return
	}
	ConfirmWrite(f.Canvas, f.paths[0], func() { f.Chosen(f.paths) }, func(dir, name string) {
		again := f.FileRequest
		again.Dir = dir
		again.Name = name
		if _, err := os.Stat(dir); err != nil {
			again.Dir = f.Dir
			again.Name = f.name.Text
		}
		f.Show(again)
	})
}

// ConfirmWrite asks before a file is replaced, or its folder is made. It calls accept or else refuse.
func ConfirmWrite(c fyne.Canvas, path string, accept func(), refuse func(dir, name string)) {
	dir, name := filepath.Split(path)
	_, fileErr := os.Lstat(path)
	_, dirErr := os.Stat(dir)
	cancel := Answer{Label: "Cancel", Do: func() { refuse(dir, name) }}
	switch {
	case fileErr == nil:
		Ask(c, "Replace "+name+"?", "There is a file of that name in "+dir+" already.", Answer{Label: "Replace", Do: accept}, cancel)
	case errors.Is(dirErr, fs.ErrNotExist):
		Ask(c, "Create the folder "+filepath.Base(dir)+"?", "There is no "+filepath.Clean(dir)+" yet.",
			Answer{Label: "Create", Check: func() error { return os.MkdirAll(dir, 0o777) }, Do: accept}, cancel)
	default:
		accept()
	}
}

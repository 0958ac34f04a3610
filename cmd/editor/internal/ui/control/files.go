package control

import (
	"errors"
	"fmt"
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

	"raysmith/cmd/editor/internal/ui/style"
)

// FileRequest says what ChooseFile asks for.
type FileRequest struct {
	// Title is the dialog's, and Verb its button's.
	Title, Verb string
	// Dir is where it starts, and Name what it suggests.
	Dir, Name string
	// Extensions, with their dots, are those of the files listed; none lists all.
	// A new file's name gets the first where it has none of its own.
	Extensions []string
	// Writes asks for a file that need not exist, and before one is replaced or its folder is made.
	Writes bool
	// Folder asks for a folder that exists.
	Folder bool
}

// ChooseFile asks for a path, which can be clicked together or typed whole. It
// opens nothing: the toolkit's own dialog would empty a file that is chosen for writing.
func ChooseFile(c fyne.Canvas, r FileRequest, chosen func(path string)) {
	f := &fileChooser{FileRequest: r, canvas: c, chosen: chosen,
		list: NewRows("Nothing to choose in this folder."), name: NewEntry("A name, or a whole path"), where: NewText("", "")}
	f.name.SetText(r.Name)
	tools := container.NewHBox(NewButton(style.Up, func() { f.enter(filepath.Dir(f.Dir)) }))
	var create fyne.CanvasObject = container.NewWithoutLayout()
	if r.Writes || r.Folder {
		button := NewButton(style.Add, f.askFolder)
		button.Label, create = "New Folder", button
	}
	body := container.NewBorder(container.NewBorder(nil, widget.NewSeparator(), tools, create, f.where),
		container.NewBorder(widget.NewSeparator(), nil, widget.NewLabel("Name"), nil, Inset(f.name, 4, 2)), nil, nil, Sized(f.list.View, 0, 280))
	f.dialog = ShowDialog(c, r.Title, 600, body, Answer{Label: r.Verb, Check: f.check, Do: f.finish}, Cancel)
	f.enter(r.Dir)
	f.name.Focus(c)
}

type fileChooser struct {
	FileRequest
	canvas fyne.Canvas
	chosen func(string)
	dialog *Dialog
	list   *Browser
	name   *Entry
	where  *Text
	tapped time.Time
	path   string
}

func (f *fileChooser) enter(dir string) {
	entries, err := os.ReadDir(dir)
	if f.dialog.Complain(err); err != nil && dir != f.Dir {
		return
	}
	var folders, files []Item
	for _, entry := range entries {
		name, path := entry.Name(), filepath.Join(dir, entry.Name())
		switch info, err := os.Stat(path); {
		case err != nil || strings.HasPrefix(name, "."):
		case info.IsDir():
			folders = append(folders, Item{Label: name, Icon: style.Folder, Tap: func() { f.enter(path) }})
		case !f.Folder && (f.Extensions == nil || slices.Contains(f.Extensions, strings.ToLower(filepath.Ext(name)))):
			files = append(files, Item{Label: name, Icon: style.New, Detail: info.ModTime().Format("2 Jan 2006  15:04"),
				Selected: func() bool { return f.name.Text == name }, Tap: func() { f.tap(name) }})
		}
	}
	f.Dir = dir
	f.where.Set(dir, theme.ColorNameForeground)
	f.list.SetItems(append(folders, files...))
	f.list.scrollTo(0)
	f.name.Focus(f.canvas)
}

// tap times the clicks itself, since the toolkit's double tap delays every single one.
func (f *fileChooser) tap(name string) {
	if f.name.Text == name && time.Since(f.tapped) < fyne.CurrentApp().Driver().DoubleTapDelay() {
		f.dialog.answer(f.dialog.answers[0])
		return
	}
	f.tapped = time.Now()
	f.name.SetText(name)
	f.list.Refresh()
}

func (f *fileChooser) askFolder() {
	var made string
	field := NewEntry("Its name")
	ShowDialog(f.canvas, "New Folder", 360, Inset(field, 4, 0), Answer{Label: "Create", Do: func() { f.enter(made) }, Check: func() error {
		made = filepath.Join(f.Dir, strings.TrimSpace(field.Text))
		return os.MkdirAll(made, 0o777)
	}}, Cancel)
	field.Focus(f.canvas)
}

// ErrStay keeps a dialog open with nothing to say, when an Answer's Check returns it.
var ErrStay = errors.New("")

// WholePath makes a path as it was typed absolute. A relative one starts from dir. It may be in quotes, as file managers copy it.
func WholePath(dir, typed string) string {
	path := strings.TrimSpace(typed)
	for _, quote := range []string{`"`, "'"} {
		if len(path) > 1 && strings.HasPrefix(path, quote) && strings.HasSuffix(path, quote) {
			path = path[1 : len(path)-1]
		}
	}
	if rest, ok := strings.CutPrefix(path, "~/"); ok {
		home, _ := os.UserHomeDir() // without one the path is not found, which its user says
		path = filepath.Join(home, rest)
	}
	if !filepath.IsAbs(path) {
		path = filepath.Join(dir, path)
	}
	return path
}

func (f *fileChooser) check() error {
	path := WholePath(f.Dir, f.name.Text)
	info, err := os.Stat(path)
	switch isDir := err == nil && info.IsDir(); {
	case f.Folder && !isDir:
		return fmt.Errorf("there is no folder %s", path)
	case f.Folder:
	case isDir:
		f.name.SetText(f.Name)
		f.enter(filepath.Clean(path))
		return ErrStay
	case f.Writes && filepath.Ext(path) == "" && len(f.Extensions) > 0:
		path += f.Extensions[0]
	case !f.Writes && errors.Is(err, fs.ErrNotExist):
		return fmt.Errorf("there is no file %s", path)
	}
	f.path = path
	return nil
}

func (f *fileChooser) finish() {
	dir, name := filepath.Split(f.path)
	_, fileErr := os.Lstat(f.path)
	_, dirErr := os.Stat(dir)
	accept := func() { f.chosen(f.path) }
	backTo := func(dir, name string) Answer {
		again := f.FileRequest
		again.Dir, again.Name = dir, name
		return Answer{Label: "Cancel", Do: func() { ChooseFile(f.canvas, again, f.chosen) }}
	}
	switch writes := f.Writes && !f.Folder; {
	case writes && fileErr == nil:
		Ask(f.canvas, "Replace "+name+"?", "There is a file of that name in "+dir+" already.", Answer{Label: "Replace", Do: accept}, backTo(dir, name))
	case writes && errors.Is(dirErr, fs.ErrNotExist):
		Ask(f.canvas, "Create the folder "+filepath.Base(dir)+"?", "There is no "+filepath.Clean(dir)+" yet.",
			Answer{Label: "Create", Check: func() error { return os.MkdirAll(dir, 0o777) }, Do: accept}, backTo(f.Dir, f.name.Text))
	default:
		accept()
	}
}

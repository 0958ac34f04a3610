package screen

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"

	"raysmith/cmd/editor/internal/filedialog"
	"raysmith/cmd/editor/internal/project"
	"raysmith/cmd/editor/internal/ui/control"
	"raysmith/cmd/internal/media"
)

// Files asks for files: with the system's dialog where there is one, and else with the editor's own.
type Files struct {
	// StartDir returns where a file dialog opens.
	StartDir func() string
	// SystemDialog is nil where there is none.
	SystemDialog filedialog.Dialog

	screen *Screen
	// artDir is where the last picture or sound was chosen.
	artDir string
}

// ChooseFile asks for one path, in StartDir unless the request names a folder.
func (f *Files) ChooseFile(request control.FileRequest, chosen func(path string)) {
	f.choose(request, func(paths []string) { chosen(paths[0]) })
}

func (f *Files) choose(request control.FileRequest, chosen func(paths []string)) {
	if request.Dir == "" {
		request.Dir = f.StartDir()
	}
	if f.SystemDialog == nil {
		f.askHere(request, chosen)
	} else {
		f.askSystem(request, chosen)
	}
}

func (f *Files) askHere(request control.FileRequest, chosen func(paths []string)) {
	places := filedialog.Places(f.StartDir(), f.artDir)
	control.FileChooser{Canvas: f.screen.Canvas, Later: f.screen.later, Places: places, Chosen: chosen}.Show(request)
}

// askSystem covers the window meanwhile, so that the level which the file is for stays the one that is shown.
func (f *Files) askSystem(request control.FileRequest, chosen func(paths []string)) {
	ctx, cancel := context.WithCancel(context.Background())
	askHere := func() { f.askHere(request, chosen) }
	cover := control.Ask(f.screen.Canvas, request.Title, "Choose in the system's file dialog.",
		control.Answer{Label: "Choose Here Instead", Do: askHere}, control.Cancel)
	cover.OnClose(cancel)
	dialog := f.SystemDialog
	go func() {
		paths, err := dialog(ctx, request)
		f.screen.Later(func() {
			if ctx.Err() != nil {
				return
			}
			cover.Close()
			switch {
			case errors.Is(err, filedialog.ErrUnavailable):
				askHere()
			case err != nil:
				f.screen.Report(err)
				askHere()
			case len(paths) > 0:
				f.takeFromSystem(request, paths, chosen)
			}
		})
	}()
}

// takeFromSystem asks before replacing a file whose name has been completed, since the system's dialog has not seen that one.
func (f *Files) takeFromSystem(request control.FileRequest, paths []string, chosen func(paths []string)) {
	completed := request.WithExtension(paths[0])
	if completed == paths[0] {
		chosen(paths)
		return
	}
	control.ConfirmWrite(f.screen.Canvas, completed, func() { chosen([]string{completed}) }, func(dir, name string) {
		request.Dir = dir
		request.Name = name
		f.choose(request, chosen)
	})
}

// ChoosePicture asks for a picture that a game can use, starting where the last picture or sound was found.
func (f *Files) ChoosePicture(title string, use func(*project.OwnFile)) {
	f.chooseArt(control.FileRequest{Title: title}, true, func(files ...*project.OwnFile) { use(files[0]) })
}

// ChoosePictures is ChoosePicture for any number.
func (f *Files) ChoosePictures(title string, use func(...*project.OwnFile)) {
	f.chooseArt(control.FileRequest{Title: title, Multiple: true}, true, use)
}

// ChooseSound is ChoosePicture for a sound.
func (f *Files) ChooseSound(title string, use func(*project.OwnFile)) {
	f.chooseArt(control.FileRequest{Title: title}, false, func(files ...*project.OwnFile) { use(files[0]) })
}

// ChooseSounds is ChooseSound for any number.
func (f *Files) ChooseSounds(title string, use func(...*project.OwnFile)) {
	f.chooseArt(control.FileRequest{Title: title, Multiple: true}, false, use)
}

// chooseArt uses the files that are fit, and says what is wrong with the others.
func (f *Files) chooseArt(request control.FileRequest, wantsPicture bool, use func(...*project.OwnFile)) {
	const mostReasons = 6
	request.Verb = "Choose"
	request.Dir = f.artDir
	request.Extensions = media.SoundExtensions
	if wantsPicture {
		request.Extensions = media.PictureExtensions
	}
	f.choose(request, func(paths []string) {
		f.artDir = filepath.Dir(paths[0])
		var files []*project.OwnFile
		var refused []error
		for _, path := range paths {
			if file, err := readArt(path, wantsPicture); err != nil {
				refused = append(refused, err)
			} else {
				files = append(files, file)
			}
		}
		if len(files) > 0 {
			use(files...)
		}
		if len(refused) == 1 {
			f.screen.Fail("The file can't be used", refused[0])
		} else if len(refused) > 1 {
			f.screen.Fail(fmt.Sprint(len(refused), " files can't be used"), errors.Join(refused[:min(len(refused), mostReasons)]...))
		}
	})
}

func readArt(path string, wantsPicture bool) (*project.OwnFile, error) {
	file, err := project.ReadOwnFile(path)
	switch {
	case err != nil:
		return nil, err
	case wantsPicture && file.Picture == nil:
		return nil, fmt.Errorf("%s is not a picture", filepath.Base(path))
	case !wantsPicture && file.Picture != nil:
		return nil, fmt.Errorf("%s is not a sound", filepath.Base(path))
	}
	return file, nil
}

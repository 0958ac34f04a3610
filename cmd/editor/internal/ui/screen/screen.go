// Package screen is what every part of the window may use: the canvas to open
// dialogs on, the tool tips and the status line. It knows no level, command or panel.
package screen

import (
	"fmt"
	"path/filepath"
	"time"

	"fyne.io/fyne/v2"

	"raysmith/cmd/editor/internal/project"
	"raysmith/cmd/editor/internal/ui/control"
	"raysmith/cmd/editor/internal/words"
	"raysmith/cmd/internal/media"
)

// Screen belongs to the toolkit's goroutine, but for Later.
type Screen struct {
	*StatusLine
	Canvas fyne.Canvas
	Tips   *control.Tips
	// StartDir returns where a file dialog opens.
	StartDir func() string

	later func(func())
	// artDir is where the last picture or sound was chosen.
	artDir string
}

// New returns the screen of a canvas. later has a function run on the toolkit's goroutine.
func New(c fyne.Canvas, later func(func())) *Screen {
	return &Screen{StatusLine: newStatusLine(), Canvas: c, Tips: control.NewTips(), later: later}
}

// Later has f run on the toolkit's goroutine. Any goroutine may call it.
func (s *Screen) Later(f func()) { s.later(f) }

// EachFrame calls tick before each frame, with the seconds since the last, until it is stopped.
func (s *Screen) EachFrame(tick func(seconds float64)) (stop func()) {
	last := time.Now()
	frames := &fyne.Animation{Duration: time.Hour, RepeatCount: fyne.AnimationRepeatForever, Tick: func(float32) {
		seconds := time.Since(last).Seconds()
		last = time.Now()
		tick(seconds)
	}}
	frames.Start()
	return frames.Stop
}

// PixelsPerUnit is how many pixels the display has for one of the toolkit's units.
func (s *Screen) PixelsPerUnit() float64 {
	// Canvas.Scale leaves out the factor of a Retina screen.
	const far = 10000
	pixels, _ := s.Canvas.PixelCoordinateForPosition(fyne.NewPos(far, 0))
	return float64(pixels) / far
}

// InDialog reports whether a dialog or a menu is open.
func (s *Screen) InDialog() bool { return s.Canvas.Overlays().Top() != nil }

// LiveDialog returns the dialog that has the input if that is a live one, and otherwise nil.
func (s *Screen) LiveDialog() *control.Dialog {
	if d := control.TopDialog(s.Canvas); d != nil && d.Live {
		return d
	}
	return nil
}

// Fail shows an error that must not be missed.
func (s *Screen) Fail(title string, err error) {
	control.Ask(s.Canvas, title, words.Explain(err), control.Answer{Label: "OK"})
}

// ChooseFile is control.ChooseFile, in StartDir unless the request names a folder.
func (s *Screen) ChooseFile(request control.FileRequest, chosen func(path string)) {
	if request.Dir == "" {
		request.Dir = s.StartDir()
	}
	control.ChooseFile(s.Canvas, request, chosen)
}

// ChoosePicture asks for a picture that a game can use, starting where the last picture or sound was found.
func (s *Screen) ChoosePicture(title string, use func(*project.OwnFile)) {
	s.chooseArt(title, true, use)
}

// ChooseSound is ChoosePicture for a sound.
func (s *Screen) ChooseSound(title string, use func(*project.OwnFile)) {
	s.chooseArt(title, false, use)
}

func (s *Screen) chooseArt(title string, wantsPicture bool, use func(*project.OwnFile)) {
	request := control.FileRequest{Title: title, Verb: "Choose", Dir: s.artDir, Extensions: media.SoundExtensions}
	noun := "sound"
	if wantsPicture {
		request.Extensions = media.PictureExtensions
		noun = "picture"
	}
	s.ChooseFile(request, func(path string) {
		s.artDir = filepath.Dir(path)
		file, err := project.ReadOwnFile(path)
		if err == nil && (file.Picture != nil) != wantsPicture {
			err = fmt.Errorf("%s is not a %s", filepath.Base(path), noun)
		}
		if err != nil {
			s.Fail("The file can't be used", err)
			return
		}
		use(file)
	})
}

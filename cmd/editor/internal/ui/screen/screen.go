// Package screen is what every part of the window may use: the canvas to open
// dialogs on, the file dialogs, the tool tips and the status line. It knows no level, command or panel.
package screen

import (
	"time"

	"fyne.io/fyne/v2"

	"raysmith/cmd/editor/internal/audition"
	"raysmith/cmd/editor/internal/ui/control"
	"raysmith/cmd/editor/internal/words"
)

// Screen belongs to the toolkit's goroutine, but for Later.
type Screen struct {
	*StatusLine
	*Files
	Canvas fyne.Canvas
	Tips   *control.Tips
	Sounds *audition.Player

	later func(func())
}

// New returns the screen of a canvas. later has a function run on the toolkit's goroutine.
func New(c fyne.Canvas, later func(func())) *Screen {
	s := &Screen{StatusLine: newStatusLine(), Canvas: c, Tips: control.NewTips(), later: later}
	s.Files = &Files{screen: s}
	s.Sounds = audition.New(func(err error) { later(func() { s.reportAnywhere(err) }) })
	return s
}

// reportAnywhere is Report, but in a live dialog where that covers the status line.
func (s *Screen) reportAnywhere(err error) {
	if d := s.LiveDialog(); d != nil {
		d.Complain(err)
	} else {
		s.Report(err)
	}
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

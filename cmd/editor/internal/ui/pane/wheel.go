package pane

import (
	"math"
	"runtime"
	"time"

	"fyne.io/fyne/v2"

	"raysmith/cmd/editor/internal/ui/control"
)

// wheel is one event of a mouse's wheel or a trackpad, in notches.
type wheel struct {
	// up is away from the user. With Shift a mouse's wheel comes as left instead: see vertical.
	up, left    float64
	shift, ctrl bool
}

func wheelOf(e *fyne.ScrollEvent) wheel {
	const mostNotches = 5
	perNotch := 25.0
	if runtime.GOOS == "darwin" {
		perNotch = 10
	}
	notches := func(units float32) float64 { return max(-mostNotches, min(float64(units)/perNotch, mostNotches)) }
	held := control.Modifiers()
	return wheel{
		up: notches(e.Scrolled.DY), left: notches(e.Scrolled.DX),
		shift: held&fyne.KeyModifierShift != 0, ctrl: held&fyne.KeyModifierShortcutDefault != 0,
	}
}

// vertical returns the event as the wheel was turned, before Shift laid it on its side.
func (w wheel) vertical() wheel {
	if w.shift && w.up == 0 {
		w.up, w.left = w.left, 0
	}
	return w
}

// swipe tells scrolling that pans from scrolling that zooms. Once it has gone sideways it pans, in any direction, until it pauses.
type swipe struct{ lastPan time.Time }

func (s *swipe) pans(w wheel, now time.Time) bool {
	const pause = 250 * time.Millisecond
	sideways := math.Abs(w.left) > math.Abs(w.up)
	if w.ctrl || !sideways && now.Sub(s.lastPan) >= pause {
		return false
	}
	s.lastPan = now
	return true
}

package window

import (
	"math"
	"slices"
	"syscall/js"

	"github.com/hajimehoshi/ebiten/v2"

	"raysmith/cmd/game/internal/input"
	"raysmith/cmd/game/internal/paint"
)

// touchScreen follows the fingers itself. Ebitengine misses a tap that is over
// within a frame, and keeps a touch that the system has cancelled.
type touchScreen struct {
	touches []input.Touch
	present bool
	// insets is the style of an element whose padding is what notches cover.
	insets js.Value
}

func (s *touchScreen) listen() {
	s.present = js.Global().Call("matchMedia", "(pointer: coarse)").Get("matches").Bool()
	s.onTouches("touchstart", func(t input.Touch, _ int) {
		s.present = true
		t.Start = t.At
		s.touches = append(s.touches, t)
	})
	s.onTouches("touchmove", func(t input.Touch, i int) { s.touches[i].At = t.At })
	s.onTouches("touchend", func(_ input.Touch, i int) { s.touches[i].Lifted = true })
	s.onTouches("touchcancel", func(_ input.Touch, i int) { s.touches = slices.Delete(s.touches, i, i+1) })

	// This comes after Ebitengine's own, which would leave bars beside a notch.
	viewport := document.Call("createElement", "meta")
	viewport.Set("name", "viewport")
	viewport.Set("content", "width=device-width, initial-scale=1, viewport-fit=cover")
	document.Get("head").Call("append", viewport)
	probe := document.Call("createElement", "div")
	probe.Get("style").Set("cssText", "position: fixed; visibility: hidden; padding: env(safe-area-inset-top) "+
		"env(safe-area-inset-right) env(safe-area-inset-bottom) env(safe-area-inset-left)")
	document.Get("body").Call("append", probe)
	s.insets = js.Global().Call("getComputedStyle", probe)
}

// onTouches calls handle for each touch that an event changes, with its index in touches unless it is new.
func (s *touchScreen) onTouches(kind string, handle func(t input.Touch, i int)) {
	on(kind, func(event js.Value) {
		changed := event.Get("changedTouches")
		for n := range changed.Length() {
			item := changed.Index(n)
			at := paint.Point{X: item.Get("clientX").Float(), Y: item.Get("clientY").Float()}
			t := input.Touch{ID: item.Get("identifier").Int(), At: at.Times(ebiten.Monitor().DeviceScaleFactor())}
			i := slices.IndexFunc(s.touches, func(old input.Touch) bool { return old.ID == t.ID && !old.Lifted })
			if i >= 0 || kind == "touchstart" {
				handle(t, i)
			}
		}
	})
}

func (s *touchScreen) read(now *input.Devices) {
	now.Touches = slices.Clone(s.touches)
	s.touches = slices.DeleteFunc(s.touches, func(t input.Touch) bool { return t.Lifted })
	if !s.present {
		return
	}
	density := ebiten.Monitor().DeviceScaleFactor()
	inset := func(side string) float64 {
		pixels := js.Global().Call("parseFloat", s.insets.Get("padding"+side)).Float()
		if math.IsNaN(pixels) { // a page that is not displayed has no styles
			return 0
		}
		return math.Round(pixels * density)
	}
	now.Display = paint.Display{Fingers: true, Density: density,
		Near: paint.Point{X: inset("Left"), Y: inset("Top")}, Far: paint.Point{X: inset("Right"), Y: inset("Bottom")}}
}

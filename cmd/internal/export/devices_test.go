package export

import (
	"fmt"
	"image"
	"testing"
)

// phone makes the tab a touch screen of some size, with a notch.
func (b *browser) phone(size image.Point) {
	insets := `{"top": 47, "bottom": 34}`
	if size.X > size.Y {
		insets = `{"left": 47, "right": 47, "bottom": 21}`
	}
	b.call("Emulation.setDeviceMetricsOverride", fmt.Sprintf(`{"width": %d, "height": %d, "deviceScaleFactor": 1, "mobile": true}`, size.X, size.Y))
	b.call("Emulation.setTouchEmulationEnabled", `{"enabled": true}`)
	b.call("Emulation.setSafeAreaInsetsOverride", `{"insets": `+insets+`}`)
}

func (b *browser) finger(kind string, at image.Point) {
	b.call("Input.dispatchTouchEvent", fmt.Sprintf(`{"type": %q, "touchPoints": [{"x": %d, "y": %d}]}`, kind, at.X, at.Y))
}

// touch taps each place, as a rule within one frame.
func (b *browser) touch(places ...image.Point) {
	for _, at := range places {
		b.finger("touchStart", at)
		b.finger("touchEnd", at)
		b.frames(4)
	}
}

// drag moves a finger, and holds it there until something is done.
func (b *browser) drag(from, by image.Point, meanwhile func()) {
	b.finger("touchStart", from)
	b.finger("touchMove", from.Add(by))
	b.frames(3)
	meanwhile()
	b.finger("touchEnd", from.Add(by))
	b.frames(3)
}

// reachesLevelTwo waits for that to be saved as the progress.
func (b *browser) reachesLevelTwo() {
	b.t.Helper()
	b.until(`Object.values(localStorage).join().includes("two.json")`)
}

func TestTheWebExportIsPlayedByTouch(t *testing.T) {
	b, site := openBrowser(t), newSite(t)
	site.export("play", t.TempDir(), painted())
	for _, c := range []struct{ size, newGame, normal image.Point }{
		{image.Pt(390, 844), image.Pt(195, 682), image.Pt(195, 414)},
		{image.Pt(844, 390), image.Pt(422, 241), image.Pt(422, 168)},
	} {
		b.phone(c.size)
		b.open(site.URL + "/play/")
		b.touch(c.newGame, c.normal)
		ahead := c.size.Div(2).Sub(image.Pt(0, 25))
		b.seesAt(ahead, red)
		look := image.Pt(c.size.X/2+10, c.size.Y/2)
		b.drag(look, image.Pt(170, 0), func() { b.seesAt(ahead, green) })
		b.drag(look, image.Pt(-170, 0), func() { b.seesAt(ahead, red) })
		b.drag(image.Pt(100, c.size.Y-150), image.Pt(0, 60), func() { b.reachesLevelTwo() })
		if b.eval(`document.pointerLockElement`) != "null" {
			t.Error("it has taken a mouse")
		}
		b.open(site.URL + "/play/") // leaving the page saves
		b.eval(`localStorage.clear()`)
	}
}

// gamepad stands in for one that the browser would report.
const gamepad = `window.pad = {index: 0, id: "test", mapping: "standard", axes: [0, 0, 0, 0],
  buttons: Array.from({length: 17}, () => ({pressed: false, value: 0}))};
navigator.getGamepads = () => [pad];`

func TestTheWebExportIsPlayedWithAGamepad(t *testing.T) {
	b, site := openBrowser(t), newSite(t)
	site.export("play", t.TempDir(), painted())
	b.beforePages(gamepad)
	b.resize(small)
	b.open(site.URL + "/play/")
	for _, value := range []int{1, 0, 1, 0} { // A, for New game and for Normal
		b.eval(fmt.Sprintf(`pad.buttons[0] = {pressed: %[1]d > 0, value: %[1]d}`, value))
		b.frames(3)
	}
	b.sees(red)
	b.eval(`pad.axes[1] = 1`)
	b.reachesLevelTwo()
}

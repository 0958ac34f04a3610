package window

import (
	"slices"
	"strings"
	"syscall/js"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"raysmith/cmd/game/internal/app"
	"raysmith/cmd/game/internal/input"
	"raysmith/cmd/internal/sound"
)

// soundAhead covers a slow frame, since a page draws and mixes on one thread.
func soundAhead() time.Duration {
	if js.Global().Get("AudioWorklet").Truthy() {
		return 120 * time.Millisecond
	}
	// A page from plain http, as on a local network, has only the older ScriptProcessor, which fails
	// unless its samples are a power of two. oto rounds down, so this is a little more than 4096.
	return 4096*time.Second/sound.SampleRate + time.Microsecond
}

var document = js.Global().Get("document")

// platform is what a web page does otherwise than a desktop. A page has one
// thread, and its events come between frames, so nothing here needs a lock.
type platform struct {
	mouse  pageMouse
	screen touchScreen
	// taps holds what has gone down since the last frame. In a browser Ebitengine
	// misses what is up again by then, such as a tap on a touch pad.
	taps []string
}

func newPlatform(a *app.App) *platform {
	p := new(platform)
	p.mouse.listen()
	p.screen.listen()
	on("keydown", p.keyDown)
	on("mousedown", func(event js.Value) {
		for name, button := range buttons {
			if int(button) == event.Get("button").Int() {
				p.taps = append(p.taps, name)
			}
		}
	})
	// A hidden page gets no frames, and may be closed without another word.
	on("visibilitychange", func(js.Value) { a.SetHidden(document.Get("hidden").Bool()) })
	on("pagehide", func(js.Value) { a.SetHidden(true) })
	on("pageshow", func(js.Value) { a.SetHidden(document.Get("hidden").Bool()) })
	return p
}

// on handles a kind of event before Ebitengine does.
func on(kind string, handle func(event js.Value)) {
	js.Global().Call("addEventListener", kind, callback(func(args []js.Value) { handle(args[0]) }), true)
}

func (p *platform) keyDown(event js.Value) {
	code := event.Get("code").String()
	commanded := event.Get("ctrlKey").Truthy() || event.Get("metaKey").Truthy()
	if code == "F5" || code == "F12" || commanded && strings.EqualFold(event.Get("key").String(), "r") {
		event.Call("stopPropagation") // Ebitengine would keep the browser from acting on it
		return
	}
	var key ebiten.Key
	if key.UnmarshalText([]byte(strings.TrimPrefix(code, "Key"))) == nil && !sided[key] && !event.Get("repeat").Truthy() {
		p.taps = append(p.taps, key.String())
	}
}

// read adds what only the page knows to a frame, and returns the notches that the wheel has turned.
func (p *platform) read(now *input.Devices) (notches float64) {
	for _, name := range p.taps {
		if !slices.Contains(now.Held, name) {
			now.Held = append(now.Held, name)
		}
	}
	p.taps = nil
	now.NoFullScreen = !document.Get("fullscreenEnabled").Truthy() && !document.Get("webkitFullscreenEnabled").Truthy()
	p.screen.read(now)
	return p.mouse.read(now)
}

func (p *platform) resized(int, int) {}

func (p *platform) capture(on bool) { p.mouse.capture(on) }

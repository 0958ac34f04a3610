package window

import (
	"strings"
	"sync"
	"syscall/js"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
)

// soundAhead covers a slow frame, since a page draws and mixes on one thread.
const soundAhead = 120 * time.Millisecond

var document = js.Global().Get("document")

// captured asks the page, since Ebitengine says yes while a browser has yet to answer, and it may refuse.
func captured() bool { return document.Get("pointerLockElement").Truthy() }

// taps holds what has gone down since the last frame. In a browser Ebitengine
// misses what is up again by then, such as a tap on a touch pad.
var taps struct {
	sync.Mutex
	names []string
}

func init() {
	listen("keydown", func(event js.Value) string {
		var key ebiten.Key
		if key.UnmarshalText([]byte(strings.TrimPrefix(event.Get("code").String(), "Key"))) != nil || sided[key] || event.Get("repeat").Bool() {
			return ""
		}
		return key.String()
	})
	listen("mousedown", func(event js.Value) string {
		for name, button := range buttons {
			if int(button) == event.Get("button").Int() {
				return name
			}
		}
		return ""
	})
}

func listen(kind string, name func(event js.Value) string) {
	document.Call("addEventListener", kind, callback(func(args []js.Value) {
		taps.Lock()
		defer taps.Unlock()
		if tapped := name(args[0]); tapped != "" {
			taps.names = append(taps.names, tapped)
		}
	}))
}

func takeTaps() (names []string) {
	taps.Lock()
	defer taps.Unlock()
	names, taps.names = taps.names, nil
	return names
}

package window

import (
	"strings"
	"sync"
	"syscall/js"
	"unicode/utf8"
)

// layout holds what each key is known to type, by its name in small letters.
//
// ebiten.KeyName is of no use here: it waits for ever where the browser refuses
// to tell the layout, as in another site's iframe.
var layout = struct {
	sync.Mutex
	typed map[string]string
}{typed: map[string]string{}}

// Only Chromium's browsers tell the layout. In the others a key is known once it has been pressed.
func init() {
	askForLayout()
	js.Global().Call("addEventListener", "focus", callback(func([]js.Value) { askForLayout() }))
	document.Call("addEventListener", "keydown", callback(func(args []js.Value) {
		event := args[0]
		if !event.Get("shiftKey").Truthy() && !event.Get("altKey").Truthy() && !event.Call("getModifierState", "AltGraph").Truthy() {
			learnKey(event.Get("code").String(), event.Get("key").String())
		}
	}))
}

var (
	takeEntry  = callback(func(args []js.Value) { learnKey(args[1].String(), args[0].String()) })
	takeLayout = callback(func(args []js.Value) { args[0].Call("forEach", takeEntry) })
	ignore     = callback(func([]js.Value) {})
)

func askForLayout() {
	keyboard := js.Global().Get("navigator").Get("keyboard")
	if keyboard.Truthy() && keyboard.Get("getLayoutMap").Truthy() {
		keyboard.Call("getLayoutMap").Call("then", takeLayout, ignore)
	}
}

func callback(f func(args []js.Value)) js.Func {
	return js.FuncOf(func(_ js.Value, args []js.Value) any {
		f(args)
		return nil
	})
}

func learnKey(code, typed string) {
	if utf8.RuneCountInString(typed) != 1 { // a word, such as "Dead" or "Enter"
		return
	}
	layout.Lock()
	defer layout.Unlock()
	layout.typed[strings.ToLower(strings.TrimPrefix(code, "Key"))] = typed
}

// typedBy is the input.Layout of a web page.
func typedBy(name string) string {
	layout.Lock()
	defer layout.Unlock()
	return layout.typed[strings.ToLower(name)]
}

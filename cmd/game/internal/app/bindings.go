package app

import (
	"slices"
	"strings"

	"raysmith/cmd/game/internal/input"
	"raysmith/cmd/game/internal/menu"
	"raysmith/cmd/game/internal/prefs"
)

// doubleClickSeconds is how long a row that waits for a key passes over the left button.
const doubleClickSeconds = 0.5

// binder is a page that gives actions the keys, or the buttons, of one device.
type binder struct {
	app  *App
	page *page
	// hint goes with each row, and waiting with the one that waits for a key.
	hint, waiting string
	takes         func(key string) bool
	keysOf        func(prefs.Action) []string
	bind          func(prefs.Action, string)
	// asked is the action that waits, if any.
	asked prefs.Action
}

func (a *App) showKeys() {
	s := &a.Settings
	b := &binder{app: a, hint: "Choose it, then press a key or a mouse button.", waiting: "Press a key, or Escape",
		takes: input.IsFreeKey, keysOf: s.KeysOf, bind: s.Bind}
	b.page = a.showOptions("Keys", append(b.rows(), choice("Reset keys", s.ResetKeys))...)
}

func (a *App) showGamepad() {
	pad := &a.Settings.Gamepad
	*pad = pad.Filled()
	b := &binder{app: a, hint: "Choose it, then press a button.", waiting: "Press a button, or Start",
		takes: input.IsFreeButton, keysOf: pad.ButtonsOf, bind: pad.Bind}
	sticks := []menu.Item{
		slider("Look speed", &pad.LookSpeed, prefs.SensitivityRange, "%", ""),
		slider("Dead zone", &pad.DeadZone, prefs.DeadZoneRange, "%", "Raise it if you drift with the sticks at rest."),
	}
	reset := choice("Reset gamepad", func() { *pad = prefs.Gamepad{}.Filled() })
	b.page = a.showOptions("Gamepad", append(append(sticks, b.rows()...), reset)...)
}

func (b *binder) rows() (items []menu.Item) {
	for _, row := range b.app.Settings.Actions() {
		value := func() string {
			if b.asked == row.Action {
				return b.waiting
			}
			return b.app.guide().keyNames(b.keysOf(row.Action)...)
		}
		items = append(items, menu.Item{Label: row.Label, Hint: b.hint, Value: value, Choose: func() { b.ask(row.Action) }})
	}
	return items
}

func (b *binder) ask(action prefs.Action) {
	b.asked = action
	from := b.page.age
	b.page.intercept = func(in *input.State) {
		if in.Clicks() && b.page.age-from < doubleClickSeconds {
			return
		}
		if at := slices.IndexFunc(in.Pressed, b.takes); at >= 0 {
			b.give(action, in.Pressed[at])
		} else if !in.Cancels() && !in.Clicks() {
			return
		}
		in.StopRepeating()
		b.asked = ""
		b.page.intercept = nil
	}
}

// give binds a key, and says which action has lost it.
func (b *binder) give(action prefs.Action, key string) {
	a := b.app
	for _, other := range a.Settings.Actions() {
		had := slices.ContainsFunc(b.keysOf(other.Action), func(k string) bool { return strings.EqualFold(k, key) })
		if had && other.Action != action {
			a.notices.add(a.say("{action} no longer has {key}.", "{action}", a.say(other.Label), "{key}", a.guide().keyNames(key)), 5)
		}
	}
	b.bind(action, key)
	a.saveSettings()
}

package app

import (
	"cmp"
	"slices"
	"strings"

	"raysmith/cmd/game/internal/input"
	"raysmith/cmd/game/internal/paint"
	"raysmith/cmd/game/internal/prefs"
	"raysmith/pkg/level/phrase"
)

// guide words the controls for the device that was last used.
type guide struct {
	in       *input.State
	settings *prefs.Settings
	words    phrase.Book
	// armed and hasTorch say what the player carries.
	armed, hasTorch bool
}

func (a *App) guide() guide {
	g := guide{in: &a.in, settings: &a.Settings, words: a.library.Words()}
	if a.session != nil {
		g.armed = len(a.session.World.Player.Weapons) > 0
		g.hasTorch = a.session.World.Player.HasTorch()
	}
	return g
}

// keyNames names keys or buttons for the player.
func (g guide) keyNames(keys ...string) string {
	names := make([]string, len(keys))
	for i, key := range keys {
		names[i] = g.words.Say(g.in.Layout.Label(key))
	}
	return cmp.Or(strings.Join(names, ",  "), g.words.Say("none"))
}

// names returns at most some of an action's keys or buttons.
func (g guide) names(action prefs.Action, most int) string {
	keys := g.settings.KeysOf(action)
	if g.in.Device == input.PadDevice {
		keys = g.settings.Gamepad.ButtonsOf(action)
	}
	return g.keyNames(keys[:min(len(keys), most)]...)
}

// prompt says how to do something with an action's key.
func (g guide) prompt(action prefs.Action, verb string) string {
	key := g.names(action, 1)
	if g.in.Device == input.TouchDevice {
		key = g.words.Say("Tap")
	}
	return g.words.Say("{key}: {action}", "{key}", key, "{action}", g.words.Say(verb))
}

// goOn says how to get past a screen that waits.
func (g guide) goOn() string {
	switch g.in.Device {
	case input.TouchDevice:
		return g.words.Say("Tap to go on")
	case input.PadDevice:
		return g.words.Say("Press A to go on")
	default:
		return g.words.Say("Click or press Enter to go on")
	}
}

// offers reports whether an action would do anything with what the player carries.
func (g guide) offers(action prefs.Action) bool {
	switch action {
	case prefs.Fire, prefs.NextWeapon:
		return g.armed
	case prefs.Torch:
		return g.hasTorch
	default:
		return true
	}
}

// control is a line of the list of controls.
type control struct{ action, how string }

func (g guide) controls() []control {
	if g.in.Device == input.TouchDevice {
		return g.touchControls()
	}
	walk, look, pause := "Left stick", "Right stick", "Start"
	if g.in.Device == input.KeyboardDevice {
		walk = strings.Join([]string{g.names(prefs.Forward, 1), g.names(prefs.StepLeft, 1), g.names(prefs.Back, 1), g.names(prefs.StepRight, 1)}, " ")
		look = g.words.Say("Mouse") + ",  " + g.names(prefs.TurnLeft, 1) + ",  " + g.names(prefs.TurnRight, 1)
		pause = "Escape"
	}
	list := []control{{"Walk", walk}, {"Look", look}}
	listed := []prefs.Action{prefs.Run, prefs.Fire, prefs.Use, prefs.Jump, prefs.Torch, prefs.NextWeapon, prefs.Map}
	for _, b := range g.settings.Actions() {
		if slices.Contains(listed, b.Action) && g.offers(b.Action) {
			list = append(list, control{b.Label, g.names(b.Action, 2)})
		}
	}
	return append(list, control{"Pause", pause})
}

func (g guide) touchControls() []control {
	list := []control{{"Walk", "Drag on the left"}, {"Run", "Drag further"}, {"Look", "Drag on the right"}, {"Open, read, talk", "Tap Use"}}
	if g.armed {
		list = append(list, control{"Fire", "Hold Fire; drag to aim"}, control{"Next weapon", "Tap Weapon"})
	}
	if g.hasTorch {
		list = append(list, control{"Torch", "Tap Torch"})
	}
	return list
}

const controlHeight, cardWidth = 30, 340

func (g guide) height() float64 { return controlHeight * float64(len(g.controls())) }

func (g guide) draw(c *paint.Canvas, box paint.Rect, opacity float64) {
	style := paint.Style{Size: 19, Color: paint.Ivory.Fade(opacity)}
	row := paint.Box(box.X+padding, box.Y, box.W-2*padding, controlHeight)
	for _, line := range g.controls() {
		action, how := c.Say(line.action), c.Say(line.how)
		fitted := c.Fitted(action+how, row.W-padding, style)
		taken := c.Width(action, fitted) + padding
		c.Text(action, row, fitted)
		c.Text(how, paint.Box(row.X+taken, row.Y, row.W-taken, row.H), fitted.In(paint.Gold.Fade(opacity)).At(paint.Right))
		row.Y = row.Bottom()
	}
}

// drawCard lists the controls on a plate at the left of the window.
func (g guide) drawCard(c *paint.Canvas, opacity float64) {
	height := g.height()
	box := paint.Box(16, (c.Bounds.H-height)/2, cardWidth, height)
	c.Fill(box.Inset(0, -10), paint.Night.Fade(0.82*min(opacity, 1)))
	g.draw(c, box, opacity)
}

func (a *App) showControls() {
	back := a.goBack()
	p := a.showPage("Controls", choice("Back", back))
	p.Back = back
	p.bodyHeight = func(*paint.Canvas, float64) float64 { return a.guide().height() }
	p.body = func(c *paint.Canvas, box paint.Rect) { a.guide().draw(c, box, 1) }
}

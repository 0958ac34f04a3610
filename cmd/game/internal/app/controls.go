package app

import (
	"cmp"
	"slices"
	"strings"

	"raysmith/cmd/game/internal/input"
	"raysmith/cmd/game/internal/paint"
	"raysmith/cmd/game/internal/prefs"
)

// guide words the controls for the device that was last used.
type guide struct {
	in       *input.State
	settings *prefs.Settings
}

func (a *App) guide() guide { return guide{&a.in, &a.Settings} }

// names returns at most some of an action's keys or buttons.
func (g guide) names(action prefs.Action, most int) string {
	keys := g.settings.KeysOf(action)
	if g.in.Device == input.PadDevice {
		keys = g.settings.Gamepad.ButtonsOf(action)
	}
	return cmp.Or(g.in.Layout.Label(keys[:min(len(keys), most)]...), "none")
}

// prompt says how to do something with Use.
func (g guide) prompt(verb string) string {
	if g.in.Device == input.TouchDevice {
		return "Tap: " + verb
	}
	return g.names(prefs.Use, 1) + ": " + verb
}

// goOn says how to get past a screen that waits.
func (g guide) goOn() string {
	switch g.in.Device {
	case input.TouchDevice:
		return "Tap to go on"
	case input.PadDevice:
		return "Press A to go on"
	default:
		return "Click or press Enter to go on"
	}
}

// control is a line of the list of controls.
type control struct{ action, how string }

func (g guide) controls() []control {
	if g.in.Device == input.TouchDevice {
		return []control{{"Walk", "Drag on the left"}, {"Run", "Drag further"}, {"Look", "Drag on the right"},
			{"Fire", "Hold Fire; drag to aim"}, {"Open, read, talk", "Tap Use"}, {"Next weapon", "Tap Weapon"}}
	}
	walk, look, pause := "Left stick", "Right stick", "Start"
	if g.in.Device == input.KeyboardDevice {
		walk = strings.Join([]string{g.names(prefs.Forward, 1), g.names(prefs.StepLeft, 1), g.names(prefs.Back, 1), g.names(prefs.StepRight, 1)}, " ")
		look = "Mouse,  " + g.names(prefs.TurnLeft, 1) + ",  " + g.names(prefs.TurnRight, 1)
		pause = "Escape"
	}
	list := []control{{"Walk", walk}, {"Look", look}}
	listed := []prefs.Action{prefs.Run, prefs.Fire, prefs.Use, prefs.Jump, prefs.NextWeapon, prefs.Map}
	for _, b := range g.settings.Actions() {
		if slices.Contains(listed, b.Action) {
			list = append(list, control{b.Label, g.names(b.Action, 2)})
		}
	}
	return append(list, control{"Pause", pause})
}

const controlHeight, cardWidth = 30, 340

func (g guide) height() float64 { return controlHeight * float64(len(g.controls())) }

func (g guide) draw(c *paint.Canvas, box paint.Rect, opacity float64) {
	style := paint.Style{Size: 19, Color: paint.Ivory.Fade(opacity)}
	row := paint.Box(box.X+padding, box.Y, box.W-2*padding, controlHeight)
	for _, line := range g.controls() {
		taken := c.Width(line.action, style) + padding
		c.Text(line.action, row, style)
		c.Text(line.how, paint.Box(row.X+taken, row.Y, row.W-taken, row.H), style.In(paint.Gold.Fade(opacity)).At(paint.Right))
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

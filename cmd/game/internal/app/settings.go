package app

import (
	"strconv"

	"raysmith/cmd/game/internal/input"
	"raysmith/cmd/game/internal/menu"
	"raysmith/cmd/game/internal/prefs"
	"raysmith/pkg/level"
)

func slider(label string, number *int, within prefs.Range, unit, hint string) menu.Item {
	return menu.Item{Label: label, Hint: hint, Slider: &menu.Slider{Number: number, Range: within},
		Value: func() string { return strconv.Itoa(*number) + unit }}
}

func toggle(label string, on *bool) menu.Item {
	return menu.Item{Label: label, Switch: true, Choose: func() { *on = !*on }, Value: func() string { return onOrOff(*on) }}
}

// toggleOff is toggle for a setting that turns something off.
func toggleOff(label string, off *bool) menu.Item {
	item := toggle(label, off)
	item.Value = func() string { return onOrOff(!*off) }
	return item
}

func onOrOff(on bool) string {
	if on {
		return "On"
	}
	return "Off"
}

// showOptions is a page whose changes act and are saved at once.
func (a *App) showOptions(heading string, items ...menu.Item) *page {
	back := a.goBack()
	p := a.showPage(heading, append(items, choice("Back", back))...)
	p.Back = back
	p.Changed = a.saveSettings
	p.width = 640
	return p
}

func (a *App) showSettings() {
	s := &a.Settings
	sensitivity := "Mouse sensitivity"
	if a.in.Device == input.TouchDevice {
		sensitivity = "Look speed"
	}
	scale, autoScale := a.scaleItems()
	items := []menu.Item{
		slider(sensitivity, &s.Sensitivity, prefs.SensitivityRange, "%", ""),
		toggle("Invert look", &s.InvertLook),
		slider("Field of view", &s.FOV, prefs.FOVRange, "°", ""),
		scale, autoScale,
		slider("Sound", &s.Effects, prefs.VolumeRange, "%", ""),
		slider("Music", &s.Music, prefs.VolumeRange, "%", ""),
	}
	if !a.in.NoFullScreen {
		items = append(items, toggle("Full screen", &s.FullScreen))
	}
	flashing := toggleOff("Flashing", &s.NoFlashing)
	flashing.Hint = "Flickering lights, and the flashes of shots and blows."
	items = append(items, toggle("Head bob", &s.HeadBob), flashing, toggleOff("Shaking", &s.NoShaking))
	if a.source.Game().Has(level.Minimap) {
		items = append(items, toggle("Minimap", &s.Minimap))
	}
	a.showOptions("Settings", append(items, choice(a.say("Keys")+"…", a.showKeys), choice(a.say("Gamepad")+"…", a.showGamepad))...)
}

// scaleItems shows the render scale that is in use. Moving it takes it out of the game's hands.
func (a *App) scaleItems() (scale, auto menu.Item) {
	s, shown := &a.Settings, a.view.RenderScale()
	scale = slider("Render scale", &shown, prefs.ScaleRange, "%", "Lower is faster. Text and gauges stay sharp.")
	scale.Slider.Moved = func() { s.FixScale(shown) }
	auto = menu.Item{Label: "Automatic scale", Hint: "The render scale follows how fast the game runs.", Switch: true}
	auto.Value = func() string { return onOrOff(s.AutoScale()) }
	auto.Choose = func() {
		if s.AutoScale() {
			s.FixScale(shown)
		} else {
			s.FreeScale()
		}
		shown = a.view.RenderScale()
	}
	return scale, auto
}

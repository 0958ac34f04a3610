package app

import (
	"cmp"
	"slices"
	"strconv"

	"raysmith/cmd/game/internal/input"
	"raysmith/cmd/game/internal/menu"
	"raysmith/cmd/game/internal/prefs"
)

func slider(label string, number *int, within prefs.Range, unit, hint string) menu.Item {
	return menu.Item{Label: label, Hint: hint, Slider: &menu.Slider{Number: number, Range: within},
		Value: func() string { return strconv.Itoa(*number) + unit }}
}

func toggle(label string, on *bool) menu.Item {
	return menu.Item{Label: label, Switch: true, Choose: func() { *on = !*on },
		Value: func() string { return map[bool]string{false: "Off", true: "On"}[*on] }}
}

// showOptions is a page whose changes act at once, and are saved as it is left.
func (a *App) showOptions(heading string, items ...menu.Item) *page {
	back := a.goBack()
	leave := func() {
		a.saveSettings()
		back()
	}
	p := a.showPage(heading, append(items, choice("Back", leave))...)
	p.Back, p.closing, p.width = leave, a.saveSettings, 640
	return p
}

func (a *App) showSettings() {
	s := &a.Settings
	a.showOptions("Settings",
		slider("Mouse sensitivity", &s.Sensitivity, prefs.SensitivityRange, "%", ""),
		toggle("Invert look", &s.InvertLook),
		slider("Field of view", &s.FOV, prefs.FOVRange, "°", ""),
		slider("Render scale", &s.RenderScale, prefs.ScaleRange, "%", "Lower is faster. Text and gauges stay sharp."),
		slider("Sound", &s.Effects, prefs.VolumeRange, "%", ""),
		slider("Music", &s.Music, prefs.VolumeRange, "%", ""),
		toggle("Full screen", &s.FullScreen),
		toggle("Head bob", &s.HeadBob),
		toggle("Minimap", &s.Minimap),
		choice("Keys…", a.showKeys))
}

func (a *App) showKeys() {
	var p *page
	var items []menu.Item
	for i, b := range a.Settings.Actions() {
		items = append(items, menu.Item{Label: b.Label, Hint: "Choose it, then press a key or a mouse button.",
			Value: func() string {
				if p.intercept != nil && p.At == i {
					return "Press a key, or Escape"
				}
				return cmp.Or(a.in.Layout.Label(a.Settings.KeysOf(b.Action)...), "none")
			},
			Choose: func() {
				p.intercept = func(in *input.State) {
					if at := slices.IndexFunc(in.Pressed, input.Bindable); at >= 0 {
						a.Settings.Bind(b.Action, in.Pressed[at])
					} else if !in.Hit(input.Escape) {
						return
					}
					p.intercept = nil
				}
			}})
	}
	p = a.showOptions("Keys", append(items, choice("Reset keys", a.Settings.ResetKeys))...)
}

package dialog

import (
	"cmp"

	"raysmith/cmd/editor/internal/ui/form"
	"raysmith/pkg/level"
)

// addLightRows adds the rows of the light that a look gives. A weapon's is the flash of its shots.
func addLightRows(f *form.Form, look form.Source[level.Look], held bool) {
	type source = level.LightSource
	s := form.Within(look, func(l *level.Look) *source { return &l.Light })
	noun, help := "Light", "How far its light reaches, in cells. At 0 it gives none."
	if held {
		noun, help = "Flash", "How far the flash of a shot reaches, in cells. At 0 there is none."
	}
	f.Add(s.Number(noun+" radius", help, 0, 16, func(l *source) *float64 { return &l.Radius }),
		s.Property(level.Field{Label: noun + " colour", Type: level.ColorField},
			func(l *source) level.Value { return level.Value{Text: cmp.Or(l.Color, "#ffffff")} },
			func(l *source, v level.Value) { l.Color = v.Text }),
		s.Property(level.Field{Label: noun + " intensity", Help: "1 is as bright as full ambient light.", Type: level.NumberField, Min: 0.05, Max: 4},
			func(l *source) level.Value { return level.Value{Number: cmp.Or(l.Intensity, 1)} },
			func(l *source, v level.Value) { l.Intensity = v.Number }))
	if !held {
		effects := form.Fixed(form.TextOptions(level.LightEffects()...)...)
		f.Add(s.Choice("Light effect", "How its light changes by itself.", "steady", effects, func(l *source) *string { return &l.Effect }))
	}
}

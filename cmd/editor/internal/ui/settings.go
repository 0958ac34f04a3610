package ui

import (
	"image/color"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"raysmith/cmd/editor/internal/document"
	"raysmith/cmd/editor/internal/tool"
	"raysmith/cmd/editor/internal/ui/control"
	"raysmith/cmd/editor/internal/ui/style"
	"raysmith/pkg/level"
)

func (ed *Editor) levelSettings() panel {
	f := ed.newForm()
	s := source[level.Level]{func() *level.Level { return ed.doc.Level() }, (*document.Edit).ChangeSettings}
	ambient := s.number("Ambient light", "The base light. Lower it to see what lights do.", 0, 1, func(l *level.Level) *float64 { return &l.Ambient })
	ambient.Default.Number = 1
	f.add(s.text("Name", "The name shown to players.", func(l *level.Level) *string { return &l.Name }), ambient)
	f.row("Sky", "One to three colours, top to bottom, seen where there is no ceiling.",
		ed.gradient(f, "sky", (*level.Level).SkyColors, func(l *level.Level, c []level.Color) { l.Sky = c }))
	f.row("Ground", "One to three colours, top to bottom, seen where there is no floor.",
		ed.gradient(f, "ground", (*level.Level).GroundColors, func(l *level.Level, c []level.Color) { l.Ground = c }))

	panorama := s.choice("Panorama", "A picture in place of the sky's colours.", "none", ed.panoramaOptions,
		func(l *level.Level) *string { return &l.Panorama })
	fog := s.number("Fog distance", "Where only the fog's colour is left, in cells.", 0, 64, func(l *level.Level) *float64 { return &l.Fog.Distance })
	fog.absent, fog.step = "no fog", 0.5
	props := s.text("Props", "The designer's own data, kept exactly.", func(l *level.Level) *string { return (*string)(&l.Props) })
	props.Type = level.JSONField
	f.add(panorama, fog, ed.fogColor(),
		s.choice("Music", "The tune that the game plays.", "none", ed.tuneOptions,
			func(l *level.Level) *string { return &l.Music }),
		s.flag("Reveal NPCs", "The game's map shows every NPC, not only those in sight.", func(l *level.Level) *bool { return &l.RevealNPCs }),
		props)
	return panel{content: f.content(), update: func(c document.Change) {
		if c.Settings {
			f.load()
		}
	}}
}

func (ed *Editor) fogColor() property {
	return property{Field: level.Field{Label: "Fog colour", Type: level.ColorField, Help: "The colour that everything fades to."},
		get: func() level.Value { return level.Value{Text: ed.doc.Level().Fog.Color.String()} },
		set: func(e *document.Edit, v level.Value) {
			c, _ := level.ParseColor(v.Text) // an empty field is black
			e.ChangeSettings(func(l *level.Level) { l.Fog.Color = c })
		}}
}

// panoramaOptions offers the skies, and the game's own textures.
func (ed *Editor) panoramaOptions() (options []option) {
	lib := ed.doc.Library()
	for _, name := range lib.TextureNames() {
		t, _ := lib.Resolve(level.Texture{Image: name})
		if _, own := lib.Game().Textures[name]; own || slices.Contains(t.Tags, "sky") {
			o := textOption(name, name)
			o.Item = ed.paintItem(tool.Paint{Name: name})
			options = append(options, o)
		}
	}
	return options
}

// gradient is a swatch for each colour, and buttons for one more and one fewer.
func (ed *Editor) gradient(f *form, name string, get func(*level.Level) []level.Color, set func(*level.Level, []level.Color)) fyne.CanvasObject {
	const most = 3
	change := func(final bool, edit func([]level.Color) []level.Color) {
		ed.adjust("Set "+name, final, func(e *document.Edit) {
			e.ChangeSettings(func(l *level.Level) { set(l, edit(slices.Clone(get(l)))) })
		})
	}
	row := container.NewHBox()
	for i := range most {
		swatch := control.NewSwatch(func(c color.NRGBA, final bool) {
			change(final, func(colors []level.Color) []level.Color {
				colors[min(i, len(colors)-1)] = level.Color{R: c.R, G: c.G, B: c.B}
				return colors
			})
		})
		row.Add(swatch)
		f.loads = append(f.loads, func() {
			colors := get(ed.doc.Level())
			if swatch.Hidden = i >= len(colors); !swatch.Hidden {
				swatch.Display(colors[i])
			}
		})
	}
	more := control.NewButton(style.Add, func() { change(true, func(c []level.Color) []level.Color { return append(c, c[len(c)-1]) }) })
	fewer := control.NewButton(style.Remove, func() { change(true, func(c []level.Color) []level.Color { return c[:len(c)-1] }) })
	more.Tips, more.Tip, fewer.Tips, fewer.Tip = ed.tips, "Add a colour", ed.tips, "Take the last colour away"
	row.Objects = append(row.Objects, more, fewer)
	f.loads = append(f.loads, func() {
		more.SetState(false, len(get(ed.doc.Level())) < most)
		fewer.SetState(false, len(get(ed.doc.Level())) > 1)
		row.Refresh()
	})
	return row
}

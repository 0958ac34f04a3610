package panel

import (
	"image/color"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"raysmith/cmd/editor/internal/document"
	"raysmith/cmd/editor/internal/ui/control"
	"raysmith/cmd/editor/internal/ui/form"
	"raysmith/cmd/editor/internal/ui/screen"
	"raysmith/cmd/editor/internal/ui/style"
	"raysmith/cmd/editor/internal/workspace"
	"raysmith/pkg/level"
)

// Settings shows the level's own keys.
type Settings struct {
	tips *control.Tips
	rows *form.Rows
	form *form.Form
}

// NewSettings returns a panel without rows.
func NewSettings(s *screen.Screen) *Settings { return &Settings{tips: s.Tips, rows: form.NewRows(s)} }

// Content implements Panel.
func (p *Settings) Content() fyne.CanvasObject { return p.rows.Page() }

// Update implements Panel.
func (p *Settings) Update(l *workspace.Level, c document.Change) {
	if p.form == nil || p.form.Level != l {
		p.form = form.NewIn(p.rows, l)
		p.form.Rebuild(p.addRows)
	} else if c.Settings {
		p.form.Load()
	}
}

func (p *Settings) addRows(f *form.Form) {
	s := form.Source[level.Level]{Read: f.Level.Doc.Level, Change: (*document.Edit).ChangeSettings}
	ambient := s.Number("Ambient light", "The base light. Lower it to see what lights do.", 0, 1, func(l *level.Level) *float64 { return &l.Ambient })
	ambient.Default.Number = 1
	sky := gradient{level: f.Level, name: "sky", get: (*level.Level).SkyColors, set: func(l *level.Level, c []level.Color) { l.Sky = c }}
	ground := gradient{level: f.Level, name: "ground", get: (*level.Level).GroundColors, set: func(l *level.Level, c []level.Color) { l.Ground = c }}
	fog := s.Number("Fog distance", "Where only the fog's colour is left, in cells.", 0, 64, func(l *level.Level) *float64 { return &l.Fog.Distance })
	fog.Absent = "no fog"
	fog.Step = 0.5
	fogColor := s.Property(level.Field{Label: "Fog colour", Type: level.ColorField, Help: "The colour that everything fades to."},
		func(l *level.Level) level.Value { return level.Value{Text: l.Fog.Color.String()} },
		func(l *level.Level, v level.Value) { l.Fog.Color, _ = level.ParseColor(v.Text) }) // an empty field is black
	props := s.Text("Props", "The designer's own data, kept exactly.", func(l *level.Level) *string { return (*string)(&l.Props) })
	props.Type = level.JSONField

	f.Add(s.Text("Name", "The name shown to players.", func(l *level.Level) *string { return &l.Name }), ambient)
	f.Row("Sky", "One to three colours, top to bottom, seen where there is no ceiling.", sky.control(f, p.tips))
	f.Row("Ground", "One to three colours, top to bottom, seen where there is no floor.", ground.control(f, p.tips))
	f.Add(s.Choice("Panorama", "A picture in place of the sky's colours.", "none", f.Options.Panoramas, func(l *level.Level) *string { return &l.Panorama }),
		fog, fogColor,
		s.Choice("Music", "The tune that the game plays.", "none", f.Options.Tunes, func(l *level.Level) *string { return &l.Music }).
			Playing(func() string { return f.Level.Doc.Library().Tune(f.Level.Doc.Level().Music) }),
		s.Flag("Reveal NPCs", "The game's map shows every NPC, not only those in sight.", func(l *level.Level) *bool { return &l.RevealNPCs }),
		props)
}

// gradient is a setting of one to three colours.
type gradient struct {
	level *workspace.Level
	name  string
	get   func(*level.Level) []level.Color
	set   func(*level.Level, []level.Color)
}

func (g gradient) colors() []level.Color { return g.get(g.level.Doc.Level()) }

func (g gradient) change(final bool, edit func([]level.Color) []level.Color) {
	g.level.Adjust("Set "+g.name, final, func(e *document.Edit) {
		e.ChangeSettings(func(l *level.Level) { g.set(l, edit(slices.Clone(g.get(l)))) })
	})
}

// control is a swatch for each colour, and buttons for one more and one fewer.
func (g gradient) control(f *form.Form, tips *control.Tips) fyne.CanvasObject {
	const most = 3
	row := container.NewHBox()
	for i := range most {
		row.Add(g.swatch(f, i))
	}
	repeatLast := func(c []level.Color) []level.Color { return append(c, c[len(c)-1]) }
	dropLast := func(c []level.Color) []level.Color { return c[:len(c)-1] }
	more := control.NewButton(style.Add, func() { g.change(true, repeatLast) }).WithTip(tips, "Add a colour")
	fewer := control.NewButton(style.Remove, func() { g.change(true, dropLast) }).WithTip(tips, "Take the last colour away")
	row.Objects = append(row.Objects, more, fewer)
	f.OnLoad(func() {
		more.SetState(false, len(g.colors()) < most)
		fewer.SetState(false, len(g.colors()) > 1)
		row.Refresh()
	})
	return row
}

func (g gradient) swatch(f *form.Form, index int) *control.Swatch {
	swatch := control.NewSwatch(func(c color.NRGBA, final bool) {
		g.change(final, func(colors []level.Color) []level.Color {
			colors[min(index, len(colors)-1)] = level.Color{R: c.R, G: c.G, B: c.B}
			return colors
		})
	})
	f.OnLoad(func() {
		colors := g.colors()
		swatch.Hidden = index >= len(colors)
		if !swatch.Hidden {
			swatch.Display(colors[index])
		}
	})
	return swatch
}

package dialog

import (
	"image"
	"math/rand/v2"
	"strconv"

	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"raysmith/cmd/editor/internal/starter"
	"raysmith/cmd/editor/internal/ui/control"
	"raysmith/cmd/editor/internal/ui/form"
	"raysmith/cmd/editor/internal/ui/screen"
	"raysmith/cmd/editor/internal/ui/style"
	"raysmith/cmd/editor/internal/words"
	"raysmith/pkg/engine"
	"raysmith/pkg/level"
)

// newLevel is File > New.
type newLevel struct {
	dialog              *control.Dialog
	template            starter.Template
	theme               starter.Theme
	width, height, seed form.IntField
	shuffle             *control.Button
	heights             *control.Check
	help                *widget.Label
	preview             *levelPreview
}

// NewLevel lets the user make a level from a template, and hands it to created.
func NewLevel(s *screen.Screen, created func(*level.Level)) {
	d := &newLevel{template: starter.Templates()[0], theme: starter.Themes()[0], preview: newLevelPreview(s), help: control.Paragraph("")}
	body := container.NewBorder(nil, nil, nil, d.preview.content, d.rows(s).Body())
	var made *level.Level
	create := control.Answer{Label: "Create", Do: func() { created(made) }, Check: func() (err error) {
		build := d.recipe()
		made, err = build()
		return err
	}}
	d.dialog = control.ShowDialog(s.Canvas, "New Level", 880, body, create, control.Cancel)
	d.update()
	d.width.Focus(s.Canvas)
}

func (d *newLevel) rows(s *screen.Screen) *form.Rows {
	rows := form.NewRows(s)
	form.Chooser(rows, "Template", starter.Templates(), func(t starter.Template) string { return t.Name }, func(t starter.Template) {
		d.template = t
		d.update()
	})
	form.Chooser(rows, "Theme", starter.Themes(), func(t starter.Theme) string { return t.Name }, func(t starter.Theme) {
		d.theme = t
		d.update()
	})
	d.width = rows.Int("Width", 24)
	d.height = rows.Int("Height", 24)
	d.seed = form.NewIntField("Seed", 1)
	d.shuffle = control.NewButton(style.Rotate, func() { d.seed.SetText(strconv.Itoa(rand.IntN(100_000))) })
	d.shuffle.Label = "Another"
	rows.Row("Seed", "", container.NewBorder(nil, nil, nil, d.shuffle, d.seed.Entry))
	d.heights = control.NewCheck("Steps and tall rooms", func(bool) { d.update() })
	rows.Row("Heights", "", d.heights)
	rows.Wide(d.help)
	for _, field := range []form.IntField{d.width, d.height, d.seed} {
		field.OnChanged = func(string) { d.update() }
	}
	return rows
}

// recipe reads the fields. Any goroutine may call what it returns.
func (d *newLevel) recipe() func() (*level.Level, error) {
	chosen := *d
	chosen.template.Heights = d.heights.Checked
	n, err := form.ReadInts(d.width, d.height, d.seed)
	return func() (*level.Level, error) {
		if err != nil {
			return nil, err
		}
		return chosen.template.Make(chosen.theme, image.Pt(n[0], n[1]), uint64(n[2]))
	}
}

func (d *newLevel) update() {
	d.help.SetText(d.template.Help + " It can be resized later.")
	d.shuffle.SetState(false, d.template.Seeded)
	if d.template.Seeded {
		d.seed.Enable()
	} else {
		d.seed.Disable()
	}
	build := d.recipe()
	d.preview.show(func() (*engine.World, func()) {
		l, err := build()
		if err != nil {
			// A number is often wrong only because it is half typed, so this is no complaint yet.
			return nil, func() { d.help.SetText(words.Explain(err)) }
		}
		return stillWorld(l, nil), func() { d.dialog.Complain(nil) }
	})
}

package ui

import (
	"image"
	"math/rand/v2"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"raysmith/cmd/editor/internal/starter"
	"raysmith/cmd/editor/internal/ui/control"
	"raysmith/cmd/editor/internal/ui/style"
	"raysmith/pkg/engine"
	"raysmith/pkg/level"
)

// newDialog is File > New.
type newDialog struct {
	dialog              *control.Dialog
	template            starter.Template
	theme               starter.Theme
	width, height, seed wholeField
	shuffle             *control.Button
	help                *widget.Label
	glimpse             *glimpse
}

// chooser adds a row that offers some names in a menu, with the first chosen.
func (f *form) chooser(label string, names []string, chosen func(i int)) *control.Choice {
	var c *control.Choice
	c = control.NewChoice(func() {
		items := make([]*fyne.MenuItem, len(names))
		for i, name := range names {
			items[i] = fyne.NewMenuItem(name, func() {
				c.Set(name, "")
				chosen(i)
			})
		}
		control.Drop(c, items...)
	})
	c.Set(names[0], "")
	f.row(label, "", c)
	return c
}

func namesOf[T any](items []T, name func(T) string) []string {
	names := make([]string, len(items))
	for i, item := range items {
		names[i] = name(item)
	}
	return names
}

func (ed *Editor) askNew() {
	templates, themes, f := starter.Templates(), starter.Themes(), ed.newForm()
	d := &newDialog{template: templates[0], theme: themes[0], glimpse: ed.newGlimpse(),
		help: &widget.Label{Wrapping: fyne.TextWrapWord}}
	f.chooser("Template", namesOf(templates, func(t starter.Template) string { return t.Name }), func(i int) {
		d.template = templates[i]
		d.update()
	})
	f.chooser("Theme", namesOf(themes, func(t starter.Theme) string { return t.Name }), func(i int) {
		d.theme = themes[i]
		d.update()
	})
	d.width, d.height, d.seed = f.wholeField("Width", 24), f.wholeField("Height", 24), wholeField{control.NewEntry(""), "Seed"}
	d.seed.SetText("1")
	d.shuffle = control.NewButton(style.Rotate, func() { d.seed.SetText(strconv.Itoa(rand.IntN(100_000))) })
	d.shuffle.Label = "Another"
	f.row("Seed", "", container.NewBorder(nil, nil, nil, d.shuffle, d.seed.Entry))
	f.wide(d.help)
	for _, field := range []wholeField{d.width, d.height, d.seed} {
		field.OnChanged = func(string) { d.update() }
	}
	var made *level.Level
	d.dialog = control.ShowDialog(ed.canvas, "New Level", 880, container.NewBorder(nil, nil, nil, d.glimpse.content, control.Inset(f.rows, 5, 0)),
		control.Answer{Label: "Create", Check: func() (err error) {
			made, err = d.recipe()()
			return err
		}, Do: func() { ed.whenSaved(func() { ed.replaceLevel(ed.untitled(made)) }) }}, control.Cancel)
	d.update()
	d.width.Focus(ed.canvas)
}

// recipe reads the fields. Any goroutine may call what it returns.
func (d *newDialog) recipe() func() (*level.Level, error) {
	template, theme := d.template, d.theme
	n, err := readWholes(d.width, d.height, d.seed)
	return func() (*level.Level, error) {
		if err != nil {
			return nil, err
		}
		return template.Make(theme, image.Pt(n[0], n[1]), uint64(n[2]))
	}
}

func (d *newDialog) update() {
	d.help.SetText(d.template.Help + " It can be resized later.")
	if d.shuffle.SetState(false, d.template.Seeded); d.template.Seeded {
		d.seed.Enable()
	} else {
		d.seed.Disable()
	}
	recipe := d.recipe()
	d.glimpse.show(func() (*engine.World, func()) {
		l, err := recipe()
		if err != nil {
			// A number is often wrong only because it is half typed, so this is no complaint yet.
			return nil, func() { d.help.SetText(control.Explain(err)) }
		}
		return stillWorld(l, level.NewLibrary(l, nil, nil)), func() { d.dialog.Complain(nil) }
	})
}

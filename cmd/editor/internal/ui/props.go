package ui

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"

	"raysmith/cmd/editor/internal/document"
	"raysmith/cmd/editor/internal/ui/control"
	"raysmith/cmd/editor/internal/ui/style"
	"raysmith/pkg/level"
)

// propsField edits a designer's own data: an object as a row for each member, and anything else as JSON text.
type propsField struct {
	form   *form
	p      *property
	box    *fyne.Container
	raw    *control.Entry
	add    fyne.CanvasObject
	names  []string
	values []*control.Entry
}

func (f *form) props(p *property) fyne.CanvasObject {
	w := &propsField{form: f, p: p, box: container.NewVBox(), raw: f.text(p)}
	add := control.NewButton(style.Add, w.askName)
	add.Label, w.add = "Add Property", container.NewHBox(add)
	f.loads = append(f.loads, w.load)
	return w.box
}

func (w *propsField) current() document.Props {
	props, _ := document.SplitProps(w.p.get().Text)
	return props
}

func (w *propsField) store(props document.Props) {
	w.form.commit(w.p, level.Value{Text: props.String()})
}

func (w *propsField) askName() {
	control.AskText(w.form.ed.canvas, "Add Property", "Name", "", "Add", func(name string) error {
		name = strings.TrimSpace(name)
		err := w.current().CheckName(name)
		if err == nil {
			w.store(w.current().With(name, ""))
		}
		return err
	})
}

func (w *propsField) load() {
	props, isObject := document.SplitProps(w.p.get().Text)
	if !isObject || w.p.isMixed() {
		w.names, w.values = nil, nil
		w.show(w.raw)
		return
	}
	names := make([]string, len(props))
	for i, p := range props {
		names[i] = p.Name
	}
	// The rows stay while the names do, so that Tab can go on from one value to the next.
	if w.names == nil || !slices.Equal(names, w.names) {
		w.names, w.values = names, nil
		var rows []fyne.CanvasObject
		for _, name := range names {
			rows = append(rows, w.row(name))
		}
		w.show(append(rows, w.add)...)
	}
	for i, p := range props {
		w.values[i].Display(p.Typed(), "text, a number or JSON")
	}
}

func (w *propsField) show(rows ...fyne.CanvasObject) {
	w.box.Objects = rows
	w.box.Refresh()
}

func (w *propsField) row(name string) fyne.CanvasObject {
	value := control.NewEntry("")
	value.OnCommit = func(text string) { w.store(w.current().With(name, text)) }
	w.values = append(w.values, value)
	remove := control.NewButton(style.Remove, func() { w.store(w.current().Without(name)) })
	return container.NewBorder(nil, nil, nil, remove, container.New(layout.NewGridLayout(2), control.NewText(name, theme.ColorNameForeground), value))
}

package form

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

// propsEditor edits a designer's own data: an object as a row for each member, and anything else as JSON text.
type propsEditor struct {
	binding binding
	box     *fyne.Container
	raw     *control.Entry
	add     fyne.CanvasObject
	// names and values are those of the rows.
	names  []string
	values []*control.Entry
}

func newPropsEditor(b binding) *propsEditor {
	e := &propsEditor{binding: b, box: container.NewVBox(), raw: b.text()}
	add := control.NewButton(style.Add, e.askName)
	add.Label = "Add Property"
	e.add = container.NewHBox(add)
	b.form.OnLoad(e.load)
	return e
}

func (e *propsEditor) current() document.Props {
	props, _ := document.SplitProps(e.binding.property.Get().Text)
	return props
}

func (e *propsEditor) store(props document.Props) {
	e.binding.commit(level.Value{Text: props.String()})
}

func (e *propsEditor) askName() {
	control.AskText(e.binding.form.screen.Canvas, "Add Property", "Name", "", "Add", func(name string) error {
		name = strings.TrimSpace(name)
		err := e.current().CheckName(name)
		if err == nil {
			e.store(e.current().With(name, ""))
		}
		return err
	})
}

func (e *propsEditor) load() {
	props, isObject := document.SplitProps(e.binding.property.Get().Text)
	if !isObject || e.binding.property.isMixed() {
		e.names, e.values = nil, nil
		e.show(e.raw)
		return
	}
	names := make([]string, len(props))
	for i, p := range props {
		names[i] = p.Name
	}
	// The rows stay while the names do, so that Tab can go on from one value to the next.
	if e.names == nil || !slices.Equal(names, e.names) {
		e.names = names
		e.values = nil
		var rows []fyne.CanvasObject
		for _, name := range names {
			rows = append(rows, e.row(name))
		}
		e.show(append(rows, e.add)...)
	}
	for i, p := range props {
		e.values[i].Display(p.Typed(), "text, a number or JSON")
	}
}

func (e *propsEditor) show(rows ...fyne.CanvasObject) {
	e.box.Objects = rows
	e.box.Refresh()
}

func (e *propsEditor) row(name string) fyne.CanvasObject {
	value := control.NewEntry("")
	value.OnCommit = func(text string) { e.store(e.current().With(name, text)) }
	e.binding.keepTyping(value, func(text string) (level.Value, error) {
		return level.Value{Text: e.current().With(name, text).String()}, nil
	})
	e.values = append(e.values, value)
	remove := control.NewButton(style.Remove, func() { e.store(e.current().Without(name)) })
	pair := container.New(layout.NewGridLayout(2), control.NewText(name, theme.ColorNameForeground), value)
	return container.NewBorder(nil, nil, nil, remove, pair)
}

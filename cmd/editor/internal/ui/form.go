package ui

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"raysmith/cmd/editor/internal/document"
	"raysmith/cmd/editor/internal/ui/control"
	"raysmith/pkg/level"
)

// property is one row of a form. Its Field says what kind of control it gets, and get and set where the value lives.
type property struct {
	level.Field
	get func() level.Value
	set func(*document.Edit, level.Value)
	// mixed, if set, reports whether the selected things have different values.
	mixed func() bool
	// options, if set, makes the row a choice among them. A texture's row has its own.
	options func() []option
	// absent is shown where the value is empty.
	absent string
	// step, if set, is a slider's.
	step float64
}

func (p *property) isMixed() bool { return p.mixed != nil && p.mixed() }

// placeholder is what an empty control shows.
func (p *property) placeholder() string {
	if p.isMixed() {
		return "various"
	}
	return p.absent
}

// option is one value that a property can be given.
type option struct {
	control.Item
	value valueFunc
	// ask, if set, takes the place of value. It opens a dialog, whose answer goes to then.
	ask func(then func(valueFunc))
}

// valueFunc is called inside a transaction, where it can give a texture or an entity an id, or copy a file.
type valueFunc func(*document.Edit) level.Value

func textOption(label, text string) option {
	return option{Item: control.Item{Label: label}, value: func(*document.Edit) level.Value { return level.Value{Text: text} }}
}

func textOptions(texts ...string) (options []option) {
	for _, text := range texts {
		options = append(options, textOption(text, text))
	}
	return options
}

// form is rows of labels and controls, each of which makes a transaction.
type form struct {
	ed   *Editor
	rows *fyne.Container
	// loads give the controls their values.
	loads []func()
	// first is the first text field, or nil.
	first *control.Entry
	// report is told why a value was refused, and nil where one was taken.
	report func(error)
}

func (ed *Editor) newForm() *form {
	return &form{ed: ed, rows: container.New(formLayout{}), report: ed.report}
}

// content is the form as a panel shows it.
func (f *form) content() fyne.CanvasObject { return control.Scroll(control.Inset(f.rows, 10, 6)) }

func (f *form) clear() { f.rows.Objects, f.loads, f.first = nil, nil, nil }

// load shows the values as they are now.
func (f *form) load() {
	for _, load := range f.loads {
		load()
	}
	f.rows.Layout.Layout(f.rows.Objects, f.rows.Size()) // a row may have grown
}

// row adds a label and any control. The label's tool tip is help.
func (f *form) row(label, help string, o fyne.CanvasObject) {
	f.rows.Objects = append(f.rows.Objects, control.WithTip(control.NewText(label, theme.ColorNamePlaceHolder), f.ed.tips, help), o)
}

// wide adds something that takes a whole row.
func (f *form) wide(o fyne.CanvasObject) {
	f.rows.Objects = append(f.rows.Objects, &fyne.Container{Hidden: true}, o)
}

func (f *form) heading(text string) *control.Text {
	t := control.NewText(text, theme.ColorNameForeground)
	t.Bold = true
	f.wide(t)
	return t
}

func (f *form) add(properties ...property) {
	for _, p := range properties {
		f.row(p.Label, p.Help, f.control(&p))
	}
}

// change gives a property a value, and shows the old one again where that is refused.
func (f *form) change(p *property, final bool, value valueFunc) {
	name, edit := "Set "+lowerFirst(p.Label), func(e *document.Edit) { p.set(e, value(e)) }
	if !final {
		f.ed.adjust(name, false, edit)
		return
	}
	err := f.ed.doc.Do(name, edit)
	if err != nil && !strings.HasPrefix(err.Error(), p.Label) {
		err = fmt.Errorf("%s: %w", p.Label, err)
	}
	f.report(err)
	f.load()
}

func (f *form) take(p *property, o option) {
	if o.ask != nil {
		o.ask(func(value valueFunc) { f.change(p, true, value) })
	} else {
		f.change(p, true, o.value)
	}
}

func (f *form) commit(p *property, v level.Value) {
	f.change(p, true, func(*document.Edit) level.Value { return v })
}

// formLayout arranges pairs of a label and a control. A hidden label leaves the whole row to its control.
type formLayout struct{}

const (
	labelWidth = 104
	rowGap     = 3
)

func (formLayout) MinSize(objects []fyne.CanvasObject) fyne.Size {
	size := fyne.NewSize(2*labelWidth, 0)
	for i := 1; i < len(objects); i += 2 {
		size.Height += objects[i].MinSize().Height + rowGap
	}
	return size
}

func (formLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	const lineHeight = 27
	var y float32
	for i := 1; i < len(objects); i += 2 {
		label, o, left := objects[i-1], objects[i], float32(0)
		if label.Visible() {
			left = labelWidth
		}
		o.Resize(fyne.NewSize(size.Width-left, o.MinSize().Height))
		height := o.MinSize().Height // wrapped text may have grown
		o.Resize(fyne.NewSize(size.Width-left, height))
		o.Move(fyne.NewPos(left, y))
		label.Resize(fyne.NewSize(labelWidth-4, min(height, lineHeight)))
		label.Move(fyne.NewPos(0, y))
		y += height + rowGap
	}
}

package form

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"raysmith/cmd/editor/internal/ui/control"
	"raysmith/cmd/editor/internal/ui/screen"
	"raysmith/cmd/editor/internal/ui/style"
	"raysmith/cmd/editor/internal/workspace"
)

// Form is rows whose controls each make a transaction on one level, the same for all its life.
type Form struct {
	*Rows
	Level *workspace.Level
	// Options has the lists that choices are commonly made from.
	Options OptionLists
	// Report is told why a value was refused, and nil where one was taken. At first it is the status line.
	Report func(error)

	// loads give the controls their values.
	loads []func()
	// fields are the text fields, in order.
	fields []*control.Entry
}

// New returns an empty form.
func New(s *screen.Screen, l *workspace.Level) *Form { return NewIn(NewRows(s), l) }

// NewIn returns a form that takes over some rows from that of another level. Rebuild fills them.
func NewIn(rows *Rows, l *workspace.Level) *Form {
	return &Form{Rows: rows, Level: l, Options: OptionLists{rows.screen, l}, Report: rows.screen.Report}
}

// Rebuild replaces all rows by those that build adds.
func (f *Form) Rebuild(build func(*Form)) {
	f.Box.Objects = nil
	f.loads = nil
	f.unfocusLater(f.fields)
	f.fields = nil
	build(f)
	f.Load()
	f.Box.Refresh()
}

// unfocusLater takes the keyboard from fields that are going. Tab hands it on only after the edit that has rebuilt the form.
func (f *Form) unfocusLater(going []*control.Entry) {
	if len(going) == 0 || f.screen.Canvas.Focused() == nil {
		return
	}
	f.screen.Later(func() {
		if field, ok := f.screen.Canvas.Focused().(*control.Entry); ok && slices.Contains(going, field) {
			f.screen.Canvas.Unfocus()
		}
	})
}

// OnLoad has a function called by each Load, to give a control its value.
func (f *Form) OnLoad(load func()) { f.loads = append(f.loads, load) }

// Load shows the values as they are now.
func (f *Form) Load() {
	for _, load := range f.loads {
		load()
	}
	f.Box.Layout.Layout(f.Box.Objects, f.Box.Size()) // a row may have grown
}

// FocusFirst gives the keyboard to the first text field, if there is one.
func (f *Form) FocusFirst() {
	if len(f.fields) > 0 {
		f.fields[0].Focus(f.screen.Canvas)
	}
}

// Add adds a row for each property.
func (f *Form) Add(properties ...Property) {
	for _, p := range properties {
		f.Row(p.Label, p.Help, f.Control(p))
	}
}

// Control returns the widget for a property, for a caller that makes the row itself.
func (f *Form) Control(p Property) fyne.CanvasObject { return binding{f, &p}.control() }

// Offer shows a property's options at once, below a button that stands in for its control or, with nil, in a dialog.
func (f *Form) Offer(below fyne.CanvasObject, p Property) { binding{f, &p}.offer(below) }

// AddParagraphs adds a row for a text of several lines.
func (f *Form) AddParagraphs(p Property) {
	field := binding{f, &p}.text()
	field.MultiLine = true
	field.Wrapping = fyne.TextWrapWord
	field.SetMinRowsVisible(4)
	f.Row(p.Label, p.Help, field)
}

// AddPath adds a row for a path that is typed, or chosen with a button.
func (f *Form) AddPath(p Property, browse Option) {
	b := binding{f, &p}
	button := control.NewButton(style.Open, func() { b.take(browse) })
	f.Row(p.Label, p.Help, container.NewBorder(nil, nil, nil, button, b.text()))
}

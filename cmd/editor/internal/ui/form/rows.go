// Package form lays out labelled controls. Rows is the layout alone, for a dialog that
// acts on a button. A Form binds rows to a level: each control then makes a transaction.
package form

import (
	"fmt"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"raysmith/cmd/editor/internal/ui/control"
	"raysmith/cmd/editor/internal/ui/screen"
)

// Rows is a column of labels and controls.
type Rows struct {
	// Box holds them.
	Box    *fyne.Container
	screen *screen.Screen
}

// NewRows returns an empty column.
func NewRows(s *screen.Screen) *Rows { return &Rows{Box: container.New(Layout{}), screen: s} }

// Page is the rows as a panel or a tab shows them, with a scroll bar.
func (r *Rows) Page() fyne.CanvasObject { return control.Scroll(control.Inset(r.Box, 10, 6)) }

// Body is the rows as a small dialog shows them.
func (r *Rows) Body() fyne.CanvasObject { return control.Inset(r.Box, 5, 0) }

// Row adds a label and any control. The label's tool tip is help.
func (r *Rows) Row(label, help string, o fyne.CanvasObject) {
	text := control.NewText(label, theme.ColorNamePlaceHolder)
	r.Box.Objects = append(r.Box.Objects, control.WithTip(text, r.screen.Tips, help), o)
}

// Wide adds something that takes a whole row.
func (r *Rows) Wide(o fyne.CanvasObject) {
	r.Box.Objects = append(r.Box.Objects, &fyne.Container{Hidden: true}, o)
}

// Heading adds a line of bold text.
func (r *Rows) Heading(text string) *control.Text {
	heading := control.NewText(text, theme.ColorNameForeground)
	heading.Bold = true
	r.Wide(heading)
	return heading
}

// Int adds a field for a whole number.
func (r *Rows) Int(label string, n int) IntField {
	field := NewIntField(label, n)
	r.Row(label, "", field.Entry)
	return field
}

// Chooser adds a row that offers some items in a menu, by their names, with the first chosen.
func Chooser[T any](r *Rows, label string, items []T, name func(T) string, chosen func(T)) *control.Choice {
	var c *control.Choice
	c = control.NewChoice(func() {
		entries := make([]*fyne.MenuItem, len(items))
		for i, item := range items {
			entries[i] = fyne.NewMenuItem(name(item), func() {
				c.Set(name(item), "")
				chosen(item)
			})
		}
		control.Drop(c, entries...)
	})
	c.Set(name(items[0]), "")
	r.Row(label, "", c)
	return c
}

// IntField is a field for a whole number, which its dialog reads with ReadInts.
type IntField struct {
	*control.Entry
	label string
}

// NewIntField returns a field that is in no row yet. The label is for its errors.
func NewIntField(label string, n int) IntField {
	field := IntField{control.NewEntry(""), label}
	field.SetText(strconv.Itoa(n))
	return field
}

// ReadInts returns the numbers in some fields, or names the first that has none.
func ReadInts(fields ...IntField) ([]int, error) {
	numbers := make([]int, len(fields))
	for i, f := range fields {
		n, err := strconv.ParseInt(strings.TrimSpace(f.Text), 10, 32)
		if err != nil {
			return nil, fmt.Errorf("%s: %q is not a whole number", f.label, f.Text)
		}
		numbers[i] = int(n)
	}
	return numbers, nil
}

// Layout arranges pairs of a label and a control. A hidden label leaves the whole row to its control.
type Layout struct{}

const (
	labelWidth = 104
	rowGap     = 3
)

// MinSize implements fyne.Layout.
func (Layout) MinSize(objects []fyne.CanvasObject) fyne.Size {
	size := fyne.NewSize(2*labelWidth, 0)
	for i := 1; i < len(objects); i += 2 {
		size.Height += objects[i].MinSize().Height + rowGap
	}
	return size
}

// Layout implements fyne.Layout.
func (Layout) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	const lineHeight = 27
	var y float32
	for i := 1; i < len(objects); i += 2 {
		label, o := objects[i-1], objects[i]
		var left float32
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

package control

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// The measures of a row. One whose label wraps grows by a line's height for each further line.
const (
	rowHeight, lineHeight = 23, 17
	rowMargin, iconSide   = 6, 18
	mostLines             = 5
)

// rowWrapper keeps the rows of a list as high as their wrapped labels. It is the layout of that list.
type rowWrapper struct {
	browser *Browser
	list    *widget.List
	width   float32
}

// NewWrappedRows is NewRows for labels that are sentences: each takes as many lines as it needs.
func NewWrappedRows(empty string) *Browser {
	b := new(Browser)
	list := widget.NewList(b.count, func() fyne.CanvasObject { return newCell(b, false) }, b.fill)
	list.HideSeparators = true
	b.finish(list, list.ScrollTo, empty)
	b.wrapper = &rowWrapper{browser: b, list: list}
	b.View = container.NewStack(container.New(b.wrapper, list), b.empty)
	return b
}

// MinSize implements fyne.Layout.
func (w *rowWrapper) MinSize([]fyne.CanvasObject) fyne.Size { return w.list.MinSize() }

// Layout implements fyne.Layout.
func (w *rowWrapper) Layout(_ []fyne.CanvasObject, size fyne.Size) {
	w.list.Resize(size)
	if size.Width != w.width {
		w.width = size.Width
		w.fitRows()
		w.list.Refresh()
	}
}

func (w *rowWrapper) fitRows() {
	for i, item := range w.browser.shown {
		w.list.SetItemHeight(i, float32(rowHeight+lineHeight*(len(w.lines(item))-1)))
	}
}

// lines breaks an item's label at spaces. A nil wrapper, or one without a width yet, leaves it whole.
func (w *rowWrapper) lines(item Item) []string {
	if w == nil || w.width == 0 {
		return []string{item.Label}
	}
	room := w.width - float32(4*rowMargin+iconSide*(item.Depth+1))
	words := strings.Split(item.Label, " ")
	lines := []string{words[0]}
	for _, word := range words[1:] {
		longer := lines[len(lines)-1] + " " + word
		if len(lines) < mostLines && fyne.MeasureText(longer, theme.TextSize(), fyne.TextStyle{}).Width > room {
			lines = append(lines, word)
		} else {
			lines[len(lines)-1] = longer
		}
	}
	return lines
}

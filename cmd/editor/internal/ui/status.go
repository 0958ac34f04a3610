package ui

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"raysmith/cmd/editor/internal/heights"
	"raysmith/cmd/editor/internal/tool"
	"raysmith/cmd/editor/internal/ui/catalog"
	"raysmith/cmd/editor/internal/ui/control"
	"raysmith/cmd/editor/internal/ui/screen"
	"raysmith/cmd/editor/internal/workspace"
)

// statusBar has a hint or a message, what is under the pointer, its cell, and the map's size.
type statusBar struct {
	message           *screen.StatusLine
	under, cell, size *control.Text
}

func newStatusBar(message *screen.StatusLine) *statusBar {
	text := func(width float32, align fyne.TextAlign) *control.Text {
		t := control.NewText("", theme.ColorNamePlaceHolder)
		t.Width = width
		t.Align = align
		return t
	}
	return &statusBar{message: message, under: text(150, fyne.TextAlignTrailing), cell: text(76, fyne.TextAlignCenter), size: text(84, fyne.TextAlignCenter)}
}

func (s *statusBar) content() fyne.CanvasObject {
	right := container.NewHBox(control.Inset(s.under, 6, 0), widget.NewSeparator(), s.cell, widget.NewSeparator(), s.size)
	return container.NewBorder(widget.NewSeparator(), nil, nil, right, control.Inset(s.message.Line, 8, 0))
}

func (s *statusBar) show(l *workspace.Level, inPreview bool) {
	bounds := l.Doc.Level().Bounds()
	var under, cell string
	if p := l.Scene.Pointer; p != nil {
		under = describePointer(l, *p)
		if p.Cell().In(bounds) {
			cell = catalog.CellName(p.Cell())
		}
	}
	s.message.Hint(l.Kit.Hint(inPreview))
	s.under.Set(under, theme.ColorNameForeground)
	s.cell.Set(cell, theme.ColorNameForeground)
	s.size.Set(fmt.Sprintf("%d × %d", bounds.Dx(), bounds.Dy()), theme.ColorNamePlaceHolder)
}

// describePointer gives the gesture's measurement, or else names what is under the pointer.
func describePointer(l *workspace.Level, p tool.Pointer) string {
	if l.Doc.Editing() {
		return l.Kit.Tool().Ghost(p).Note
	}
	if e := l.Kit.EntityAt(p); e != nil {
		return catalog.EntityName(l, e)
	}
	if _, ok := l.Kit.SegmentAt(p); ok {
		return "Thin wall"
	}
	cell := p.Cell()
	if p.Aim.On == tool.OnFace {
		return catalog.TextureName(l, l.Doc.World().Face(cell.X, cell.Y, p.Aim.Side))
	}
	if lv := l.Doc.Level(); heights.IsOpen(lv, cell) && l.Kit.OnHeights() {
		return fmt.Sprintf("floor %d, ceiling %d", heights.At(lv, heights.Floor, cell), heights.At(lv, heights.Ceiling, cell))
	}
	if layer := l.Kit.LayerAt(p); !heights.IsLayer(layer) {
		return catalog.TextureName(l, l.Doc.Level().Grid(layer).At(cell.X, cell.Y))
	}
	return ""
}

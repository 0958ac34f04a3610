package ui

import (
	"fmt"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"raysmith/cmd/editor/internal/tool"
	"raysmith/cmd/editor/internal/ui/control"
	"raysmith/pkg/level"
)

// statusBar has a hint or a message, what is under the pointer, and the map's size.
type statusBar struct {
	hint, under, cell, size *control.Text
	// until is when the hint takes the place of a message again.
	until time.Time
}

func newStatusBar() *statusBar {
	text := func(width float32, align fyne.TextAlign) *control.Text {
		t := control.NewText("", theme.ColorNamePlaceHolder)
		t.Width, t.Align = width, align
		return t
	}
	return &statusBar{hint: text(0, fyne.TextAlignLeading), under: text(150, fyne.TextAlignTrailing),
		cell: text(76, fyne.TextAlignCenter), size: text(84, fyne.TextAlignCenter)}
}

func (s *statusBar) content() fyne.CanvasObject {
	right := container.NewHBox(control.Inset(s.under, 6, 0), widget.NewSeparator(), s.cell, widget.NewSeparator(), s.size)
	return container.NewBorder(widget.NewSeparator(), nil, nil, right, control.Inset(s.hint, 8, 0))
}

func (s *statusBar) say(text string, ink fyne.ThemeColorName) {
	const readingTime = 6 * time.Second
	s.until = time.Now().Add(readingTime)
	s.hint.Set(text, ink)
}

func (s *statusBar) forget() { s.until = time.Time{} }

func (ed *Editor) showStatus() {
	s, size := ed.status, ed.doc.Level().Bounds().Size()
	if time.Now().After(s.until) {
		s.hint.Set(ed.kit.Tool().Hint(ed.overPreview()), theme.ColorNamePlaceHolder)
	}
	under, cell := "", ""
	if p := ed.scene.Pointer; p != nil {
		if under = ed.describe(*p); p.Cell().In(ed.doc.Level().Bounds()) {
			cell = fmt.Sprintf("%d, %d", p.Cell().X, p.Cell().Y)
		}
	}
	s.under.Set(under, theme.ColorNameForeground)
	s.cell.Set(cell, theme.ColorNameForeground)
	s.size.Set(fmt.Sprintf("%d × %d", size.X, size.Y), theme.ColorNamePlaceHolder)
}

// describe gives the gesture's measurement, or else names what is under the pointer.
func (ed *Editor) describe(p tool.Pointer) string {
	if ed.doc.Editing() {
		return ed.kit.Tool().Ghost(p).Note
	}
	if e := ed.kit.EntityAt(p); e != nil {
		return ed.entityName(e)
	}
	if _, ok := ed.kit.SegmentAt(p); ok {
		return "Thin wall"
	}
	cell, layer := p.Cell(), ed.kit.LayerAt(p)
	id := ed.doc.Level().Grid(layer).At(cell.X, cell.Y)
	if layer == level.WallLayer && p.Aim.On == tool.OnFace {
		id = ed.doc.World().Face(cell.X, cell.Y, p.Aim.Side)
	}
	return ed.textureName(id)
}

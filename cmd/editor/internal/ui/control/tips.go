package control

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// Tips is a layer over a window's content that shows one tool tip. Unlike a pop-up, it takes no input.
type Tips struct {
	widget.BaseWidget
	text string
	at   fyne.Position
}

// NewTips returns an empty layer.
func NewTips() *Tips {
	t := new(Tips)
	t.ExtendBaseWidget(t)
	return t
}

func (t *Tips) show(under fyne.CanvasObject, text string) {
	if t != nil {
		t.text, t.at = text, positionOf(under).Subtract(positionOf(t)).AddXY(under.Size().Width/2+8, under.Size().Height+4)
		t.Refresh()
	}
}

func (t *Tips) hide() {
	if t != nil && t.text != "" {
		t.text = ""
		t.Refresh()
	}
}

// CreateRenderer implements fyne.Widget.
func (t *Tips) CreateRenderer() fyne.WidgetRenderer {
	const margin, height = 7, 24
	back, line := rounded(), canvas.NewText("", nil)
	back.StrokeWidth = 1
	return &drawing{t, []fyne.CanvasObject{back, line}, func() fyne.Size { return fyne.Size{} }, func(size fyne.Size) {
		back.Hidden = t.text == ""
		back.FillColor, back.StrokeColor = theme.Color(theme.ColorNameMenuBackground), theme.Color(theme.ColorNameInputBorder)
		write(line, t.text, size.Width-2*margin, theme.ColorNameForeground)
		width := line.MinSize().Width + 2*margin
		x, y := min(t.at.X, size.Width-width), min(t.at.Y, size.Height-height)
		put(back, x, y, width, height)
		put(line, x+margin, y, width-2*margin, height)
	}}
}

// WithTip gives an object that takes no input a tool tip.
func WithTip(o fyne.CanvasObject, tips *Tips, text string) fyne.CanvasObject {
	t := &tipped{content: o, tips: tips, text: text}
	t.ExtendBaseWidget(t)
	return t
}

type tipped struct {
	widget.BaseWidget
	content fyne.CanvasObject
	tips    *Tips
	text    string
}

func (t *tipped) MouseIn(*desktop.MouseEvent)         { t.tips.show(t, t.text) }
func (t *tipped) MouseMoved(*desktop.MouseEvent)      {}
func (t *tipped) MouseOut()                           { t.tips.hide() }
func (t *tipped) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(t.content) }

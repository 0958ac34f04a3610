package control

import (
	"cmp"
	"image"
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"raysmith/cmd/editor/internal/ui/style"
)

// Button is a flat button for a tool bar, with an icon or a picture, and perhaps a label.
type Button struct {
	widget.BaseWidget
	click
	Icon    style.Icon
	Picture image.Image
	Label   string
	// ShortLabel, if set, shows where the button is given less than its MinSize.
	ShortLabel string
	// Ink, if set, is the icon's colour.
	Ink fyne.ThemeColorName
	// Tip shows in Tips while the pointer rests on it.
	Tip  string
	Tips *Tips

	tapped            func()
	on, off, hovering bool
}

// NewButton returns a button with an icon.
func NewButton(icon style.Icon, tapped func()) *Button {
	b := &Button{Icon: icon, tapped: tapped}
	b.target = b
	b.ExtendBaseWidget(b)
	return b
}

// WithTip gives the button a tool tip, and returns it.
func (b *Button) WithTip(tips *Tips, text string) *Button {
	b.Tips = tips
	b.Tip = text
	return b
}

// SetState shows the button as pressed in or not, and as usable or not.
func (b *Button) SetState(on, enabled bool) {
	if b.on != on || b.off == enabled {
		b.on, b.off = on, !enabled
		b.Refresh()
	}
}

// Tapped implements fyne.Tappable.
func (b *Button) Tapped(*fyne.PointEvent) {
	b.Tips.hide()
	if unfocus(); !b.off {
		b.tapped()
	}
}

// MouseIn implements desktop.Hoverable.
func (b *Button) MouseIn(*desktop.MouseEvent) {
	b.hovering = true
	b.Tips.show(b, b.Tip)
	b.Refresh()
}

// MouseMoved implements desktop.Hoverable.
func (b *Button) MouseMoved(*desktop.MouseEvent) {}

// MouseOut implements desktop.Hoverable.
func (b *Button) MouseOut() {
	b.hovering = false
	b.Tips.hide()
	b.Refresh()
}

func shade(selected, hovering bool) color.Color {
	switch {
	case selected:
		return theme.Color(theme.ColorNameSelection)
	case hovering:
		return theme.Color(theme.ColorNameHover)
	}
	return color.Transparent
}

// CreateRenderer implements fyne.Widget.
func (b *Button) CreateRenderer() fyne.WidgetRenderer {
	const side, iconSide, margin = 28, 18, 5
	back, icon, label := rounded(), &canvas.Image{ScaleMode: canvas.ImageScaleFastest}, canvas.NewText(b.Label, nil)
	minSize := func() fyne.Size {
		if b.Label == "" {
			return fyne.NewSquareSize(side)
		}
		return fyne.NewSize(side+textWidth(b.Label)+margin+2, side)
	}
	return &drawing{b, []fyne.CanvasObject{back, icon, label}, minSize, func(size fyne.Size) {
		ink := theme.ColorNameForeground
		if b.off {
			ink = theme.ColorNameDisabled
		}
		back.FillColor, label.Color, label.Text = shade(b.on, b.hovering && !b.off), theme.Color(ink), b.Label
		if icon.Resource = b.Icon.In(cmp.Or(b.Ink, ink)); icon.Resource == nil {
			icon.Image = b.Picture
		}
		if b.ShortLabel != "" && size.Width < minSize().Width {
			write(label, b.ShortLabel, size.Width-side, ink)
		}
		back.Resize(size)
		put(icon, margin, (size.Height-iconSide)/2, iconSide, iconSide)
		put(label, side, 0, size.Width-side, size.Height)
	}}
}

// Choice looks like a drop-down list, and leaves it to its owner to offer the choices.
type Choice struct {
	widget.BaseWidget
	click
	text   *Text
	tapped func()
}

// NewChoice returns an empty Choice.
func NewChoice(tapped func()) *Choice {
	c := &Choice{text: NewText("", theme.ColorNameForeground), tapped: tapped}
	c.target = c
	c.ExtendBaseWidget(c)
	return c
}

// Set shows what is chosen or, quietly, what it means that nothing is.
func (c *Choice) Set(text, otherwise string) {
	if text == "" {
		c.text.Set(otherwise, theme.ColorNamePlaceHolder)
	} else {
		c.text.Set(text, theme.ColorNameForeground)
	}
}

// Tapped implements fyne.Tappable.
func (c *Choice) Tapped(*fyne.PointEvent) {
	unfocus()
	c.tapped()
}

// CreateRenderer implements fyne.Widget.
func (c *Choice) CreateRenderer() fyne.WidgetRenderer {
	back, chevron := rounded(), canvas.NewImageFromResource(style.Chevron.Plain())
	return &drawing{c, []fyne.CanvasObject{back, c.text, chevron}, func() fyne.Size { return fyne.NewSize(60, 26) }, func(size fyne.Size) {
		back.FillColor = theme.Color(theme.ColorNameButton)
		put(back, 0, 1, size.Width, size.Height-2)
		put(c.text, 6, 0, size.Width-28, size.Height)
		put(chevron, size.Width-21, (size.Height-18)/2, 18, 18)
	}}
}

// Drop shows a menu below an object.
func Drop(below fyne.CanvasObject, items ...*fyne.MenuItem) {
	menu := widget.NewPopUpMenu(fyne.NewMenu("", items...), windowCanvas())
	menu.Resize(fyne.NewSize(max(below.Size().Width, menu.MinSize().Width), menu.MinSize().Height))
	menu.ShowAtPosition(positionOf(below).AddXY(0, below.Size().Height))
}

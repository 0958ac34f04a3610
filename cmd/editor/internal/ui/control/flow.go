package control

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
)

// Flow sets objects side by side as the words of a sentence, and goes on in another line where they don't fit.
func Flow(objects ...fyne.CanvasObject) *fyne.Container { return container.New(new(flow), objects...) }

// FilledFlow is a Flow whose last object takes the rest of its line.
func FilledFlow(objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(&flow{fills: true}, objects...)
}

// flow knows its height only once it has been given a width.
type flow struct {
	width float32
	fills bool
}

const flowLine, flowGap = 29, 4

func (f *flow) MinSize(objects []fyne.CanvasObject) fyne.Size {
	return fyne.NewSize(0, f.arrange(objects, func(fyne.CanvasObject, fyne.Position, fyne.Size) {}))
}

func (f *flow) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	f.width = size.Width
	f.arrange(objects, func(o fyne.CanvasObject, at fyne.Position, size fyne.Size) {
		o.Move(at)
		o.Resize(size)
	})
}

// arrange returns the height of all the lines.
func (f *flow) arrange(objects []fyne.CanvasObject, place func(fyne.CanvasObject, fyne.Position, fyne.Size)) float32 {
	var at fyne.Position
	for i, o := range objects {
		width := o.MinSize().Width
		if f.width > 0 {
			width = min(width, f.width)
		}
		if at.X > 0 && f.width > 0 && at.X+width > f.width {
			at = fyne.NewPos(0, at.Y+flowLine)
		}
		if f.fills && i == len(objects)-1 {
			width = max(width, f.width-at.X)
		}
		height := o.MinSize().Height
		place(o, at.AddXY(0, (flowLine-height)/2), fyne.NewSize(width, height))
		at.X += width + flowGap
	}
	return at.Y + flowLine
}

// Word returns a line that is as wide as its text.
func Word(text string) *Text {
	t := NewText(text, theme.ColorNameForeground)
	t.Width = textWidth(text) + 2
	return t
}

func textWidth(text string) float32 {
	return fyne.MeasureText(text, theme.TextSize(), fyne.TextStyle{}).Width
}

// FieldWidth is that of a text field which shows all of a text.
func FieldWidth(text string) float32 { return textWidth(text) + 4*theme.InnerPadding() }

// Fitted makes a choice as wide as a text that it shows.
func (c *Choice) Fitted(text string) fyne.CanvasObject {
	const around, widest = 30, 230
	return Sized(c, min(textWidth(text)+around, widest), 0)
}

// ScrollTo moves a page that Scroll has made as little as brings a range of its content's height into sight.
func ScrollTo(page fyne.CanvasObject, top, bottom float32) {
	scroll := page.(*fyne.Container).Objects[0].(*container.Scroll)
	scroll.Refresh() // its content may have grown
	scroll.ScrollToOffset(fyne.NewPos(0, min(top, max(scroll.Offset.Y, bottom-scroll.Size().Height))))
}

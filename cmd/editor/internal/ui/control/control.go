// Package control holds the editor's general widgets: buttons, fields, lists
// of pictures, dialogs and a file chooser. None of them knows of a document.
//
// Only text fields keep the keyboard's focus. The others give it up, so that
// keys go on reaching the pane under the pointer.
package control

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// windowCanvas is the canvas of the editor's one window. The toolkit knows an object's
// canvas only once it has been drawn, and a quick typist is ahead of that.
func windowCanvas() fyne.Canvas {
	windows := fyne.CurrentApp().Driver().AllWindows()
	return windows[len(windows)-1].Canvas()
}

func positionOf(o fyne.CanvasObject) fyne.Position {
	return fyne.CurrentApp().Driver().AbsolutePositionForObject(o)
}

// unfocus ends the typing in any field, which hands in its text.
func unfocus() { windowCanvas().Unfocus() }

// Modifiers returns the modifier keys that are held now.
func Modifiers() fyne.KeyModifier {
	if d, ok := fyne.CurrentApp().Driver().(desktop.Driver); ok {
		return d.CurrentKeyModifiers()
	}
	return 0
}

// drawing is a widget's renderer, made of its parts and two functions.
type drawing struct {
	owner   fyne.Widget
	parts   []fyne.CanvasObject
	minSize func() fyne.Size
	// arrange gives the parts their places and colours.
	arrange func(fyne.Size)
}

func (d *drawing) Destroy()                     {}
func (d *drawing) Objects() []fyne.CanvasObject { return d.parts }
func (d *drawing) MinSize() fyne.Size           { return d.minSize() }
func (d *drawing) Layout(size fyne.Size)        { d.arrange(size) }

func (d *drawing) Refresh() {
	d.arrange(d.owner.Size())
	for _, part := range d.parts {
		part.Refresh()
	}
}

func put(o fyne.CanvasObject, x, y, width, height float32) {
	o.Move(fyne.NewPos(x, y))
	o.Resize(fyne.NewSize(width, height))
}

func rounded() *canvas.Rectangle {
	return &canvas.Rectangle{FillColor: color.Transparent, CornerRadius: theme.InputRadiusSize()}
}

// write gives t a text, shortened to fit a width.
func write(t *canvas.Text, text string, width float32, ink fyne.ThemeColorName) {
	const longest = 400
	t.Color, t.Text = theme.Color(ink), text
	letters := []rune(text)
	for n := min(len(letters), longest); n > 0; {
		has := fyne.MeasureText(t.Text, t.TextSize, t.TextStyle).Width
		if has <= width {
			return
		}
		n = max(0, min(n-1, int(float32(n)*width/has)))
		t.Text = string(letters[:n]) + "…"
	}
}

// Text is one line that is shortened to fit, and never asks for more room.
type Text struct {
	widget.BaseWidget
	Align fyne.TextAlign
	Bold  bool
	// Width is the least that it takes.
	Width float32

	text string
	ink  fyne.ThemeColorName
}

// NewText returns a line in one of the theme's colours.
func NewText(text string, ink fyne.ThemeColorName) *Text {
	t := &Text{text: text, ink: ink}
	t.ExtendBaseWidget(t)
	return t
}

// Set changes the line, and costs nothing where it is the same.
func (t *Text) Set(text string, ink fyne.ThemeColorName) {
	if text != t.text || ink != t.ink {
		t.text, t.ink = text, ink
		t.Refresh()
	}
}

func (t *Text) String() string { return t.text }

// CreateRenderer implements fyne.Widget.
func (t *Text) CreateRenderer() fyne.WidgetRenderer {
	line := canvas.NewText("", nil)
	return &drawing{t, []fyne.CanvasObject{line}, func() fyne.Size { return fyne.NewSize(t.Width, 22) }, func(size fyne.Size) {
		line.Alignment, line.TextStyle.Bold = t.Align, t.Bold
		write(line, t.text, size.Width, t.ink)
		line.Resize(size)
	}}
}

// Note returns a paragraph of quiet text.
func Note(text string) *widget.RichText {
	note := widget.NewRichText(&widget.TextSegment{Text: text, Style: widget.RichTextStyle{ColorName: theme.ColorNamePlaceHolder}})
	note.Wrapping = fyne.TextWrapWord
	return note
}

// SetNote gives a Note another text.
func SetNote(note *widget.RichText, text string) {
	if segment := note.Segments[0].(*widget.TextSegment); segment.Text != text {
		segment.Text = text
		note.Refresh()
	}
}

// Inset puts a margin around an object.
func Inset(o fyne.CanvasObject, horizontal, vertical float32) *fyne.Container {
	return container.New(layout.NewCustomPaddedLayout(vertical, vertical, horizontal, horizontal), o)
}

// Sized makes an object at least so large.
func Sized(o fyne.CanvasObject, width, height float32) *fyne.Container {
	return container.New(atLeast{width, height}, o)
}

type atLeast fyne.Size

func (a atLeast) MinSize(objects []fyne.CanvasObject) fyne.Size {
	return objects[0].MinSize().Max(fyne.Size(a))
}

func (atLeast) Layout(objects []fyne.CanvasObject, size fyne.Size) { objects[0].Resize(size) }

// Scroll lets content scroll up and down, also while the pointer is over a text field, which would keep the wheel.
func Scroll(content fyne.CanvasObject) fyne.CanvasObject {
	w := &wheel{scroll: container.NewVScroll(content)}
	w.ExtendBaseWidget(w)
	return container.NewStack(w.scroll, w)
}

type wheel struct {
	widget.BaseWidget
	scroll *container.Scroll
}

func (w *wheel) Scrolled(e *fyne.ScrollEvent) { w.scroll.Scrolled(e) }

func (w *wheel) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(container.NewWithoutLayout())
}

// SetVisible shows or hides an object, and costs nothing where it is so already.
func SetVisible(o fyne.CanvasObject, visible bool) {
	if visible && !o.Visible() {
		o.Show()
	} else if !visible && o.Visible() {
		o.Hide()
	}
}

// Paragraph returns a label whose text wraps.
func Paragraph(text string) *widget.Label {
	return &widget.Label{Text: text, Wrapping: fyne.TextWrapWord}
}

package control

import (
	"errors"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"raysmith/cmd/editor/internal/words"
)

// Answer is one of a dialog's buttons.
type Answer struct {
	Label string
	// Check, if set, runs first. Its error shows in the dialog, which stays open.
	Check func() error
	// Do, if set, runs once the dialog has closed.
	Do func()
}

// ErrStay keeps a dialog open with nothing to say, when an Answer's Check returns it.
var ErrStay = errors.New("")

// Cancel is the answer that does nothing.
var Cancel = Answer{Label: "Cancel"}

// Dialog is a modal box. Enter gives its first answer, and Escape its last.
type Dialog struct {
	widget.BaseWidget
	Title string
	// Live is set where each control takes effect at once, so that Undo, Redo and Save work while it is open.
	Live bool

	answers []Answer
	content fyne.CanvasObject
	problem *widget.Label
	popUp   *widget.PopUp
	width   float32
	onClose []func()
}

// ShowDialog opens a dialog of some width, or of the window's where that is less.
func ShowDialog(c fyne.Canvas, title string, width float32, body fyne.CanvasObject, answers ...Answer) *Dialog {
	d := &Dialog{Title: title, answers: answers, width: width}
	d.problem = &widget.Label{Importance: widget.DangerImportance, Wrapping: fyne.TextWrapWord}
	d.problem.Hide()
	buttons := container.New(layout.NewCustomPaddedHBoxLayout(6), layout.NewSpacer())
	for i, a := range answers {
		b := widget.NewButton(a.Label, func() { d.answer(a) })
		if i == 0 {
			b.Importance = widget.HighImportance
		}
		buttons.Add(Sized(b, 84, 28))
	}
	heading := &widget.Label{Text: title, TextStyle: fyne.TextStyle{Bold: true}, SizeName: theme.SizeNameSubHeadingText,
		Truncation: fyne.TextTruncateEllipsis}
	d.content = Inset(container.NewBorder(heading, container.NewVBox(d.problem, Inset(buttons, 4, 6)), nil, nil, Inset(body, 0, 4)), 10, 6)
	d.ExtendBaseWidget(d)
	c.Unfocus()
	d.popUp = widget.NewModalPopUp(d, c)
	d.popUp.Show()
	d.Fit()
	return d
}

// Fit makes the dialog as high as its content is now.
func (d *Dialog) Fit() {
	for range 2 { // wrapped text knows its height only once it has its width
		d.popUp.Resize(fyne.NewSize(min(d.width, d.popUp.Canvas.Size().Width), d.popUp.MinSize().Height))
		d.popUp.Refresh()
	}
}

// Ask opens a dialog with a text.
func Ask(c fyne.Canvas, title, text string, answers ...Answer) *Dialog {
	return ShowDialog(c, title, 460, &widget.Label{Text: text, Wrapping: fyne.TextWrapWord}, answers...)
}

// AskText opens a dialog with one field. It stays open while use returns an error.
func AskText(c fyne.Canvas, title, label, text, verb string, use func(string) error) {
	AskTextThen(c, title, label, text, verb, use, nil)
}

// AskTextThen is AskText that calls then, which may open another dialog, once use has taken the text and this one has closed.
func AskTextThen(c fyne.Canvas, title, label, text, verb string, use func(string) error, then func()) {
	field := NewEntry("")
	field.SetText(text)
	ShowDialog(c, title, 420, container.NewBorder(nil, nil, widget.NewLabel(label), nil, Inset(field, 4, 0)),
		Answer{Label: verb, Check: func() error { return use(field.Text) }, Do: then}, Cancel)
	field.Focus(c)
}

// TopDialog returns the dialog that has the input, or nil.
func TopDialog(c fyne.Canvas) *Dialog {
	if p, ok := c.Overlays().Top().(*widget.PopUp); ok {
		d, _ := p.Content.(*Dialog)
		return d
	}
	return nil
}

// TypedKey answers for Enter and Escape.
func (d *Dialog) TypedKey(key *fyne.KeyEvent) {
	switch key.Name {
	case fyne.KeyReturn, fyne.KeyEnter:
		d.answer(d.answers[0])
	case fyne.KeyEscape:
		d.answer(d.answers[len(d.answers)-1])
	}
}

func (d *Dialog) answer(a Answer) {
	if a.Check != nil {
		if err := a.Check(); err != nil {
			d.Complain(err)
			return
		}
	}
	d.Close()
	if a.Do != nil {
		a.Do()
	}
}

// Complain shows an error above the buttons. A nil one, or one without words, takes it away.
func (d *Dialog) Complain(err error) {
	text := ""
	if err != nil {
		text = words.Explain(err)
	}
	if text != d.problem.Text {
		d.problem.Hidden = text == ""
		d.problem.SetText(text)
		d.Fit()
	}
}

// Close takes the dialog away without an answer.
func (d *Dialog) Close() {
	if TopDialog(d.popUp.Canvas) == d {
		d.popUp.Canvas.Unfocus()
	}
	d.popUp.Hide()
	for _, f := range d.onClose {
		f()
	}
}

// OnClose has f called once the dialog has gone, however it was answered.
func (d *Dialog) OnClose(f func()) { d.onClose = append(d.onClose, f) }

// CreateRenderer implements fyne.Widget.
func (d *Dialog) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(d.content) }

package control

import (
	"slices"
	"unicode/utf8"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"
)

// Entry is a text field that hands in its text once: on Enter, or when it loses the focus. Escape takes a line's typing back.
type Entry struct {
	widget.Entry
	// OnCommit may be nil.
	OnCommit func(string)
	// onTyping, if set, is told of each change to the text, and whether that is still to be handed in.
	onTyping func(text string, pending bool)

	shown string
	// onArrow, if set, is given -1 for Up and 1 for Down.
	onArrow func(by int)
}

// NewEntry returns an empty field of one line.
func NewEntry(placeholder string) *Entry {
	e := new(Entry)
	e.PlaceHolder, e.Wrapping = placeholder, fyne.TextWrap(fyne.TextTruncateClip)
	e.ExtendBaseWidget(e)
	return e
}

// OnTyping has f called whenever the field has other text still to hand in, and with pending unset once it has none.
func (e *Entry) OnTyping(f func(text string, pending bool)) {
	e.onTyping = f
	e.OnChanged = func(text string) {
		if windowCanvas().Focused() == e {
			f(text, !e.HandedIn())
		}
	}
}

// HandedIn reports whether the field is one that hands in its text, and has nothing left to.
func (e *Entry) HandedIn() bool { return e.OnCommit != nil && e.Text == e.shown }

// Display shows a value, unless another is being typed.
func (e *Entry) Display(text, placeholder string) {
	typing := e.OnCommit != nil && !e.HandedIn()
	if e.shown = text; !typing && text != e.Text {
		e.SetText(text)
	}
	if placeholder != e.PlaceHolder {
		e.SetPlaceHolder(placeholder)
	}
}

// FocusGained selects a line's text, so that what is typed after Tab replaces it. A click then places the cursor as usual.
func (e *Entry) FocusGained() {
	if e.Entry.FocusGained(); !e.MultiLine {
		e.TypedShortcut(&fyne.ShortcutSelectAll{})
	}
}

// FocusLost implements fyne.Focusable.
func (e *Entry) FocusLost() {
	e.Entry.FocusLost()
	if e.onTyping != nil {
		e.onTyping(e.Text, false)
	}
	if e.OnCommit != nil && e.Text != e.shown {
		e.shown = e.Text
		e.OnCommit(e.Text)
	}
}

// KeyDown lets the window see the key too, which may be a command's.
func (e *Entry) KeyDown(key *fyne.KeyEvent) {
	e.Entry.KeyDown(key)
	if c, ok := windowCanvas().(desktop.Canvas); ok && c.OnKeyDown() != nil {
		c.OnKeyDown()(key)
	}
}

// KeyUp lets the window see the key too, which may have gone down before the field got the focus.
func (e *Entry) KeyUp(key *fyne.KeyEvent) {
	e.Entry.KeyUp(key)
	if c, ok := windowCanvas().(desktop.Canvas); ok && c.OnKeyUp() != nil {
		c.OnKeyUp()(key)
	}
}

// AcceptsTab lets Tab move on, from a field of several lines too.
func (e *Entry) AcceptsTab() bool { return false }

var functionKeys = []fyne.KeyName{fyne.KeyF1, fyne.KeyF2, fyne.KeyF3, fyne.KeyF4, fyne.KeyF5, fyne.KeyF6,
	fyne.KeyF7, fyne.KeyF8, fyne.KeyF9, fyne.KeyF10, fyne.KeyF11, fyne.KeyF12}

// TypedKey passes function keys on to the window, and Enter and Escape to a dialog.
func (e *Entry) TypedKey(key *fyne.KeyEvent) {
	c := windowCanvas()
	ends := key.Name == fyne.KeyEscape || !e.MultiLine && (key.Name == fyne.KeyReturn || key.Name == fyne.KeyEnter)
	switch {
	case ends:
		e.end(key)
	case e.onArrow != nil && key.Name == fyne.KeyUp:
		e.onArrow(-1)
	case e.onArrow != nil && key.Name == fyne.KeyDown:
		e.onArrow(1)
	case slices.Contains(functionKeys, key.Name) && c.OnTypedKey() != nil:
		c.OnTypedKey()(key)
	case key.Name == fyne.KeyBackspace:
		e.editBeforeCursor(func() { e.Entry.TypedKey(key) })
	default:
		e.Entry.TypedKey(key)
	}
}

// TypedRune implements fyne.Focusable.
func (e *Entry) TypedRune(r rune) { e.editBeforeCursor(func() { e.Entry.TypedRune(r) }) }

// editBeforeCursor runs an edit that leaves the text after the cursor alone, and keeps the cursor in front of that text.
// The toolkit moves it back over a space at which a line wraps, so the next word would join the one before.
func (e *Entry) editBeforeCursor(edit func()) {
	if !e.MultiLine || e.SelectedText() != "" {
		edit()
		return
	}
	following := func() int { return utf8.RuneCountInString(e.Text) - e.CursorTextOffset() }
	want := following()
	edit()
	e.CursorColumn += following() - want
}

// end is Enter or Escape. A field that hands in its own text keeps the key from a dialog, unless it is an Escape with nothing to take back.
func (e *Entry) end(key *fyne.KeyEvent) {
	d, escapes := TopDialog(windowCanvas()), key.Name == fyne.KeyEscape
	switch {
	case !escapes && e.OnSubmitted != nil:
		e.OnSubmitted(e.Text)
	case d != nil && (e.OnCommit == nil || escapes && e.HandedIn()):
		d.TypedKey(key)
	default:
		if escapes && !e.MultiLine {
			e.SetText(e.shown)
		}
		unfocus()
	}
}

// Focus gives the field the keyboard, with its text selected.
func (e *Entry) Focus(c fyne.Canvas) {
	c.Focus(e)
	e.TypedShortcut(&fyne.ShortcutSelectAll{}) // it may have had the keyboard already
}

// Check is a check box that does not keep the focus after a click.
type Check struct {
	widget.Check
	click
}

// NewCheck returns a box that calls changed for the user's changes alone.
func NewCheck(label string, changed func(bool)) *Check {
	c := new(Check)
	c.Text, c.OnChanged = label, changed
	c.target = c
	c.ExtendBaseWidget(c)
	return c
}

// Tapped implements fyne.Tappable.
func (c *Check) Tapped(*fyne.PointEvent) {
	unfocus()
	if !c.Disabled() {
		c.SetChecked(!c.Checked)
	}
}

// Display shows a state. A mixed one is neither on nor off.
func (c *Check) Display(on, mixed bool) {
	if on = on && !mixed; c.Checked != on || c.Partial != mixed {
		c.Checked, c.Partial = on, mixed
		c.Refresh()
	}
}

// Slider is a slider that does not keep the focus after a click.
type Slider struct{ widget.Slider }

// NewSlider returns a slider that calls changed while it moves, and once more, with final set, when it is let go.
func NewSlider(low, high, step float64, changed func(value float64, final bool)) *Slider {
	s := new(Slider)
	s.Min, s.Max, s.Step, s.Value = low, high, step, low
	s.OnChanged = func(v float64) { changed(v, false) }
	s.OnChangeEnded = func(v float64) { changed(v, true) }
	s.ExtendBaseWidget(s)
	return s
}

// Tapped implements fyne.Tappable.
func (s *Slider) Tapped(e *fyne.PointEvent) {
	s.Slider.Tapped(e)
	unfocus()
}

// Dragged implements fyne.Draggable.
func (s *Slider) Dragged(e *fyne.DragEvent) {
	unfocus()
	s.Slider.Dragged(e)
}

// Display shows a value, and calls nobody.
func (s *Slider) Display(value float64) {
	if value = max(s.Min, min(value, s.Max)); value != s.Value {
		s.Value = value
		s.Refresh()
	}
}

package screen

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"raysmith/cmd/editor/internal/ui/control"
	"raysmith/cmd/editor/internal/words"
)

// StatusLine shows a message for a while, and otherwise a hint.
type StatusLine struct {
	// Line is the widget, for the status bar to place.
	Line *control.Text
	// until is when a hint may take the place of the message.
	until time.Time
}

func newStatusLine() *StatusLine {
	return &StatusLine{Line: control.NewText("", theme.ColorNamePlaceHolder)}
}

// Say shows what has been done.
func (s *StatusLine) Say(text string) { s.show(text, theme.ColorNameForeground) }

// Report shows a small error. A nil one shows nothing.
func (s *StatusLine) Report(err error) {
	if err != nil {
		s.show(words.Explain(err), theme.ColorNameWarning)
	}
}

func (s *StatusLine) show(text string, ink fyne.ThemeColorName) {
	const readingTime = 6 * time.Second
	s.until = time.Now().Add(readingTime)
	s.Line.Set(text, ink)
}

// ClearMessage lets the next hint take the message's place.
func (s *StatusLine) ClearMessage() { s.until = time.Time{} }

// Hint shows a hint, unless a message is still to be read.
func (s *StatusLine) Hint(text string) {
	if time.Now().After(s.until) {
		s.Line.Set(text, theme.ColorNamePlaceHolder)
	}
}

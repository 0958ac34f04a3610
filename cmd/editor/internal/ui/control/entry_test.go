package control

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
)

func TestTypingKeepsASpaceAtTheEndOfAWrappedLine(t *testing.T) {
	const text = "Found on this shingle, the morning after the fog: one oar, one cap, and a board. No men."
	test.NewTempApp(t)
	for _, width := range []float32{162, 168, 170, 196} {
		e := NewEntry("")
		e.MultiLine = true
		e.Wrapping = fyne.TextWrapWord
		w := test.NewTempWindow(t, e)
		w.Resize(fyne.NewSize(width, 300))
		for _, letter := range text {
			e.TypedRune(letter)
			if width < 170 { // with a slip after each letter
				e.TypedRune('x')
				e.TypedKey(&fyne.KeyEvent{Name: fyne.KeyBackspace})
			}
		}
		if e.Text != text {
			t.Errorf("at a width of %v the field has %q", width, e.Text)
		}
	}
}

package codec

import (
	"strconv"

	"github.com/go-json-experiment/json/jsontext"
)

// Writer builds a document.
type Writer struct {
	buf   []byte
	depth int
}

// Write returns v as text that ends in a newline.
func Write(v Value) []byte {
	var w Writer
	v.Write(&w)
	return append(w.buf, '\n')
}

// Layout says how a list or an object is written.
type Layout bool

// The layouts.
const (
	Inline Layout = false // all on one line
	Block  Layout = true  // one element to a line
)

// FormatNumber spells n in the fewest digits that read back the same, without an exponent.
func FormatNumber(n float64) string { return strconv.FormatFloat(n+0, 'f', -1, 64) }

// Text writes a string. Invalid UTF-8 becomes U+FFFD.
func (w *Writer) Text(s string) { w.buf, _ = jsontext.AppendQuote(w.buf, s) }

// Whole writes a whole number.
func (w *Writer) Whole(n int) { w.buf = strconv.AppendInt(w.buf, int64(n), 10) }

func (w *Writer) raw(text string) { w.buf = append(w.buf, text...) }

// Items writes a list of n elements.
func (w *Writer) Items(layout Layout, n int, item func(i int)) {
	w.sequence("[", "]", layout, n, item)
}

func (w *Writer) members(layout Layout, names []string, value func(i int)) {
	w.sequence("{", "}", layout, len(names), func(i int) {
		w.Text(names[i])
		w.raw(": ")
		value(i)
	})
}

func (w *Writer) sequence(opening, closing string, layout Layout, n int, item func(i int)) {
	w.raw(opening)
	w.depth++
	for i := range n {
		if i > 0 {
			w.raw(",")
		}
		if layout == Block {
			w.newline()
		} else if i > 0 {
			w.raw(" ")
		}
		item(i)
	}
	w.depth--
	if layout == Block && n > 0 {
		w.newline()
	}
	w.raw(closing)
}

func (w *Writer) newline() {
	w.raw("\n")
	for range w.depth {
		w.raw("  ")
	}
}

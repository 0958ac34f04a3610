// Package codec describes a JSON document once, as a tree of Values bound to
// Go variables, and from that description reads it with errors that name the
// place, writes it in a stable layout and derives its JSON Schema.
package codec

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"math"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/go-json-experiment/json/jsontext"
)

// Error is a fault at a place in a document. Line and Column count from 1, in characters.
type Error struct {
	Line, Column int
	Cause        string
}

// Reader walks a document. After its first fault every read is a no-op, so
// that Values need not check for errors.
type Reader struct {
	// Version is that of the document's format. Until it is set, every key is known.
	Version int

	src []byte
	dec *jsontext.Decoder
	err *Error
}

// Read fills v from src, which must be one JSON value in UTF-8.
func Read(src []byte, v Value) *Error {
	r := &Reader{Version: math.MaxInt, src: src, dec: jsontext.NewDecoder(bytes.NewBuffer(src))}
	switch {
	case !utf8.Valid(src):
		r.failAt(firstInvalid(src), "invalid UTF-8: save the file as UTF-8")
	case bytes.IndexByte(src, 0) >= 0:
		r.failAt(bytes.IndexByte(src, 0), "a NUL byte: this is not text, or is UTF-16 without a byte-order mark")
	case r.Offset() == len(src):
		r.failAt(0, "the file is empty")
	default:
		v.Read(r)
		if end := r.skip(int(r.dec.InputOffset()), space); end < len(src) {
			r.failAt(end, "unexpected text after the closing }")
		}
	}
	return r.err
}

func firstInvalid(src []byte) int {
	at := 0
	for {
		c, n := utf8.DecodeRune(src[at:])
		if c == utf8.RuneError && n <= 1 {
			return at
		}
		at += n
	}
}

const space = " \t\r\n"

func (r *Reader) skip(at int, chars string) int {
	for at < len(r.src) && strings.IndexByte(chars, r.src[at]) >= 0 {
		at++
	}
	return at
}

// Offset is where the next value starts.
func (r *Reader) Offset() int { return r.skip(int(r.dec.InputOffset()), space+",:") }

// OK reports whether nothing has failed so far.
func (r *Reader) OK() bool { return r.err == nil }

// Fail records a fault in the value just read, which began at the offset at.
func (r *Reader) Fail(at int, cause string) {
	if r.OK() {
		r.failAt(at, r.place()+cause)
	}
}

func (r *Reader) failAt(at int, cause string) {
	if !r.OK() {
		return
	}
	before := r.src[:min(at, len(r.src))]
	line := before[bytes.LastIndexByte(before, '\n')+1:]
	r.err = &Error{bytes.Count(before, []byte{'\n'}) + 1, utf8.RuneCount(line) + 1, cause}
}

// place spells the current position as a programmer would: "entities[2].x: ".
func (r *Reader) place() string {
	var b strings.Builder
	depth := 0
	for token := range r.dec.StackPointer().Tokens() {
		depth++
		if kind, _ := r.dec.StackIndex(depth); kind == '[' {
			b.WriteString("[" + token + "]")
		} else {
			b.WriteString("." + token)
		}
	}
	if depth == 0 {
		return ""
	}
	return strings.TrimPrefix(b.String(), ".") + ": "
}

// failSyntax rewords the decoder's errors for the mistakes that people make.
func (r *Reader) failSyntax(err error) {
	var syntax *jsontext.SyntacticError
	if errors.Is(err, io.ErrUnexpectedEOF) || !errors.As(err, &syntax) {
		r.failAt(len(r.src), "unexpected end of file: it is cut off, or a bracket or quote is not closed")
		return
	}
	at := int(syntax.ByteOffset)
	before := bytes.TrimRight(r.src[:at], space)
	rest := r.src[r.skip(at, space+","):]
	closes := len(rest) > 0 && (rest[0] == ']' || rest[0] == '}')
	switch {
	case errors.Is(err, jsontext.ErrDuplicateName):
		r.failAt(at, fmt.Sprintf("duplicate key %q", syntax.JSONPointer.LastToken()))
	case closes && r.src[at] == ',':
		r.failAt(at, "trailing comma before "+string(rest[:1]))
	case closes && bytes.HasSuffix(before, []byte{','}):
		r.failAt(len(before)-1, "trailing comma before "+string(rest[:1]))
	case bytes.HasPrefix(rest, []byte("//")), bytes.HasPrefix(rest, []byte("/*")):
		r.failAt(at, `JSON has no comments: keep notes in "props"`)
	default:
		r.failAt(at, syntax.Err.Error())
	}
}

// Next is the kind of the next token, or 0 after a fault.
func (r *Reader) Next() jsontext.Kind {
	if !r.OK() {
		return 0
	}
	kind := r.dec.PeekKind()
	if kind == 0 {
		r.token()
	}
	return kind
}

func (r *Reader) token() jsontext.Token {
	t, err := r.dec.ReadToken()
	if err != nil {
		r.failSyntax(err)
	}
	return t
}

// raw reads a whole value, valid until the next read.
func (r *Reader) raw() jsontext.Value {
	v, err := r.dec.ReadValue()
	if err != nil {
		r.failSyntax(err)
	}
	return v
}

// expect fails unless the next value is of the given kind, which want names.
func (r *Reader) expect(kind jsontext.Kind, want string) bool {
	if r.Next() != kind && r.OK() {
		at := r.Offset()
		r.Fail(at, "expected "+want+", found "+describe(r.raw()))
	}
	return r.OK()
}

func describe(v jsontext.Value) string {
	switch v.Kind() {
	case '{':
		return "an object"
	case '[':
		return "a list"
	case '"':
		return fmt.Sprintf("the string %.40s", string(v))
	}
	return fmt.Sprintf("%.40s", string(v))
}

// Text reads a string.
func (r *Reader) Text() string {
	if !r.expect('"', "a string") {
		return ""
	}
	if t := r.token(); r.OK() {
		return t.String()
	}
	return ""
}

// Number reads a number from lo to hi.
func (r *Reader) Number(lo, hi float64) float64 {
	n, _ := r.number(lo, hi, "a number")
	return n
}

// Whole reads a whole number from lo to hi, however it is spelled: 1, 1.0 or 1e0.
func (r *Reader) Whole(lo, hi int) int {
	n, at := r.number(float64(lo), float64(hi), "a whole number")
	if n != float64(int(n)) {
		r.Fail(at, "expected a whole number, found "+FormatNumber(n))
	}
	return int(n)
}

func (r *Reader) number(lo, hi float64, want string) (n float64, at int) {
	if !r.expect('0', want) {
		return 0, 0
	}
	text := r.raw()
	at = int(r.dec.InputOffset()) - len(text)
	n, err := strconv.ParseFloat(string(text), 64)
	if err != nil || n < lo || n > hi {
		cause := "is above the limit of " + FormatNumber(hi)
		if n < lo {
			cause = "is below the limit of " + FormatNumber(lo)
		}
		if n < 0 && lo >= 0 {
			cause = "is negative: the least allowed is " + FormatNumber(lo)
		}
		r.Fail(at, describe(text)+" "+cause)
		return 0, at
	}
	return n + 0, at // adding 0 turns -0 into 0
}

// Items reads a list, calling item to read each element.
func (r *Reader) Items(item func(i int)) {
	if !r.expect('[', "a list") {
		return
	}
	r.token()
	for i := 0; r.Next() != ']' && r.OK(); i++ {
		item(i)
	}
	if r.OK() {
		r.token()
	}
}

// Members reads an object, calling member to read each value. at is where its name starts.
func (r *Reader) Members(member func(name string, at int)) {
	if !r.expect('{', "an object") {
		return
	}
	r.token()
	for r.Next() != '}' && r.OK() {
		at := r.Offset()
		if name := r.token(); r.OK() {
			member(name.String(), at)
		}
	}
	if r.OK() {
		r.token()
	}
}

// Ahead reads one member of the next object into v without consuming
// anything. Faults are left for the real reading to find.
func (r *Reader) Ahead(name string, v Value) (at int) {
	start := r.Offset()
	rest := r.src[start:]
	ahead := &Reader{Version: r.Version, src: rest, dec: jsontext.NewDecoder(bytes.NewBuffer(rest))}
	ahead.Members(func(member string, _ int) {
		if member != name {
			ahead.raw()
			return
		}
		at = start + ahead.Offset()
		v.Read(ahead)
		ahead.err = &Error{} // stops the walk
	})
	return at
}

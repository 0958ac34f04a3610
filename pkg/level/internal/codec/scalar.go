package codec

import (
	"slices"
	"strconv"
	"strings"

	"github.com/go-json-experiment/json/jsontext"
)

// Value is one JSON value, bound to the Go variable that holds it.
type Value struct {
	Read  func(*Reader)
	Write func(*Writer)
	// Absent reports whether the variable holds what leaving the key out means.
	Absent func() bool
	// Reset makes the variable absent. Nil means that its zero value is.
	Reset func()
	// Walk passes a Walker on to the objects within. Nil means that there are none.
	Walk   func(*Walker)
	Schema func() *Schema
	// keepsNull is set where null is data. Elsewhere it is the same as no key.
	keepsNull bool
}

// Text is a string.
func Text[T ~string](p *T) Value {
	return Value{
		Read:   func(r *Reader) { *p = T(r.Text()) },
		Write:  func(w *Writer) { w.Text(string(*p)) },
		Absent: func() bool { return *p == "" },
		Schema: func() *Schema { return &Schema{Type: "string"} },
	}
}

// Choice is a string that should be one of choices, and takes their letter
// case when it is. Any other string is kept, for a checker to report.
func Choice[T ~string](p *T, choices ...string) Value {
	v := Text(p)
	v.Read = func(r *Reader) { *p = T(Fold(r.Text(), choices)) }
	v.Schema = func() *Schema { return &Schema{Type: "string", Enum: choices} }
	return v
}

// Fold returns the choice that s spells in any letter case, or else s.
func Fold(s string, choices []string) string {
	trimmed := strings.TrimSpace(s)
	if i := slices.IndexFunc(choices, func(c string) bool { return strings.EqualFold(c, trimmed) }); i >= 0 {
		return choices[i]
	}
	return s
}

// Parsed is a string that parse turns into a T, and that format turns back.
func Parsed[T comparable](p *T, pattern string, parse func(string) (T, error), format func(T) string) Value {
	return Value{
		Read: func(r *Reader) {
			at := r.Offset()
			var err error
			if *p, err = parse(r.Text()); err != nil {
				r.Fail(at, err.Error())
			}
		},
		Write:  func(w *Writer) { w.Text(format(*p)) },
		Absent: func() bool { return *p == *new(T) },
		Schema: func() *Schema { return &Schema{Type: "string", Pattern: pattern} },
	}
}

// Number is a number from lo to hi, which is absent where it equals def.
func Number(p *float64, def, lo, hi float64) Value {
	return Value{
		Read:   func(r *Reader) { *p = r.Number(lo, hi) },
		Write:  func(w *Writer) { w.raw(FormatNumber(*p)) },
		Absent: func() bool { return *p == def },
		Reset:  func() { *p = def },
		Schema: func() *Schema { return &Schema{Type: "number", Minimum: &lo, Maximum: &hi} },
	}
}

// Whole is a whole number from lo to hi, which is absent where it equals def.
func Whole[T ~int | ~int32](p *T, def T, lo, hi int) Value {
	return Value{
		Read:   func(r *Reader) { *p = T(r.Whole(lo, hi)) },
		Write:  func(w *Writer) { w.Whole(int(*p)) },
		Absent: func() bool { return *p == def },
		Reset:  func() { *p = def },
		Schema: func() *Schema {
			return &Schema{Type: "integer", Minimum: new(float64(lo)), Maximum: new(float64(hi))}
		},
	}
}

// Flag is true or false.
func Flag(p *bool) Value {
	return Value{
		Read: func(r *Reader) {
			*p = r.Next() == 't'
			if *p || r.expect('f', "true or false") {
				r.token()
			}
		},
		Write:  func(w *Writer) { w.raw(strconv.FormatBool(*p)) },
		Absent: func() bool { return !*p },
		Schema: func() *Schema { return &Schema{Type: "boolean"} },
	}
}

// Raw is any JSON value, kept as text on one line. The order of its keys and
// the spelling of its numbers and strings stay as they were.
func Raw[T ~string](p *T) Value {
	return Value{
		Read: func(r *Reader) {
			if v := r.raw().Clone(); r.OK() {
				_ = v.Format(jsontext.SpaceAfterColon(true), jsontext.SpaceAfterComma(true),
					jsontext.PreserveRawStrings(true)) // the decoder has validated it
				*p = T(v)
			}
		},
		Write:     func(w *Writer) { w.raw(string(*p)) },
		Absent:    func() bool { return *p == "" },
		Schema:    func() *Schema { return &Schema{} },
		keepsNull: true,
	}
}

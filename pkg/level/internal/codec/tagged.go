package codec

import (
	"bytes"
	"fmt"
	"slices"

	"github.com/go-json-experiment/json/jsontext"
)

// Tagged is an object whose form depends on which one of the keys in tags it has, as {"open": "gate"}
// differs from {"wait": 2}. That key's name goes to *tag, which is empty where the object has none of them.
// what names such an object in messages.
//
// form is asked only for the forms that are needed, and once for each, so a form can contain its like.
func Tagged[T ~string](tag *T, what string, tags []string, form func(T) Value) Value {
	forms := map[T]Value{}
	formOf := func(tag T) Value {
		if _, made := forms[tag]; !made {
			forms[tag] = form(tag)
		}
		return forms[tag]
	}
	read := func(r *Reader) {
		at := r.Offset()
		names := r.namesAhead()
		found := slices.DeleteFunc(slices.Clone(names), func(name string) bool { return !slices.Contains(tags, name) })
		*tag = ""
		if len(found) > 0 {
			*tag = T(found[0])
		}
		formOf(*tag).Read(r)
		switch {
		case len(names) == 0:
			r.Fail(at, fmt.Sprintf("the %s is empty", what))
		case len(found) > 1:
			r.Fail(at, fmt.Sprintf("%q and %q can't be in one %s: give each its own", found[0], found[1], what))
		}
	}
	schema := func() *Schema {
		s := &Schema{Type: "object"}
		for _, name := range tags {
			s.OneOf = append(s.OneOf, formOf(T(name)).Schema())
		}
		return s
	}
	return Value{Read: read, Write: func(w *Writer) { formOf(*tag).Write(w) }, Absent: func() bool { return false }, Schema: schema}
}

// namesAhead lists the members of the next object without consuming it. Faults are left for the real reading to find.
func (r *Reader) namesAhead() (names []string) {
	if !r.OK() {
		return nil
	}
	rest := r.src[r.Offset():]
	ahead := &Reader{src: rest, dec: jsontext.NewDecoder(bytes.NewBuffer(rest))}
	ahead.Members(func(name string, _ int) {
		names = append(names, name)
		ahead.raw()
	})
	return names
}

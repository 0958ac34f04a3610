package form

import (
	"math"
	"strings"

	"raysmith/cmd/editor/internal/document"
	"raysmith/pkg/level"
)

// Source is a value in the document, such as the level's settings, and makes properties of the variables in it.
type Source[T any] struct {
	Read func() *T
	// Change lets f change a copy, and puts that in the value's place.
	Change func(e *document.Edit, f func(*T))
}

// Property is the general form of the methods below.
func (s Source[T]) Property(field level.Field, get func(*T) level.Value, set func(*T, level.Value)) Property {
	return Property{
		Field: field,
		Get:   func() level.Value { return get(s.Read()) },
		Set:   func(e *document.Edit, v level.Value) { s.Change(e, func(t *T) { set(t, v) }) },
	}
}

// Text is a line that is typed.
func (s Source[T]) Text(label, help string, at func(*T) *string) Property {
	return s.Property(level.Field{Label: label, Help: help},
		func(t *T) level.Value { return level.Value{Text: *at(t)} },
		func(t *T, v level.Value) { *at(t) = v.Text })
}

// Choice is a text that is chosen from options. absent names the empty one.
func (s Source[T]) Choice(label, help, absent string, options func() []Option, at func(*T) *string) Property {
	p := s.Text(label, help, at)
	p.Absent = absent
	p.Options = options
	return p
}

// Flag is a check box.
func (s Source[T]) Flag(label, help string, at func(*T) *bool) Property {
	return s.Property(level.Field{Label: label, Help: help, Type: level.FlagField},
		func(t *T) level.Value { return level.Value{Flag: *at(t)} },
		func(t *T, v level.Value) { *at(t) = v.Flag })
}

// Number is a field with a slider from low to high. The document refuses what a file could not hold.
func (s Source[T]) Number(label, help string, low, high float64, at func(*T) *float64) Property {
	return s.Property(level.Field{Label: label, Help: help, Type: level.NumberField, Min: low, Max: high},
		func(t *T) level.Value { return level.Value{Number: *at(t)} },
		func(t *T, v level.Value) { *at(t) = v.Number })
}

// Int is Number for a whole number.
func (s Source[T]) Int(label, help string, low, high float64, at func(*T) *int) Property {
	p := s.Property(level.Field{Label: label, Help: help, Type: level.NumberField, Min: low, Max: high},
		func(t *T) level.Value { return level.Value{Number: float64(*at(t))} },
		func(t *T, v level.Value) { *at(t) = int(math.Round(max(math.MinInt32, min(v.Number, math.MaxInt32)))) })
	p.Step = 1
	return p
}

// List is a list of words that is typed with commas.
func (s Source[T]) List(label, help string, at func(*T) *[]string) Property {
	return s.Property(level.Field{Label: label, Help: help},
		func(t *T) level.Value { return level.Value{Text: strings.Join(*at(t), ", ")} },
		func(t *T, v level.Value) { *at(t) = splitList(v.Text) })
}

// Within is a part of another source.
func Within[T, P any](s Source[T], at func(*T) *P) Source[P] {
	return Source[P]{
		Read:   func() *P { return at(s.Read()) },
		Change: func(e *document.Edit, f func(*P)) { s.Change(e, func(t *T) { f(at(t)) }) },
	}
}

// EntryOf is one entry of a map, which a zero value takes out.
func EntryOf[T comparable](s Source[map[string]T], name string) Source[T] {
	return Source[T]{
		Read: func() *T { return new((*s.Read())[name]) },
		Change: func(e *document.Edit, f func(*T)) {
			s.Change(e, func(m *map[string]T) {
				var zero T
				v := (*m)[name]
				f(&v)
				if v == zero {
					*m = document.Without(*m, name)
				} else {
					*m = document.With(*m, name, v)
				}
			})
		},
	}
}

// Self is for a source that is itself the variable.
func Self[T any](t *T) *T { return t }

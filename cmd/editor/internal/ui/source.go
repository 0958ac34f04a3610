package ui

import (
	"math"
	"strings"

	"raysmith/cmd/editor/internal/document"
	"raysmith/pkg/level"
)

// source is a value in the document, such as the level's settings, and makes properties of the variables in it.
type source[T any] struct {
	read func() *T
	// change lets f change a copy, and puts that in the value's place.
	change func(e *document.Edit, f func(*T))
}

func (s source[T]) property(field level.Field, get func(*T) level.Value, set func(*T, level.Value)) property {
	return property{Field: field, get: func() level.Value { return get(s.read()) },
		set: func(e *document.Edit, v level.Value) { s.change(e, func(t *T) { set(t, v) }) }}
}

func (s source[T]) text(label, help string, at func(*T) *string) property {
	return s.property(level.Field{Label: label, Help: help},
		func(t *T) level.Value { return level.Value{Text: *at(t)} }, func(t *T, v level.Value) { *at(t) = v.Text })
}

func (s source[T]) choice(label, help, absent string, options func() []option, at func(*T) *string) property {
	p := s.text(label, help, at)
	p.absent, p.options = absent, options
	return p
}

func (s source[T]) flag(label, help string, at func(*T) *bool) property {
	return s.property(level.Field{Label: label, Help: help, Type: level.FlagField},
		func(t *T) level.Value { return level.Value{Flag: *at(t)} }, func(t *T, v level.Value) { *at(t) = v.Flag })
}

// number's range is its slider's. The document refuses what a file could not hold.
func (s source[T]) number(label, help string, low, high float64, at func(*T) *float64) property {
	return s.property(level.Field{Label: label, Help: help, Type: level.NumberField, Min: low, Max: high},
		func(t *T) level.Value { return level.Value{Number: *at(t)} }, func(t *T, v level.Value) { *at(t) = v.Number })
}

func (s source[T]) whole(label, help string, low, high float64, at func(*T) *int) property {
	p := s.property(level.Field{Label: label, Help: help, Type: level.NumberField, Min: low, Max: high},
		func(t *T) level.Value { return level.Value{Number: float64(*at(t))} },
		func(t *T, v level.Value) { *at(t) = int(math.Round(max(math.MinInt32, min(v.Number, math.MaxInt32)))) })
	p.step = 1
	return p
}

// words is a list that is typed with commas.
func (s source[T]) words(label, help string, at func(*T) *[]string) property {
	return s.property(level.Field{Label: label, Help: help},
		func(t *T) level.Value { return level.Value{Text: strings.Join(*at(t), ", ")} }, func(t *T, v level.Value) { *at(t) = splitList(v.Text) })
}

// within is a part of another source.
func within[T, P any](s source[T], at func(*T) *P) source[P] {
	return source[P]{func() *P { return at(s.read()) }, func(e *document.Edit, f func(*P)) { s.change(e, func(t *T) { f(at(t)) }) }}
}

// entryOf is one entry of a map, which a zero value takes out.
func entryOf[T comparable](s source[map[string]T], name string) source[T] {
	return source[T]{func() *T { return new((*s.read())[name]) }, func(e *document.Edit, f func(*T)) {
		s.change(e, func(m *map[string]T) {
			v := (*m)[name]
			if f(&v); v == *new(T) {
				*m = document.Without(*m, name)
			} else {
				*m = document.With(*m, name, v)
			}
		})
	}}
}

// self is for a source that is itself the variable.
func self[T any](t *T) *T { return t }

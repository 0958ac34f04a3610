package ui

import (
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

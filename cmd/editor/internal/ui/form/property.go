package form

import (
	"reflect"
	"slices"

	"raysmith/cmd/editor/internal/document"
	"raysmith/pkg/level"
)

// Property is one row of a form. Its Field says what kind of control it gets, and Get and Set where the value lives.
type Property struct {
	level.Field
	Get func() level.Value
	Set func(*document.Edit, level.Value)
	// Mixed, if set, reports whether the selected things have different values.
	Mixed func() bool
	// Options, if set, makes the row a choice among them. A texture's row has its own.
	Options func() []Option
	// Absent is shown where the value is empty.
	Absent string
	// Step, if set, is a slider's.
	Step float64

	// soundPath, if set, returns the file that a sound's row plays.
	soundPath func() string
}

func (p *Property) isMixed() bool { return p.Mixed != nil && p.Mixed() }

// placeholder is what an empty control shows.
func (p *Property) placeholder() string {
	if p.isMixed() {
		return "various"
	}
	return p.Absent
}

// Shared returns a Property's Get and Mixed for several things: the first one's value, and whether the others' differ.
func Shared[T any](things func() []T, valueOf func(T) level.Value) (get func() level.Value, mixed func() bool) {
	get = func() level.Value {
		if all := things(); len(all) > 0 {
			return valueOf(all[0])
		}
		return level.Value{}
	}
	mixed = func() bool {
		first := get()
		return slices.ContainsFunc(things(), func(t T) bool { return !reflect.DeepEqual(valueOf(t), first) })
	}
	return get, mixed
}

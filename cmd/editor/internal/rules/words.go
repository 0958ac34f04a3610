package rules

import (
	"fmt"
	"strings"

	"raysmith/cmd/editor/internal/document"
	"raysmith/pkg/level"
)

// Words is level.Wording that calls an entity by what and where it is, unless the designer has named it.
// It holds until the level changes.
type Words struct {
	level.Wording
	// This, if set, is called "this".
	This *level.Entity

	doc   *document.Document
	names level.Names
}

// NewWords returns the words for a document's rules.
func NewWords(doc *document.Document) *Words {
	w := &Words{doc: doc, names: doc.Level().Names()}
	w.Wording = level.Wording{Level: doc.Level(), Game: doc.Game(), Entity: w.Name}
	return w
}

// Name words an id or a group.
func (w *Words) Name(name string) string {
	named := w.names.Resolve(name)
	switch {
	case len(named) == 0:
		return "“" + name + "” (missing)"
	case w.names.IsGroup(name):
		return "“" + name + "”"
	default:
		return w.Describe(&w.Level.Entities[named[0]])
	}
}

// Describe words one entity.
func (w *Words) Describe(e *level.Entity) string {
	label := strings.ToLower(document.Label(w.doc.Library(), e))
	switch isMadeUp := strings.TrimRight(e.ID, "0123456789") == e.Kind.String(); {
	case w.This != nil && w.This.Handle == e.Handle:
		return "this"
	case e.ID == "" || isMadeUp:
		return fmt.Sprintf("the %s at %d,%d", label, e.Cell().X, e.Cell().Y)
	default:
		return "“" + e.ID + "”"
	}
}

// Counter words a counter.
func (w *Words) Counter(name string) string { return w.Level.CounterLabel(name, w.Game) }

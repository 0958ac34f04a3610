package tool

import (
	"slices"

	"raysmith/cmd/editor/internal/document"
	"raysmith/cmd/editor/internal/rules"
	"raysmith/pkg/level"
)

// linker joins one entity to another by a drag, or by a click on each. An end that is
// on a selected entity stands for all the selected ones of its kind.
type linker struct {
	kit *Kit
	// from is the handle of the entity that the link starts at, or 0.
	from int
	// selected is what was selected before the link began.
	selected document.Selection
}

func (l *linker) source() *level.Entity {
	if i, ok := l.kit.Doc.Index(l.from); ok {
		return &l.kit.Doc.Level().Entities[i]
	}
	return nil
}

// with returns the handles that one end of the link stands for.
func (l *linker) with(end *level.Entity) []int {
	if !l.selected.HasEntity(end.Handle) {
		return []int{end.Handle}
	}
	return slices.DeleteFunc(slices.Clone(l.selected.Entities), func(handle int) bool {
		i, exists := l.kit.Doc.Index(handle)
		return !exists || l.kit.Doc.Level().Entities[i].Kind != end.Kind
	})
}

func (l *linker) Press(p Pointer) {
	if l.source() != nil {
		return
	}
	if e := l.kit.entityOrAreaAt(p, anyEntity); e != nil {
		l.from = e.Handle
		l.selected = l.kit.Doc.Selection()
		l.kit.Doc.Select(document.Selection{Entities: l.with(e)})
	}
}

func (l *linker) Move(Pointer) {}

// target prefers an entity that can be linked, where several stand together.
func (l *linker) target(from *level.Entity, p Pointer) *level.Entity {
	return l.kit.entityAt(p, func(e *level.Entity) bool {
		return e.Handle != from.Handle && (rules.CanLink(from.Kind, e.Kind) || rules.CanLink(e.Kind, from.Kind))
	})
}

func (l *linker) Release(p Pointer) {
	k, from := l.kit, l.source()
	if from == nil {
		return
	}
	to := l.target(from, p)
	if to == nil && k.entityOrAreaAt(p, anyEntity) == from {
		return // a click; the next one names the target
	}
	if to == nil {
		to = k.EntityAt(p) // which is refused, with the reason
	}
	l.from = 0
	switch {
	case to != nil:
		sources, targets := l.with(from), l.with(to)
		if slices.Equal(sources, targets) {
			sources, targets = []int{from.Handle}, []int{to.Handle}
		}
		name := "Link " + k.Doc.Describe(document.Selection{Entities: sources}) + " to " + k.Doc.Describe(document.Selection{Entities: targets})
		k.do(name, func(e *document.Edit) { rules.Link(e, sources, targets) })
	case takesMarker(from.Kind) != nil && k.onMap(p.openCell()):
		name := "Link " + k.Doc.Describe(document.Selection{Entities: []int{from.Handle}}) + " to new marker"
		k.do(name, func(e *document.Edit) { k.linkMarker(e, from.Handle, p) })
	}
}

func takesMarker(kind level.Kind) *level.Field { return document.LinkField(kind, level.Marker) }

func (k *Kit) linkMarker(e *document.Edit, from int, p Pointer) {
	e.Link(from, e.AddEntity(k.dropAt(level.Entity{Kind: level.Marker}, p)))
}

func (l *linker) Cancel() bool {
	was := l.from != 0
	l.from = 0
	return was
}

func (l *linker) Ghost(p Pointer) (g Ghost) {
	from := l.source()
	if from == nil {
		return g
	}
	end := p.At
	if to := l.target(from, p); to != nil {
		end = to.Pos()
		g.Points = []level.Point{end}
	}
	for _, e := range l.kit.Doc.Selected() {
		g.Lines = append(g.Lines, [2]level.Point{e.Pos(), end})
	}
	return g
}

func (l *linker) Hint(inPreview bool) string {
	return hint(inPreview, "Drag from a cause to what it acts on: a switch to a light, a trigger to an NPC, the selected NPCs to a door.",
		"Click a switch, trigger, prop, pickup or NPC, and then what it acts on. Drag to look, WASD to walk.")
}

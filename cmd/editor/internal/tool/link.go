package tool

import (
	"errors"

	"raysmith/cmd/editor/internal/document"
	"raysmith/pkg/level"
)

// linker joins one entity to another by a drag, or by a click on each.
type linker struct {
	kit *Kit
	// from is the handle of the entity that the link starts at, or 0.
	from int
}

func (l *linker) source() *level.Entity {
	if i, ok := l.kit.Doc.Index(l.from); ok {
		return &l.kit.Doc.Level().Entities[i]
	}
	return nil
}

func (l *linker) Press(p Pointer) {
	if l.source() != nil {
		return
	}
	if e := l.kit.EntityAt(p); e != nil {
		l.from = e.Handle
		l.kit.Doc.Select(document.Selection{Entities: []int{e.Handle}})
	}
}

func (l *linker) Move(Pointer) {}

// target prefers an entity that can be linked, where several stand together.
func (l *linker) target(from *level.Entity, p Pointer) *level.Entity {
	return l.kit.entityAt(p, func(e *level.Entity) bool {
		return e.Handle != from.Handle && (document.LinkField(from.Kind, e.Kind) != nil || document.LinkField(e.Kind, from.Kind) != nil)
	})
}

func (l *linker) Release(p Pointer) {
	k, from := l.kit, l.source()
	if from == nil {
		return
	}
	to, under := l.target(from, p), k.EntityAt(p)
	if to == nil && under == from {
		return // a click; the next one names the target
	}
	l.from = 0
	switch {
	case to != nil:
		if document.LinkField(from.Kind, to.Kind) == nil {
			from, to = to, from
		}
		k.do("Link", func(e *document.Edit) { e.Link(from.Handle, to.Handle) })
	case under != nil:
		k.do("Link", func(e *document.Edit) { e.Link(from.Handle, under.Handle) }) // refused, with the reason
	case takesMarker(from.Kind) != nil && k.onMap(p.openCell()):
		k.do("Link to new marker", func(e *document.Edit) { k.linkMarker(e, from.Handle, p) })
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

func (l *linker) Ghost(p Pointer) Ghost {
	from := l.source()
	if from == nil {
		return Ghost{}
	}
	if to := l.target(from, p); to != nil {
		return Ghost{Lines: [][2]level.Point{{from.Pos(), to.Pos()}}, Points: []level.Point{to.Pos()}}
	}
	return Ghost{Lines: [][2]level.Point{{from.Pos(), p.At}}}
}

func (l *linker) Hint(inPreview bool) string {
	return hint(inPreview, "Drag from a switch, trigger or NPC to a door, or from a teleporter to where it leads.",
		"Click a switch, trigger, teleporter or NPC, and then its target. Drag to look, WASD to walk.")
}

// router adds to the selected entity's route with each click.
type router struct{ clicks }

// patrolling is the behaviour that follows a route.
const patrolling = "patrol"

func routeField(kind level.Kind) *level.Field {
	if f := takesMarker(kind); f != nil && f.Type == level.LinksField {
		return f
	}
	return nil
}

func (r *router) walker() *level.Entity {
	if selected := r.kit.Doc.Selected(); len(selected) == 1 && routeField(selected[0].Kind) != nil {
		return selected[0]
	}
	return nil
}

func (r *router) Press(p Pointer) {
	k, walker := r.kit, r.walker()
	if e := k.entityAt(p, func(e *level.Entity) bool { return routeField(e.Kind) != nil }); e != nil && (e != walker || p.InPreview()) {
		k.Doc.Select(document.Selection{Entities: []int{e.Handle}})
		return
	}
	if walker == nil {
		k.report(errors.New("click an NPC first, and then the places that it patrols"))
		return
	}
	if !k.onMap(p.openCell()) {
		return
	}
	handle, marker := walker.Handle, k.entityAt(p, func(e *level.Entity) bool { return e.Kind == level.Marker })
	k.do("Add patrol point", func(e *document.Edit) {
		if marker != nil {
			e.Link(handle, marker.Handle)
		} else {
			k.linkMarker(e, handle, p)
		}
		e.SetField([]int{handle}, "behavior", level.Value{Text: patrolling})
	})
}

func (r *router) Ghost(p Pointer) Ghost {
	walker := r.walker()
	if walker == nil || !r.kit.onMap(p.openCell()) {
		return Ghost{}
	}
	marker, last := r.kit.dropAt(level.Entity{Kind: level.Marker}, p), walker.Pos()
	if route := routeField(walker.Kind).Get(walker).List; len(route) > 0 {
		entities := r.kit.Doc.Level().Entities
		for i := range entities {
			if entities[i].ID == route[len(route)-1] {
				last = entities[i].Pos()
			}
		}
	}
	return Ghost{Entity: &marker, Lines: [][2]level.Point{{last, marker.Pos()}}}
}

func (r *router) Hint(bool) string {
	if r.walker() == nil {
		return "Click the NPC that is to patrol."
	}
	return "Click each place on its route, which is walked in a loop. Escape finishes."
}

package tool

import (
	"errors"

	"raysmith/cmd/editor/internal/document"
	"raysmith/pkg/level"
)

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

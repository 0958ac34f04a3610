package check

import (
	"fmt"
	"slices"

	"raysmith/pkg/level"
)

func checkLinks(r *run) {
	for i := range r.Level.Entities {
		e := &r.Level.Entities[i]
		if first, named := r.rules.Named(e.ID); named && first != i {
			r.blame(duplicateID, i, fmt.Sprintf("has the id %q, which links take to mean %s", e.ID, r.name(first))).Fix =
				r.change("Give it a new id", i, func(e *level.Entity) { e.ID = r.freshID(e.ID) })
		}
		fields := e.Kind.Info().Fields
		for f := range fields {
			if field := &fields[f]; field.Type == level.LinkField || field.Type == level.LinksField {
				r.checkLink(i, field)
			}
		}
		if e.Target == "" && (e.Kind == level.Switch || e.Kind == level.Teleporter) && !r.rules.Watches(i) {
			r.blame(danglingLink, i, "is linked to nothing")
		}
	}
}

func (r *run) checkLink(entity int, field *level.Field) {
	value := field.Get(&r.Level.Entities[entity])
	for _, id := range append([]string{value.Text}, value.List...) {
		target, found := r.rules.Named(id)
		if id == "" || found && slices.Contains(field.Links, r.Level.Entities[target].Kind) {
			continue
		}
		message := fmt.Sprintf("is linked to %q, but nothing has that id", id)
		if found {
			message = fmt.Sprintf("is linked to %s, which is no %s", r.name(target), anyOf(field.Links))
		}
		r.blame(danglingLink, entity, message).Fix = r.change("Remove the link", entity, func(e *level.Entity) {
			field.Set(e, level.Value{List: slices.DeleteFunc(slices.Clone(value.List), func(other string) bool { return other == id })})
		})
	}
}

func (r *run) freshID(from string) string {
	for n := 2; ; n++ {
		id := fmt.Sprintf("%s-%d", from, n)
		if _, taken := r.rules.Named(id); !taken {
			return id
		}
	}
}

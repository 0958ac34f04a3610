package logic

import "raysmith/pkg/level"

// Names resolves ids. Where several entities have one id, it means the first.
type Names struct {
	entities []level.Entity
	first    map[string]int
}

// NewNames indexes the ids of the entities for which named is true. With nil, it indexes all.
func NewNames(entities []level.Entity, named func(entity int) bool) Names {
	n := Names{entities, map[string]int{}}
	for i := len(entities) - 1; i >= 0; i-- {
		if id := entities[i].ID; id != "" && (named == nil || named(i)) {
			n.first[id] = i
		}
	}
	return n
}

// Named returns the entity that an id means.
func (n Names) Named(id string) (entity int, ok bool) {
	entity, ok = n.first[id]
	return entity, ok
}

// Marker returns the entity that an id means, if that is a marker.
func (n Names) Marker(id string) (entity int, ok bool) {
	entity, ok = n.first[id]
	return entity, ok && n.entities[entity].Kind == level.Marker
}

package codec

import (
	"maps"
	"reflect"
	"slices"
)

// Walker goes through the variables that a Value is bound to, to find what depends on the format's version.
type Walker struct {
	// Version is raised to the newest version that a key or a value in use came in.
	Version int
	// Later, if set, is called for each unknown member whose name is that of a later key of its object,
	// as when it was read from an older file. It returns the name that the member shall have.
	// Lists and maps on the way to a renamed member are copied, never changed in place.
	Later func(LaterMember) string

	renamed int
}

// LaterMember is an unknown member that has the name of a key.
type LaterMember struct {
	Name string
	// Since is the version that the key came in.
	Since int
	// In identifies the map of unknown members that holds it.
	In MapID
	// Taken reports whether the object has a key or a member of some name.
	Taken func(name string) bool
}

// Walk goes through v.
func (w *Walker) Walk(v Value) {
	if v.Walk != nil {
		v.Walk(w)
	}
}

// Need notes that something of the given version is in use.
func (w *Walker) Need(version int) { w.Version = max(w.Version, version) }

// changes walks v, and reports whether a member in it was renamed.
func (w *Walker) changes(v Value) bool {
	before := w.renamed
	w.Walk(v)
	return w.renamed != before
}

func (o object[M, T]) walk(w *Walker) {
	for _, k := range o.walked {
		if k.Since > w.Version && !k.Value.Absent() {
			w.Need(k.Since)
		}
		w.Walk(k.Value)
		if _, clashes := (*o.unknown)[k.Name]; clashes && k.Since > 1 && w.Later != nil {
			o.rename(w, k.Name, w.Later(LaterMember{k.Name, k.Since, IDOf(*o.unknown), o.taken}))
		}
	}
}

func (o object[M, T]) taken(name string) bool {
	_, isMember := (*o.unknown)[name]
	return isMember || slices.ContainsFunc(o.keys, func(k Key) bool { return k.Name == name })
}

func (o object[M, T]) rename(w *Walker, from, to string) {
	if from == to {
		return
	}
	members := maps.Clone(*o.unknown)
	members[to] = members[from]
	delete(members, from)
	*o.unknown = members
	w.renamed++
}

// walkList walks each element of a list through item, which is bound to one.
func walkList[T any](w *Walker, list *[]T, one *T, item Value) {
	if item.Walk == nil {
		return
	}
	copied := false
	for i := range *list {
		*one = (*list)[i]
		if !w.changes(item) {
			continue
		}
		if !copied {
			*list = slices.Clone(*list)
			copied = true
		}
		(*list)[i] = *one
	}
}

// WalkMap walks each value of a map through item, which is bound to one.
func WalkMap[K comparable, T any](w *Walker, m *map[K]T, one *T, item Value) {
	if item.Walk == nil {
		return
	}
	copied := false
	for key, value := range *m {
		*one = value
		if !w.changes(item) {
			continue
		}
		if !copied {
			*m = maps.Clone(*m)
			copied = true
		}
		(*m)[key] = *one
	}
}

// MapID tells one map from another, as a pointer would.
type MapID uintptr

// IDOf identifies a map for as long as that is in use.
func IDOf[M ~map[string]T, T ~string](m M) MapID { return MapID(reflect.ValueOf(m).Pointer()) }

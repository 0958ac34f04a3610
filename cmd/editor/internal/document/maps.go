package document

import (
	"cmp"
	"maps"
	"slices"
)

// With returns a copy of a map that has one entry set, for the edits that must not change a map in place.
func With[K comparable, T any](m map[K]T, key K, v T) map[K]T {
	c := map[K]T{}
	maps.Copy(c, m)
	c[key] = v
	return c
}

// Without returns a copy of a map that lacks one entry.
func Without[K comparable, T any](m map[K]T, key K) map[K]T {
	c := maps.Clone(m)
	delete(c, key)
	return c
}

// Only merges the entries whose names are wanted. A later map wins.
func Only[T any](wanted map[string]bool, from ...map[string]T) map[string]T {
	found := map[string]T{}
	for _, m := range from {
		maps.Copy(found, m)
	}
	maps.DeleteFunc(found, func(name string, _ T) bool { return !wanted[name] })
	return found
}

func sortedKeys[K cmp.Ordered, V any](m map[K]V) []K { return slices.Sorted(maps.Keys(m)) }

// WithMissing returns own with those of the offered entries added whose names find has no meaning for.
func WithMissing[T any](own, offered map[string]T, find func(string) *T) map[string]T {
	missing := maps.Clone(offered)
	maps.DeleteFunc(missing, func(name string, _ T) bool { return find(name) != nil })
	if len(missing) == 0 {
		return own
	}
	maps.Copy(missing, own)
	return missing
}

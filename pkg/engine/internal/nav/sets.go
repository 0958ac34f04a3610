package nav

import (
	"encoding/binary"
	"slices"
)

// GateSet names a set of gates. Equal sets have equal names, and 0 is the empty one.
type GateSet int32

// EventSet does the same for events.
type EventSet int32

// Sets interns sets: it gives each a number for a name, so that they are cheap to store and to compare.
type Sets[Member, Name ~int32] struct {
	members [][]Member
	names   map[string]Name
}

// Members returns a set's members, in order.
func (s *Sets[Member, Name]) Members(name Name) []Member {
	if name == 0 {
		return nil
	}
	return s.members[name-1]
}

// Has reports whether a set has a member.
func (s *Sets[Member, Name]) Has(name Name, member Member) bool {
	return slices.Contains(s.Members(name), member)
}

// Of names a set.
func (s *Sets[Member, Name]) Of(members ...Member) Name {
	if len(members) == 0 {
		return 0
	}
	sorted := append(make([]Member, 0, 8), members...)
	slices.Sort(sorted)
	sorted = slices.Compact(sorted)
	key := make([]byte, 0, 32)
	for _, m := range sorted {
		key = binary.AppendVarint(key, int64(m))
	}
	name, known := s.names[string(key)]
	if !known {
		if s.names == nil {
			s.names = map[string]Name{}
		}
		s.members = append(s.members, slices.Clone(sorted))
		name = Name(len(s.members))
		s.names[string(key)] = name
	}
	return name
}

// Union names the set of both sets' members.
func (s *Sets[Member, Name]) Union(a, b Name) Name {
	if a == 0 || b == 0 || a == b {
		return max(a, b)
	}
	return s.Of(slices.Concat(s.Members(a), s.Members(b))...)
}

// Without names the set of those members for which drop is false.
func (s *Sets[Member, Name]) Without(name Name, drop func(Member) bool) Name {
	if !slices.ContainsFunc(s.Members(name), drop) {
		return name
	}
	return s.Of(slices.DeleteFunc(slices.Clone(s.Members(name)), drop)...)
}

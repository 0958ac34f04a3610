package nav

import (
	"encoding/binary"
	"slices"
)

// List names a set of gates or of entities. Equal sets have equal names, and 0 is the empty one.
type List int32

type lists struct {
	members [][]int32
	names   map[string]List
}

// Members returns a list's gates or entities, in order.
func (l *lists) Members(name List) []int32 {
	if name == 0 {
		return nil
	}
	return l.members[name-1]
}

// Intern names a set. It may reorder members.
func (l *lists) Intern(members ...int32) List {
	if len(members) == 0 {
		return 0
	}
	slices.Sort(members)
	members = slices.Compact(members)
	key := make([]byte, 0, 32)
	for _, m := range members {
		key = binary.AppendVarint(key, int64(m))
	}
	name, known := l.names[string(key)]
	if !known {
		if l.names == nil {
			l.names = map[string]List{}
		}
		l.members = append(l.members, slices.Clone(members))
		name = List(len(l.members))
		l.names[string(key)] = name
	}
	return name
}

// Union names the set of both lists' members.
func (l *lists) Union(a, b List) List {
	if a == 0 || b == 0 || a == b {
		return max(a, b)
	}
	return l.Intern(slices.Concat(l.Members(a), l.Members(b))...)
}

// Open reports whether none of a list's gates is closed.
func (l *lists) Open(gates List, closed []bool) bool {
	for _, gate := range l.Members(gates) {
		if closed[gate] {
			return false
		}
	}
	return true
}

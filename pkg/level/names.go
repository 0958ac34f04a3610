package level

// Names finds the entities that rules mean by a name. It holds until the level's entities change.
type Names struct {
	ids    map[string]int
	groups map[string][]int
}

// Names indexes the level's ids and groups.
func (l *Level) Names() Names {
	n := Names{map[string]int{}, map[string][]int{}}
	for i := range l.Entities {
		e := &l.Entities[i]
		if _, taken := n.ids[e.ID]; !taken && e.ID != "" {
			n.ids[e.ID] = i
		}
		if e.Group != "" {
			n.groups[e.Group] = append(n.groups[e.Group], i)
		}
	}
	return n
}

// Resolve returns places in the level's Entities: that of the first with the
// name as its id, or else those of the group. Treat the result as read-only.
func (n Names) Resolve(name string) []int {
	if i, found := n.ids[name]; found {
		return []int{i}
	}
	return n.groups[name]
}

// IsGroup reports whether a name means a group, and no entity's id.
func (n Names) IsGroup(name string) bool {
	_, isID := n.ids[name]
	return !isID && len(n.groups[name]) > 0
}

package document

import (
	"cmp"
	"fmt"
	"iter"
	"slices"
	"strconv"
	"strings"

	"raysmith/pkg/level"
)

// Links yields each field of an entity that names others, with the ids in it.
func Links(e *level.Entity) iter.Seq2[*level.Field, []string] {
	return func(yield func(*level.Field, []string) bool) {
		fields := e.Kind.Info().Fields
		for i := range fields {
			f := &fields[i]
			if len(f.Links) == 0 {
				continue
			}
			v := f.Get(e)
			if v.Text != "" {
				v.List = []string{v.Text}
			}
			if !yield(f, v.List) {
				return
			}
		}
	}
}

// relink renames the ids that e links to. A new name of "" takes the link away.
func relink(e *level.Entity, names map[string]string) (changed bool) {
	for f, ids := range Links(e) {
		var renamed []string
		for _, id := range ids {
			if name, ok := names[id]; ok {
				id = name
			}
			if id != "" {
				renamed = append(renamed, id)
			}
		}
		if !slices.Equal(ids, renamed) {
			f.Set(e, level.Value{Text: cmp.Or(renamed...), List: renamed})
			changed = true
		}
	}
	return changed
}

func (e *Edit) relinkAll(names map[string]string) {
	var entity level.Entity
	for _, entity = range e.doc.level.Entities {
		if relink(&entity, names) {
			e.ChangeEntity(entity.Handle, func(to *level.Entity) { *to = entity })
		}
	}
}

// idSet counts the entities that have each id.
type idSet map[string]int

func (d *Document) ids() idSet {
	ids := idSet{}
	for i := range d.level.Entities {
		if id := d.level.Entities[i].ID; id != "" {
			ids[id]++
		}
	}
	return ids
}

// namer makes up ids that nothing has.
type namer struct {
	taken idSet
	next  map[string]int
}

// namer avoids groups too, and the names that rules hold of what has been cut.
func (d *Document) namer() namer {
	taken := d.ids()
	for i := range d.level.Entities {
		taken[d.level.Entities[i].Group]++
	}
	for name := range Mentioned(d.level.Rules, level.EntityOperand) {
		taken[name]++
	}
	return namer{taken, map[string]int{}}
}

// free returns a name as it is, unless that is taken.
func (n namer) free(name string) string {
	if n.taken[name] > 0 {
		n.next[name] = 1 // the one without a number is the first
		return n.like(name)
	}
	return name
}

// like returns a free id that differs from the given one only in its number.
func (n namer) like(id string) string {
	stem := strings.TrimRight(id, "0123456789")
	for {
		n.next[stem]++
		if free := stem + strconv.Itoa(n.next[stem]); n.taken[free] == 0 {
			n.taken[free]++
			return free
		}
	}
}

// Name returns an entity's id, after giving it one if it has none.
func (e *Edit) Name(handle int) (id string) {
	e.ChangeEntity(handle, func(entity *level.Entity) {
		if entity.ID == "" {
			entity.ID = e.doc.namer().like(entity.Kind.String())
		}
		id = entity.ID
	})
	return id
}

// SetField gives entities a value for the field with a JSON name, where their
// kind has it. A value that a file could not hold is refused, and so is an id
// that is taken. Links and rules follow an id or a group that changes, and a door that is linked to gets a lock.
func (e *Edit) SetField(handles []int, name string, v level.Value) {
	checked := map[*level.Field]level.Value{}
	leftGroups := map[string]bool{}
	for _, i := range e.doc.indices(handles) {
		old := e.doc.level.Entities[i]
		f := e.doc.library.Kind(old.Kind).Field(name)
		if f == nil {
			continue
		}
		if _, ok := checked[f]; !ok {
			tidy, err := f.Check(v)
			if v.IsZero() {
				tidy = v // Check spells the default out
			}
			e.Refuse(err)
			checked[f] = tidy
		}
		if e.err != nil {
			return
		}
		e.ChangeEntity(old.Handle, func(entity *level.Entity) { f.Set(entity, checked[f]) })
		if id := e.doc.level.Entities[i].ID; id != old.ID {
			e.followID(old.ID, id)
		}
		if slices.Contains(f.Links, level.Door) && f.Get(&old).Text != checked[f].Text {
			e.LockTarget(checked[f].Text)
		}
		if e.doc.level.Entities[i].Group != old.Group {
			leftGroups[old.Group] = true
		}
	}
	if len(leftGroups) > 0 {
		e.followGroups(leftGroups, v.Text)
	}
}

// LockTarget locks the doors and platforms with an id or in a group, unless they have a lock: they would open without what is linked to them.
func (e *Edit) LockTarget(name string) {
	entities := e.doc.level.Entities
	for i := range entities {
		target := &entities[i]
		lockable := target.Kind == level.Door || target.Kind == level.Platform
		if name != "" && (target.ID == name || target.Group == name) && lockable && target.Lock == "" {
			e.Note(fmt.Sprintf("Locked the %s, so that it waits for what is linked to it.", target.Kind))
			e.ChangeEntity(target.Handle, func(entity *level.Entity) { entity.Lock = level.SwitchLock })
		}
	}
}

func (e *Edit) followID(old, id string) {
	switch ids := e.doc.ids(); {
	case ids[id] > 1:
		e.Refuse(fmt.Errorf("another entity already has the id %q", id))
	case id != "" && slices.ContainsFunc(e.doc.level.Entities, func(other level.Entity) bool { return other.Group == id }):
		e.Refuse(fmt.Errorf("a group already has the name %q", id))
	case old != "" && ids[old] == 0:
		e.followIDInRules(old, id)
		e.relinkAll(map[string]string{old: id})
	}
}

// LinkField returns the field by which one kind links to another, or nil.
func LinkField(from, to level.Kind) *level.Field {
	for f := range Links(&level.Entity{Kind: from}) {
		if slices.Contains(f.Links, to) {
			return f
		}
	}
	return nil
}

// Link makes one entity name another, in whichever field takes that kind. A list of links grows.
func (e *Edit) Link(from, to int) {
	i, hasFrom := e.doc.Index(from)
	j, hasTo := e.doc.Index(to)
	if !hasFrom || !hasTo {
		return
	}
	source, target := e.doc.level.Entities[i], e.doc.level.Entities[j]
	f := LinkField(source.Kind, target.Kind)
	if f == nil {
		e.Refuse(fmt.Errorf("%s can't be linked to %s", source.Kind.Info().Label, target.Kind.Info().Label))
		return
	}
	id := e.Name(to)
	e.SetField([]int{from}, f.Name, level.Value{Text: id, List: append(slices.Clone(f.Get(&source).List), id)})
}

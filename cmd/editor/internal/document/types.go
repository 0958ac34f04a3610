package document

import (
	"errors"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"
	"unicode"

	"raysmith/cmd/internal/media"
	"raysmith/pkg/level"
)

// Class is one of the four sorts of type, whatever their fields.
type Class interface {
	// Noun is what people call one, such as "prop".
	Noun() string
	// Kind is that of the entities that have such a type, or "".
	Kind() level.Kind
	// Names lists all such types, and Own those of the level and its game.
	Names(*level.Library) []string
	Own(*Document) []string
	// In lists those among some declarations.
	In(*level.Types) []string
	// Look returns a type's look, or nil.
	Look(lib *level.Library, name string) *level.Look
	// ChangeLook is ClassOf.Change for the part that every class has.
	ChangeLook(e *Edit, name string, f func(*level.Look))
	// Create declares a type that has every default. It has animate fill in
	// the pictures only once the name is accepted, since that may copy a file.
	Create(e *Edit, name string, animate func(*level.Look))
	// Duplicate declares a copy of a type, with its own copies of the files.
	Duplicate(e *Edit, from, name string)
	Remove(e *Edit, name string)
}

// ClassOf is a Class with the Go type of its declarations.
type ClassOf[T any] struct {
	noun string
	kind level.Kind
	in   func(*level.Types) *map[string]T
	// Find returns the declaration that a name has, or nil.
	Find  func(*level.Library, string) *T
	look  func(*T) *level.Look
	fresh func() T
	// height is what a single picture starts with.
	height float64
}

// The classes.
var (
	PropTypes = &ClassOf[level.PropType]{"prop", level.Prop, func(t *level.Types) *map[string]level.PropType { return &t.Props },
		(*level.Library).Prop, func(t *level.PropType) *level.Look { return &t.Look }, level.NewPropType, 0.8}
	PickupTypes = &ClassOf[level.PickupType]{"pickup", level.Pickup, func(t *level.Types) *map[string]level.PickupType { return &t.Pickups },
		(*level.Library).Pickup, func(t *level.PickupType) *level.Look { return &t.Look }, level.NewPickupType, 0.25}
	NPCTypes = &ClassOf[level.NPCType]{"NPC", level.NPC, func(t *level.Types) *map[string]level.NPCType { return &t.NPCs },
		(*level.Library).NPC, func(t *level.NPCType) *level.Look { return &t.Look }, level.NewNPCType, 0.8}
	WeaponTypes = &ClassOf[level.WeaponType]{"weapon", "", func(t *level.Types) *map[string]level.WeaponType { return &t.Weapons },
		(*level.Library).Weapon, func(t *level.WeaponType) *level.Look { return &t.Look }, level.NewWeaponType, 0.5}
)

// Classes lists the classes.
func Classes() []Class { return []Class{NPCTypes, WeaponTypes, PickupTypes, PropTypes} }

// Noun implements Class.
func (s *ClassOf[T]) Noun() string { return s.noun }

// Kind implements Class.
func (s *ClassOf[T]) Kind() level.Kind { return s.kind }

// Names implements Class.
func (s *ClassOf[T]) Names(lib *level.Library) []string {
	if s.kind == "" {
		return lib.WeaponNames()
	}
	return lib.TypeNames(s.kind)
}

// Own implements Class.
func (s *ClassOf[T]) Own(d *Document) []string {
	all := map[string]T{}
	maps.Copy(all, *s.in(&d.Game().Types))
	maps.Copy(all, *s.in(&d.level.Types))
	return sortedKeys(all)
}

// In implements Class.
func (s *ClassOf[T]) In(types *level.Types) []string { return sortedKeys(*s.in(types)) }

// Look implements Class.
func (s *ClassOf[T]) Look(lib *level.Library, name string) *level.Look {
	if t := s.Find(lib, name); t != nil {
		return s.look(t)
	}
	return nil
}

// changeAll works on the level's types where the name is among those, since they come first, and else on the game's.
func (s *ClassOf[T]) changeAll(e *Edit, name string, f func(map[string]T) map[string]T) {
	change := func(types *level.Types) { *s.in(types) = f(*s.in(types)) }
	if _, inLevel := (*s.in(&e.doc.level.Types))[name]; inLevel {
		e.ChangeSettings(func(l *level.Level) { change(&l.Types) })
	} else {
		e.ChangeGame(func(g *level.Game) { change(&g.Types) })
	}
}

// Change lets f change a copy of one of the designer's own types. f must replace slices and maps, not change them.
func (s *ClassOf[T]) Change(e *Edit, name string, f func(*T)) {
	if s.kind == "" {
		defer e.updateWeaponPickup(name, e.Library().Weapon(name))
	}
	s.changeAll(e, name, func(all map[string]T) map[string]T {
		t, own := all[name]
		if !own {
			e.Refuse(fmt.Errorf("the game has no %s of its own named %q", s.noun, name))
			return all
		}
		f(&t)
		return With(all, name, t)
	})
}

// ChangeLook implements Class.
func (s *ClassOf[T]) ChangeLook(e *Edit, name string, f func(*level.Look)) {
	s.Change(e, name, func(t *T) { f(s.look(t)) })
}

// Remove implements Class.
func (s *ClassOf[T]) Remove(e *Edit, name string) {
	s.changeAll(e, name, func(all map[string]T) map[string]T { return Without(all, name) })
}

// checkName lets a built-in type's name pass: the new type then takes its place in every level.
func (s *ClassOf[T]) checkName(d *Document, name string) error {
	switch {
	case Slug(name) == "":
		return errors.New("it needs a name")
	case s.kind == "" && strings.EqualFold(name, level.NoWeapon):
		return fmt.Errorf("%q stands for no weapon at all", name)
	case slices.ContainsFunc(s.Own(d), func(own string) bool { return strings.EqualFold(own, name) }):
		return fmt.Errorf("the game has a %s named %q already", s.noun, name)
	}
	return nil
}

func (s *ClassOf[T]) declare(e *Edit, name string, t T) {
	s.changeAll(e, name, func(all map[string]T) map[string]T { return With(all, name, t) })
	if s.kind == "" {
		e.offerWeapon(name)
	}
}

// Create implements Class.
func (s *ClassOf[T]) Create(e *Edit, name string, animate func(*level.Look)) {
	e.Refuse(s.checkName(e.doc, name))
	if e.err != nil {
		return
	}
	t := s.fresh()
	look := s.look(&t)
	animate(look)
	look.Height = s.height
	s.declare(e, name, t)
}

// Duplicate implements Class.
func (s *ClassOf[T]) Duplicate(e *Edit, from, name string) {
	original := s.Find(e.doc.library, from)
	if original == nil {
		e.Refuse(fmt.Errorf("there is no %s named %q", s.noun, from))
	}
	e.Refuse(s.checkName(e.doc, name))
	if e.err != nil {
		return
	}
	var g level.Game
	*s.in(&g.Types) = map[string]T{name: *original}
	folder := path.Join("sprites", Slug(name))
	copied := g.MapPaths(func(pattern string) string { return e.copyOut(pattern, folder) })
	t := (*s.in(&copied.Types))[name]
	s.look(&t).Label = ""
	s.declare(e, name, t)
	if s.kind == "" && !strings.EqualFold(from, name) { // or the two would take turns on one number key
		WeaponTypes.Change(e, name, func(w *level.WeaponType) { w.Slot = 0 })
	}
}

// copyOut copies a file, or some numbered ones, into a folder of the game, and returns the path there.
func (e *Edit) copyOut(pattern, folder string) string {
	within := func(name string) string { return path.Join(folder, path.Base(level.CleanPath(name))) }
	set := media.Set{Paths: []string{within(pattern)}, Data: map[string][]byte{}}
	for name, data := range e.doc.ReadFiles([]string{pattern}).Data {
		set.Data[within(name)] = data
	}
	return e.AddFileSet(set).Of(within(pattern))
}

// Slug makes a text fit to be a name in a game and in any file system: small letters and digits, with hyphens between words.
func Slug(text string) string {
	return strings.Join(strings.FieldsFunc(strings.ToLower(text), func(r rune) bool {
		return !unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mark)
	}), "-")
}

// Label is what people call an entity: its type's label, or else its kind's.
func Label(lib *level.Library, e *level.Entity) string {
	name := e.TypeName()
	if name == "" {
		return lib.Kind(e.Kind).Label
	}
	if look := lib.Look(e); look != nil && look.Label != "" {
		return look.Label
	}
	return name
}

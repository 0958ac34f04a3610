package level

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"raysmith/pkg/level/internal/codec"
)

// OwnKind is an entity kind that a game declares for another engine. Editors
// show it, and Raysmith's game passes over it.
type OwnKind struct {
	Label, Help string
	// Icon is a picture's path.
	Icon string
	// Turns says that its angle matters.
	Turns   bool
	Fields  []OwnField
	Unknown Unknown
}

// OwnField is a key of an OwnKind's entities, which keep its value among their Unknown members.
type OwnField struct {
	// Type is one of OwnFieldTypes; empty means "text".
	Name, Type, Help string
	// Default is for entities that lack the key.
	Default JSON
	// Min and Max bound a number, where they differ.
	Min, Max float64
	Choices  []string
	Unknown  Unknown
}

var ownFieldTypes = map[string]FieldType{"text": TextField, "number": NumberField, "flag": FlagField, "choice": ChoiceField, "color": ColorField}

// OwnFieldTypes lists the types that an OwnField can have.
func OwnFieldTypes() []string { return slices.Sorted(maps.Keys(ownFieldTypes)) }

// Field describes f as the catalogue describes its own.
func (f *OwnField) Field() Field {
	field := Field{Name: f.Name, Label: f.Name, Help: f.Help, Type: ownFieldTypes[f.Type], Min: f.Min, Max: f.Max, Choices: f.Choices, own: true}
	if field.Type == NumberField && f.Min == f.Max {
		field.Min, field.Max = -maxCoordinate, maxCoordinate
	}
	field.Default, _ = field.parse(f.Default) // reading refuses one that does not fit
	return field
}

// SetDefault stores a value of the field's type as its default.
func (f *OwnField) SetDefault(v Value) {
	f.Default = ""
	if !v.IsZero() {
		f.Default = new(f.Field()).spell(v)
	}
}

// loose binds the field's JSON form to a Value.
func (f *Field) loose(v *Value) codec.Value {
	bound := *f
	bound.text = func(*Entity) *string { return &v.Text }
	bound.number = func(*Entity) *float64 { return &v.Number }
	bound.flag = func(*Entity) *bool { return &v.Flag }
	return bound.codec(nil)
}

func (f *Field) spell(v Value) JSON { return JSON(strings.TrimSpace(string(codec.Write(f.loose(&v))))) }

func (f *Field) parse(text JSON) (v Value, err error) {
	if text == "" {
		return v, nil
	}
	if fault := codec.Read([]byte(text), f.loose(&v)); fault != nil {
		return Value{}, fmt.Errorf("%s: %s", f.Label, fault.Cause)
	}
	return v, nil
}

// getOwn shows a value of the wrong type as the default. It stays in the file until another is set.
func (f *Field) getOwn(e *Entity) Value {
	text, has := e.Unknown[f.Name]
	if v, err := f.parse(text); has && err == nil {
		return v
	}
	return f.Default
}

// setOwn writes a zero out, since that need not be the default. Only no colour and no choice take the key away.
func (f *Field) setOwn(e *Entity, v Value) {
	members := Unknown{}
	maps.Copy(members, e.Unknown)
	members[f.Name] = f.spell(v)
	if v.Text == "" && (f.Type == ColorField || f.Type == ChoiceField) {
		delete(members, f.Name)
	}
	e.Unknown = members
}

// ownKind is a declaration as a Library hands it out.
type ownKind struct {
	info *KindInfo
	look *Look
}

// newOwnKind takes the look of the editor's other icons, with the kind's picture if it has one.
func newOwnKind(name string, k OwnKind, icon Look) ownKind {
	fields := make([]Field, len(k.Fields))
	for i := range fields {
		fields[i] = k.Fields[i].Field()
	}
	if k.Icon != "" {
		icon.Animations[Standing] = NewAnimation(k.Icon)
	}
	return ownKind{declare(KindInfo{Kind: Kind(name), Label: cmp.Or(k.Label, name), Turns: k.Turns, Unseen: true, Own: true,
		Help: cmp.Or(k.Help, "One of this game's own kinds, for another engine.")}, fields...), &icon}
}

// declares reports whether the game has its own kind of that name. g may be nil.
func (g *Game) declares(name string) bool {
	if g == nil {
		return false
	}
	_, declared := g.Kinds[name]
	return declared
}

// ownKind returns the game's own kind that k stands for. It takes the place of a built-in one that came after version 1.
func (lib *Library) ownKind(k Kind) (ownKind, bool) {
	own, declared := lib.kinds[Kind(k.String())]
	return own, declared
}

// Kind is Kind.Info, with the game's own kinds.
func (lib *Library) Kind(k Kind) *KindInfo {
	if own, declared := lib.ownKind(k); declared {
		return own.info
	}
	return k.Info()
}

// isBuiltinKind reports whether an entity of kind k follows the catalogue's rules of play. It does
// not where k is unknown or the game's own, even if the game declared it after the level was read.
func (lib *Library) isBuiltinKind(k Kind) bool {
	info := lib.Kind(k)
	return info.Known && !info.Own
}

// Kinds is the Catalogue, less what the game's own kinds replace, and then those by name.
func (lib *Library) Kinds() []*KindInfo {
	all := slices.DeleteFunc(Catalogue(), func(info *KindInfo) bool { return !lib.isBuiltinKind(info.Kind) })
	for _, k := range slices.Sorted(maps.Keys(lib.kinds)) {
		all = append(all, lib.kinds[k].info)
	}
	return all
}

// parseKindName refuses only the kinds of version 1: no later one equals its own name.
func parseKindName(name string) (string, error) {
	switch {
	case strings.TrimSpace(name) == "":
		return "", fmt.Errorf("%q is no name for a kind", name)
	case Kind(strings.ToLower(strings.TrimSpace(name))).Info().Known:
		return "", fmt.Errorf("%q is a built-in kind: choose another name", name)
	}
	return name, nil
}

func ownKindValue(k *OwnKind) codec.Value {
	const mostFields = 64
	fields := codec.List(&k.Fields, codec.Block, mostFields, "fields", ownFieldValue)
	return codec.Object(codec.Block, &k.Unknown,
		key("label", codec.Text(&k.Label), "The name shown to people."),
		key("help", codec.Text(&k.Help), "What it is for."),
		key("icon", codec.Text(&k.Icon), "A picture's path."),
		key("turns", codec.Flag(&k.Turns), "Its angle matters."),
		key("fields", checked(fields, func() error { return checkFieldNames(k.Fields) }), "Its own keys."))
}

func checkFieldNames(fields []OwnField) error {
	for i, f := range fields {
		switch {
		case f.Name == "":
			return errors.New("a field needs a name")
		case f.Name == "kind" || Kind("").Info().Field(f.Name) != nil:
			return fmt.Errorf("every entity has the key %q already", f.Name)
		case slices.ContainsFunc(fields[:i], func(other OwnField) bool { return other.Name == f.Name }):
			return fmt.Errorf("there are two fields named %q", f.Name)
		}
	}
	return nil
}

func ownFieldValue(f *OwnField) codec.Value {
	return checked(codec.Object(codec.Inline, &f.Unknown,
		required("name", codec.Text(&f.Name), "The key."),
		key("type", codec.Choice(&f.Type, OwnFieldTypes()...), "What it holds; text where absent."),
		key("default", codec.Raw(&f.Default), "For entities that lack the key."),
		key("min", codec.Number(&f.Min, 0, -maxCoordinate, maxCoordinate), "The least that a number can be."),
		key("max", codec.Number(&f.Max, 0, -maxCoordinate, maxCoordinate), "The most; without both there are no bounds."),
		key("choices", wordsValue(&f.Choices), "What a choice can be."),
		key("help", codec.Text(&f.Help), "What it is for."),
	), f.check)
}

func (f *OwnField) check() error {
	if _, known := ownFieldTypes[f.Type]; !known && f.Type != "" {
		return fmt.Errorf("the type %q is none of %s", f.Type, strings.Join(OwnFieldTypes(), ", "))
	}
	if f.Min > f.Max {
		return fmt.Errorf("the min of %q is above its max", f.Name)
	}
	if _, err := new(f.Field()).parse(f.Default); err != nil {
		return fmt.Errorf("the default of %w", err)
	}
	return nil
}

// checked makes reading v fail, at its start, where check then finds fault.
func checked(v codec.Value, check func() error) codec.Value {
	read := v.Read
	v.Read = func(r *codec.Reader) {
		at := r.Offset()
		read(r)
		if err := check(); err != nil {
			r.Fail(at, err.Error())
		}
	}
	return v
}

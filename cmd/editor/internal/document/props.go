package document

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/go-json-experiment/json/jsontext"
)

// Prop is one member of an object in a designer's own data. Value is its JSON text.
type Prop struct{ Name, Value string }

// Props is the members of such an object, in their order.
type Props []Prop

// SplitProps takes the text of an object apart. It reports false for any other JSON value.
func SplitProps(text string) (Props, bool) {
	if text == "" {
		return nil, true
	}
	d := jsontext.NewDecoder(strings.NewReader(text))
	if open, err := d.ReadToken(); err != nil || open.Kind() != '{' {
		return nil, false
	}
	var props Props
	for d.PeekKind() == '"' {
		name, err := d.ReadToken()
		if err != nil {
			return nil, false
		}
		p := Prop{Name: name.String()}
		value, err := d.ReadValue()
		if err != nil {
			return nil, false
		}
		p.Value = string(value)
		props = append(props, p)
	}
	return props, true
}

// String puts the object together again. One without members is no data at all.
func (props Props) String() string {
	if len(props) == 0 {
		return ""
	}
	members := make([]string, len(props))
	for i, p := range props {
		members[i] = quote(p.Name) + ": " + p.Value
	}
	return "{" + strings.Join(members, ", ") + "}"
}

func quote(text string) string {
	quoted, _ := jsontext.AppendQuote(nil, text) // invalid UTF-8 is replaced, and the rest kept
	return string(quoted)
}

// Typed is the value as a person types it: a text has no quotes unless it could be taken for something else.
func (p Prop) Typed() string {
	if text, err := jsontext.AppendUnquote(nil, p.Value); err == nil && !jsontext.Value(text).IsValid() {
		return string(text)
	}
	return p.Value
}

// With returns props in which a name has what was typed: a JSON value, or else that text.
func (props Props) With(name, typed string) Props {
	p := Prop{name, quote(typed)}
	if v := jsontext.Value(typed); v.Format(jsontext.SpaceAfterColon(true), jsontext.SpaceAfterComma(true), jsontext.PreserveRawStrings(true)) == nil {
		p.Value = string(v)
	}
	props = slices.Clone(props)
	if i := props.index(name); i >= 0 {
		props[i] = p
		return props
	}
	return append(props, p)
}

// Without returns the props that have other names.
func (props Props) Without(name string) Props {
	return slices.DeleteFunc(slices.Clone(props), func(p Prop) bool { return p.Name == name })
}

// CheckName says why a new member can't have a name.
func (props Props) CheckName(name string) error {
	switch {
	case name == "":
		return errors.New("it needs a name")
	case props.index(name) >= 0:
		return fmt.Errorf("there is already one named %q", name)
	}
	return nil
}

func (props Props) index(name string) int {
	return slices.IndexFunc(props, func(p Prop) bool { return p.Name == name })
}

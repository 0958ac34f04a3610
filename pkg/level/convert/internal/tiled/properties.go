package tiled

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"raysmith/pkg/level"
	"raysmith/pkg/level/convert/internal/draft"
)

// property is a designer's own value. JSON gives Value, and XML one of the fields after it.
type property struct {
	Name      string          `xml:"name,attr" json:"name"`
	Type      string          `xml:"type,attr" json:"type"`
	Value     json.RawMessage `xml:"-" json:"value"`
	Attribute string          `xml:"value,attr" json:"-"`
	Lines     string          `xml:",chardata" json:"-"`
	Members   properties      `xml:"properties>property" json:"-"`
	Items     []property      `xml:"item" json:"-"`
}

type properties []property

// UnmarshalJSON also reads the plain object that Tiled wrote before version 1.2.
func (p *properties) UnmarshalJSON(text []byte) error {
	if text[0] != '{' {
		return json.Unmarshal(text, (*[]property)(p))
	}
	var byName map[string]json.RawMessage
	err := json.Unmarshal(text, &byName)
	for _, name := range slices.Sorted(maps.Keys(byName)) {
		*p = append(*p, property{Name: name, Value: byName[name]})
	}
	return err
}

// deepest bounds how far classes may be nested in a property that is kept.
const deepest = 32

// json is the value as a level's props hold it.
func (p *property) json(depth int) string {
	text := cmp.Or(p.Attribute, p.Lines)
	switch {
	case depth > deepest:
		return "null"
	case p.Type == "list":
		var texts []string
		for _, item := range p.items() {
			texts = append(texts, item.json(depth+1))
		}
		return "[" + strings.Join(texts, ", ") + "]"
	case p.Type == "class" && bytes.ContainsRune(p.Value, '['):
		return cmp.Or(string(jsonMembers(p.Value).json(depth+1)), "{}")
	case p.Value != nil:
		v := jsontext.Value(bytes.Clone(p.Value))
		if v.Format(jsontext.SpaceAfterColon(true), jsontext.SpaceAfterComma(true)) != nil {
			return draft.Quote(string(p.Value)) // it repeats a name, or is not UTF-8
		}
		return string(v)
	case p.Type == "class":
		return cmp.Or(string(p.Members.json(depth+1)), "{}")
	case slices.Contains([]string{"int", "float", "bool", "object"}, p.Type) && !strings.ContainsAny(text, "[{\" \t\n") && json.Valid([]byte(text)):
		return text
	}
	return draft.Quote(text)
}

// items returns a list's items, or else the property alone. JSON wraps each item as {"type": …, "value": …}.
func (p *property) items() []property {
	if p.Type != "list" {
		return []property{*p}
	}
	var raw []json.RawMessage
	if json.Unmarshal(p.Value, &raw) != nil {
		return p.Items
	}
	items := make([]property, len(raw))
	for i, text := range raw {
		if json.Unmarshal(text, &items[i]) != nil || items[i].Value == nil {
			items[i] = untyped("", text)
		}
	}
	return items
}

// jsonMembers reads a class in JSON, which is a plain object, so as to find the lists in it.
func jsonMembers(class json.RawMessage) properties {
	var members properties
	d := json.NewDecoder(bytes.NewReader(class))
	if start, err := d.Token(); err != nil || start != json.Delim('{') {
		return nil
	}
	for d.More() {
		var value json.RawMessage
		name, err := d.Token()
		if err != nil || d.Decode(&value) != nil {
			break
		}
		members = append(members, untyped(fmt.Sprint(name), value))
	}
	return members
}

// untyped tells a list or a class by its brackets.
func untyped(name string, value json.RawMessage) property {
	return property{Name: name, Type: map[byte]string{'[': "list", '{': "class"}[value[0]], Value: value}
}

// text is the value as a person would type it.
func (p *property) text() string {
	value := p.json(0)
	_ = json.Unmarshal([]byte(value), &value) // what is no string stays as it is
	return value
}

// over returns the properties of base, with p's in place of those of the same name.
func (p properties) over(base properties) properties {
	var all properties
	index := map[string]int{}
	for _, entry := range slices.Concat(base, p) {
		if i, twice := index[entry.Name]; twice {
			all[i] = entry
			continue
		}
		index[entry.Name], all = len(all), append(all, entry)
	}
	return all
}

// json is the properties as one object, or nothing where there are none.
func (p properties) json(depth int) level.JSON {
	if len(p) == 0 {
		return ""
	}
	var members []string
	for _, entry := range p.over(nil) {
		members = append(members, draft.Quote(entry.Name)+": "+entry.json(depth))
	}
	return level.JSON("{" + strings.Join(members, ", ") + "}")
}

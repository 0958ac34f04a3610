package tiled

import (
	"bytes"
	"cmp"
	"encoding/json"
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
	case p.Value != nil:
		v := jsontext.Value(bytes.Clone(p.Value))
		if v.Format(jsontext.SpaceAfterColon(true), jsontext.SpaceAfterComma(true)) != nil {
			return draft.Quote(string(p.Value)) // it repeats a name, or is not UTF-8
		}
		return string(v)
	case p.Type == "class":
		return cmp.Or(string(p.Members.json(depth+1)), "{}")
	case p.Type == "list":
		items := make([]string, len(p.Items))
		for i := range p.Items {
			items[i] = p.Items[i].json(depth + 1)
		}
		return "[" + strings.Join(items, ", ") + "]"
	case slices.Contains([]string{"int", "float", "bool", "object"}, p.Type) && !strings.ContainsAny(text, "[{\" \t\n") && json.Valid([]byte(text)):
		return text
	}
	return draft.Quote(text)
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

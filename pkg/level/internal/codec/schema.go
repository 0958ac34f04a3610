package codec

import (
	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

// Schema is the part of JSON Schema 2020-12 that Values need.
type Schema struct {
	Dialect              string             `json:"$schema,omitzero"`
	Ref                  string             `json:"$ref,omitzero"`
	Title                string             `json:"title,omitzero"`
	Description          string             `json:"description,omitzero"`
	Type                 string             `json:"type,omitzero"`
	Enum                 []string           `json:"enum,omitzero"`
	Pattern              string             `json:"pattern,omitzero"`
	Minimum              *float64           `json:"minimum,omitzero"`
	Maximum              *float64           `json:"maximum,omitzero"`
	MinItems             int                `json:"minItems,omitzero"`
	MaxItems             int                `json:"maxItems,omitzero"`
	Items                *Schema            `json:"items,omitzero"`
	Required             []string           `json:"required,omitzero"`
	Properties           map[string]*Schema `json:"properties,omitzero"`
	AdditionalProperties *Schema            `json:"additionalProperties,omitzero"`
	AnyOf                []*Schema          `json:"anyOf,omitzero"`
	OneOf                []*Schema          `json:"oneOf,omitzero"`
	AllOf                []*Schema          `json:"allOf,omitzero"`
	If                   *Schema            `json:"if,omitzero"`
	Then                 *Schema            `json:"then,omitzero"`
	Definitions          map[string]*Schema `json:"$defs,omitzero"`
	// Since is the format's version that the key or the case came in. It is not written.
	Since int `json:"-"`
}

// Document returns the schema of v as a file's text. definitions are what its references lead to.
func Document(title string, v Value, definitions map[string]*Schema) ([]byte, error) {
	s := v.Schema()
	s.Definitions = definitions
	s.Dialect, s.Title = "https://json-schema.org/draft/2020-12/schema", title
	text, err := json.Marshal(s, json.Deterministic(true), jsontext.WithIndent("  "))
	return append(text, '\n'), err
}

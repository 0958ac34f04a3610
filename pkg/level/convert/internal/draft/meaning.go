package draft

import (
	"fmt"
	"slices"
	"strings"

	"raysmith/pkg/level"
)

// The meanings that are no kinds of entity.
const (
	Open level.Kind = "open"
	Wall level.Kind = "wall"
)

// Meaning is what a symbol becomes. It is written as kind, kind:detail or kind:detail:facing.
type Meaning struct {
	Kind level.Kind
	// Detail is a wall's texture, or the value of the kind's DetailField.
	Detail string
	// Facing is the name of a side, or empty.
	Facing string
}

// Sides lists the facings in the order of their angles.
func Sides() []string {
	return []string{level.East.String(), level.South.String(), level.West.String(), level.North.String()}
}

// Kinds lists the kinds that a symbol can become. They are those of format version 1: another
// program's map may use a later name, such as "platform", for something else.
func Kinds() []*level.KindInfo {
	return slices.DeleteFunc(level.Catalogue(), func(info *level.KindInfo) bool { return info.Since > 1 })
}

// DetailField is the field that tells one entity of a kind from another: its type, lock or colour. It may be nil.
func DetailField(kind level.Kind) *level.Field {
	fields := kind.Info().Fields
	for i, f := range fields {
		if f.Type == level.TypeNameField || f.Type == level.ChoiceField || f.Type == level.ColorField {
			return &fields[i]
		}
	}
	return nil
}

// ParseMeaning reads a meaning in any letter case.
func ParseMeaning(text string) (Meaning, error) {
	parts := strings.Split(text, ":")
	m := Meaning{Kind: level.Kind(strings.ToLower(strings.TrimSpace(parts[0])))}
	switch m.Kind {
	case "empty", "floor":
		m.Kind = Open
	case "start":
		m.Kind = level.Player
	}
	if m.Kind != Open && m.Kind != Wall && !m.Kind.Info().Known {
		kinds := []string{string(Open), string(Wall)}
		for _, info := range Kinds() {
			kinds = append(kinds, info.Kind.String())
		}
		return m, fmt.Errorf("%q is not a meaning: use one of %s", text, strings.Join(kinds, ", "))
	}
	for _, part := range parts[1:] {
		if err := m.refine(strings.TrimSpace(part)); err != nil {
			return m, fmt.Errorf("%q: %w", text, err)
		}
	}
	return m, nil
}

func (m *Meaning) refine(word string) error {
	lower, field := strings.ToLower(word), DetailField(m.Kind)
	switch {
	case m.Kind.Info().Turns && slices.Contains(Sides(), lower):
		m.Facing = lower
	case word == "" || m.Detail != "" || field == nil && m.Kind != Wall:
		return fmt.Errorf("%s takes no %q", m.Kind, word)
	case m.Kind == Wall || field.Type == level.TypeNameField:
		m.Detail = word
	case field.Type == level.ChoiceField && !slices.Contains(field.Choices, lower):
		return fmt.Errorf("its %s is one of %s", field.Name, strings.Join(field.Choices, ", "))
	default:
		v, err := field.Check(level.Value{Text: lower})
		m.Detail = v.Text
		return err
	}
	return nil
}

func (m Meaning) String() string {
	return strings.Join(slices.DeleteFunc([]string{m.Kind.String(), m.Detail, m.Facing}, func(s string) bool { return s == "" }), ":")
}

// Angle is that of Facing. It reports false where there is none.
func (m Meaning) Angle() (float64, bool) {
	side := slices.Index(Sides(), m.Facing)
	return float64(90 * side), side >= 0
}

// Apply makes e an entity of this meaning.
func (m Meaning) Apply(e *level.Entity) {
	e.Kind = m.Kind
	if m.Detail != "" {
		DetailField(m.Kind).Set(e, level.Value{Text: m.Detail})
	}
	if angle, ok := m.Angle(); ok {
		e.Angle = angle
	}
}

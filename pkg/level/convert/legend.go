package convert

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"raysmith/pkg/level"
	"raysmith/pkg/level/convert/internal/draft"
)

// Legend holds meanings by symbol. A meaning is "open", "wall" or a kind of
// entity. A texture, type, lock or colour may follow it, and then a facing:
// "wall:brick", "door:gold", "npc:guard:north".
type Legend map[string]string

// A symbol may itself be a comma or an equals sign, but a meaning has neither.
var legendEntry = regexp.MustCompile(`^\s*(\S.*?)\s*=([^=,]*)(?:,|$)`)

// ParseLegend reads a legend such as "9=npc:guard,10=player".
func ParseLegend(text string) (Legend, error) {
	legend := Legend{}
	for text = strings.ReplaceAll(text, "\n", ","); strings.TrimSpace(text) != ""; {
		entry := legendEntry.FindStringSubmatch(text)
		if entry == nil {
			return nil, fmt.Errorf("%q is not SYMBOL=MEANING, such as 9=npc:guard", text)
		}
		m, err := draft.ParseMeaning(entry[2])
		if err != nil {
			return nil, err
		}
		if old, twice := legend[entry[1]]; twice && old != m.String() {
			return nil, fmt.Errorf("%q is given two meanings, %s and %s", entry[1], old, m)
		}
		legend[entry[1]], text = m.String(), text[len(entry[0]):]
	}
	return legend, nil
}

// String returns the legend as ParseLegend reads it.
func (l Legend) String() string {
	var entries []string
	for _, symbol := range l.symbols() {
		entries = append(entries, symbol+"="+l[symbol])
	}
	return strings.Join(entries, ",")
}

func (l Legend) symbols() []string { return slices.SortedFunc(maps.Keys(l), draft.CompareNames) }

func (l Legend) parse() (map[string]draft.Meaning, error) {
	parsed := map[string]draft.Meaning{}
	for _, symbol := range l.symbols() {
		m, err := draft.ParseMeaning(l[symbol])
		if err != nil {
			return nil, fmt.Errorf("legend: %w", err)
		}
		parsed[symbol] = m
	}
	return parsed, nil
}

// Meanings lists the meanings to offer a user, the plain ones first.
func Meanings(library *level.Library) []string {
	var plain, refined []string
	add := func(kind level.Kind, details []string) {
		plain = append(plain, kind.String())
		for _, detail := range details {
			refined = append(refined, kind.String()+":"+detail)
		}
	}
	add(draft.Open, nil)
	add(draft.Wall, slices.DeleteFunc(slices.Clone(library.TextureNames()), func(name string) bool {
		t, _ := library.Resolve(level.Texture{Image: name})
		return len(t.Frames) > 0 && level.IsBuiltin(t.Frames[0]) && !slices.Contains(t.Tags, "wall")
	}))
	for _, info := range draft.Kinds() {
		switch field := draft.DetailField(info.Kind); {
		case field != nil:
			add(info.Kind, slices.Concat(field.Choices, library.TypeNames(info.Kind)))
		case info.Turns:
			add(info.Kind, draft.Sides())
		default:
			add(info.Kind, nil)
		}
	}
	return append(plain, refined...)
}

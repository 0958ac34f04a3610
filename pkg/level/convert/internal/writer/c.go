package writer

import (
	"bytes"
	"fmt"
	"regexp"
	"strings"
)

var notInIdentifier = regexp.MustCompile(`[^a-z0-9]+`)

// cTypes is shared by all headers, so that one program can include several.
const cTypes = `#ifndef RAYSMITH_TYPES
#define RAYSMITH_TYPES
typedef struct {
  const char *kind;
  double x, y, angle;
  const char *id;
  const char *detail; /* its type, lock or colour */
  const char *fields; /* all its own fields, as JSON */
} raysmith_entity;

typedef struct {
  double x1, y1, x2, y2;
  int32_t texture;
  int see_through;
} raysmith_segment;
#endif
`

// C writes a header for C99 and C++, whose names start with a prefix made of stem.
func (m *Map) C(stem string) []byte {
	prefix := strings.Trim(notInIdentifier.ReplaceAllString(strings.ToLower(stem), "_"), "_")
	if prefix == "" || prefix[0] <= '9' {
		prefix = strings.TrimSuffix("level_"+prefix, "_")
	}
	l, upper := m.level, strings.ToUpper(prefix)
	var out bytes.Buffer
	out.WriteString("/* Exported by Raysmith. Grids are [y][x]: x runs east and y south, in cells.\n   Angles are in degrees, clockwise from east. */\n")
	fmt.Fprintf(&out, "#ifndef RAYSMITH_%s_H\n#define RAYSMITH_%[1]s_H\n\n#include <stdint.h>\n\n%s\n", upper, cTypes)
	define := func(name, value string) { fmt.Fprintf(&out, "#define %s_%s %s\n", upper, name, value) }
	define("TITLE", cString(l.Name))
	define("COLUMNS", fmt.Sprint(m.Walls.Width))
	define("ROWS", fmt.Sprint(m.Walls.Height))
	for _, g := range m.grids() {
		fmt.Fprintf(&out, "\nstatic const int32_t %s_%s[%s_ROWS][%[3]s_COLUMNS] = %s;\n", prefix, g.name, upper, Array(g.Grid, "{", "}"))
	}
	var entities, segments, bottoms, tops []string
	for i := range l.Entities {
		e := &l.Entities[i]
		entities = append(entities, fmt.Sprintf("{%s, %s, %s, %s, %s, %s, %s}",
			cString(e.Kind.String()), number(e.X), number(e.Y), number(e.Angle), cString(e.ID), cString(detail(e)), cString(fieldsJSON(e))))
	}
	for _, s := range l.Segments {
		segments = append(segments, fmt.Sprintf("{%s, %s, %s, %s, %d, %d}",
			number(s.From.X), number(s.From.Y), number(s.To.X), number(s.To.Y), s.Texture, map[bool]int{true: 1}[s.SeeThrough]))
		bottom, top := s.Span()
		bottoms, tops = append(bottoms, fmt.Sprint(bottom)), append(tops, fmt.Sprint(top))
	}
	// C has no empty arrays, so one that would be empty has an element that its count leaves out.
	array := func(element, name, count string, n int, items, filler string) {
		out.WriteString("\n")
		define(count, fmt.Sprint(n))
		if n == 0 {
			items = "{" + filler + "}"
		}
		fmt.Fprintf(&out, "static const %s %s_%s[] = %s;\n", element, prefix, name, items)
	}
	array("raysmith_entity", "entities", "ENTITY_COUNT", len(entities), list(entities, "{", "}"), `{"", 0, 0, 0, "", "", ""}`)
	array("raysmith_segment", "segments", "SEGMENT_COUNT", len(segments), list(segments, "{", "}"), "{0, 0, 0, 0, 0, 0}")
	if m.hasSpans() { // they are not in the struct, which headers of any version must agree on
		fmt.Fprintf(&out, "static const int32_t %s_segment_bottoms[] = {%s};\n", prefix, strings.Join(bottoms, ", "))
		fmt.Fprintf(&out, "static const int32_t %s_segment_tops[] = {%s};\n", prefix, strings.Join(tops, ", "))
	}
	out.WriteString("\n/* The atlas has one square tile for each texture id, from left to right and then down. */\n")
	define("ATLAS_IMAGE", cString(m.Atlas.File))
	define("ATLAS_TILE", fmt.Sprint(m.Atlas.Tile))
	define("ATLAS_ACROSS", fmt.Sprint(m.Atlas.Columns))
	array("int32_t", "texture_ids", "TEXTURE_COUNT", len(m.Atlas.IDs), "{"+m.Atlas.idList()+"}", "0")
	out.WriteString("\n#endif\n")
	return out.Bytes()
}

// cString is in ASCII, and has no trigraph.
func cString(text string) string {
	out := []byte{'"'}
	for _, b := range []byte(text) {
		switch {
		case b == '"' || b == '\\' || b == '?':
			out = append(out, '\\', b)
		case b < ' ' || b > '~':
			out = fmt.Appendf(out, `\%03o`, b)
		default:
			out = append(out, b)
		}
	}
	return string(append(out, '"'))
}

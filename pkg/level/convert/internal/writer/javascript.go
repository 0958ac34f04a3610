package writer

import (
	"bytes"
	"encoding/json"
	"fmt"
	"strings"

	"raysmith/pkg/level"
)

// jsString is safe inside a script element too.
func jsString(text string) string {
	quoted, _ := json.Marshal(text) // every string has a JSON form
	return string(quoted)
}

// JavaScript writes a module.
func (m *Map) JavaScript() []byte {
	l := m.level
	var out bytes.Buffer
	out.WriteString("// Exported by Raysmith. Grids are [y][x]: x runs east and y south, in cells.\n// Angles are in degrees, clockwise from east.\n")
	declare := func(name, value string) { fmt.Fprintf(&out, "\nexport const %s = %s;\n", name, value) }
	fmt.Fprintf(&out, "\nexport const name = %s;\nexport const width = %d;\nexport const height = %d;\n", jsString(l.Name), m.Walls.Width, m.Walls.Height)
	for _, g := range m.grids() {
		declare(g.name, Array(g.Grid, "[", "]"))
	}
	var entities, segments []string
	for i := range l.Entities {
		entities = append(entities, jsEntity(&l.Entities[i]))
	}
	spans := m.hasSpans()
	for _, s := range l.Segments {
		span := ""
		if bottom, top := s.Span(); spans {
			span = fmt.Sprintf(", bottom: %d, top: %d", bottom, top)
		}
		segments = append(segments, fmt.Sprintf("{ x1: %s, y1: %s, x2: %s, y2: %s, texture: %d, seeThrough: %t%s }",
			number(s.From.X), number(s.From.Y), number(s.To.X), number(s.To.Y), s.Texture, s.SeeThrough, span))
	}
	declare("entities", list(entities, "[", "]"))
	declare("segments", list(segments, "[", "]"))
	out.WriteString("\n// The atlas has one square tile for each of ids, from left to right and then down.")
	declare("atlas", fmt.Sprintf("{ image: %s, tile: %d, columns: %d, ids: [%s] }", jsString(m.Atlas.File), m.Atlas.Tile, m.Atlas.Columns, m.Atlas.idList()))
	return out.Bytes()
}

func (a *Atlas) idList() string {
	return strings.ReplaceAll(strings.Trim(fmt.Sprint(a.IDs), "[]"), " ", ", ")
}

func jsEntity(e *level.Entity) string {
	members := []string{"kind: " + jsString(e.Kind.String()), "x: " + number(e.X), "y: " + number(e.Y), "angle: " + number(e.Angle)}
	if e.ID != "" {
		members = append(members, "id: "+jsString(e.ID))
	}
	for _, f := range ownFields(e) {
		members = append(members, f.Name+": "+valueText(f, e, jsString))
	}
	if e.Props != "" {
		// As a literal, a member named __proto__ would not be data.
		members = append(members, "props: JSON.parse("+jsString(string(e.Props))+")")
	}
	return "{ " + strings.Join(members, ", ") + " }"
}

package writer

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"strconv"
	"strings"

	"raysmith/pkg/level"
)

// Table is a CSV file that goes with the walls.
type Table struct {
	Name string
	Data []byte
}

// WallsCSV writes the walls, and nothing else, so that the simplest reader will do.
func (m *Map) WallsCSV() []byte { return gridCSV(&m.Walls) }

func gridCSV(g *level.Grid) []byte {
	var out []byte
	for i, id := range g.Cells {
		out = strconv.AppendInt(out, int64(id), 10)
		if i%g.Width < g.Width-1 || g.Width == 1 { // without a comma, a lone 12 would read as the cells 1 and 2
			out = append(out, ',')
		}
		if i%g.Width == g.Width-1 {
			out = append(out, '\n')
		}
	}
	return out
}

// OtherTables writes the other grids, the entities, the thin walls and the places in the atlas, where the level has any.
func (m *Map) OtherTables() []Table {
	var tables []Table
	for _, g := range m.grids()[1:] {
		tables = append(tables, Table{g.name, gridCSV(g.Grid)})
	}
	add := func(name, header string, n int, row func(i int) []string) {
		rows := [][]string{strings.Fields(header)}
		for i := range n {
			rows = append(rows, row(i))
		}
		var out bytes.Buffer
		_ = csv.NewWriter(&out).WriteAll(rows) // a buffer takes everything
		if n > 0 {
			tables = append(tables, Table{name, out.Bytes()})
		}
	}
	add("entities", "kind x y angle id detail fields", len(m.level.Entities), func(i int) []string {
		e := &m.level.Entities[i]
		return []string{inert(e.Kind.String()), number(e.X), number(e.Y), number(e.Angle), inert(e.ID), inert(detail(e)), fieldsJSON(e)}
	})
	header := "x1 y1 x2 y2 texture seeThrough"
	spans := m.hasSpans()
	if spans {
		header += " bottom top"
	}
	add("segments", header, len(m.level.Segments), func(i int) []string {
		s := &m.level.Segments[i]
		row := []string{number(s.From.X), number(s.From.Y), number(s.To.X), number(s.To.Y), fmt.Sprint(s.Texture), fmt.Sprint(s.SeeThrough)}
		if bottom, top := s.Span(); spans {
			row = append(row, strconv.Itoa(bottom), strconv.Itoa(top))
		}
		return row
	})
	add("textures", "id x y size", len(m.Atlas.IDs), func(i int) []string {
		at := m.Atlas.place(i).Min
		return []string{fmt.Sprint(m.Atlas.IDs[i]), fmt.Sprint(at.X), fmt.Sprint(at.Y), fmt.Sprint(m.Atlas.Tile)}
	})
	return tables
}

// inert keeps a spreadsheet from taking text for a formula.
func inert(text string) string {
	if text != "" && strings.ContainsRune("=+-@\t\r", rune(text[0])) {
		return "'" + text
	}
	return text
}

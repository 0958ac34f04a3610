// Package writer writes a level for other raycasters: as CSV, JavaScript or C, with an atlas of its textures.
package writer

import (
	"fmt"
	"image"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"raysmith/pkg/level"
	"raysmith/pkg/level/convert/internal/draft"
)

// Map is a level that is ready to be written.
type Map struct {
	level *level.Level
	// Walls has the legend's codes in it.
	Walls level.Grid
	Atlas Atlas
	Notes []string
}

type code struct {
	draft.Meaning
	number level.TextureID
}

// New writes the legend's codes into a copy of the walls.
func New(l *level.Level, legend map[string]draft.Meaning) (*Map, error) {
	m := &Map{level: l, Walls: l.Walls.Clone()}
	codes, open, err := codesOf(l, legend)
	if err != nil {
		return nil, err
	}
	for i, id := range m.Walls.Cells {
		if id == 0 {
			m.Walls.Cells[i] = open
		}
	}
	coded := map[image.Point]bool{}
	var crowded []string
	for i := range l.Entities {
		e := l.Entities[i].WithDefaults()
		cell := e.Cell()
		switch c := slices.IndexFunc(codes, func(c code) bool { return c.matches(&e) }); {
		case c < 0:
		case coded[cell] || !cell.In(l.Bounds()) || l.Walls.At(cell.X, cell.Y) != 0 && !e.Kind.Info().OnWall:
			crowded = append(crowded, fmt.Sprintf("%s at %d,%d", e.Kind, cell.X, cell.Y))
		default:
			coded[cell] = true
			m.Walls.Set(cell.X, cell.Y, codes[c].number)
		}
	}
	if crowded != nil {
		m.note("A cell holds one code, so these are only among the entities: %s.", draft.List(crowded))
	}
	return m, nil
}

func (m *Map) note(format string, args ...any) {
	m.Notes = append(m.Notes, fmt.Sprintf(format, args...))
}

// codesOf returns the codes for entities, the most exact first, and the code for an open cell.
// Entries for walls are passed over, so that the legend of an import serves as it is.
func codesOf(l *level.Level, legend map[string]draft.Meaning) (codes []code, open level.TextureID, err error) {
	for _, symbol := range slices.SortedFunc(maps.Keys(legend), draft.CompareNames) {
		meaning := legend[symbol]
		n, err := strconv.ParseInt(symbol, 10, 32)
		switch number := level.TextureID(n); {
		case meaning.Kind == draft.Wall:
		case err != nil:
			return nil, 0, fmt.Errorf("legend: %q can't stand in a grid of numbers: use a whole number", symbol)
		case number != 0 && slices.Contains(l.Walls.Cells, number) || number == 0 && meaning.Kind != draft.Open:
			return nil, 0, fmt.Errorf("legend: %d can't stand for %s, since the walls use that number: choose another", number, meaning)
		case meaning.Kind != draft.Open:
			codes = append(codes, code{meaning, number})
		case legend["0"].Kind != draft.Open:
			open = number
		}
	}
	exactness := func(c code) int { return 2*min(len(c.Detail), 1) + min(len(c.Facing), 1) }
	slices.SortStableFunc(codes, func(a, b code) int { return exactness(b) - exactness(a) })
	return codes, open, nil
}

func (c *code) matches(e *level.Entity) bool {
	angle, faces := c.Angle()
	return c.Kind == e.Kind && (c.Detail == "" || strings.EqualFold(c.Detail, detail(e))) &&
		(!faces || math.Abs(math.Remainder(e.Angle-angle, 360)) <= 45)
}

// detail is an entity's type, lock or colour.
func detail(e *level.Entity) string {
	if f := draft.DetailField(e.Kind); f != nil {
		return f.Get(e).Text
	}
	return ""
}

type namedGrid struct {
	name string
	*level.Grid
}

// grids lists the walls, and the other grids that the level has, with the numbers that its file holds.
func (m *Map) grids() []namedGrid {
	all := []namedGrid{{level.WallLayer.String(), &m.Walls}}
	for y, g := range m.level.Grids() {
		if y == level.WallLayer || g.Empty() {
			continue
		}
		numbers := g.Clone()
		for i, cell := range g.Cells {
			numbers.Cells[i] = level.TextureID(y.Info().Number(cell))
		}
		all = append(all, namedGrid{y.String(), &numbers})
	}
	return all
}

// hasSpans reports whether any thin wall has a bottom or a top of its own. Only then are those written.
func (m *Map) hasSpans() bool {
	return slices.ContainsFunc(m.level.Segments, func(s level.Segment) bool {
		bottom, top := s.Span()
		return bottom != 0 || top != level.CellHeight
	})
}

// Array writes a grid as a literal with the given brackets, one row to a line, in aligned columns.
func Array(g *level.Grid, opening, closing string) string {
	width := max(len(fmt.Sprint(slices.Min(g.Cells))), min(len(fmt.Sprint(slices.Max(g.Cells))), 3))
	rows := make([]string, g.Height)
	for y := range rows {
		cells := make([]string, g.Width)
		for x := range cells {
			cells[x] = fmt.Sprintf("%*d", width, g.At(x, y))
		}
		rows[y] = opening + strings.Join(cells, ", ") + closing
	}
	return list(rows, opening, closing)
}

// list writes items one to a line. No comma follows the last, so that the result is JSON where the items are.
func list(items []string, opening, closing string) string {
	if len(items) == 0 {
		return opening + closing
	}
	return opening + "\n  " + strings.Join(items, ",\n  ") + "\n" + closing
}

func number(n float64) string { return strconv.FormatFloat(n+0, 'f', -1, 64) }

// ownFields yields the fields of an entity that have a value, apart from those that every entity has.
func ownFields(e *level.Entity) []*level.Field {
	var own []*level.Field
	fields := e.Kind.Info().Fields
	for i := range fields {
		if f := &fields[i]; level.Marker.Info().Field(f.Name) == nil && !f.Get(e).IsZero() {
			own = append(own, f)
		}
	}
	return own
}

// valueText writes a field's value, with quote around its text.
func valueText(f *level.Field, e *level.Entity, quote func(string) string) string {
	switch v := f.Get(e); {
	case v.List != nil:
		items := make([]string, len(v.List))
		for i, item := range v.List {
			items[i] = quote(item)
		}
		return "[" + strings.Join(items, ", ") + "]"
	case f.Type == level.SizeField:
		return fmt.Sprintf("[%d, %d]", v.Size.X, v.Size.Y)
	case v.Flag:
		return "true"
	case v.Text != "":
		return quote(v.Text)
	default:
		return number(v.Number)
	}
}

// fieldsJSON is an entity's own fields and its props as a JSON object, or nothing where it has none.
func fieldsJSON(e *level.Entity) string {
	var members []string
	for _, f := range ownFields(e) {
		members = append(members, draft.Quote(f.Name)+": "+valueText(f, e, draft.Quote))
	}
	if e.Props != "" {
		members = append(members, `"props": `+string(e.Props))
	}
	if members == nil {
		return ""
	}
	return "{" + strings.Join(members, ", ") + "}"
}

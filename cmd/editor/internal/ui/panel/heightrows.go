package panel

import (
	"math"

	"raysmith/cmd/editor/internal/document"
	"raysmith/cmd/editor/internal/heights"
	"raysmith/cmd/editor/internal/ui/form"
	"raysmith/pkg/level"
)

// A height's slider covers the usual range. Any other can be typed.
const lowestOnSlider, highestOnSlider = -2 * level.CellHeight, 4 * level.CellHeight

func wholeHeight(v level.Value) int {
	return int(math.Round(max(level.MinHeight, min(v.Number, level.MaxHeight))))
}

// addCellRows has the heights and the sides of the selected open cells.
func addCellRows(f *form.Form) {
	height := func(layer level.Layer, label string) form.Property {
		p := cellProperty(f.Level.Doc, layer, level.Field{
			Label: label, Help: "In eighths of a cell. Page Up and Page Down raise and lower it too.", Type: level.NumberField,
			Min: lowestOnSlider, Max: highestOnSlider, Default: level.Value{Number: float64(layer.Info().Default)},
		})
		p.Step = 1
		return p
	}
	sides := cellProperty(f.Level.Doc, level.SideLayer, level.Field{Label: "Sides", Help: "The upright faces below the floor and above the ceiling.", Type: level.TextureField})
	sides.Absent = "as the floor or ceiling"
	f.Add(height(heights.Floor, "Floor height"), height(heights.Ceiling, "Ceiling height"), sides)
}

// cellProperty is the number that the selected cells have on a layer.
func cellProperty(doc *document.Document, layer level.Layer, field level.Field) form.Property {
	summary := func() (first int, mixed bool) {
		first, found := layer.Info().Default, false
		for cell := range heights.Editable(doc, doc.Selection().Cells) {
			n := heights.At(doc.Level(), layer, cell)
			if found && n != first {
				return first, true
			}
			first, found = n, true
		}
		return first, false
	}
	p := form.Property{Field: field}
	p.Get = func() level.Value {
		first, _ := summary()
		return level.Value{Number: float64(first)}
	}
	p.Mixed = func() bool {
		_, mixed := summary()
		return mixed
	}
	p.Set = func(e *document.Edit, v level.Value) {
		for cell := range heights.Editable(doc, doc.Selection().Cells) {
			if heights.IsLayer(layer) {
				heights.Set(e, layer, cell, wholeHeight(v))
			} else {
				e.SetCell(layer, cell, level.TextureID(v.Number))
			}
		}
	}
	return p
}

// addSpanRows has a thin wall's lower and upper edge, for railings and beams.
func addSpanRows(f *form.Form) {
	edge := func(label, help string, usual float64, get func(*level.Segment) int, set func(*level.Segment, int)) {
		field := level.Field{Label: label, Help: help, Type: level.NumberField, Max: highestOnSlider, Default: level.Value{Number: usual}}
		p := segmentProperty(f.Level.Doc, field,
			func(s *level.Segment) level.Value { return level.Value{Number: float64(get(s))} },
			func(s *level.Segment, v level.Value) { set(s, wholeHeight(v)) })
		p.Step = 1
		f.Add(p)
	}
	topOf := func(s *level.Segment) int {
		_, top := s.Span()
		return top
	}
	edge("Bottom", "Its lower edge, in eighths of a cell above the floor.", 0,
		func(s *level.Segment) int { return s.Bottom }, func(s *level.Segment, n int) { document.SetSpan(s, n, topOf(s)) })
	edge("Top", "Its upper edge, in eighths of a cell above the floor. 3 makes a railing.", level.CellHeight,
		topOf, func(s *level.Segment, n int) { document.SetSpan(s, min(s.Bottom, n-1), n) })
}

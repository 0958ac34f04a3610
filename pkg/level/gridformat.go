package level

import (
	"fmt"

	"raysmith/pkg/level/internal/codec"
)

// gridsFormat declares the keys of a level's grids, one for each Layer.
type gridsFormat struct {
	level *Level
	// offsets holds where each grid that was read starts.
	offsets [LayerCount]int
}

func (f *gridsFormat) keys() []codec.Key {
	var keys []codec.Key
	for y, g := range f.level.Grids() {
		info := y.Info()
		k := key(info.Name, gridValue(info, g, &f.offsets[y]), info.Help)
		k.Required = y == WallLayer
		keys = append(keys, since(info.Since, k))
	}
	return keys
}

// checkSizes fails where a grid is not of the walls' size.
func (f *gridsFormat) checkSizes(r *codec.Reader) {
	walls := &f.level.Walls
	for y, g := range f.level.Grids() {
		if g.Cells != nil && (g.Width != walls.Width || g.Height != walls.Height) {
			r.Fail(f.offsets[y], fmt.Sprintf("%s is %d×%d cells, but walls is %d×%d", y, g.Width, g.Height, walls.Width, walls.Height))
		}
	}
}

// gridValue notes in at where the grid starts.
func gridValue(info *LayerInfo, g *Grid, at *int) codec.Value {
	return codec.Value{
		Read: func(r *codec.Reader) {
			*at = r.Offset()
			r.Items(func(int) { readRow(r, info, g) })
			if g.Height == 0 {
				r.Fail(*at, "a grid needs at least one row")
			}
		},
		Write: func(w *codec.Writer) {
			w.Items(codec.Block, g.Height, func(y int) {
				w.Items(codec.Inline, g.Width, func(x int) { w.Whole(info.Number(g.At(x, y))) })
			})
		},
		Absent: g.Empty,
		Schema: func() *codec.Schema {
			cell := codec.Whole(new(int), 0, info.Min, info.Max).Schema()
			row := &codec.Schema{Type: "array", MinItems: 1, MaxItems: MaxSize, Items: cell}
			return &codec.Schema{Type: "array", MinItems: 1, MaxItems: MaxSize, Items: row}
		},
	}
}

func readRow(r *codec.Reader, info *LayerInfo, g *Grid) {
	at := r.Offset()
	before := len(g.Cells)
	r.Items(func(x int) {
		g.Cells = append(g.Cells, info.Cell(r.Whole(info.Min, info.Max)))
		if x == MaxSize {
			r.Fail(at, fmt.Sprintf("wider than the limit of %d×%[1]d cells", MaxSize))
		}
	})
	width := len(g.Cells) - before
	g.Height++
	if g.Height == 1 {
		g.Width = width
	}
	switch {
	case g.Height > MaxSize:
		r.Fail(at, fmt.Sprintf("taller than the limit of %d×%[1]d cells", MaxSize))
	case width != g.Width:
		r.Fail(at, fmt.Sprintf("ragged rows: this row has %d cells, but the first has %d", width, g.Width))
	case width == 0:
		r.Fail(at, "a row needs at least one cell")
	}
}

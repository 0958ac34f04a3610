package textgrid

import (
	"errors"
	"fmt"
	"io/fs"
	"math"
	"path"
	"slices"
	"strings"

	"raysmith/pkg/level"
	"raysmith/pkg/level/convert/internal/draft"
)

// This file reads the grids that go with the walls: floors, ceilings, their heights and the sides.

// layer is the grid other than the walls that a table is named like, if any.
func (t *table) layer() (level.Layer, bool) {
	switch t.role() {
	case draft.Floors:
		return level.FloorLayer, true
	case draft.Ceilings:
		return level.CeilingLayer, true
	default:
	}
	words := t.tellingWords()
	n := len(words)
	switch {
	case n > 0 && words[n-1] == level.SideLayer.String():
		return level.SideLayer, true
	case n < 2 || strings.TrimSuffix(words[n-1], "s") != "height":
	case draft.RoleOf(words[n-2]) == draft.Floors:
		return level.FloorHeightLayer, true
	case draft.RoleOf(words[n-2]) == draft.Ceilings:
		return level.CeilingHeightLayer, true
	}
	return 0, false
}

// addOther makes a table one of the level's other grids, if it is named so and fits.
func addOther(src *draft.Source, l *level.Level, t *table) bool {
	layer, named := t.layer()
	if !named || l.Grid(layer).Cells != nil {
		return false
	}
	err := t.fill(l, layer)
	if err != nil && layer.Info().Since > 1 {
		src.Note("Warning: %q can't be the %s: %v.", t.name, layer, err)
	}
	return err == nil
}

// fill makes the table a grid of the level, or says why it can't be.
func (t *table) fill(l *level.Level, layer level.Layer) error {
	if t.fault != nil {
		return t.fault
	}
	if t.width() != l.Walls.Width || len(t.rows) != l.Walls.Height {
		return fmt.Errorf("it is %d×%d cells, but the walls are %d×%d", t.width(), len(t.rows), l.Walls.Width, l.Walls.Height)
	}
	info, g := layer.Info(), level.NewGrid(l.Walls.Width, l.Walls.Height)
	for y, r := range t.rows {
		for x, cell := range r.cells {
			n, ok := number(cell)
			if !ok || n != math.Trunc(n) || n < float64(info.Min) || n > float64(info.Max) {
				return fmt.Errorf("line %d, cell %d: %.20q is not a whole number from %d to %d", r.line, x+1, cell, info.Min, info.Max)
			}
			g.Set(x, y, info.Cell(int(n)))
		}
	}
	*l.Grid(layer) = g
	return nil
}

// addNeighbors reads the files that an export writes beside the walls, such as "hall-floorHeights.csv" beside "hall.csv".
func addNeighbors(src *draft.Source, l *level.Level) {
	stem := strings.TrimSuffix(src.Map.Name, path.Ext(src.Map.Name))
	for layer, g := range l.Grids() {
		if g.Cells != nil {
			continue
		}
		file := draft.File{FS: src.Map.FS, Name: stem + "-" + layer.String() + ".csv"}
		switch err := readNeighbor(file, l, layer); {
		case errors.Is(err, fs.ErrNotExist):
		case err != nil:
			src.Note("Warning: %q can't be the %s: %v.", path.Base(file.Name), layer, err)
		default:
			src.Note("The %s are from %q.", layer, path.Base(file.Name))
		}
	}
}

func readNeighbor(file draft.File, l *level.Level, layer level.Layer) error {
	text, err := file.Text()
	if err != nil {
		return err
	}
	if strings.Count(text, "\n") > maxCells {
		return errTooLarge
	}
	tables, best, err := find(text, nil)
	if err != nil {
		return err
	}
	return tables[best].fill(l, layer)
}

// tellingWords is the table's name without the words that any grid may have in it.
func (t *table) tellingWords() []string {
	return slices.DeleteFunc(draft.Words(t.name), func(w string) bool { return slices.Contains(mapWords, w) || w == "data" })
}

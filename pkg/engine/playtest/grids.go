package playtest

import (
	"encoding/binary"
	"errors"

	"raysmith/pkg/level"
)

func gridsOf(l *level.Level) [3]*level.Grid { return [3]*level.Grid{&l.Walls, &l.Floors, &l.Ceilings} }

func packGrids(l *level.Level) (packed [3][]byte) {
	for i, g := range gridsOf(l) {
		data := binary.AppendUvarint(binary.AppendUvarint(make([]byte, 0, len(g.Cells)+4), uint64(g.Width)), uint64(g.Height))
		for _, id := range g.Cells {
			data = binary.AppendUvarint(data, uint64(id))
		}
		packed[i] = data
	}
	return packed
}

func unpackGrids(l *level.Level, packed [3][]byte) error {
	for i, g := range gridsOf(l) {
		data, whole := packed[i], true
		next := func(most uint64) int {
			n, size := binary.Uvarint(data)
			if whole = whole && size > 0 && n <= most; !whole {
				return 0
			}
			data = data[size:]
			return int(n)
		}
		*g = level.Grid{Width: next(level.MaxSize), Height: next(level.MaxSize)}
		if g.Width*g.Height > 0 {
			*g = level.NewGrid(g.Width, g.Height)
		}
		for cell := range g.Cells {
			g.Cells[cell] = level.TextureID(next(level.MaxTextureID))
		}
		if !whole || l.Walls.Cells == nil || g.Cells != nil && (g.Width != l.Walls.Width || g.Height != l.Walls.Height) {
			return errors.New("the level's grids have come damaged")
		}
	}
	return nil
}

package playtest

import (
	"encoding/binary"
	"errors"

	"raysmith/pkg/level"
)

var errDamagedGrids = errors.New("the level's grids have come damaged")

func (s *Snapshot) packGrids(l *level.Level) {
	for y, g := range l.Grids() {
		switch {
		case int(y) < len(s.Grids):
			s.Grids[y] = packGrid(y.Info(), g)
		case g.Cells != nil:
			if s.MoreGrids == nil {
				s.MoreGrids = map[string][]byte{}
			}
			s.MoreGrids[y.String()] = packGrid(y.Info(), g)
		}
	}
}

func (s *Snapshot) unpackGrids(l *level.Level) error {
	for y, g := range l.Grids() {
		data, sent := s.MoreGrids[y.String()]
		if int(y) < len(s.Grids) {
			data = s.Grids[y]
		} else if !sent {
			continue
		}
		var whole bool
		*g, whole = unpackGrid(y.Info(), data)
		fits := g.Cells == nil || g.Width == l.Walls.Width && g.Height == l.Walls.Height
		if !whole || !fits || l.Walls.Cells == nil {
			return errDamagedGrids
		}
	}
	return nil
}

// packGrid counts each cell from the least that its layer allows, so that none is negative.
func packGrid(info *level.LayerInfo, g *level.Grid) []byte {
	data := make([]byte, 0, len(g.Cells)+4)
	data = binary.AppendUvarint(data, uint64(g.Width))
	data = binary.AppendUvarint(data, uint64(g.Height))
	least := info.Cell(info.Min)
	for _, cell := range g.Cells {
		data = binary.AppendUvarint(data, uint64(cell-least))
	}
	return data
}

func unpackGrid(info *level.LayerInfo, data []byte) (g level.Grid, whole bool) {
	whole = true
	next := func(most int) int {
		n, size := binary.Uvarint(data)
		if size <= 0 || n > uint64(most) {
			whole = false
			return 0
		}
		data = data[size:]
		return int(n)
	}
	g.Width = next(level.MaxSize)
	g.Height = next(level.MaxSize)
	if g.Width*g.Height > 0 {
		g = level.NewGrid(g.Width, g.Height)
	}
	for i := range g.Cells {
		g.Cells[i] = info.Cell(info.Min + next(info.Max-info.Min))
	}
	return g, whole
}

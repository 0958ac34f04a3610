package document

import (
	"fmt"
	"strconv"

	"raysmith/pkg/level"
)

func checkSize(width, height, smallest int) error {
	if min(width, height) < smallest || max(width, height) > level.MaxSize {
		return fmt.Errorf("a map of %d×%d cells is not possible: each side must be from %d to %d",
			width, height, smallest, level.MaxSize)
	}
	return nil
}

// sizeBound is never less than the size of the level's file. The zero value is one that must be found again.
type sizeBound struct{ grids, rest int }

func (b sizeBound) fits() bool { return b.grids+b.rest <= level.MaxFileBytes }

// checkStep says why a file could not hold the level after a step. It keeps a bound on the file's
// size up to date, so that a stroke looks at no entity, and an edit of objects at no cell.
func (d *Document) checkStep(s *step) error {
	const widestCell = 13 // "-2147483648, "
	bound := d.sizeBound
	d.sizeBound = sizeBound{} // in case the step is refused
	for _, sw := range s.swaps {
		switch sw := sw.(type) {
		case *cellSwap:
			if bound.grids > 0 {
				bound.grids += widestCell * sw.count()
			}
		case *levelSwap:
			bound = sizeBound{}
		default:
			bound.rest = 0
		}
	}
	if bound.rest == 0 {
		if err := checkCounts(d.level); err != nil {
			return err
		}
		bound.rest = mostBytesBesideGrids(d.level)
	}
	if bound.grids == 0 || !bound.fits() {
		bound.grids = mostBytesInGrids(d.level)
	}
	if !bound.fits() && len(d.level.Encode()) > level.MaxFileBytes {
		return fmt.Errorf("that would make the file larger than the limit of %d MiB", level.MaxFileBytes>>20)
	}
	d.sizeBound = bound
	return nil
}

func checkCounts(l *level.Level) error {
	lights := 0
	for i := range l.Entities {
		if l.Entities[i].Kind == level.Light {
			lights++
		}
	}
	for _, limit := range []struct {
		of        string
		has, most int
	}{
		{"entities", len(l.Entities), level.MaxEntities},
		{"thin walls", len(l.Segments), level.MaxSegments},
		{"lights", lights, level.MaxLights},
		{"rules", len(l.Rules), level.MaxRules},
		{"counters", len(Mentioned(l.Rules, level.CounterOperand)), level.MaxCounters},
	} {
		if limit.has > limit.most {
			return fmt.Errorf("that would make %d %s, above the limit of %d", limit.has, limit.of, limit.most)
		}
	}
	return nil
}

// mostBytesInGrids gives each cell the width of its grid's widest number. It counts
// a grid that the level lacks too, since one changed cell brings all of it into the file.
func mostBytesInGrids(l *level.Level) int {
	const perRow, separator = 16, len(", ")
	size := 0
	for layer, grid := range l.Grids() {
		var low, high level.TextureID
		for _, cell := range grid.Cells {
			low, high = min(low, cell), max(high, cell)
		}
		info := layer.Info()
		digits := max(len(strconv.Itoa(info.Number(low))), len(strconv.Itoa(info.Number(high))))
		size += (digits+separator)*len(l.Walls.Cells) + perRow*(l.Walls.Height+4)
	}
	return size
}

// mostBytesBesideGrids is never less than the rest of l's file, and is far quicker to find.
func mostBytesBesideGrids(l *level.Level) int {
	const (
		perFaces              = 128
		perSegment, perEntity = 200, 512
		perLetter             = 6 // as in \u0000
	)
	settings := settingsOf(l)
	settings.Rules = l.Rules
	size := len(settings.Encode())
	letters := 0
	for _, f := range l.Faces {
		size += perFaces
		letters += lettersIn(f.Unknown)
	}
	for i := range l.Segments {
		size += perSegment
		letters += lettersIn(l.Segments[i].Unknown)
	}
	for i := range l.Entities {
		e := &l.Entities[i]
		size += perEntity + len(e.Props)
		letters += len(e.Kind) + len(e.ID) + len(e.Group) + len(e.Type) + len(e.Behavior) + len(e.Target) + len(e.To) + len(e.At) +
			len(e.Lock) + len(e.Color) + len(e.Text) + len(e.Sound) + lettersIn(e.Unknown)
		for _, words := range [...][]string{e.Route, e.Difficulty} {
			for _, word := range words {
				letters += len(word) + 1
			}
		}
	}
	return size + perLetter*letters
}

func lettersIn(unknown level.Unknown) (n int) {
	if len(unknown) == 0 {
		return 0
	}
	for name, value := range unknown {
		n += len(name) + len(value) + 1
	}
	return n
}

package document

import (
	"fmt"

	"raysmith/pkg/level"
)

func checkSize(width, height, smallest int) error {
	if min(width, height) < smallest || max(width, height) > level.MaxSize {
		return fmt.Errorf("a map of %d×%d cells is not possible: each side must be from %d to %d",
			width, height, smallest, level.MaxSize)
	}
	return nil
}

// checkStep says why a file could not hold the level after a step. It
// spares a stroke the look at every entity, while no ids in the cells could fill a file.
func (d *Document) checkStep(s *step) error {
	if _, cellsOnly := s.swaps[0].(*cellSwap); cellsOnly && len(s.swaps) == 1 && d.farFromLimit {
		return nil
	}
	farFromLimit := mostBytes(d.level) <= level.MaxFileBytes
	err := checkCounts(d.level)
	if err == nil && !farFromLimit && len(d.level.Encode()) > level.MaxFileBytes {
		err = fmt.Errorf("that would make the file larger than the limit of %d MiB", level.MaxFileBytes>>20)
	}
	d.farFromLimit = farFromLimit && err == nil
	return err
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
	} {
		if limit.has > limit.most {
			return fmt.Errorf("that would make %d %s, above the limit of %d", limit.has, limit.of, limit.most)
		}
	}
	return nil
}

// mostBytes is never less than the size of l's file, and is far quicker to find.
func mostBytes(l *level.Level) int {
	const (
		perCell, perRow, perFaces = 12, 16, 128
		perSegment, perEntity     = 200, 512
		perLetter                 = 6 // as in \u0000
	)
	settings := settingsOf(l)
	size := len(settings.Encode()) + level.LayerCount*(perCell*len(l.Walls.Cells)+perRow*(l.Walls.Height+4))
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
		letters += len(e.Kind) + len(e.ID) + len(e.Type) + len(e.Behavior) + len(e.Target) + len(e.To) + len(e.At) +
			len(e.Lock) + len(e.Color) + len(e.Text) + lettersIn(e.Unknown)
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

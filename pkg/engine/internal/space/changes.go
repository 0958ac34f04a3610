package space

import "image"

// changeLog holds the latest areas in which what blocks sight has changed.
type changeLog struct {
	areas []image.Rectangle
	// dropped counts the areas that came before those.
	dropped int
}

func (c *changeLog) add(cells image.Rectangle) {
	const kept = 256
	if cells.Empty() {
		return
	}
	if len(c.areas) == 2*kept {
		c.areas = append(c.areas[:0], c.areas[kept:]...)
		c.dropped += kept
	}
	c.areas = append(c.areas, cells)
}

// Changes returns the areas in which what blocks sight has changed since an
// earlier call returned since (0 at first), and the number to pass next time.
func (s *Space) Changes(since int) (cells []image.Rectangle, now int) {
	c := &s.changes
	now = c.dropped + len(c.areas)
	if since < c.dropped {
		return []image.Rectangle{s.bounds}, now
	}
	return c.areas[since-c.dropped:], now
}

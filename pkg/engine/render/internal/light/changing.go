package light

import (
	"image"

	"raysmith/pkg/engine/render/internal/kernel"
)

// This file is the light of lamps with an effect. Their shadows are worked out once, as any lamp's are. A block
// keeps the sum of its steady lamps, and when a strength changes only adds the others to that again.

// changing is what a block needs for the lamps with an effect that reach it.
type changing struct {
	lamps []*lamp
	// summed holds the strength of each lamp at the time when the sums were made.
	summed []int
	// area is the block's luxels.
	area image.Rectangle
	// floor and ceiling are the sums of all lamps. They are the same block in a world without heights.
	floor, ceiling *kernel.Block
}

// fullStrength is that of a lamp which gives all of its intensity.
const fullStrength = 256

// newChanging returns nil where none of the lamps has an effect. It reuses old, which may be nil.
func newChanging(old *changing, lamps []*lamp, area image.Rectangle, hasHeights bool) *changing {
	var c *changing
	for _, l := range lamps {
		if !l.changes() {
			continue
		}
		if c == nil {
			c = emptied(old, hasHeights)
			c.area = area
		}
		c.lamps = append(c.lamps, l)
		c.summed = append(c.summed, -1)
	}
	return c
}

func emptied(c *changing, hasHeights bool) *changing {
	if c == nil {
		c = &changing{floor: new(kernel.Block)}
		c.ceiling = c.floor
		if hasHeights {
			c.ceiling = new(kernel.Block)
		}
	}
	c.lamps = c.lamps[:0]
	c.summed = c.summed[:0]
	return c
}

// advance gives the lamps their strengths, and reports whether the sums must now be made again.
func (c *changing) advance(clock Clock) (stale bool) {
	for i, l := range c.lamps {
		l.setStrength(int(clock.Strength(&l.Light)*fullStrength + 0.5))
		stale = stale || c.summed[i] != l.strength
		c.summed[i] = l.strength
	}
	return stale
}

// Stale is how many of the blocks that Show was given are waiting for Resum.
func (m *Map) Stale() int { return len(m.stale) }

// Resum adds up the lamps of the nth stale block. Several goroutines may call it, each with another n.
func (m *Map) Resum(n int) { m.resum(m.stale[n]) }

func (m *Map) resum(i int32) {
	c := m.changing[i]
	*c.floor = *m.blocks[i]
	for _, l := range c.lamps {
		l.addPixels(c.floor, c.area, l.glow)
	}
	if !m.hasHeights {
		return
	}
	*c.ceiling = *m.ceilings[i]
	for _, l := range c.lamps {
		l.addPixels(c.ceiling, c.area, l.ceilingGlow)
	}
	m.uprights[i].resum()
}

func (l *lamp) changes() bool { return l.Effect != "" }

// setStrength dims the lamp's colour, and fills in its pixels.
func (l *lamp) setStrength(strength int) {
	if l.pixels != nil && l.strength == strength {
		return
	}
	if l.pixels == nil {
		l.pixels = new([256]uint32)
	}
	l.strength = strength
	l.color = colorOf(&l.Light, float64(strength)/fullStrength)
	for glow := range l.pixels {
		l.pixels[glow] = pixelOf(l.colored(uint8(glow)))
	}
}

// addPixels adds one of the lamp's glows to a block that covers an area.
func (l *lamp) addPixels(block *kernel.Block, area image.Rectangle, glows []uint8) {
	if l.color == 0 {
		return
	}
	both := l.area.Intersect(area)
	for y := both.Min.Y; y < both.Max.Y; y++ {
		row := block[(y-area.Min.Y)*kernel.BlockSide+both.Min.X-area.Min.X:][:both.Dx()]
		addGlows(row, glows[l.index(both.Min.X, y):], l.pixels)
	}
}

// addGlows adds a glow to each sample, in the colour that pixels gives it.
func addGlows(samples []uint32, glows []uint8, pixels *[256]uint32) {
	for i, glow := range glows[:len(samples)] {
		if glow != 0 {
			samples[i] = addSaturated(samples[i], pixels[glow])
		}
	}
}

// addSaturated adds two pixels byte by byte, up to 255.
func addSaturated(a, b uint32) uint32 {
	const high = 0x80808080
	if (a|b)&high == 0 {
		return a + b
	}
	low := a&^high + b&^high
	carries := (a&b | (a|b)&low) & high
	return (low ^ (a^b)&high) | (carries>>7)*0xff
}

package render

import (
	"cmp"
	"slices"

	"raysmith/pkg/engine"
	"raysmith/pkg/engine/render/internal/vec"
)

// This file meets the panels, which are doors, thin walls and sliding walls, in a world with heights.

// panelHit is a hit whose place in the order within a cell is yet to be found.
type panelHit struct {
	hit
	opaque bool
	// blocks says that nothing shows behind it, not even above it.
	blocks bool
}

// crossPanels meets the door, the thin walls and the sliding wall in a cell. It reports where one of them ends the ray.
func (c *caster) crossPanels(walk *vec.Walk, contents engine.Contents) (depth float64, stopped bool) {
	c.findPanels(walk, contents)
	slices.SortFunc(c.panels, func(a, b panelHit) int { return cmp.Compare(a.depth, b.depth) })
	for i := range c.panels {
		h := &c.panels[i]
		size := c.showPlanes(h.depth)
		h.rows = window{c.row(h.high, size), c.row(h.low, size)}
		if !h.opaque || h.rows.bottom < c.open.bottom {
			c.column.addThin(&h.hit)
			continue
		}
		if f := c.showFromBelow(h.rows.top, walk, panelFace); f != nil {
			f.depth = h.depth
			f.x = int16(len(c.met.panels) - c.firstPanel)
			c.met.panels = append(c.met.panels, h.hit)
			c.startStretch(h.depth)
		}
		if h.blocks || c.open.isEmpty() {
			return h.depth, true
		}
	}
	return 0, false
}

func (c *caster) findPanels(walk *vec.Walk, contents engine.Contents) {
	c.panels = c.panels[:0]
	pos, ray, cell := c.view.pos, c.column.ray, walk.Cell
	in, out := max(walk.Depth-gridSlack, 0), walk.Leaves()+gridSlack
	floor, ceiling := c.here.floor.Float(), c.here.ceiling.Float()
	if contents&engine.HasSlide != 0 {
		if h, ok := c.meetSlide(ray, cell, out); ok {
			h.depth = max(h.depth, in, nearest)
			h.extent = extent{low: floor, high: ceiling, repeat: 1}
			c.panels = append(c.panels, panelHit{h, true, true})
		}
	}
	if h, ok := c.meetDoor(ray, cell, in, out); ok && ceiling > floor {
		h.extent = extent{low: floor, high: ceiling, origin: floor, repeat: ceiling - floor} // its picture is stretched to fit
		c.panels = append(c.panels, panelHit{h, !h.picture.Holes, !h.picture.Holes})
	}
	if contents&engine.HasSegments == 0 {
		return
	}
	for _, i := range c.world.SegmentsAt(cell.X, cell.Y) {
		h, ok := c.meetSegment(ray, cell, int(i), in, out)
		if !ok {
			continue
		}
		s := &c.world.Segments()[i]
		base := vec.FloorUnder(c.world, s, pos.Along(ray, h.depth))
		h.extent = extent{low: base + s.Bottom.Float(), high: base + s.Top.Float(), repeat: 1}
		if h.picture.Holes {
			h.origin = base // a fence looks the same on every floor; a solid wall lines up with its neighbours
		}
		c.panels = append(c.panels, panelHit{h, !h.picture.Holes, false})
	}
}

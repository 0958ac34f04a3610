package render

import "raysmith/pkg/engine/render/internal/light"

// findVisibleBlocks finds the blocks in which something may be visible. It follows only
// the rays that part from the last one followed, since neighbours are added anyway.
func (r *Renderer) findVisibleBlocks() {
	const apart = light.BlockCells / 4
	r.visible.Reset(r.world.Level().Bounds())
	lastColumn := 0
	lastDepth := -1.0 * farthest
	for x := range r.columns {
		c := &r.columns[x]
		if c.wall.depth < lastDepth+apart/2 && float64(x-lastColumn)*c.wall.depth < apart*r.view.focal {
			continue
		}
		lastColumn = x
		lastDepth = c.wall.depth
		for depth := lastDepth; depth > 0; depth -= apart {
			r.visible.AddAround(r.view.pos.Along(c.ray, depth))
		}
	}
}

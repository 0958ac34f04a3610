package render

import (
	"image"
	"math"

	"raysmith/pkg/engine"
	"raysmith/pkg/engine/render/internal/light"
	"raysmith/pkg/engine/render/internal/raster"
	"raysmith/pkg/engine/render/internal/vec"
)

// wallDecal is a thing's picture, flat on a wall. In each column it joins the thin surfaces, and is sorted and picked as they are.
type wallDecal struct {
	appearance
	target Target
	// middle is the middle of its lower edge on the map, and normal the way that it faces.
	middle, normal vec.Vec
	// It may cover the columns from x0 up to x1.
	x0, x1 int
	// tint is 0 unless it is highlighted or selected.
	tint uint32
}

// decalGap is how much farther from its wall each entity is than the one before. So of two that overlap, the later shows.
const decalGap = 1e-8

// right is the way along the wall to the right of someone who faces the picture.
func (d *wallDecal) right() vec.Vec { return vec.New(d.normal.Y, -d.normal.X) }

func (r *Renderer) addWallDecal(t *engine.Thing, deepest float64) {
	d := wallDecal{normal: vec.Heading(t.Angle.Degrees())}
	d.middle = vec.Of(t.Pos).Along(d.normal, float64(t.Entity)*decalGap)
	offset := d.middle.Sub(r.view.pos)
	if offset.Dot(d.normal) >= 0 {
		return // it is seen from behind
	}
	if r.isPushedAway(d.middle.Along(d.normal, -1.0/8).Point().Cell()) {
		return
	}
	d.appearance = r.appearance(t, d.normal.Scale(-1))
	left := r.view.inView(offset.Along(d.right(), -d.width/2))
	right := r.view.inView(offset.Along(d.right(), d.width/2))
	if max(left.Y, right.Y) <= nearest || min(left.Y, right.Y) >= deepest {
		return
	}
	d.x0, d.x1 = 0, r.view.size.X
	if left.Y > nearest {
		d.x0 = r.view.columnOf(left)
	}
	if right.Y > nearest {
		d.x1 = r.view.columnOf(right)
	}
	if d.x0 >= d.x1 {
		return
	}
	d.target = Target{What: Entity, Cell: t.Pos.Cell(), Index: t.Entity}
	d.tint = r.tintOf(t)
	r.wallDecals = append(r.wallDecals, d)
}

// isPushedAway reports whether a cell has lost the wall that the level gives it, and what hung there.
func (r *Renderer) isPushedAway(cell image.Point) bool {
	return r.world.Level().Walls.At(cell.X, cell.Y) != 0 && r.world.Contents(cell.X, cell.Y)&engine.HasWall == 0
}

// meetWallDecals adds the decals to the thin surfaces of the columns from x0 up to x1.
func (r *Renderer) meetWallDecals(x0, x1 int) {
	for i := range r.wallDecals {
		d := &r.wallDecals[i]
		offset := d.middle.Sub(r.view.pos)
		for x := max(x0, d.x0); x < min(x1, d.x1); x++ {
			c := &r.columns[x]
			depth := offset.Dot(d.normal) / c.ray.Dot(d.normal)
			if !(depth > nearest && depth < c.wall.depth) {
				continue
			}
			if u := c.ray.Scale(depth).Sub(offset).Dot(d.right())/d.width + 0.5; u >= 0 && u < 1 {
				c.addThin(&hit{depth: depth, u: u, decal: int32(i + 1), target: d.target})
			}
		}
	}
}

// placeWallDecal makes the strip of a decal in one column. It is lit and shaded as its wall is.
func (r *Renderer) placeWallDecal(x int, h *hit, source int32) {
	c, d := &r.columns[x], &r.wallDecals[h.decal-1]
	size := r.view.focal / h.depth
	var open window
	if r.view.flat {
		open = window{r.view.rowBelow(1, size, r.view.allRows()), r.view.rowBelow(0, size, r.view.allRows())}
	} else {
		open = r.profiles[x].windowAt(&r.view, h.depth)
	}
	perCell := math.Max(float64(d.picture.Height)/d.height, float64(d.picture.Width)/d.width/slantOf(c.ray, d.normal))
	m := d.picture.Mip(perCell / size)
	u := raster.Clamp(int(h.u*float64(m.Width)), 0, m.Width-1)
	s := strip{base: m.Column(u), first: int(m.Drawn[u].First), last: int(m.Drawn[u].Last),
		y: r.view.horizon - (d.lift+d.height-r.view.eye)*size, scale: d.height * size / float64(m.Height)}

	fog := r.atmosphere.FogAt(h.depth)
	switch {
	case d.tint != 0:
		s.Shading = fog.Tinted(d.tint).Shading(light.Full, 1, d.opacity)
	case d.glow:
		s.Shading = fog.Shading(light.Full, d.brightness, d.opacity)
	default:
		shade := 1 - sideShade*d.normal.Y*d.normal.Y
		before := r.view.pos.Along(c.ray, h.depth).Along(d.normal, 1.0/light.Luxels)
		s.Shading = fog.Shading(r.atmosphere.Ambient+r.lightmap.Between(before, d.lift, d.lift+d.height), shade, d.opacity)
		s.torch = r.torch.gain(h.depth, fog.Keep*shade*d.opacity)
	}
	r.place(x, s, source, open)
}

package render

import (
	"math"
	"slices"

	"raysmith/pkg/engine/render/internal/kernel"
	"raysmith/pkg/engine/render/internal/light"
	"raysmith/pkg/engine/render/internal/raster"
	"raysmith/pkg/engine/render/internal/vec"
)

// group is the strips of kernel.Lanes neighbouring columns. Layer 0 holds what
// ends each ray; the others are blended over it, each nearer than the one before.
type group struct{ layers []layer }

// cover is the rows, from top up to bottom, in which walls hide every column of a job.
type cover struct{ top, bottom int32 }

func (c cover) hides(y int) bool { return y >= int(c.top) && y < int(c.bottom) }

type layer struct {
	kernel.Strips
	top, bottom int
	// inReach says that the torch has a gain in some lane.
	inReach bool
	torch   torchGains
	// source is, for picking, a sprite's index or the complement of an index in column.thin.
	source [kernel.Lanes]int32
}

// strip is part of a texture's column, stretched between two heights on the screen.
type strip struct {
	// base is the column's place in the atlas, and first and last the texels to draw.
	base        uint32
	first, last int
	// y is where texel 0 starts on the screen, and scale how many rows a texel covers.
	y, scale float64
	light.Shading
	// torch is the gain of the torch.
	torch uint16
}

// The tints that an editor asks for.
const (
	highlightTint = 0xff80e0ff
	selectionTint = 0xff1080ff
)

// sideShade is how much darker faces are that look north or south.
const sideShade = 0.2

func (w *worker) buildStrips(job int) {
	r := w.Renderer
	x0, x1 := job*jobColumns, min((job+1)*jobColumns, len(r.columns))
	r.meetWallDecals(x0, x1)
	all := cover{0, math.MaxInt32}
	for x := x0; x < x1; x += kernel.Lanes {
		r.placeWalls(x, min(x+kernel.Lanes, x1), &all)
	}
	r.covers[job] = all
	r.placeBlended(x0, x1)
}

// placeBlended makes the strips of the sprites and the thin surfaces in some columns, the farthest first.
func (r *Renderer) placeBlended(x0, x1 int) {
	for i := range r.sprites {
		s := &r.sprites[i]
		for x := max(x0, s.x0); x < min(x1, s.x1); x++ {
			if s.depth >= r.columns[x].wall.depth {
				continue
			}
			open := r.view.allRows()
			if !r.view.flat {
				open = r.profiles[x].windowAt(&r.view, s.depth)
			}
			r.placeThin(x, s.depth)
			r.place(x, s.strip(x), int32(i), open)
		}
	}
	for x := x0; x < x1; x++ {
		r.placeThin(x, 0)
	}
}

// placeWalls starts the group of the columns from x0 up to x1, and narrows a cover to them.
func (r *Renderer) placeWalls(x0, x1 int, all *cover) {
	g := &r.groups[x0/kernel.Lanes]
	g.layers = g.layers[:0]
	walls := g.layer(0)
	for x := x0; x < x1; x++ {
		c := &r.columns[x]
		lane := x - x0
		c.layers = 1
		c.pending = len(c.thin)
		if c.wall.picture != nil {
			walls.set(lane, r.stripOf(c, &c.wall, 0, 1, 0, 1), r.view.allRows())
		}
		*all = cover{max(all.top, walls.Top[lane]), min(all.bottom, walls.Top[lane]+walls.Rows[lane])}
	}
}

// placeThin makes the strips of a column's thin surfaces that are beyond a depth.
func (r *Renderer) placeThin(x int, depth float64) {
	for c := &r.columns[x]; c.pending > 0 && c.thin[c.pending-1].depth > depth; c.pending-- {
		h, source := &c.thin[c.pending-1], ^int32(c.pending-1)
		switch {
		case h.decal != 0:
			r.placeWallDecal(x, h, source)
		case r.view.flat:
			r.place(x, r.stripOf(c, h, 0, 1, 0, 1), source, r.view.allRows())
		default:
			r.placeRepeated(x, h, source)
		}
	}
}

func (r *Renderer) place(x int, s strip, source int32, open window) {
	if s.first >= s.last || open.isEmpty() {
		return
	}
	c := &r.columns[x]
	l := r.groups[x/kernel.Lanes].layer(c.layers)
	l.set(x%kernel.Lanes, s, open)
	l.source[x%kernel.Lanes] = source
	c.layers++
}

// layer returns the nth layer, which is at most one past the last.
func (g *group) layer(n int) *layer {
	if n == len(g.layers) {
		g.layers = slices.Grow(g.layers, 1)[:n+1]
		l := &g.layers[n]
		clear(l.Rows[:])
		clear(l.Base[:])
		l.inReach = false
		l.top, l.bottom = math.MaxInt32, 0
	}
	return &g.layers[n]
}

// slantOf is the share of its width that a face keeps on the screen. One that is seen edge-on crowds its texels.
func slantOf(ray, normal vec.Vec) float64 {
	return raster.Clamp(math.Abs(ray.Dot(normal))*1.5, 1.0/64, 1)
}

// stripOf draws a hit's picture once, so tall, with its lower edge at the height foot. It is lit as the part from low to high is.
func (r *Renderer) stripOf(c *column, h *hit, foot, tall, low, high float64) strip {
	size := r.view.focal / h.depth
	m := h.picture.Mip(max(float64(h.picture.Height)/tall, float64(h.picture.Width)/slantOf(c.ray, h.normal)) / size)
	x := raster.Clamp(int(h.u*float64(m.Width)), 0, m.Width-1)

	lit := light.Full
	shade := 1.0
	var torch uint16
	fog, tinted := r.tint(r.atmosphere.FogAt(h.depth), &h.target)
	if !h.glow {
		shade -= sideShade * h.normal.Y * h.normal.Y
	}
	if !h.glow && !tinted {
		lit = r.atmosphere.Ambient + r.lightmap.Between(r.view.pos.Along(c.ray, h.depth).Along(h.normal, h.offset), low, high)
		torch = r.torch.gain(h.depth, fog.Keep*shade)
	}
	return strip{m.Column(x), 0, m.Height, r.view.horizon - (foot+tall-r.view.eye)*size, tall * size / float64(m.Height), fog.Shading(lit, shade, 1), torch}
}

// tint colours the fog before an upright surface that is highlighted or selected. Such a surface is fully lit.
func (r *Renderer) tint(fog light.Fog, t *Target) (_ light.Fog, tinted bool) {
	switch {
	case r.Highlight.is(t):
		return fog.Tinted(highlightTint), true
	case t.What == Entity && slices.Contains(r.selectedDoors, t.Index):
		return fog.Tinted(selectionTint), true
	}
	return fog, false
}

// set fills a lane. Whatever the rounding, no row reads outside the strip's
// texels: the assembly does not check.
func (l *layer) set(lane int, s strip, open window) {
	top := max(raster.FirstPixel(s.y+float64(s.first)*s.scale, open.bottom), open.top)
	bottom := raster.FirstPixel(s.y+float64(s.last)*s.scale, open.bottom)
	if top >= bottom {
		return
	}
	low, high := float64(s.first<<16), float64(s.last<<16-1)
	exact := (1 << 16) / s.scale
	v := int(raster.Clamp((float64(top)+0.5-s.y)*exact, low, high))
	step := int(raster.Clamp(exact, 0, high))
	if rows := bottom - top - 1; v+rows*step > int(high) {
		step = (int(high) - v) / rows
	}
	l.Top[lane], l.Rows[lane] = int32(top), int32(bottom-top)
	l.V[lane], l.Step[lane] = uint32(v-top*step), uint32(step)
	l.Base[lane] = s.base
	l.LightLow[lane], l.LightHigh[lane] = uint32(s.Light), uint32(s.Light>>32)
	l.Add[lane] = s.Add
	l.torch[lane] = s.torch
	if s.torch != 0 {
		l.inReach = true
	}
	l.top, l.bottom = min(l.top, top), max(l.bottom, bottom)
}

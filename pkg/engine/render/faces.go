package render

import (
	"image"
	"math"
	"slices"

	"raysmith/pkg/engine/render/internal/art"
	"raysmith/pkg/engine/render/internal/kernel"
	"raysmith/pkg/engine/render/internal/light"
	"raysmith/pkg/engine/render/internal/raster"
	"raysmith/pkg/engine/render/internal/vec"
	"raysmith/pkg/level"
)

// This file turns the upright faces of a world with heights into work for the kernels.

func (f *face) cell() image.Point { return image.Pt(int(f.x), int(f.y)) }

func (f *face) sideOf() level.Side { return level.Side(f.side & 3) }

func (f *face) part() light.Part {
	if f.kind == ceilingFace {
		return light.Upper
	}
	return light.Lower
}

// target is what picking says of a cell's face.
func (f *face) target() Target {
	what := [...]Surface{wallFace: WallFace, floorFace: FloorSide, ceilingFace: CeilingSide}[f.kind]
	return Target{What: what, Cell: f.cell(), Side: f.sideOf()}
}

// faceLayer is faces of kernel.Lanes neighbouring columns, from x on, that lie in about the same rows.
type faceLayer struct {
	kernel.Faces
	x, top, bottom int
}

// sheet is what one job's columns hand to the bands of rows.
type sheet struct {
	layers []faceLayer
	bands  []bandWork
}

// bandWork is the part of a sheet that lies in one band.
type bandWork struct {
	layers []int32
	edges  []edge
}

// faceBuilder fills a sheet, one group of columns after another.
type faceBuilder struct {
	*Renderer
	sheet *sheet
	x     int
	// first is the group's first layer, and next the one that the column's next face most likely belongs in.
	first, next int
}

func (w *worker) buildSheet(job int) {
	r, s := w.Renderer, &w.sheets[job]
	x0, x1 := job*jobColumns, min((job+1)*jobColumns, len(r.columns))
	s.layers = s.layers[:0]
	s.bands = raster.Resized(s.bands, raster.DivideUp(r.view.size.Y, bandRows))
	for i := range s.bands {
		s.bands[i].layers, s.bands[i].edges = s.bands[i].layers[:0], s.bands[i].edges[:0]
	}
	b := faceBuilder{Renderer: r, sheet: s}
	for x := x0; x < x1; x++ {
		if x%kernel.Lanes == 0 {
			b.first = len(s.layers)
			g := &r.groups[x/kernel.Lanes]
			g.layers = g.layers[:0]
			g.layer(0) // the walls' layer stays empty
		}
		c, p := &r.columns[x], &r.profiles[x]
		c.layers = 1
		c.pending = len(c.thin)
		b.x, b.next = x, b.first
		for i := range p.faces {
			b.add(&p.faces[i])
		}
		r.findEdges(s, x)
	}
	for i := range s.layers {
		for band := s.layers[i].top / bandRows; band*bandRows < s.layers[i].bottom; band++ {
			s.bands[band].layers = append(s.bands[band].layers, int32(i))
		}
	}
	r.placeBlended(x0, x1)
}

// faceLook is how one column of a face is drawn.
type faceLook struct {
	base, height, v, step uint32
	fog                   light.Fog
	shade                 float64
	// bare says that it has no texture, and so the colour of the ground.
	bare bool
	// The light is ambient plus that of the patch at u, or with direct that of the lamps at place.
	ambient kernel.Light
	patch   *light.Patch
	u       float64
	direct  bool
	place   vec.Vec
}

func (b *faceBuilder) add(f *face) {
	depth := raster.Clamp(f.depth, nearest, farthest)
	perRow := depth * b.view.perFocal
	ray := b.columns[b.x].ray
	look := faceLook{fog: b.atmosphere.FogAt(depth), shade: 1, ambient: b.atmosphere.Ambient}
	var picture *art.Picture
	var normal vec.Vec
	var glow, tinted bool
	origin, perCell := 0.0, 1.0
	if f.kind == panelFace {
		h := &b.profiles[b.x].panels[f.x]
		picture, normal, glow, look.u = h.picture, h.normal, h.glow, h.u
		origin, perCell = h.origin, 1/h.repeat
		look.direct = true
		look.place = b.view.pos.Along(ray, depth).Along(normal, h.offset)
		look.fog, tinted = b.tint(look.fog, &h.target)
	} else {
		cell, side := f.cell(), f.sideOf()
		at := b.view.pos.Along(ray, f.depth)
		normal, look.u = vec.OfCell(side.Step()), acrossFace(at.Sub(vec.OfCell(cell)), side)
		if t := b.textureOf(f); t != nil {
			picture, glow = t.Frame, t.Glow
		} else {
			picture, look.bare = b.art.Textures.White, true
		}
		if b.lightmap.HasHeights() {
			look.patch = b.lightmap.Patch(cell, side, f.part())
		} else {
			look.direct, look.place = true, at.Along(normal, 0.5/light.Luxels)
		}
		if b.Highlight.Cell == cell {
			target := f.target()
			look.fog, tinted = b.tint(look.fog, &target)
		}
	}
	if glow || tinted {
		look.ambient, look.patch, look.direct = light.Full, nil, false
	}
	if !glow {
		look.shade -= sideShade * normal.Y * normal.Y
	}

	texels := float64(picture.Width) / slantOf(ray, normal)
	if down := float64(picture.Height) * perCell; down > texels {
		texels = down
	}
	m := picture.Mip(texels * perRow)
	look.base = m.Column(raster.Clamp(int(look.u*float64(m.Width)), 0, m.Width-1))
	look.height = uint32(m.Height) << 16
	// The first row is placed exactly, so that a step's rounding is never multiplied by much.
	const one = 1 << 32
	top := b.view.heightAt(float64(f.top)+0.5, perRow)
	look.step = uint32(int64(perRow * perCell * one))
	look.v = uint32(int64((origin-top)*perCell*one)) - uint32(f.top)*look.step
	b.addLit(&look, int(f.top), int(f.bottom), perRow)
}

// addLit adds a face in pieces, between whose ends the light changes evenly.
func (b *faceBuilder) addLit(look *faceLook, top, bottom int, perRow float64) {
	// A face of fewer rows than evenRows has one light. A piece has at least pieceRows, unless the face ends.
	const evenRows, pieceRows = 12, 48
	if bottom-top < evenRows || look.patch == nil && !look.direct {
		lit := b.lightAt(look, b.view.heightAt(float64(top+bottom)/2, perRow))
		b.put(look, top, bottom, lit, lit)
		return
	}
	// The pieces end at the same heights in the world from column to column, and from frame to frame.
	piece := 0.25
	for piece < pieceRows*perRow {
		piece *= 2
	}
	z := b.view.heightAt(float64(top)+0.5, perRow)
	upper := b.lightAt(look, z)
	lowest := b.view.heightAt(float64(bottom)-0.5, perRow)
	for z = math.Floor(z/piece) * piece; z > lowest; z -= piece {
		end := b.view.rowBelow(z, 1/perRow, window{top, bottom})
		if end > top && end < bottom {
			lower := b.lightAt(look, z)
			b.put(look, top, end, upper, lower)
			top, upper = end, lower
		}
	}
	b.put(look, top, bottom, upper, b.lightAt(look, lowest))
}

func (b *faceBuilder) lightAt(look *faceLook, z float64) kernel.Light {
	const softness = 0.125
	lit := look.ambient
	if look.patch != nil {
		lit += look.patch.At(look.u, z)
	} else if look.direct {
		lit += b.lightmap.Between(look.place, z-softness, z+softness)
	}
	if look.bare {
		lit = light.Colored(lit, b.sky.below[len(b.sky.below)-1])
	}
	return look.fog.Shading(lit, look.shade, 1).Light
}

func (b *faceBuilder) put(look *faceLook, top, bottom int, upper, lower kernel.Light) {
	lane := b.x & (kernel.Lanes - 1)
	l := b.layerFor(lane, top, bottom)
	l.Top[lane], l.Rows[lane] = int32(top), int32(bottom-top)
	l.V[lane], l.Step[lane] = look.v, look.step
	l.Base[lane], l.Height[lane] = look.base, look.height
	l.Add[lane] = look.fog.Add
	l.SetLight(lane, upper, lower)
	l.top, l.bottom = min(l.top, top), max(l.bottom, bottom)
}

// layerFor finds a layer of the group that has the lane free and touches some rows, or starts one.
func (b *faceBuilder) layerFor(lane, top, bottom int) *faceLayer {
	layers := b.sheet.layers
	i := b.next
	for range len(layers) - b.first {
		if i == len(layers) {
			i = b.first
		}
		l := &layers[i]
		i++
		if l.Rows[lane] == 0 && top <= l.bottom && bottom >= l.top {
			b.next = i
			return l
		}
	}
	layers = slices.Grow(layers, 1)[:len(layers)+1]
	b.sheet.layers, b.next = layers, len(layers)
	l := &layers[len(layers)-1]
	l.Rows = [kernel.Lanes]int32{}
	l.x, l.top, l.bottom = b.x-lane, top, bottom
	return l
}

// placeRepeated makes the strips of a thin surface in a world with heights: one for each time that its picture repeats.
func (r *Renderer) placeRepeated(x int, h *hit, source int32) {
	if h.rows.isEmpty() {
		return
	}
	perRow := h.depth * r.view.perFocal
	highest := r.view.heightAt(float64(h.rows.top)+0.5, perRow)
	lowest := r.view.heightAt(float64(h.rows.bottom)-0.5, perRow)
	for n := math.Floor((lowest - h.origin) / h.repeat); h.origin+n*h.repeat <= highest; n++ {
		foot := h.origin + n*h.repeat
		s := r.stripOf(&r.columns[x], h, foot, h.repeat, max(foot, h.low), min(foot+h.repeat, h.high))
		r.place(x, s, source, h.rows)
	}
}

// drawFaces draws the faces that lie in a band.
func (w *worker) drawFaces(band, y0, y1 int) {
	for i := range w.sheets {
		s := &w.sheets[i]
		for _, n := range s.bands[band].layers {
			l := &s.layers[n]
			l.Draw(w.dst.Pixels[l.x:], w.dst.Stride, w.art.Atlas.Texels, min(kernel.Lanes, w.dst.Size.X-l.x), max(y0, l.top), min(y1, l.bottom))
		}
	}
}

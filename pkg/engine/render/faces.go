package render

import (
	"image"
	"math"
	"slices"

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

// surface is what picking calls a cell's face.
func (f *face) surface() Surface {
	return [...]Surface{wallFace: WallFace, floorFace: FloorSide, ceilingFace: CeilingSide}[f.kind]
}

// faceLayer is faces of kernel.Lanes neighbouring columns, from x on, that lie in about the same rows.
type faceLayer struct {
	kernel.Faces
	x, top, bottom int
	// inReach says that the torch has a gain in some lane.
	inReach bool
	torch   torchGains
}

// sheet is what one job's columns hand to the bands of rows.
type sheet struct {
	// store holds the columns' profiles.
	store  profile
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
	ray   vec.Vec
	// first is the group's first layer, and next the one that the column's next face most likely belongs in.
	first, next int
	// looks holds one for each face of a column, of which madeLooks are from a column nearby.
	looks     []faceLook
	madeLooks int
	described hit
}

func (w *worker) buildSheet(job int) {
	r, s := w.Renderer, &w.sheets[job]
	x0, x1 := job*jobColumns, min((job+1)*jobColumns, len(r.columns))
	r.meetWallDecals(x0, x1)
	s.layers = s.layers[:0]
	s.bands = raster.Resized(s.bands, raster.DivideUp(r.view.size.Y, bandRows))
	for i := range s.bands {
		s.bands[i].layers, s.bands[i].edges = s.bands[i].layers[:0], s.bands[i].edges[:0]
	}
	b := &w.faceBuilder
	b.Renderer, b.sheet = r, s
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
		b.x, b.ray = x, c.ray
		b.next = b.first
		b.looks = raster.Resized(b.looks, max(len(b.looks), len(p.faces)))
		if x%lookColumns == 0 || r.view.size.X < narrowPicture {
			b.madeLooks = 0
		}
		for i := range p.faces {
			b.add(i, &p.faces[i])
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

// add puts the nth face of the present column into the layers.
func (b *faceBuilder) add(n int, f *face) {
	depth := raster.Clamp(f.depth, nearest, farthest)
	perRow := depth * b.view.perFocal
	at := b.view.pos.Along(b.ray, f.depth)
	var u float64
	if f.kind == panelFace {
		u = b.profiles[b.x].panels[f.x].u
	} else {
		u = acrossFace(at.Sub(vec.OfCell(f.cell())), f.sideOf())
	}
	look := &b.looks[n]
	if n >= b.madeLooks || !look.serves(f) {
		look.u, look.place = u, at
		b.makeLook(look, f, depth)
		b.madeLooks = max(b.madeLooks, n+1)
	}

	// The first row is placed exactly, so that a step's rounding is never multiplied by much.
	const one = 1 << 32
	top, bottom := int(f.top), int(f.bottom)
	step := uint32(int64(perRow * look.perCell * one))
	v := uint32(int64((look.origin-b.view.heightAt(float64(top)+0.5, perRow))*look.perCell*one)) - uint32(top)*step
	base := look.mip.Column(raster.Clamp(int(u*float64(look.mip.Width)), 0, look.mip.Width-1))
	lane := b.x & (kernel.Lanes - 1)
	for i := 1; i < len(look.knots); i++ {
		end := bottom
		if i < len(look.knots)-1 {
			end = b.view.rowBelow(look.knots[i].z, 1/perRow, window{top, bottom})
		}
		if end == top {
			continue
		}
		l := b.layerFor(lane, top, end)
		l.Top[lane], l.Rows[lane] = int32(top), int32(end-top)
		l.V[lane], l.Step[lane] = v, step
		l.Base[lane], l.Height[lane] = base, uint32(look.mip.Height)<<16
		l.Add[lane] = look.fog.Add
		l.torch[lane] = look.torch
		if look.torch != 0 {
			l.inReach = true
		}
		l.SetLight(lane, look.knots[i-1].light, look.knots[i].light)
		l.top, l.bottom = min(l.top, top), max(l.bottom, end)
		top = end
	}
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
	l.inReach = false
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
		list := s.bands[band].layers
		for at, n := range list {
			l := &s.layers[n]
			s.layers[list[min(at+2, len(list)-1)]].Prefetch()
			if l.inReach {
				w.drawFacesInBeam(l, max(y0, l.top), min(y1, l.bottom))
				continue
			}
			l.Draw(w.dst.Pixels[l.x:], w.dst.Stride, w.art.Atlas.Texels, min(kernel.Lanes, w.dst.Size.X-l.x), max(y0, l.top), min(y1, l.bottom))
		}
	}
}

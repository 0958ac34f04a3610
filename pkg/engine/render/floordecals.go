package render

import (
	"cmp"
	"math"
	"slices"

	"raysmith/pkg/engine"
	"raysmith/pkg/engine/render/internal/kernel"
	"raysmith/pkg/engine/render/internal/light"
	"raysmith/pkg/engine/render/internal/raster"
	"raysmith/pkg/engine/render/internal/vec"
)

// floorDecal is a thing's picture, flat on a floor, with its top toward the thing's angle. It
// is laid over the floor's texels before they are lit, and shows on any floor of the same height.
type floorDecal struct {
	appearance
	entity int
	middle vec.Vec
	z      float64
	// perU and perV turn a way across the map into shares of the picture's width and height.
	perU, perV vec.Vec
	// rows holds all that it may show in.
	rows window
	tint uint32
}

func (r *Renderer) addFloorDecal(t *engine.Thing, deepest float64) {
	cell, up := t.Pos.Cell(), vec.Heading(t.Angle.Degrees())
	d := floorDecal{appearance: r.appearance(t, up.Scale(-1)), entity: t.Entity, middle: vec.Of(t.Pos), z: r.world.Floor(cell.X, cell.Y).Float()}
	at, radius := r.view.inView(d.middle.Sub(r.view.pos)), math.Hypot(d.width, d.height)/2
	near, far := max(at.Y-radius, nearest), at.Y+radius
	if d.z >= r.view.eye || far <= near || near >= deepest || math.Abs(at.X)-radius > far*r.view.middle*r.view.perFocal {
		return
	}
	all := r.view.allRows()
	d.rows = window{r.view.rowBelow(d.z, r.view.focal/far, all), r.view.rowBelow(d.z, r.view.focal/near, all)}
	d.perU, d.perV = vec.New(-up.Y, up.X).Scale(1/d.width), up.Scale(-1/d.height)
	d.tint = r.tintOf(t)
	r.floorDecals = append(r.floorDecals, d)
}

// sortFloorDecals puts later entities over earlier ones.
func (r *Renderer) sortFloorDecals() {
	slices.SortFunc(r.floorDecals, func(a, b floorDecal) int { return cmp.Compare(a.entity, b.entity) })
}

// isLit reports whether the level's light falls on it.
func (d *floorDecal) isLit() bool { return !d.glow && d.tint == 0 }

func (d *floorDecal) liesAt(z float64) bool { return math.Abs(z-d.z) < 1e-6 }

// shares returns how far a place is across the picture and down it, from 0 to 1 where it is within.
func (d *floorDecal) shares(p vec.Vec) (u, v float64) {
	offset := p.Sub(d.middle)
	return offset.Dot(d.perU) + 0.5, offset.Dot(d.perV) + 0.5
}

// findFloorDecals notes those that may show in the rows from y0 up to y1.
func (w *worker) findFloorDecals(y0, y1 int) {
	w.bandDecals = w.bandDecals[:0]
	for i := range w.floorDecals {
		if d := &w.floorDecals[i]; d.rows.top < y1 && d.rows.bottom > y0 {
			w.bandDecals = append(w.bandDecals, d)
		}
	}
}

// layFloorDecals lays the decals over a row's pixels from x0 up to x1: those that
// are lit over its texels, or else the others over the finished picture.
func (w *worker) layFloorDecals(r *row, x0, x1 int, lit bool) {
	if r.what != Floor {
		return
	}
	for _, d := range w.bandDecals {
		if d.isLit() != lit || r.y < d.rows.top || r.y >= d.rows.bottom || !d.liesAt(r.z) {
			continue
		}
		first, texels := w.sampleDecal(d, r, x0, x1)
		if lit {
			layTexels(w.texels[first:], texels, d.opacity)
			continue
		}
		shading := r.fog.Shading(light.Full, d.brightness, d.opacity)
		if d.tint != 0 {
			shading = r.fog.Tinted(d.tint).Shading(light.Full, 1, d.opacity)
		}
		layShaded(w.dst.Row(r.y)[first:], texels, shading)
	}
}

// sampleDecal returns a decal's texels along a row between two columns, and the column of the first.
func (w *worker) sampleDecal(d *floorDecal, r *row, x0, x1 int) (first int, texels []uint32) {
	// The sampler wraps round, so it stays clear of the edges by more than its rounding.
	const one, margin = 1 << 32, 1.0 / (1 << 14)
	u, v := d.shares(r.start)
	du, dv := r.step.Dot(d.perU), r.step.Dot(d.perV)
	inU, outU := vec.CrossSlab(u, du, margin, 1-margin)
	inV, outV := vec.CrossSlab(v, dv, margin, 1-margin)
	first = int(math.Ceil(raster.Clamp(max(inU, inV), float64(x0), float64(x1))))
	end := int(math.Ceil(raster.Clamp(min(outU, outV), float64(x0), float64(x1))))
	if first >= end {
		return x0, nil
	}
	m := d.picture.Mip(r.blur * float64(d.picture.Width) / d.width)
	texels = w.shaded[:end-first]
	line := kernel.Line{
		U: uint32(int64((u + du*float64(first)) * one)), V: uint32(int64((v + dv*float64(first)) * one)),
		StepU: uint32(int64(du * one)), StepV: uint32(int64(dv * one)), Width: uint32(m.Width), Height: uint32(m.Height), Prefetch: &texels[0],
	}
	line.Sample(texels, w.art.Atlas.Texels[m.Offset:])
	return first, texels
}

func layTexels(dst, texels []uint32, opacity float64) {
	dst = dst[:len(texels)]
	share := kernel.Light(opacity * kernel.Unit)
	for i, texel := range texels {
		switch {
		case texel == 0:
		case texel >= kernel.Opaque && share == kernel.Unit:
			dst[i] = texel
		default:
			dst[i] = kernel.Over(dst[i], (kernel.Spread(texel) * share >> 8 & kernel.Bytes).Gather())
		}
	}
}

func layShaded(dst, texels []uint32, s light.Shading) {
	for i, texel := range texels {
		if texel != 0 {
			lit := s.Light.Times(texel)
			fog := kernel.Spread(s.Add&^kernel.Opaque) * (lit >> 48) >> 8 & kernel.Bytes
			dst[i] = kernel.Over(dst[i], (lit + fog).Saturate().Gather())
		}
	}
}

// pickFloorDecal returns the decal that covers a place on a floor, or else that floor.
func (r *Renderer) pickFloorDecal(floor Target) Target {
	texels := r.art.Atlas.Texels[:cap(r.art.Atlas.Texels)] // see Pick
	for i := len(r.floorDecals) - 1; i >= 0; i-- {
		d := &r.floorDecals[i]
		u, v := d.shares(vec.Vec(floor.At))
		if !d.liesAt(floor.Z) || !(u >= 0 && u < 1 && v >= 0 && v < 1) {
			continue
		}
		if m := d.picture.Mip(1); texels[m.Column(int(u*float64(m.Width)))+uint32(v*float64(m.Height))]>>24 >= pickedAlpha {
			floor.What, floor.Index = Entity, d.entity
			break
		}
	}
	return floor
}

package render

import (
	"image"
	"math"
	"math/bits"

	"raysmith/pkg/engine/render/internal/kernel"
	"raysmith/pkg/level"
)

// The light along a row is read at knots that are from 1<<minShift to 1<<maxShift pixels apart.
const (
	minShift = 3
	maxShift = 6
)

// row is a screen row, as a line across the floor or the ceiling.
type row struct {
	y    int
	what Surface
	grid *level.Grid
	// start is the place under the first pixel, and step the way to the next.
	start, step vec
	// blur is how many cells a pixel covers: between its width and its much greater depth.
	blur  float64
	shift uint
	veil  veil
	// backdrop is the colour where the grid has no texture.
	backdrop uint32
}

// run is the pixels of a row from x0 up to x1 that show one texture.
type run struct {
	x0, x1      int
	id          level.TextureID
	highlighted bool
}

// drawRow draws the floor, ceiling or sky wherever walls leave a row open.
func (w *worker) drawRow(y int) {
	var r row
	for job := 0; job < len(w.covers); job++ {
		first := job
		for job < len(w.covers) && !w.covers[job].hides(y) {
			job++
		}
		if job == first {
			continue
		}
		if r.grid == nil {
			r = w.newRow(y)
		}
		w.drawStretch(&r, first*jobColumns, min(job*jobColumns, w.dst.size.X))
	}
}

func (w *worker) newRow(y int) row {
	depth, floor := w.lens.plane(y)
	r := row{y: y, what: Ceiling, grid: &w.world.Level().Ceilings, veil: w.air.veil(depth), backdrop: w.sky.backdrop(y, floor)}
	height := 1 - w.lens.eye
	if floor {
		r.what, r.grid, height = Floor, &w.world.Level().Floors, w.lens.eye
	}
	pixel := depth / w.lens.focal
	r.start, r.step = w.lens.pos.along(w.lens.ray(0), depth), vec{}.along(w.lens.right, pixel)
	r.blur = pixel * math.Sqrt(max(1, depth/height))
	r.shift = uint(clamp(bits.Len(uint(1.25/(luxels*pixel)))-1, minShift, maxShift))

	room := w.dst.size.X + 1<<maxShift + 2*kernel.Lanes
	w.texels, w.shaded, w.knots = resized(w.texels, room), resized(w.shaded, room), resized(w.knots, room>>minShift+1)
	return r
}

// drawStretch draws a row from x0, which is at a knot, up to x1.
func (w *worker) drawStretch(r *row, x0, x1 int) {
	w.special = w.special[:0]
	lit := false
	for x := x0; x < x1; {
		next := w.nextRun(r, x, x1)
		lit = w.sample(r, next) || lit
		x = next.x1
	}
	dst := w.dst.row(r.y)
	if lit {
		knots := w.knots[:divideUp(x1-x0, 1<<r.shift)+1]
		w.lightmap.along(knots, r.start.along(r.step, float64(x0)), vec{}.along(r.step, float64(int(1)<<r.shift)), w.air.ambient)
		w.shade(dst[x0:x1], w.texels[x0:], knots, r.shift, r.veil)
	}
	for _, s := range w.special {
		veil := r.veil
		if s.highlighted {
			veil = veil.tinted(highlightTint)
		} else if s.id == 0 {
			w.sky.draw(dst, r, s.x0, s.x1)
			continue
		}
		knots := w.knots[:divideUp(s.x1-s.x0, 1<<maxShift)+1]
		for i := range knots {
			knots[i] = daylight
		}
		w.shade(dst[s.x0:s.x1], w.texels[s.x0:], knots, maxShift, veil)
	}
}

// shade is kernel.Shade for a dst that may end between two knots.
func (w *worker) shade(dst, texels []uint32, knots []kernel.Light, shift uint, v veil) {
	whole, keep := len(dst)>>shift, uint32(v.keep*(1<<15))
	kernel.Shade(dst, texels, knots[:whole+1], shift, keep, v.add)
	kernel.Shade(w.shaded, texels[whole<<shift:], knots[whole:], shift, keep, v.add)
	copy(dst[whole<<shift:], w.shaded)
}

// nextRun follows the row from x0 over the cells that look alike, up to x1 at most.
func (w *worker) nextRun(r *row, x0, x1 int) run {
	highlights := w.Highlight.What == r.what
	if r.grid.Cells == nil && !highlights {
		return run{x0: x0, x1: x1}
	}
	// Places have 32 fraction bits. Each turn skips to the first pixel in the next cell.
	const one = 1 << 32
	dx, dy := int64(r.step.x*one), int64(r.step.y*one)
	px, py := int64(r.start.x*one)+int64(x0)*dx, int64(r.start.y*one)+int64(x0)*dy
	perX, perY := 1/max(math.Abs(float64(dx)), 0.5), 1/max(math.Abs(float64(dy)), 0.5)
	flipX, flipY := ^(dx >> 63), ^(dy >> 63)
	var found run
	for x := x0; x < x1; {
		cell := image.Pt(int(px>>32), int(py>>32))
		here := run{x0, x1, r.grid.At(cell.X, cell.Y), highlights && cell == w.Highlight.Cell}
		if x > x0 && here != found {
			found.x1 = x
			break
		}
		found = here
		n := min(int64(float64(uint32(px^flipX))*perX), int64(float64(uint32(py^flipY))*perY), int64(x1)) + 1
		x, px, py = x+int(n), px+n*dx, py+n*dy
	}
	return found
}

// sample puts a run's unlit colours in w.texels, and reports whether the level's light falls on it.
func (w *worker) sample(r *row, u run) (lit bool) {
	texels := w.texels[u.x0:u.x1]
	if u.id == 0 {
		if lit = r.what == Floor && !u.highlighted; lit || u.highlighted {
			kernel.Fill(texels, r.backdrop)
		}
	} else {
		s := w.art.surface(u.id)
		w.sampleTexture(r, u, s.now.mip(r.blur*float64(max(s.now.width, s.now.height))))
		lit = !s.glow && !u.highlighted
	}
	if !lit {
		w.special = append(w.special, u)
	}
	return lit
}

// sampleTexture takes one sample for a pair of pixels where texels are at least three pixels wide. That
// moves no edge by over half a pixel, which shows only in a picture whose pixels are large.
func (w *worker) sampleTexture(r *row, u run, m *mip) {
	const one, wide, fine = 1 << 32, 3, 1024
	du, dv := int64(r.step.x*one), int64(r.step.y*one)
	line := kernel.Line{
		U: uint32(int64(r.start.x*one) + int64(u.x0)*du), V: uint32(int64(r.start.y*one) + int64(u.x0)*dv),
		StepU: uint32(du), StepV: uint32(dv), Width: uint32(m.width), Height: uint32(m.height), Soon: &w.dst.row(r.y)[u.x0],
	}
	texture, x := w.art.atlas[m.offset:], u.x0
	if max(math.Abs(r.step.x)*float64(m.width), math.Abs(r.step.y)*float64(m.height)) <= 1.0/wide && u.x1-x > 2*kernel.Lanes && w.dst.size.X >= fine {
		if x%2 == 1 { // pairs line up from row to row
			line.Sample(w.texels[x:x+1], texture)
			x, line.U, line.V = x+1, line.U+line.StepU, line.V+line.StepV
		}
		line.U, line.V, line.StepU, line.StepV, line.Twice = line.U+uint32(du/2), line.V+uint32(dv/2), 2*line.StepU, 2*line.StepV, true
	}
	line.Sample(w.texels[x:u.x1], texture)
}

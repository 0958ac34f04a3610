package render

import (
	"image"
	"math"
	"math/bits"

	"raysmith/pkg/engine/render/internal/art"
	"raysmith/pkg/engine/render/internal/kernel"
	"raysmith/pkg/engine/render/internal/light"
	"raysmith/pkg/engine/render/internal/raster"
	"raysmith/pkg/engine/render/internal/vec"
	"raysmith/pkg/level"
)

// The light along a row is read at points, called knots, that are from 1<<minShift to 1<<maxShift pixels apart.
const (
	minShift = 3
	maxShift = 6
)

// row is a screen row, as a line across the floor or the ceiling.
type row struct {
	y    int
	what Surface
	grid *level.Grid
	// z is the height of a floor.
	z float64
	// start is the place under the first pixel, and step the way to the next.
	start, step vec.Vec
	// blur is how many cells a pixel covers: between its width and its much greater depth.
	blur  float64
	shift uint
	fog   light.Fog
	// torch is the torch's gain, or 0 where its beam misses the row.
	torch uint16
	// spills says that pixels past the end of what is drawn may be overwritten, up to the next knot.
	spills bool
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
			depth, floor := w.view.plane(y)
			rise := 1 - w.view.eye
			if floor {
				rise = w.view.eye
			}
			w.startRow(&r, y, depth, rise, floor)
		}
		w.drawStretch(&r, first*jobColumns, min(job*jobColumns, w.dst.Size.X))
	}
}

// startRow describes the floor or ceiling that a row meets at a depth, rise cells below or above the eye.
func (w *worker) startRow(r *row, y int, depth, rise float64, floor bool) {
	r.y = y
	r.what, r.grid = Ceiling, &w.world.Level().Ceilings
	if floor {
		r.what, r.grid = Floor, &w.world.Level().Floors
	}
	r.fog = w.atmosphere.FogAt(depth)
	pixel := depth / w.view.focal
	r.start = w.view.pos.Along(w.columns[0].ray, depth)
	r.step = w.view.right.Scale(pixel)
	r.blur = pixel * math.Sqrt(raster.Clamp(depth/rise, 1, math.MaxFloat32))
	r.shift = uint(raster.Clamp(bits.Len(uint(1.25/(light.Luxels*pixel)))-1, minShift, maxShift))
	r.z = w.view.eye - rise
	r.torch = 0
	if gain := w.torch.gain(depth, 1); gain != 0 && w.torch.down[y] < beamEdge {
		r.torch = gain
		r.shift = min(r.shift, w.torch.shift)
	}
}

// reserveRow makes the scratch space for drawing rows.
func (w *worker) reserveRow() {
	room := w.dst.Size.X + 1<<maxShift + 2*kernel.Lanes
	w.texels = raster.Resized(w.texels, room)
	w.shaded = raster.Resized(w.shaded, room)
	w.knots = raster.Resized(w.knots, room>>minShift+1)
}

// drawStretch draws a row from x0 up to x1. The knots of its light start at x0.
func (w *worker) drawStretch(r *row, x0, x1 int) {
	w.unlit = w.unlit[:0]
	lit := false
	for x := x0; x < x1; {
		next := w.nextRun(r, x, x1)
		lit = w.sample(r, next) || lit
		x = next.x1
	}
	hasDecals := len(w.bandDecals) > 0
	if hasDecals {
		w.layFloorDecals(r, x0, x1, true)
	}
	dst := w.dst.Row(r.y)
	if lit {
		knots := w.knots[:raster.DivideUp(x1-x0, 1<<r.shift)+1]
		w.lightmap.Along(knots, r.start.Along(r.step, float64(x0)), r.step.Scale(float64(int(1)<<r.shift)), w.atmosphere.Ambient, r.what == Ceiling)
		if r.torch != 0 {
			w.torch.addToKnots(knots, r, x0)
		}
		end := x1
		if r.spills {
			end = x0 + (len(knots)-1)<<r.shift
		}
		w.shade(dst[x0:end], w.texels[x0:], knots, r.shift, r.fog)
	}
	for _, s := range w.unlit {
		fog := r.fog
		if s.highlighted {
			fog = fog.Tinted(highlightTint)
		} else if s.id == 0 {
			w.sky.draw(dst[:s.x1], r.y, s.x0)
			continue
		}
		knots := w.knots[:raster.DivideUp(s.x1-s.x0, 1<<maxShift)+1]
		for i := range knots {
			knots[i] = light.Full
		}
		w.shade(dst[s.x0:s.x1], w.texels[s.x0:], knots, maxShift, fog)
	}
	if hasDecals {
		w.layFloorDecals(r, x0, x1, false)
	}
}

// shade is kernel.Shade for a dst that may end between two knots.
func (w *worker) shade(dst, texels []uint32, knots []kernel.Light, shift uint, fog light.Fog) {
	whole := len(dst) >> shift
	keep := uint32(fog.Keep * (1 << 15))
	kernel.Shade(dst, texels, knots[:whole+1], shift, keep, fog.Add)
	if rest := dst[whole<<shift:]; len(rest) > 0 {
		kernel.Shade(w.shaded, texels[whole<<shift:], knots[whole:], shift, keep, fog.Add)
		copy(rest, w.shaded)
	}
}

// nextRun follows the row from x0 over the cells that look alike, up to x1 at most.
func (w *worker) nextRun(r *row, x0, x1 int) run {
	highlights := w.Highlight.What == r.what
	if r.grid.Cells == nil && !highlights {
		return run{x0: x0, x1: x1}
	}
	// Places have 32 fraction bits. Each turn skips to the first pixel in the next cell.
	const one = 1 << 32
	dx, dy := int64(r.step.X*one), int64(r.step.Y*one)
	px, py := int64(r.start.X*one)+int64(x0)*dx, int64(r.start.Y*one)+int64(x0)*dy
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
		x += int(n)
		px, py = px+n*dx, py+n*dy
	}
	return found
}

// sample puts a run's unlit colours in w.texels, and reports whether the level's light falls on it.
func (w *worker) sample(r *row, u run) (lit bool) {
	texels := w.texels[u.x0:u.x1]
	if u.id == 0 {
		lit = r.what == Floor && !u.highlighted
		if lit || u.highlighted {
			kernel.Fill(texels, w.sky.backdrop(r.y, r.what == Floor))
		}
	} else {
		s := w.art.Textures.ByID(u.id)
		w.sampleTexture(r, u, s.Frame.Mip(r.blur*float64(max(s.Frame.Width, s.Frame.Height))))
		lit = !s.Glow && !u.highlighted
	}
	if !lit {
		w.unlit = append(w.unlit, u)
	}
	return lit
}

// sampleTexture takes one sample for a pair of pixels where texels are at least three pixels wide. That
// moves no edge by over half a pixel, which shows only in a picture whose pixels are large.
func (w *worker) sampleTexture(r *row, u run, m *art.Mip) {
	const one, wide, fine = 1 << 32, 3, 1024
	du, dv := int64(r.step.X*one), int64(r.step.Y*one)
	line := kernel.Line{
		U: uint32(int64(r.start.X*one) + int64(u.x0)*du), V: uint32(int64(r.start.Y*one) + int64(u.x0)*dv),
		StepU: uint32(du), StepV: uint32(dv), Width: uint32(m.Width), Height: uint32(m.Height), Prefetch: &w.dst.Row(r.y)[u.x0],
	}
	texture := w.art.Atlas.Texels[m.Offset:]
	x := u.x0
	if max(math.Abs(r.step.X)*float64(m.Width), math.Abs(r.step.Y)*float64(m.Height)) <= 1.0/wide && u.x1-x > 2*kernel.Lanes && w.dst.Size.X >= fine {
		if x%2 == 1 { // pairs line up from row to row
			line.Sample(w.texels[x:x+1], texture)
			x++
			line.U, line.V = line.U+line.StepU, line.V+line.StepV
		}
		line.U, line.V = line.U+uint32(du/2), line.V+uint32(dv/2)
		line.StepU, line.StepV = 2*line.StepU, 2*line.StepV
		line.Twice = true
	}
	line.Sample(w.texels[x:u.x1], texture)
}

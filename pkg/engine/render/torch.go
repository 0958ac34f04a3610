package render

import (
	"image"
	"math"
	"math/bits"

	"raysmith/pkg/engine/render/internal/kernel"
	"raysmith/pkg/engine/render/internal/light"
	"raysmith/pkg/engine/render/internal/raster"
)

// torch is the beam of a lamp at the eye. It shines only on what is seen, so it needs no shadows: its
// light at a pixel is the beam's strength at that place on the screen, times a gain that falls with depth.
type torch struct {
	// power is the gain at depth 0. It is 0 while the torch is off.
	power float64

	size  image.Point
	focal float64
	// across and down hold each column's and row's squared distance from the middle, as an index into beamProfile.
	across, down []uint16
	// radius is the beam's, in pixels.
	radius float64
	// sliceRows is how many rows of an upright surface share one strength, and shift the most that a row's knots are apart.
	sliceRows int
	shift     uint
}

const (
	// torchReach is in cells, and torchSpread is the beam's radius at depth 1.
	torchReach  = 12
	torchSpread = 0.46
	// torchPower is its light close up in the dark, where 1 is full light.
	torchPower = 1.5
	// beamEdge is the index into beamProfile at the beam's radius.
	beamEdge = 1<<10 - 1
)

// beamProfile is the beam's strength, up to 255, by squared distance from its middle: a bright spot within a halo.
var beamProfile = func() (profile [2 * (beamEdge + 1)]uint8) {
	fade := func(from, to, at float64) float64 {
		t := raster.Clamp((to-at)/(to-from), 0, 1)
		return t * t * (3 - 2*t)
	}
	for i := range beamEdge {
		out := math.Sqrt(float64(i) / beamEdge)
		profile[i] = uint8(255*(0.68*fade(0.2, 0.62, out)+0.32*fade(0.55, 1, out)) + 0.5)
	}
	return profile
}()

// prepare makes the torch ready for a frame. It matters less as the ambient light rises, and not at all in full light.
func (t *torch) prepare(on bool, view *projection, ambient kernel.Light) {
	t.power = 0
	if !on {
		return
	}
	brightness, _, _ := light.Channels(ambient)
	t.power = torchPower * (1 - brightness)
	if t.size == view.size && t.focal == view.focal {
		return
	}
	t.size = view.size
	t.focal = view.focal
	t.radius = torchSpread * view.focal
	t.sliceRows = raster.Clamp(int(t.radius/128), 1, 8)
	t.shift = uint(raster.Clamp(bits.Len(uint(t.radius/16))-1, minShift, maxShift))
	t.across = t.squares(t.across, view.size.X, 2<<maxShift) // a row's last knot lies past its end
	t.down = t.squares(t.down, view.size.Y, 0)
}

func (t *torch) squares(into []uint16, pixels, spare int) []uint16 {
	into = raster.Resized(into, pixels+spare)
	for i := range into {
		out := (float64(i) + 0.5 - float64(pixels)/2) / t.radius
		into[i] = uint16(min(out*out, 1) * beamEdge)
	}
	return into
}

// gain is the light in the middle of the beam at a depth, in kernel.Unit, on a surface that keeps a share of it.
func (t *torch) gain(depth, share float64) uint16 {
	if t.power == 0 || !(depth < torchReach) {
		return 0
	}
	left := 1 - depth/torchReach
	return uint16(t.power * left * left * share * kernel.Unit)
}

// beamLight is so much of the torch's light, which is a little yellow.
func beamLight(amount uint32) (low, high uint32) { return amount | (amount-amount>>3)<<16, amount }

// addToKnots adds the beam to the knots of a row, which start at x0.
func (t *torch) addToKnots(knots []kernel.Light, r *row, x0 int) {
	down := t.down[r.y]
	for i := range knots {
		strength := beamProfile[(t.across[x0+i<<r.shift]+down)%uint16(len(beamProfile))]
		low, high := beamLight(uint32(r.torch) * uint32(strength) >> 7) // knots count double
		knots[i] += kernel.Light(low) | kernel.Light(high)<<32
	}
}

// torchGains is the gain in each lane of a layer.
type torchGains [kernel.Lanes]uint16

// laneLights is the light of a layer's lanes, in the halves that the kernels read.
type laneLights struct{ low, high *[kernel.Lanes]uint32 }

// drawSliced draws the rows from y0 up to y1 of a layer at column x. The kernels keep one light for each
// lane, so within the beam it calls draw for a few rows at a time, after putting the beam into lights.
func (t *torch) drawSliced(x, y0, y1 int, gains *torchGains, lights laneLights, draw func(y0, y1 int)) {
	across := (*[kernel.Lanes]uint16)(t.across[x:])
	half := t.radius * math.Sqrt(1-float64(min(across[0], across[kernel.Lanes-1]))/beamEdge)
	top := raster.Clamp(t.size.Y/2-int(half), y0, y1)
	bottom := raster.Clamp(t.size.Y/2+int(half), y0, y1)
	draw(y0, top)
	draw(bottom, y1)
	low, high := *lights.low, *lights.high
	for y := top; y < bottom; {
		start := y - y%t.sliceRows // slices line up from one layer to the next
		end := min(start+t.sliceRows, bottom)
		down := t.down[min(start+t.sliceRows/2, t.size.Y-1)]
		for lane, gain := range gains {
			addLow, addHigh := beamLight(uint32(gain) * uint32(beamProfile[(across[lane]+down)%uint16(len(beamProfile))]) >> 8)
			lights.low[lane] = low[lane] + addLow
			lights.high[lane] = high[lane] + addHigh
		}
		draw(y, end)
		y = end
	}
}

// drawStripsInBeam draws some rows of a layer at column x that the torch reaches.
func (w *worker) drawStripsInBeam(l *layer, x, y0, y1 int, blend bool) {
	s := l.Strips // a copy, since other bands draw the same layer
	dst, lanes := w.dst.Pixels[x:], min(kernel.Lanes, w.dst.Size.X-x)
	w.torch.drawSliced(x, y0, y1, &l.torch, laneLights{&s.LightLow, &s.LightHigh}, func(y0, y1 int) {
		s.Draw(dst, w.dst.Stride, w.art.Atlas.Texels, lanes, y0, y1, blend)
	})
}

// drawFacesInBeam is drawStripsInBeam for faces.
func (w *worker) drawFacesInBeam(l *faceLayer, y0, y1 int) {
	f := l.Faces
	dst, lanes := w.dst.Pixels[l.x:], min(kernel.Lanes, w.dst.Size.X-l.x)
	w.torch.drawSliced(l.x, y0, y1, &l.torch, laneLights{&f.LightLow, &f.LightHigh}, func(y0, y1 int) {
		f.Draw(dst, w.dst.Stride, w.art.Atlas.Texels, lanes, y0, y1)
	})
}

// Package render draws a World into an *image.RGBA, through the player's eyes
// or from above, and says what is under a pixel. It only reads the world. The
// same world, camera and size give the same pixels, whatever was drawn before.
//
// A frame is made in four steps. A ray is cast for each screen column. The
// lights and sprites near what the rays crossed are gathered. Everything
// upright becomes strips, sorted in each column. Then bands of rows are drawn:
// floor and ceiling first, and the strips over them.
package render

import (
	"image"
	"unsafe"

	"raysmith/pkg/engine"
	"raysmith/pkg/engine/render/internal/kernel"
	"raysmith/pkg/level"
)

// Renderer keeps the decoded pictures, the light and the buffers between frames.
// It uses every core, but only one goroutine may call it at a time. Make one with New.
type Renderer struct {
	// Icons shows the things that play does not: the start, markers, lights and the like.
	Icons bool
	// Highlight is tinted in the first-person view. Its At is ignored.
	Highlight Target
	// Selected, if set, says which of the level's entities are tinted as selected.
	Selected func(entity int) bool
	// Clock is added to the world's time, in seconds, to animate a world that is not stepped.
	Clock float64

	art      Art
	world    *engine.World
	seconds  float64
	lens     lens
	air      air
	sky      sky
	dst      canvas
	columns  []column
	groups   []group
	covers   []cover
	seen     blockSet
	lightmap lightmap
	sprites  []sprite
	// selectedDoors holds the entities of the selected doors nearby, so that only one goroutine calls Selected.
	selectedDoors []int
	// drawnWith is the atlas that the strips refer to.
	drawnWith []uint32
	tiles     mapTiles
	crew      crew
}

// New returns a Renderer.
func New() *Renderer {
	r := new(Renderer)
	r.crew.hire(r)
	return r
}

// Art returns the pictures that a library names, and makes it the one in use.
// A new library reads again the files that have changed on disk.
func (r *Renderer) Art(library *level.Library) *Art {
	r.art.use(library)
	return &r.art
}

const (
	// jobColumns and bandRows are the pieces of work that the cores take in turn.
	// A band stays in the cache while strips are drawn down it.
	jobColumns = 1 << maxShift
	bandRows   = 32
)

// Draw fills dst with the world as the camera sees it, without weapon or HUD.
// Once its buffers have grown and its pictures are decoded it allocates nothing.
func (r *Renderer) Draw(dst *image.RGBA, w *engine.World, camera Camera) {
	if dst.Rect.Empty() {
		return
	}
	r.begin(w)
	r.dst = newCanvas(dst)
	r.lens = newLens(camera, r.dst.size)
	r.air = newAir(w.Level())
	r.sky.prepare(r)
	r.columns = resized(r.columns, r.dst.size.X)
	r.groups = resized(r.groups, divideUp(r.dst.size.X, kernel.Lanes))

	jobs := divideUp(r.dst.size.X, jobColumns)
	r.covers = resized(r.covers, jobs)
	r.crew.run((*worker).castColumns, jobs)
	r.markSeen()
	r.lightmap.show(w, &r.seen)
	r.gatherSprites()
	r.drawnWith = r.art.atlas
	r.crew.run((*worker).buildStrips, jobs)
	r.crew.run((*worker).drawBand, divideUp(r.dst.size.Y, bandRows))
}

// begin brings the textures up to date with a world and its time.
func (r *Renderer) begin(w *engine.World) {
	r.world, r.seconds = w, float64(w.Tick())/engine.TicksPerSecond+r.Clock
	r.Art(w.Library()).animate(r.seconds)
}

func (w *worker) drawBand(band int) {
	r := w.Renderer
	y0, y1 := band*bandRows, min((band+1)*bandRows, r.dst.size.Y)
	for y := y0; y < y1; y++ {
		w.drawRow(y)
	}
	for i := range r.groups {
		x := i * kernel.Lanes
		dst, lanes := r.dst.pixels[x:], min(kernel.Lanes, r.dst.size.X-x)
		for n := range r.groups[i].layers {
			if l := &r.groups[i].layers[n]; l.top < y1 && l.bottom > y0 {
				l.Draw(dst, r.dst.stride, r.drawnWith, lanes, max(y0, l.top), min(y1, l.bottom), n > 0)
			}
		}
	}
}

// canvas is an image as whole pixels, on the little-endian machines that the toolkits run on.
type canvas struct {
	pixels []uint32
	stride int
	size   image.Point
}

func newCanvas(img *image.RGBA) canvas {
	pixels := unsafe.Slice((*uint32)(unsafe.Pointer(unsafe.SliceData(img.Pix))), len(img.Pix)/4)
	return canvas{pixels, img.Stride / 4, img.Rect.Size()}
}

func (c *canvas) row(y int) []uint32 { return c.pixels[y*c.stride:][:c.size.X] }

// resized returns a slice of length n that keeps what its old elements refer to.
func resized[T any](s []T, n int) []T {
	if n <= cap(s) {
		return s[:n]
	}
	return append(s[:cap(s)], make([]T, n-cap(s))...)
}

func divideUp(n, by int) int { return (n + by - 1) / by }

func clamp[T int | float64](n, low, high T) T {
	switch {
	case n > high:
		return high
	case n >= low:
		return n
	}
	return low // also for NaN
}

// Package render draws a World into an *image.RGBA, through the player's eyes
// or from above, and says what is under a pixel. It only reads the world. The
// same world, camera and size give the same pixels, whatever was drawn before.
//
// A frame is made in four steps. A ray is cast for each screen column. The
// lights and sprites near what the rays crossed are gathered. Everything
// upright becomes strips, sorted in each column. Then bands of rows are drawn:
// floor and ceiling first, and the strips over them.
//
// A world with heights takes the same steps by other means: a ray meets many faces and planes
// (relief.go), the faces become layers of their own (faces.go), and the planes spans of rows (spans.go).
//
// Things on walls join the thin surfaces (walldecals.go), things on floors are laid over the floor's
// texels (floordecals.go), and the torch adds to the light of whatever is drawn (torch.go).
//
// The pictures, the light and the view from above are in the internal packages art, light and topdown.
package render

import (
	"image"

	"raysmith/pkg/engine"
	"raysmith/pkg/engine/render/internal/art"
	"raysmith/pkg/engine/render/internal/kernel"
	"raysmith/pkg/engine/render/internal/light"
	"raysmith/pkg/engine/render/internal/raster"
	"raysmith/pkg/engine/render/internal/topdown"
	"raysmith/pkg/level"
)

// Renderer keeps the decoded pictures, the light and the buffers between frames.
// It uses every core, but only one goroutine may call it at a time. Make one with New.
type Renderer struct {
	// Icons shows the things that play does not: the start, markers, lights and the like.
	Icons bool
	// ShrinkIcons draws no icon in the first-person view larger than it would be a few cells away.
	ShrinkIcons bool
	// Highlight is tinted in the first-person view. Its At is ignored.
	Highlight Target
	// Selected, if set, says which of the level's entities are tinted as selected.
	Selected func(entity int) bool
	// Clock is added to the world's time, in seconds, to animate a world that is not stepped.
	Clock float64
	// FullBright draws with full ambient light and without fog, whatever the level and its rules say.
	FullBright bool
	// NoFlashing holds flames and lights that flicker or strobe steady, and leaves out the light of shots and blasts.
	NoFlashing bool

	art       *art.Set
	publicArt Art
	lightmap  light.Map
	topdown   topdown.Map
	pool      workerPool

	// These describe the last frame.
	world      *engine.World
	seconds    float64
	view       projection
	atmosphere light.Atmosphere
	sky        sky
	torch      torch
	dst        raster.Canvas
	columns    []column
	groups     []group
	covers     []cover
	// With heights, profiles adds to columns, and sheets takes the place of covers.
	profiles    []profile
	sheets      []sheet
	visible     light.BlockSet
	sprites     []sprite
	wallDecals  []wallDecal
	floorDecals []floorDecal
	// selectedDoors holds the entities of the selected doors nearby, so that only one goroutine calls Selected.
	selectedDoors []int
}

// New returns a Renderer.
func New() *Renderer { return newRenderer(new(art.Set)) }

// Fork returns a new Renderer that shares only r's decoded pictures, and so takes little
// memory. Only one goroutine at a time may call either of them.
func (r *Renderer) Fork() *Renderer { return newRenderer(r.art) }

func newRenderer(set *art.Set) *Renderer {
	r := &Renderer{art: set, publicArt: Art{set}}
	r.pool.init(r)
	return r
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
	r.art.Trim()
	r.dst = raster.NewCanvas(dst)
	r.view = newProjection(w, camera, r.dst.Size)
	r.atmosphere = r.atmosphereOf(w)
	r.torch.prepare(camera.Torch, &r.view, r.atmosphere.Ambient)
	r.columns = raster.Resized(r.columns, r.dst.Size.X)
	r.groups = raster.Resized(r.groups, raster.DivideUp(r.dst.Size.X, kernel.Lanes))

	jobs := raster.DivideUp(r.dst.Size.X, jobColumns)
	cast, build := (*worker).castColumns, (*worker).buildStrips
	if r.view.flat {
		r.covers = raster.Resized(r.covers, jobs)
	} else {
		cast, build = (*worker).castProfiles, (*worker).buildSheet
		r.profiles = raster.Resized(r.profiles, r.dst.Size.X)
		r.sheets = raster.Resized(r.sheets, jobs)
	}
	r.pool.run(cast, jobs)
	r.findVisibleBlocks()
	r.showLight()
	r.gatherSprites()
	r.sky.prepare(r) // it notes places in the atlas, so no picture may be loaded after it
	r.pool.run(build, jobs)
	r.pool.run((*worker).drawBand, raster.DivideUp(r.dst.Size.Y, bandRows))
}

func (r *Renderer) atmosphereOf(w *engine.World) light.Atmosphere {
	if r.FullBright {
		return light.Daylight
	}
	return light.NewAtmosphere(w)
}

func (r *Renderer) clockOf(w *engine.World) light.Clock {
	return light.Clock{Seconds: float64(w.Tick())/engine.TicksPerSecond + r.Clock, NoFlashing: r.NoFlashing}
}

// showLight works out the light in the visible blocks.
func (r *Renderer) showLight() {
	r.lightmap.Show(r.world, &r.visible, r.clockOf(r.world))
	if stale := r.lightmap.Stale(); stale > 0 {
		r.pool.run((*worker).resumLight, stale)
	}
	r.lightmap.ShowMoving(&r.visible, r.view.pos, r.atmosphere.Ambient)
}

func (w *worker) resumLight(block int) { w.lightmap.Resum(block) }

// begin brings the textures up to date with a world and its time.
func (r *Renderer) begin(w *engine.World) {
	r.world = w
	r.seconds = r.clockOf(w).Seconds
	r.art.Use(w.Library())
	r.art.Textures.Animate(r.seconds)
}

func (w *worker) drawBand(band int) {
	r := w.Renderer
	y0, y1 := band*bandRows, min((band+1)*bandRows, r.dst.Size.Y)
	w.reserveRow()
	w.findFloorDecals(y0, y1)
	if r.view.flat {
		for y := y0; y < y1; y++ {
			w.drawRow(y)
		}
	} else {
		w.drawSpans(band, y0, y1)
		w.drawFaces(band, y0, y1)
	}
	for i := range r.groups {
		x := i * kernel.Lanes
		dst := r.dst.Pixels[x:]
		lanes := min(kernel.Lanes, r.dst.Size.X-x)
		for n := range r.groups[i].layers {
			switch l := &r.groups[i].layers[n]; {
			case l.top >= y1 || l.bottom <= y0:
			case l.inReach:
				w.drawStripsInBeam(l, x, max(y0, l.top), min(y1, l.bottom), n > 0)
			default:
				l.Draw(dst, r.dst.Stride, r.art.Atlas.Texels, lanes, max(y0, l.top), min(y1, l.bottom), n > 0)
			}
		}
	}
}

// LightAt returns the ambient and point light on a body that stands at a place. 1 leaves a colour as it is.
func (r *Renderer) LightAt(w *engine.World, p level.Point) (red, green, blue float64) {
	return light.Channels(r.lightmap.Anywhere(w, p, r.clockOf(w), r.atmosphereOf(w).Ambient))
}

package view

import (
	"image"

	"raysmith/cmd/editor/internal/document"
	"raysmith/cmd/editor/internal/tool"
	"raysmith/pkg/engine/render"
	"raysmith/pkg/level"
)

// The bounds of zooming, in the toolkit's units for a cell. Fitting stops short of the largest.
const (
	minZoom, maxZoom = 0.25, 256
	maxFitZoom       = 64
)

// viewport is the part of the level that the map shows, and how it is zoomed and panned.
type viewport struct {
	doc     *document.Document
	options *Options
	center  level.Point
	// scale is the pixels of a cell, or 0 until the map is first drawn.
	scale   float64
	mapSize image.Point
	// steered is set once the map has been zoomed or panned.
	steered bool
}

// projection is a render.MapView that has only its place and its scale.
func (v *viewport) projection() render.MapView {
	// A hair off keeps the edges of cells from the very middle of a pixel, where a patch of the chart could round the other way.
	const hair = 1e-7
	return render.MapView{Center: level.Point{X: v.center.X + hair, Y: v.center.Y + hair}, Scale: v.scale}
}

// Fit shows the whole level, from now until the map is zoomed or panned.
func (v *viewport) Fit() {
	v.steered = false
	if v.mapSize == (image.Point{}) {
		return
	}
	margin := int(24 * v.options.Unit)
	whole := render.Fit(v.doc.Level(), v.mapSize.Sub(image.Pt(margin, margin)))
	v.center, v.scale = whole.Center, max(minZoom*v.options.Unit, min(whole.Scale, maxFitZoom*v.options.Unit))
}

// Fitted reports whether the map shows the whole level, and has not been zoomed or panned.
func (v *viewport) Fitted() bool { return !v.steered }

// ShowMapAt centres the map on a place of the level, at a zoom. It need not have been drawn yet.
func (v *viewport) ShowMapAt(center level.Point, zoom float64) {
	size := v.doc.Level().Bounds().Max
	v.center = level.Point{X: max(0, min(center.X, float64(size.X))), Y: max(0, min(center.Y, float64(size.Y)))}
	v.scale = max(minZoom, min(zoom, maxZoom)) * v.options.Unit
	v.steered = true
}

// bringIntoSight centres the map on a place, unless that is well inside its picture already.
func (v *viewport) bringIntoSight(p level.Point) {
	x, y := v.ToScreen(p)
	if !image.Pt(int(x), int(y)).In(image.Rectangle{Max: v.mapSize}.Inset(int(12 * v.options.Unit))) {
		v.center = p
		v.steered = true
	}
}

// OnMap returns the pointer for a place in the map's picture, in pixels.
func (v *viewport) OnMap(x, y float64) *tool.Pointer {
	const reach = 7
	if v.scale == 0 {
		return nil
	}
	return &tool.Pointer{At: v.projection().ToMap(v.mapSize, x, y), Reach: reach * v.options.Unit / v.scale}
}

// ToScreen returns where a place is in the map's picture.
func (v *viewport) ToScreen(p level.Point) (x, y float64) {
	return v.projection().ToScreen(v.mapSize, p)
}

// Center is the place in the middle of the map's picture.
func (v *viewport) Center() level.Point { return v.center }

// Zoom is the size of a cell on the map, in the toolkit's units.
func (v *viewport) Zoom() float64 { return v.scale / v.options.Unit }

// ZoomAbout magnifies the map, and keeps a place where it is on the screen.
func (v *viewport) ZoomAbout(p level.Point, factor float64) {
	if v.scale == 0 {
		return
	}
	scale := max(minZoom*v.options.Unit, min(v.scale*factor, maxZoom*v.options.Unit))
	kept := v.scale / scale
	v.steered = true
	v.center, v.scale = level.Point{X: p.X + (v.center.X-p.X)*kept, Y: p.Y + (v.center.Y-p.Y)*kept}, scale
}

// Pan slides the map by some pixels, but never quite out of sight.
func (v *viewport) Pan(dx, dy float64) {
	if v.scale == 0 {
		return
	}
	limit := func(center float64, cells, pixels int) float64 {
		slack := 0.45 * float64(pixels) / v.scale
		return max(-slack, min(center, float64(cells)+slack))
	}
	size := v.doc.Level().Bounds().Max
	v.steered = true
	v.center = level.Point{X: limit(v.center.X-dx/v.scale, size.X, v.mapSize.X), Y: limit(v.center.Y-dy/v.scale, size.Y, v.mapSize.Y)}
}

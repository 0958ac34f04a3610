package view

import (
	"image"

	"raysmith/cmd/editor/internal/tool"
	"raysmith/pkg/engine/render"
	"raysmith/pkg/level"
)

// The bounds of zooming, in the toolkit's units for a cell. Fitting stops short of the largest.
const (
	minZoom, maxZoom = 0.25, 256
	maxFitZoom       = 64
)

func (s *Scene) mapView() render.MapView {
	// A hair off keeps the edges of cells from the very middle of a pixel, where a patch of the chart could round the other way.
	const hair = 1e-7
	v := render.MapView{Center: level.Point{X: s.center.X + hair, Y: s.center.Y + hair}, Scale: s.scale, Grid: s.shows(Grid), Background: s.Background, BoldWalls: true}
	// Floors and ceilings lie over one another, so the map shows the one that is being painted.
	v.Ceilings = s.shows(Ceilings) && (s.Kit.TextureLayer() == level.CeilingLayer || !s.shows(Floors))
	if !s.shows(Floors) && !v.Ceilings {
		v.Hide |= render.FloorLayer
	}
	if !s.shows(Walls) {
		v.Hide |= render.WallLayer
	}
	if !s.shows(Entities) {
		v.Hide |= render.ThingLayer
	}
	return v
}

// DrawMap fills dst, which is no sub-image, with the map and its overlays.
func (s *Scene) DrawMap(dst *image.RGBA) {
	if dst.Rect.Empty() {
		return
	}
	s.mapSize = dst.Rect.Size()
	if !s.steered {
		s.Fit()
	}
	view := s.mapView()
	copy(dst.Pix, s.chartOf(s.mapSize, view).Pix)
	s.pen.dst, s.pen.view, s.pen.unit = dst, view, s.Unit
	for _, o := range overlays {
		if s.shows(o.part) {
			o.draw(s, &s.pen)
		}
	}
}

// Fit shows the whole level, from now until the map is zoomed or panned.
func (s *Scene) Fit() {
	s.steered = false
	if s.mapSize == (image.Point{}) {
		return
	}
	margin := int(24 * s.Unit)
	v := render.Fit(s.Kit.Doc.Level(), s.mapSize.Sub(image.Pt(margin, margin)))
	s.center, s.scale = v.Center, max(minZoom*s.Unit, min(v.Scale, maxFitZoom*s.Unit))
}

// Fitted reports whether the map shows the whole level, and has not been zoomed or panned.
func (s *Scene) Fitted() bool { return !s.steered }

// ShowMapAt centres the map on a place of the level, at a zoom. It need not have been drawn yet.
func (s *Scene) ShowMapAt(center level.Point, zoom float64) {
	size := s.Kit.Doc.Level().Bounds().Max
	s.center = level.Point{X: max(0, min(center.X, float64(size.X))), Y: max(0, min(center.Y, float64(size.Y)))}
	s.scale = max(minZoom, min(zoom, maxZoom)) * s.Unit
	s.steered = true
}

// bringIntoSight centres the map on a place, unless that is well inside its picture already.
func (s *Scene) bringIntoSight(p level.Point) {
	x, y := s.ToScreen(p)
	if !image.Pt(int(x), int(y)).In(image.Rectangle{Max: s.mapSize}.Inset(int(12 * s.Unit))) {
		s.center, s.steered = p, true
	}
}

// OnMap returns the pointer for a place in the map's picture, in pixels.
func (s *Scene) OnMap(x, y float64) *tool.Pointer {
	const reach = 7
	if s.scale == 0 {
		return nil
	}
	return &tool.Pointer{At: s.mapView().ToMap(s.mapSize, x, y), Reach: reach * s.Unit / s.scale}
}

// ToScreen returns where a place is in the map's picture.
func (s *Scene) ToScreen(p level.Point) (x, y float64) { return s.mapView().ToScreen(s.mapSize, p) }

// Center is the place in the middle of the map's picture.
func (s *Scene) Center() level.Point { return s.center }

// Zoom is the size of a cell on the map, in the toolkit's units.
func (s *Scene) Zoom() float64 { return s.scale / s.Unit }

// ZoomAbout magnifies the map, and keeps a place where it is on the screen.
func (s *Scene) ZoomAbout(p level.Point, factor float64) {
	if s.scale == 0 {
		return
	}
	scale := max(minZoom*s.Unit, min(s.scale*factor, maxZoom*s.Unit))
	kept := s.scale / scale
	s.steered = true
	s.center, s.scale = level.Point{X: p.X + (s.center.X-p.X)*kept, Y: p.Y + (s.center.Y-p.Y)*kept}, scale
}

// Pan slides the map by some pixels, but never quite out of sight.
func (s *Scene) Pan(dx, dy float64) {
	if s.scale == 0 {
		return
	}
	limit := func(center float64, cells, pixels int) float64 {
		slack := 0.45 * float64(pixels) / s.scale
		return max(-slack, min(center, float64(cells)+slack))
	}
	size := s.Kit.Doc.Level().Bounds().Max
	s.steered = true
	s.center = level.Point{X: limit(s.center.X-dx/s.scale, size.X, s.mapSize.X), Y: limit(s.center.Y-dy/s.scale, size.Y, s.mapSize.Y)}
}

// Follow puts the camera where a place has gone when everything in the level has moved, and fits the map.
func (s *Scene) Follow(eye level.Point, by image.Point) {
	s.PlaceCamera(level.Point{X: eye.X + float64(by.X), Y: eye.Y + float64(by.Y)})
	s.Fit()
}

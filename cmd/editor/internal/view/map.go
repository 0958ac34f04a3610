package view

import (
	"image"

	"raysmith/pkg/engine/render"
	"raysmith/pkg/level"
)

func (s *Scene) mapView() render.MapView {
	v := s.projection()
	v.Grid = s.shows(Grid)
	v.Background = s.Background
	v.BoldWalls = true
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

// Follow puts the camera where a place has gone when everything in the level has moved, and fits the map.
func (s *Scene) Follow(eye level.Point, by image.Point) {
	s.PlaceCamera(level.Point{X: eye.X + float64(by.X), Y: eye.Y + float64(by.Y)})
	s.Fit()
}

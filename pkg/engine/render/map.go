package render

import (
	"image"

	"raysmith/pkg/engine"
	"raysmith/pkg/engine/render/internal/topdown"
	"raysmith/pkg/level"
)

// Layers is a set of the parts of a map.
type Layers = topdown.Layers

// The layers. Doors and segments belong to the walls.
const (
	WallLayer  = topdown.WallLayer
	FloorLayer = topdown.FloorLayer
	ThingLayer = topdown.ThingLayer
)

// MapView says what a top-down picture shows: its Center, its Scale in pixels a cell, and what is
// left out or added. North is up. ToScreen and ToMap convert between places and pixels.
type MapView = topdown.View

// Fit returns the view of all of a level in a picture of some size.
func Fit(l *level.Level, size image.Point) MapView {
	width, height := float64(l.Walls.Width), float64(l.Walls.Height)
	return MapView{Center: level.Point{X: width / 2, Y: height / 2}, Scale: min(float64(size.X)/width, float64(size.Y)/height)}
}

// DrawMap fills dst with the world seen from above, unlit. Heights show as shading and as lines
// along the edges, which are orange where a step is too high to climb. Its cost follows the
// pixels and the things in view, not the size of the level.
func (r *Renderer) DrawMap(dst *image.RGBA, w *engine.World, view MapView) {
	if dst.Rect.Empty() {
		return
	}
	r.begin(w)
	r.topdown.Draw(dst, topdown.Scene{World: w, Art: r.art, Seconds: r.seconds, Icons: r.Icons}, view)
}

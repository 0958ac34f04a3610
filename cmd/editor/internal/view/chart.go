package view

import (
	"image"
	"image/color"

	"raysmith/cmd/editor/internal/document"
	"raysmith/pkg/engine/render"
	"raysmith/pkg/level"
)

// chart is the map without its overlays, kept from one drawing to the next. A
// move of the pointer then costs a copy, and a dab only its own cells.
type chart struct {
	picture *image.RGBA
	drawn   chartKey
	// touched covers the cells that have been edited since.
	touched image.Rectangle
}

// chartKey is all that a chart depends on, besides the level.
type chartKey struct {
	size           image.Point
	center         level.Point
	scale          float64
	hide           render.Layers
	grid, ceilings bool
	background     color.RGBA
}

func (c *chart) note(change document.Change) {
	c.touched = c.touched.Union(change.Cells)
	if change.Objects || change.Settings || change.Library {
		c.drawn = chartKey{}
	}
}

// chartOf returns the chart as it is now.
func (s *Scene) chartOf(size image.Point, view render.MapView) *image.RGBA {
	c, all := &s.chart, image.Rectangle{Max: size}
	if c.picture == nil || c.picture.Rect != all {
		c.picture = image.NewRGBA(all)
	}
	var stale image.Rectangle
	if key := (chartKey{size, view.Center, view.Scale, view.Hide, view.Grid, view.Ceilings, view.Background}); key != c.drawn {
		c.drawn, stale = key, all
	} else if !c.touched.Empty() {
		cells := c.touched.Inset(-1) // a wall's edges and a door's direction depend on their neighbours
		pixel := func(corner image.Point) image.Point {
			x, y := view.ToScreen(size, level.Point{X: float64(corner.X), Y: float64(corner.Y)})
			return image.Pt(int(x), int(y))
		}
		stale = image.Rectangle{Min: pixel(cells.Min), Max: pixel(cells.Max)}.Inset(-2).Intersect(all)
	}
	c.touched = (image.Rectangle{})
	if !stale.Empty() {
		view.Center = view.ToMap(size, float64(stale.Min.X+stale.Max.X)/2, float64(stale.Min.Y+stale.Max.Y)/2)
		s.Renderer.Icons = true
		s.Renderer.DrawMap(c.picture.SubImage(stale).(*image.RGBA), s.Kit.Doc.World(), view)
	}
	return c.picture
}

package render

import (
	"math"

	"raysmith/pkg/engine/render/internal/art"
	"raysmith/pkg/engine/render/internal/kernel"
	"raysmith/pkg/engine/render/internal/raster"
	"raysmith/pkg/level"
)

// sky is what shows where there is no ceiling, and the colours where there is no floor.
type sky struct {
	above, below []level.Color
	view         *projection
	// panorama is nil for a gradient. Otherwise columns holds where each screen column's is in the atlas.
	panorama *art.Mip
	columns  []uint32
	atlas    *art.Atlas
}

func (s *sky) prepare(r *Renderer) {
	l := r.world.Level()
	*s = sky{above: l.SkyColors(), below: l.GroundColors(), view: &r.view, atlas: &r.art.Atlas, columns: s.columns}
	if l.Panorama == "" {
		return
	}
	picture := r.art.Textures.Named(l.Panorama).Frame
	s.panorama = picture.Mip(float64(picture.Width) / (2 * math.Pi * r.view.focal))
	s.columns = raster.Resized(s.columns, r.view.size.X)
	for x := range s.columns {
		ray := r.view.ray(x)
		turn := math.Atan2(ray.Y, ray.X)/(2*math.Pi) + 1
		s.columns[x] = s.panorama.Column(int(turn*float64(s.panorama.Width)) % s.panorama.Width)
	}
}

// backdrop is a row's colour in the gradient that spans half the picture, above or below the horizon.
func (s *sky) backdrop(y int, ground bool) uint32 {
	colors := s.below
	share := (float64(y) + 0.5 - s.view.horizon) / (float64(s.view.size.Y) / 2)
	if !ground {
		colors = s.above
		share++
	}
	at := raster.Clamp(share, 0, 1) * float64(len(colors)-1)
	i := int(at)
	return raster.Mix(raster.PixelOf(colors[i]), raster.PixelOf(colors[min(i+1, len(colors)-1)]), at-float64(i))
}

// draw fills a row above the horizon from x0 on. A panorama's top edge is 45° up.
func (s *sky) draw(dst []uint32, y, x0 int) {
	if s.panorama == nil {
		kernel.Fill(dst[x0:], s.backdrop(y, false))
		return
	}
	up := (s.view.horizon - float64(y) - 0.5) / s.view.focal
	texels := s.atlas.Texels[raster.Clamp(int((1-up)*float64(s.panorama.Height)), 0, s.panorama.Height-1):]
	dst = dst[x0:]
	for i, column := range s.columns[x0:][:len(dst)] {
		dst[i] = texels[column] | kernel.Opaque
	}
}

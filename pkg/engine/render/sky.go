package render

import (
	"math"

	"raysmith/pkg/engine/render/internal/kernel"
	"raysmith/pkg/level"
)

// sky is what shows where there is no ceiling, and the colours where there is no floor.
type sky struct {
	above, below []level.Color
	lens         *lens
	// panorama is nil for a gradient. Otherwise columns holds where each screen column's is in the atlas.
	panorama *mip
	columns  []uint32
	art      *Art
}

func (s *sky) prepare(r *Renderer) {
	l := r.world.Level()
	s.above, s.below, s.lens, s.art, s.panorama = l.SkyColors(), l.GroundColors(), &r.lens, &r.art, nil
	if l.Panorama == "" {
		return
	}
	picture := r.art.named(l.Panorama).now
	s.panorama = picture.mip(float64(picture.width) / (2 * math.Pi * r.lens.focal))
	s.columns = resized(s.columns, r.lens.size.X)
	for x := range s.columns {
		ray := r.lens.ray(x)
		turn := math.Atan2(ray.y, ray.x)/(2*math.Pi) + 1
		s.columns[x] = s.panorama.column(int(turn*float64(s.panorama.width)) % s.panorama.width)
	}
}

// backdrop is a row's colour in the gradient that spans half the picture, above or below the horizon.
func (s *sky) backdrop(y int, ground bool) uint32 {
	colors, share := s.below, (float64(y)+0.5-s.lens.horizon)/(float64(s.lens.size.Y)/2)
	if !ground {
		colors, share = s.above, 1+share
	}
	at := clamp(share, 0, 1) * float64(len(colors)-1)
	i := int(at)
	return mix(pixelOf(colors[i]), pixelOf(colors[min(i+1, len(colors)-1)]), at-float64(i))
}

// draw fills part of a row above the horizon. A panorama's top edge is 45° up.
func (s *sky) draw(dst []uint32, r *row, x0, x1 int) {
	if s.panorama == nil {
		kernel.Fill(dst[x0:x1], r.backdrop)
		return
	}
	up := (s.lens.horizon - float64(r.y) - 0.5) / s.lens.focal
	texels := s.art.atlas[clamp(int((1-up)*float64(s.panorama.height)), 0, s.panorama.height-1):]
	dst = dst[x0:x1]
	for i, column := range s.columns[x0:x1] {
		dst[i] = texels[column] | kernel.Opaque
	}
}

// Package texture draws the walls, floors, ceilings and doors. Each is built as
// a relief, with a colour and a height for every pixel, and is then lit from
// the upper left. Everything wraps at the edges, so the results tile.
package texture

import (
	"image"
	"math"

	"raysmith/assets/gen/internal/flat"
	"raysmith/assets/gen/internal/noise"
	"raysmith/assets/gen/internal/palette"
)

const size = 128

// texel is one pixel of a relief. Its height is in pixels; without a ramp it is a hole.
type texel struct {
	ramp         palette.Ramp
	tone, height float64
	// glow exempts it from light and wear.
	glow bool
}

type canvas [size][size]texel

func (c *canvas) at(x, y int) *texel { return &c[y&(size-1)][x&(size-1)] }

// each visits every texel with the coordinates of its centre.
func (c *canvas) each(visit func(t *texel, x, y float64)) {
	for y := range size {
		for x := range size {
			visit(&c[y][x], float64(x)+0.5, float64(y)+0.5)
		}
	}
}

// inside visits the texels that a shape covers, with their distance from its edge.
func (c *canvas) inside(s flat.Shape, visit func(t *texel, x, y, depth float64)) {
	c.each(func(t *texel, x, y float64) {
		if d := s(x, y); d < 0 {
			visit(t, x, y, -d)
		}
	})
}

// plate lays a flat piece at a height. Its edge slopes down over bevel pixels.
func (c *canvas) plate(s flat.Shape, ramp palette.Ramp, tone, height, bevel float64) {
	c.inside(s, func(t *texel, _, _, depth float64) {
		*t = texel{ramp: ramp, tone: tone, height: height - 0.8*max(bevel-depth, 0)}
	})
}

// tube lays a piece with a round cross-section, whose axis is at a height.
func (c *canvas) tube(s flat.Shape, ramp palette.Ramp, tone, height, radius float64) {
	c.inside(s, func(t *texel, _, _, depth float64) {
		off := max(radius-depth, 0)
		rise := math.Sqrt(radius*radius - off*off)
		*t = texel{ramp: ramp, tone: tone * (0.7 + 0.36*rise/radius), height: height + rise}
	})
}

// paint colours a shape and leaves its relief.
func (c *canvas) paint(s flat.Shape, ramp palette.Ramp, tone float64) {
	c.inside(s, func(t *texel, _, _, _ float64) { t.ramp, t.tone = ramp, tone })
}

// lamp makes a shape shine, most brightly away from its edge.
func (c *canvas) lamp(s flat.Shape, ramp palette.Ramp, tone float64) {
	c.inside(s, func(t *texel, _, _, depth float64) {
		t.ramp, t.tone, t.glow = ramp, tone+0.07*min(depth-1, 3), true
	})
}

// carve cuts a shape into the surface, and darkens it as dirt would.
func (c *canvas) carve(s flat.Shape, depth float64) {
	c.inside(s.Grow(0.4), func(t *texel, _, _, in float64) {
		t.height -= depth * min(in, 1)
		t.tone *= 1 - min(0.16*depth, 0.6)*min(in, 1)
	})
}

// punch makes a shape transparent.
func (c *canvas) punch(s flat.Shape) {
	c.inside(s, func(t *texel, _, _, _ float64) { *t = texel{height: -2} })
}

func (c *canvas) rivet(x, y float64, ramp palette.Ramp) {
	base := c.at(int(x), int(y)).height
	c.carve(flat.Disc(x+0.4, y+0.4, 2.3), 0.9)
	c.tube(flat.Disc(x, y, 2), ramp, 0.68, base, 2)
}

// rivets puts one in each corner of a rectangle.
func (c *canvas) rivets(x0, y0, x1, y1 float64, ramp palette.Ramp) {
	for _, p := range [][2]float64{{x0, y0}, {x1, y0}, {x0, y1}, {x1, y1}} {
		c.rivet(p[0], p[1], ramp)
	}
}

// finish lights the relief and reduces it to the palette.
func (c *canvas) finish() *image.Paletted {
	img := palette.NewImage(size, size)
	for y := range size {
		for x := range size {
			t := c.at(x, y)
			tone := t.tone
			if !t.glow {
				tone *= c.slope(x, y) * c.shadow(x, y) * c.openness(x, y)
			}
			img.SetColorIndex(x, y, t.ramp.Index(tone))
		}
	}
	return img
}

// slope is 1 where the surface is level, and more where it faces the light.
func (c *canvas) slope(x, y int) float64 {
	dx := (c.at(x+1, y).height - c.at(x-1, y).height) / 2
	dy := (c.at(x, y+1).height - c.at(x, y-1).height) / 2
	return 1 + (0.38*dx+0.58*dy)/math.Sqrt(1+dx*dx+dy*dy)
}

func (c *canvas) shadow(x, y int) float64 {
	here, over := c.at(x, y).height, 0.0
	for step := 1; step <= 9; step++ {
		over = max(over, c.at(x-(step*2+1)/3, y-step).height-here-1.1*float64(step))
	}
	return 1 - 0.3*min(over/1.5, 1)
}

// openness darkens hollows.
func (c *canvas) openness(x, y int) float64 {
	here, sum := c.at(x, y).height, 0.0
	for dy := -3; dy <= 3; dy++ {
		for dx := -3; dx <= 3; dx++ {
			sum += min(max(c.at(x+dx, y+dy).height-here, -1), 4)
		}
	}
	return 1 - 0.11*sum/49
}

// mottle is tiling noise in pixel coordinates, with nx by ny of its largest features.
func mottle(x, y float64, nx, ny, seed int) float64 {
	return noise.Fractal(x/size, y/size, nx, ny, 4, seed)
}

// speck is noise from -1 to 1 that differs for every pixel.
func speck(x, y float64, seed int) float64 { return 2*noise.Hash(int(x), int(y), seed) - 1 }

var everywhere = flat.Rect(-size, -size, 2*size, 2*size)

// band crosses the whole texture between two rows.
func band(y0, y1 float64) flat.Shape { return flat.Rect(-size, y0, 2*size, y1) }

// post crosses the whole texture between two columns.
func post(x0, x1 float64) flat.Shape { return flat.Rect(x0, -size, x1, 2*size) }

// tiled repeats a shape across the edges of the texture.
func tiled(s flat.Shape) flat.Shape {
	return func(x, y float64) float64 {
		ox, oy := x+math.Copysign(size, size/2-x), y+math.Copysign(size, size/2-y)
		return min(s(x, y), s(ox, y), s(x, oy), s(ox, oy))
	}
}

package texture

import (
	"math"

	"raysmith/assets/gen/internal/flat"
	"raysmith/assets/gen/internal/noise"
	"raysmith/assets/gen/internal/palette"
)

func sandstone() *canvas {
	c := masonry{
		ramp: palette.Sand, tone: 0.68, mortar: palette.Sand, mortarTone: 0.38,
		courses: []float64{0, 32, 64, 96}, joints: [][]float64{{6, 72}, {38, 100}, {14, 66}, {44, 108}},
		gap: 1, corner: 3, rough: 0.65, variety: 0.055, seed: 61,
	}.lay()
	c.each(func(t *texel, x, y float64) {
		strata := mottle(x, y, 2, 26, 4)
		t.tone += 0.05 * strata
		t.height += 0.5 * strata
	})
	c.crack(84, 66, 92, 90, 0.9)
	c.grime(0.06, 0.12, 1)
	return c
}

// glyphs are an invented script. Each is about 16 across, around the origin.
var glyphs = []flat.Shape{
	flat.Union(flat.Stroke(1.4, -8, 0, -3, -4, 3, -4, 8, 0, 3, 4, -3, 4, -8, 0), flat.Disc(0, 0, 1.8)),
	flat.Union(flat.Stroke(1.4, -7, -2, -4, -6, 0, -2, 4, -6, 7, -2), flat.Stroke(1.4, -7, 6, -4, 2, 0, 6, 4, 2, 7, 6)),
	flat.Union(flat.Disc(0, -4, 3.4).Outline(1.4), flat.Stroke(1.4, 0, 0, 0, 8), flat.Stroke(1.4, -6, 6, -6, 2, 6, 2, 6, 6)),
	flat.Stroke(1.4, -7, 7, -7, -7, 7, -7, 7, 6, -2, 6, -2, -2, 2, -2, 2, 1),
	flat.Union(flat.Stroke(1.4, -7, 7, 0, -7, 7, 7, -7, 7), flat.Disc(0, 2.5, 1.6)),
	flat.Union(flat.Disc(-1, 0, 7).Minus(flat.Disc(3, 0, 6.4)), flat.Disc(4, 0, 1.8)),
	flat.Union(flat.Stroke(1.4, 0, -8, 0, 8), flat.Stroke(1.4, -6, -7, -6, -2, 0, 2, 6, -2, 6, -7), flat.Stroke(1.4, -4, 7, 4, 7)),
}

// frieze lays a band of turquoise triangles.
func (c *canvas) frieze(y float64) {
	c.plate(band(y, y+15), palette.Sand, 0.72, 5, 2)
	for x := 0.0; x < size; x += 16 {
		tooth := flat.Polygon(x+1, y+12, x+8, y+3, x+15, y+12)
		c.paint(tooth, palette.Teal, 0.58)
		c.carve(tooth, 0.9)
	}
}

func sandstoneGlyphs() *canvas {
	c := sandstone()
	for column := range 4 {
		x := 32 * float64(column)
		c.plate(flat.Rect(x+0.5, 21, x+31.5, 107), palette.Sand, 0.7, 4, 2)
		for row := range 4 {
			c.carve(glyphs[(column*3+row*(column+2)+row/2)%len(glyphs)].Place(x+16, 34+20*float64(row), 1), 2.4)
		}
	}
	c.frieze(7)
	c.frieze(106)
	c.each(func(t *texel, x, y float64) { t.height += 0.6 * mottle(x, y, 12, 16, 7) })
	c.pit(70, 2)
	c.crack(98, 22, 110, 56, 0.7)
	c.grime(0.1, 0.16, 2)
	return c
}

func cliff() *canvas {
	c := new(canvas)
	c.each(func(t *texel, x, y float64) {
		u, v := x/size+0.025*mottle(x, y, 6, 9, 1), y/size+0.05*mottle(x, y, 4, 4, 2)
		slab, chip := noise.Cells(u, v, 4, 3, 11), noise.Cells(u, v, 7, 14, 5)
		strata := noise.Fractal(u, v, 1, 12, 3, 6)
		*t = texel{
			ramp: palette.Sand,
			tone: 0.33 + 0.11*noise.Step(0, 0.08, slab.Edge) + 0.11*strata + 0.05*slab.ID + 0.025*speck(x, y, 1),
			height: 9*min(slab.Edge, 0.32) + 3*slab.ID + 5*slab.DX*(slab.ID-0.5) + 2*slab.DY +
				1.5*chip.ID + 0.8*chip.DY + 1.5*strata,
		}
	})
	return c
}

func alien() *canvas {
	c := new(canvas)
	c.each(func(t *texel, x, y float64) {
		fromSpine := math.Abs(math.Mod(x, 64) - 32)
		rib := math.Abs(math.Sin((y + fromSpine*fromSpine/42) * math.Pi / 16))
		*t = texel{
			ramp: palette.Purple, tone: 0.2 + 0.27*rib + 0.07*mottle(x, y, 8, 8, 1) + 0.02*speck(x, y, 1),
			height: 4.5*math.Sqrt(rib) - fromSpine/10 + mottle(x, y, 16, 16, 2),
		}
	})
	for _, x := range []float64{0, 64} {
		c.tube(tiled(post(x-7, x+7)), palette.Purple, 0.25, 0, 7)
		c.inside(tiled(post(x-5, x+5)), func(t *texel, px, y, _ float64) {
			off := math.Remainder(px-x, size) - 2*math.Sin(y*math.Pi/16)
			if math.Abs(off) < 1.6 {
				t.ramp, t.tone, t.glow = palette.Teal, 0.8-0.2*math.Abs(off), true
			}
		})
		for y := 8.0; y < size; y += 16 {
			c.tube(flat.Polygon(-7, -6, 7, -6, 4, 4, 0, 7, -4, 4).Grow(1).Place(x+32, y, 1), palette.Purple, 0.56, 3, 5)
		}
		pod := flat.Stroke(15, x+32, 36+x*0.75, x+32, 44+x*0.75)
		c.tube(pod.Grow(4), palette.Purple, 0.5, 6, 4)
		c.lamp(pod, palette.Teal, 0.58)
		c.lamp(flat.Stroke(2.5, x+32, 34+x*0.75, x+32, 46+x*0.75), palette.Teal, 0.1)
	}
	return c
}

func sand() *canvas {
	c := new(canvas)
	c.each(func(t *texel, x, y float64) {
		wave := (y*7+x*2)*2*math.Pi/size + 4.5*noise.Fractal(x/size, y/size, 3, 3, 2, 1)
		*t = texel{
			ramp: palette.Sand, tone: 0.67 + 0.03*mottle(x, y, 4, 4, 2) + 0.03*speck(x, y, 1),
			height: (0.55 + 0.3*noise.Tile(x/size, y/size, 3, 3, 4)) * math.Sin(wave+0.5*math.Sin(wave)),
		}
	})
	for i := range 12 {
		radius := 0.9 + 1.2*noise.Hash(i, 3, 2)
		c.tube(flat.Disc(4+120*noise.Hash(i, 1, 2), 4+120*noise.Hash(i, 2, 2), radius), palette.Sand, 0.58, 0.5, radius)
	}
	return c
}

func sandCracked() *canvas {
	c := new(canvas)
	c.each(func(t *texel, x, y float64) {
		u, v := x/size+0.02*mottle(x, y, 10, 10, 1), y/size+0.02*mottle(x, y, 10, 10, 2)
		plate, craze := noise.Cells(u, v, 5, 5, 3), noise.Cells(u, v, 11, 11, 8)
		open, hair := noise.Step(0.01, 0.07, plate.Edge), noise.Step(0, 0.07, craze.Edge)
		*t = texel{
			ramp: palette.Sand, tone: 0.36 + 0.22*open + 0.04*hair + 0.06*plate.ID + 0.025*speck(x, y, 1),
			height: 2*open - 1.5*plate.Edge + 0.25*hair,
		}
	})
	return c
}

func templeFloor() *canvas {
	c := masonry{
		ramp: palette.Sand, tone: 0.7, mortar: palette.Sand, mortarTone: 0.42,
		gap: 1, corner: 2, rough: 0.3, variety: 0.04, seed: 71,
	}.bond(2, 2, 0).lay()
	diamond := flat.Polygon(0, -1, 1, 0, 0, 1, -1, 0)
	c.plate(diamond.Place(64, 64, 48), palette.Sand, 0.56, 2.4, 1)
	c.plate(diamond.Place(64, 64, 40).Outline(5), palette.Teal, 0.46, 2.4, 0)
	c.carve(diamond.Place(64, 64, 48).Outline(0.6), 1.5)
	for i := range 8 {
		dy, dx := math.Sincos(float64(i) * math.Pi / 4)
		reach := 28 - 8*float64(i%2)
		c.plate(flat.Polygon(-dy*6, dx*6, dx*reach, dy*reach, dy*6, -dx*6).Place(64, 64, 1), palette.Sand, 0.8, 3.2, 1)
	}
	c.plate(flat.Disc(64, 64, 7), palette.Teal, 0.5, 3.6, 1)
	c.plate(tiled(diamond.Place(0, 0, 14)), palette.Teal, 0.46, 2.4, 1)
	c.pit(60, 3)
	c.crack(126, 84, 96, 104, 0.7)
	c.grime(0.1, 0, 3)
	return c
}

func lava(phase float64) *canvas {
	c := new(canvas)
	c.each(func(t *texel, x, y float64) {
		u, v := ripple(x, y, phase, 0.008)
		raft := noise.Cells(u, v, 4, 4, 6)
		pulse := math.Sin(2 * math.Pi * (phase + noise.Tile(x/size, y/size, 3, 3, 4)))
		rough := noise.Fractal(u, v, 10, 10, 3, 5)
		shore := raft.Edge - 0.11 + 0.09*rough + 0.07*noise.Tile(u, v, 3, 3, 9)
		switch {
		case shore < 0.05:
			*t = texel{ramp: palette.Fire, glow: true, tone: 0.36 - 4*shore + 0.07*pulse}
		case rough > 0.38:
			*t = texel{ramp: palette.Fire, glow: true, tone: rough - 0.25 + 0.06*pulse, height: 1}
		default:
			*t = texel{ramp: palette.Brick, tone: 0.32 - 0.5*min(shore, 0.25) + 0.03*speck(x, y, 1), height: 5*shore - 2*rough}
		}
	})
	return c
}

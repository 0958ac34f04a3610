package texture

import (
	"math"

	"raysmith/assets/gen/internal/flat"
	"raysmith/assets/gen/internal/palette"
)

// slab is the sliding door that the plain and the locked doors are made from.
func slab(tone float64) *canvas {
	c := blank(palette.Steel, 0.2)
	c.plate(flat.Rect(1, 1, 127, 127), palette.Steel, tone, 5, 2.5)
	for _, y := range []float64{12, 82} {
		inset := flat.Polygon(24, y, 104, y, 110, y+6, 110, y+28, 104, y+34, 24, y+34, 18, y+28, 18, y+6)
		c.inside(inset, func(t *texel, x, _, depth float64) {
			t.height -= min(depth, 2.5) + 0.9*min(depth/4, 1)*math.Sin(x*math.Pi/5.8)
			t.tone -= 0.06
		})
	}
	for y := 8.0; y < size; y += 16 {
		c.rivet(8, y, palette.Steel)
		c.rivet(120, y, palette.Steel)
	}
	return c
}

func door() *canvas {
	c := slab(0.62)
	c.plate(flat.Rect(14, 53, 114, 75), palette.Teal, 0.42, 7, 2)
	c.plate(flat.Rounded(92, 56, 108, 72, 3), palette.Steel, 0.2, 4, 0)
	c.tube(flat.Stroke(4.5, 100, 58, 100, 70), palette.Steel, 0.85, 6, 2.2)
	for x := 26.0; x < 80; x += 15 {
		c.paint(flat.Polygon(x, 64, x+7, 57, x+13, 57, x+6, 64, x+13, 71, x+7, 71), palette.Steel, 0.85)
	}
	c.stripes(flat.Rect(14, 118, 114, 125), 16)
	return c.wear(11)
}

// lockedDoor shows its key's colour in wide bands, and the key's emblem around the keyhole.
func lockedDoor(ramp palette.Ramp, tone float64, emblem flat.Shape) func() *canvas {
	return func() *canvas {
		c := slab(0.38)
		for _, x := range []float64{2, 112} {
			c.plate(flat.Rect(x, 2, x+14, 126), ramp, tone, 7, 2)
			for y := 10.0; y < size; y += 18 {
				c.rivet(x+7, y, ramp)
			}
		}
		c.plate(flat.Rect(16, 52, 112, 76), ramp, tone*0.92, 7, 2)
		c.carve(flat.Union(flat.Stroke(0.6, 18, 58, 110, 58), flat.Stroke(0.6, 18, 70, 110, 70)), 1.2)
		c.plate(emblem.Place(64, 64, 29).Grow(4), palette.Steel, 0.2, 9, 2)
		c.plate(emblem.Place(64, 64, 29), ramp, tone*1.08, 13, 4)
		c.plate(flat.Union(flat.Disc(64, 59, 5.5), flat.Polygon(64, 56, 69, 74, 59, 74)), palette.Steel, 0.05, 10, 0)
		c.scuff(24, 12)
		c.grime(0.07, 0.15, 12)
		return c
	}
}

func doorSwitch() *canvas {
	c := slab(0.46)
	c.plate(flat.Rect(2, 50, 126, 78), palette.Steel, 0.5, 7, 2)
	c.stripes(flat.Rect(4, 53, 124, 75), 24)
	c.plate(flat.Disc(64, 64, 27), palette.Steel, 0.58, 11, 3)
	c.plate(flat.Disc(64, 64, 21), palette.Green, 0.12, 9, 0)
	c.lamp(flat.Bolt.Place(64, 64, 18).Grow(0.8), palette.Green, 0.68)
	for _, x := range []float64{58, 70} {
		c.tube(flat.Rect(x-2.5, -4, x+2.5, 38), palette.Green, 0.42, 6, 2.5)
	}
	c.plate(flat.Rect(52, 16, 76, 22), palette.Steel, 0.55, 10, 1.5)
	return c.wear(13)
}

func jamb() *canvas {
	c := blank(palette.Steel, 0.14)
	for _, x := range []float64{0, 76} {
		c.panel(x, 0, x+52, 64, 0.5)
		c.panel(x, 64, x+52, 128, 0.48)
	}
	for y := 0.0; y < size; y += 8 {
		c.plate(flat.Rect(60, y+2, 68, y+6), palette.Steel, 0.34, 1, 1)
	}
	c.tube(flat.Union(post(51, 57), post(71, 77)), palette.Steel, 0.7, 2, 3)
	for _, x := range []float64{26, 102} {
		for _, y := range []float64{18, 82} {
			c.carve(flat.Stroke(9, x, y, x, y+28), 2.5)
			c.lamp(flat.Stroke(4.5, x, y, x, y+28), palette.Gold, 0.8)
		}
	}
	return c.wear(14)
}

func doorWood() *canvas {
	c := blank(palette.Wood, 0.1)
	for i := range 7 {
		x := 4 + 17.2*float64(i)
		c.timber(post(x+0.5, x+16.7), 0.54, 2, false, 70+i)
	}
	c.plate(flat.Rect(0, 0, size, size).Outline(10), palette.Stone, 0.3, 4, 1.5)
	for _, y := range []float64{26, 102} {
		strap := flat.Union(flat.Rect(0, y-5, 96, y+5), flat.Polygon(90, y, 100, y-10, 116, y, 100, y+10))
		c.plate(strap, palette.Stone, 0.32, 5, 1.5)
		for x := 12.0; x < 105; x += 17.6 {
			c.rivet(x, y, palette.Stone)
		}
	}
	c.plate(flat.Rounded(50, 38, 78, 62, 2), palette.Stone, 0.34, 5, 1.5)
	c.plate(flat.Rect(54, 42, 74, 58), palette.Stone, 0.03, 0, 0)
	c.tube(flat.Union(flat.Rect(59, 41, 62, 59), flat.Rect(66, 41, 69, 59)), palette.Stone, 0.46, 3, 1.5)
	c.plate(flat.Disc(104, 62, 7), palette.Stone, 0.32, 5, 2)
	c.tube(flat.Disc(104, 71, 9).Outline(3.6), palette.Gold, 0.55, 5, 1.8)
	c.rivet(104, 62, palette.Gold)
	c.grime(0.14, 0.25, 15)
	return c
}

func doorTemple() *canvas {
	c := blank(palette.Sand, 0.3)
	c.plate(flat.Rect(1, 1, 127, 127), palette.Sand, 0.74, 6, 2.5)
	c.plate(flat.Rect(20, 8, 108, 120), palette.Teal, 0.36, 2, 0)
	for i := range 5 {
		c.carve(glyphs[i].Place(10.5, 18+23*float64(i), 0.7), 2.2)
		c.carve(glyphs[6-i].Place(117.5, 18+23*float64(i), 0.7), 2.2)
	}
	for i := range 16 {
		dy, dx := math.Sincos(float64(i) * math.Pi / 8)
		reach := 42 - 8*float64(i%2)
		ray := flat.Polygon(dx*20-dy*6, dy*20+dx*6, dx*reach, dy*reach, dx*20+dy*6, dy*20-dx*6)
		c.plate(ray.Place(64, 56, 1), palette.Gold, 0.62, 6, 3)
	}
	c.plate(flat.Disc(64, 56, 23), palette.Gold, 0.62, 8, 3)
	eye := flat.Disc(64, 68, 22).Within(flat.Disc(64, 44, 22))
	c.plate(eye, palette.Sand, 0.14, 6, 0)
	c.lamp(flat.Disc(64, 56, 7.5), palette.Teal, 0.64)
	c.lamp(flat.Stroke(2.6, 64, 52, 64, 60), palette.Teal, 0.05)
	for i := range 3 {
		step := float64(i)
		c.plate(flat.Rect(48-12*step, 102+6*step, 80+12*step, 108+6*step), palette.Sand, 0.7, 5, 1.5)
	}
	c.pit(90, 6)
	c.grime(0.12, 0.2, 16)
	return c
}

func bars() *canvas {
	c := new(canvas)
	for x := 8.0; x < size; x += 16 {
		c.tube(post(x-2.6, x+2.6), palette.Steel, 0.5, 0, 2.6)
	}
	for _, y := range []float64{4, 44, 84, 124} {
		c.plate(band(y-4, y+4), palette.Steel, 0.4, 4, 1.5)
		for x := 8.0; x < size; x += 16 {
			c.rivet(x, y, palette.Steel)
		}
	}
	c.overgrow(palette.Wood, 0.9, 0.72, 3)
	return c.wear(17)
}

func fence() *canvas {
	c := new(canvas)
	c.each(func(t *texel, x, y float64) {
		switch {
		case int(x+y)%16 < 2:
			*t = texel{ramp: palette.Steel, tone: 0.72 - 0.2*float64(int(x+y)%16)}
		case int(x-y+size)%16 < 2:
			*t = texel{ramp: palette.Steel, tone: 0.42 + 0.2*float64(int(x-y+size)%16)}
		}
	})
	c.tube(flat.Union(band(0, 6), band(122, 128)), palette.Steel, 0.56, 0, 3)
	c.tube(tiled(post(-4, 4)), palette.Steel, 0.6, 1, 4)
	for _, y := range []float64{16, 64, 112} {
		c.plate(tiled(flat.Rect(-5.5, y-2, 5.5, y+2)), palette.Steel, 0.46, 6, 1)
	}
	c.overgrow(palette.Wood, 1, 0.6, 8)
	return c
}

func window() *canvas {
	c := metal()
	pane := flat.Rounded(14, 24, 114, 84, 9)
	c.plate(pane.Grow(8), palette.Steel, 0.6, 7, 3)
	c.plate(pane.Grow(2), palette.Steel, 0.18, 5, 0)
	c.rivets(13, 23, 115, 85, palette.Steel)
	c.grime(0.06, 0.15, 18)
	c.punch(pane)
	for _, x := range []float64{16, 68} {
		c.lamp(flat.Union(flat.Stroke(1, x+4, 44, x+18, 30), flat.Stroke(1, x+8, 46, x+16, 38)), palette.Blue, 0.92)
	}
	c.plate(flat.Rect(61, 22, 67, 86), palette.Steel, 0.56, 6, 1.5)
	return c
}

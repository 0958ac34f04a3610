package texture

import (
	"math"

	"raysmith/assets/gen/internal/flat"
	"raysmith/assets/gen/internal/noise"
	"raysmith/assets/gen/internal/palette"
)

// panel lays a riveted steel sheet.
func (c *canvas) panel(x0, y0, x1, y1, tone float64) {
	sheet := flat.Rounded(x0+0.6, y0+0.6, x1-0.6, y1-0.6, 2)
	c.plate(sheet, palette.Steel, tone, 2.5, 2)
	c.inside(sheet, func(t *texel, x, y, _ float64) {
		t.tone += 0.04*mottle(x, y, 2, 48, int(x0)) + 0.07*(0.5-(y-y0)/(y1-y0))
	})
	c.rivets(x0+6, y0+6, x1-6, y1-6, palette.Steel)
}

// trim adds the cornice and skirting that the base's walls share, so that they line up.
func (c *canvas) trim() {
	c.plate(band(0, 10), palette.Steel, 0.42, 6, 2)
	c.plate(band(110, 128), palette.Steel, 0.36, 6, 2)
	for x := 8.0; x < size; x += 16 {
		c.rivet(x, 5, palette.Steel)
		c.carve(flat.Stroke(2, x-3, 116, x-3, 122), 2.4)
		c.carve(flat.Stroke(2, x+3, 116, x+3, 122), 2.4)
	}
}

func (c *canvas) wear(seed int) *canvas {
	c.scuff(26, seed)
	c.grime(0.1, 0.28, seed)
	return c
}

func metal() *canvas {
	c := blank(palette.Steel, 0.16)
	for i, x := range []float64{0, 64} {
		c.panel(x, 10, x+64, 74, 0.58-0.03*float64(i))
		c.panel(x, 82, x+64, 110, 0.5+0.03*float64(i))
		c.carve(flat.Rounded(x+13, 22, x+51, 62, 5).Outline(0.8), 1.2)
	}
	c.plate(band(74, 82), palette.Sand, 0.5, 3.5, 1.5)
	c.trim()
	c.overgrow(palette.Wood, 0.85, 0.2, 5)
	return c.wear(1)
}

func metalPanel() *canvas {
	c := blank(palette.Steel, 0.16)
	c.panel(0, 10, 46, 110, 0.54)
	c.panel(82, 10, 128, 110, 0.54)
	c.plate(flat.Rect(47, 10, 81, 110), palette.Steel, 0.32, 1, 1)
	c.plate(flat.Rounded(54, 17, 74, 103, 6), palette.Steel, 0.52, 5, 2)
	c.lamp(flat.Rounded(58, 21, 70, 99, 4), palette.Teal, 0.74)
	for y := 33.0; y < 96; y += 13.5 {
		c.plate(flat.Rect(56, y, 72, y+2), palette.Steel, 0.36, 6, 0)
	}
	c.vent(12, 26, 34, 56, 2.5)
	c.vent(94, 66, 116, 96, 2.5)
	c.plate(flat.Rounded(11, 68, 35, 94, 2), palette.Steel, 0.44, 4.5, 1.5)
	c.paint(flat.Polygon(23, 71, 33, 90, 13, 90), palette.Gold, 0.7)
	c.paint(flat.Bolt.Place(23, 83, 6), palette.Stone, 0.1)
	c.plate(flat.Rounded(93, 26, 117, 54, 2), palette.Steel, 0.26, 4, 1.5)
	for i, ramp := range []palette.Ramp{palette.Green, palette.Green, palette.Red} {
		y := 32 + 8*float64(i)
		c.lamp(flat.Disc(99, y, 2.4), ramp, 0.7)
		c.plate(flat.Rect(104, y-1, 113, y+2), palette.Steel, 0.7, 4.5, 0)
	}
	c.trim()
	return c.wear(2)
}

func computer(phase float64) *canvas {
	c := blank(palette.Steel, 0.14)
	frame := int(phase * 4)
	c.plate(flat.Rect(1, 11, 79, 68), palette.Stone, 0.56, 4, 2)
	c.plate(flat.Rect(80, 11, 127, 68), palette.Steel, 0.44, 4, 2)
	c.plate(flat.Rect(1, 69, 127, 109), palette.Steel, 0.48, 4, 2)
	c.oscilloscope(phase)
	c.plate(flat.Rect(85, 17, 122, 42), palette.Steel, 0.1, 2, 0)
	for row := range 7 {
		for column := range 11 {
			if x, y := 87+3*float64(column), 19+3*float64(row); noise.Hash(column, (row+2*frame)%8, 5) > 0.15+0.05*float64(column) {
				c.lamp(flat.Rect(x, y, x+2, y+2), palette.Gold, 0.74)
			}
		}
	}
	for _, x := range []float64{94, 113} {
		c.plate(flat.Disc(x, 55, 8), palette.Steel, 0.75, 6, 1.2)
		for spoke := range 3 {
			dy, dx := math.Sincos((float64(spoke) + phase) * 2 * math.Pi / 3)
			c.plate(flat.Disc(x+4.2*dx, 55+4.2*dy, 2), palette.Steel, 0.15, 5, 0)
		}
	}
	c.plate(flat.Rect(6, 74, 78, 92), palette.Steel, 0.15, 2.5, 0)
	for i := range 18 {
		x, y := 9+7.6*float64(i%9), 77+7*float64(i/9)
		ramp := []palette.Ramp{palette.Red, palette.Green, palette.Gold, palette.Blue}[int(4*noise.Hash(i, 0, 1))]
		c.lamp(flat.Rect(x, y, x+5, y+5), ramp, 0.24+0.45*math.Round(noise.Hash(i, frame, 2)))
		c.plate(flat.Rect(x, 96+5*float64(i/9), x+6, 100+5*float64(i/9)), palette.Stone, 0.72, 6, 1)
	}
	c.vent(87, 77, 119, 101, 4)
	c.trim()
	c.grime(0.08, 0.15, 3)
	return c
}

func (c *canvas) oscilloscope(phase float64) {
	screen := flat.Rounded(9, 18, 71, 60, 6)
	c.plate(screen.Grow(2), palette.Steel, 0.18, 2, 0)
	c.inside(screen, func(t *texel, x, y, depth float64) {
		wave := 39 + 13*math.Sin(x/4.5-phase*2*math.Pi)*math.Sin((x-9)/62*math.Pi)
		tone := 0.1 + 0.012*min(depth, 8) + 0.75*math.Exp(-math.Abs(y-wave)/1.9)
		if int(x)%10 == 0 || int(y)%10 == 9 {
			tone += 0.12
		}
		t.ramp, t.tone, t.glow = palette.Green, tone, true
	})
}

func pipes() *canvas {
	c := blank(palette.Steel, 0.27)
	for y := 12.0; y < 110; y += 6 {
		c.plate(band(y, y+4), palette.Steel, 0.32, 1.5, 1.5)
	}
	c.tube(band(84, 94), palette.Steel, 0.5, 1, 5)
	for i, p := range []struct {
		x, radius, tone float64
		ramp            palette.Ramp
	}{{17, 11, 0.58, palette.Steel}, {39, 5, 0.6, palette.Brick}, {52, 5, 0.6, palette.Brick}, {80, 13, 0.56, palette.Olive}, {111, 7, 0.6, palette.Steel}} {
		c.tube(post(p.x-p.radius, p.x+p.radius), p.ramp, p.tone, 3, p.radius)
		c.inside(post(p.x-p.radius*0.55, p.x-p.radius*0.25), func(t *texel, _, _, _ float64) { t.tone += 0.13 })
		for _, y := range []float64{22 + 5*float64(i%3), 98 - 4*float64(i%2)} {
			collar := flat.Rect(p.x-p.radius-1.5, y-3, p.x+p.radius+1.5, y+3)
			c.inside(collar, func(t *texel, _, _, _ float64) {
				t.ramp, t.tone, t.height = palette.Steel, t.tone*0.95, max(t.height, 3)+2
			})
		}
	}
	wheel := flat.Union(flat.Disc(80, 60, 13).Outline(4), flat.Stroke(3, 71, 51, 89, 69), flat.Stroke(3, 89, 51, 71, 69))
	c.tube(wheel, palette.Red, 0.56, 19, 2)
	c.rivet(80, 60, palette.Gold)
	c.plate(flat.Disc(17, 56, 9), palette.Gold, 0.52, 17, 2)
	c.plate(flat.Disc(17, 56, 6.5), palette.Stone, 0.92, 16.5, 0)
	c.paint(flat.Stroke(1.4, 16, 57, 21, 52), palette.Red, 0.45)
	c.trim()
	return c.wear(4)
}

func concrete() *canvas {
	c := masonry{
		ramp: palette.Stone, tone: 0.62, mortar: palette.Stone, mortarTone: 0.42,
		gap: 0.8, corner: 1, rough: 0.25, variety: 0.025, seed: 44,
	}.bond(1, 2, 0).lay()
	c.each(func(t *texel, x, y float64) {
		t.height += 0.3 * mottle(x, y, 24, 24, 2)
		t.tone += 0.035 * noise.Tile(x/size, y/size, 1, 16, 3)
		if y > 88 && y < 104 && t.height > 0 && mottle(x, y, 9, 9, 6) < 0.36 {
			t.ramp, t.tone = palette.Teal, t.tone*0.62
		}
	})
	for i := range 6 {
		x, y := 21+43*float64(i%3), 16+60*float64(i/3)
		c.carve(flat.Disc(x, y, 2.4), 2.6)
		c.inside(flat.Stroke(3, x, y+3, x, y+24), func(t *texel, _, py, _ float64) { t.tone *= 0.84 + (py-y)*0.006 })
	}
	c.pit(120, 5)
	c.crack(96, 64, 80, 30, 0.8)
	c.crack(30, 126, 42, 106, 0.8)
	c.grime(0.1, 0.32, 5)
	return c
}

func hazard() *canvas {
	c := blank(palette.Steel, 0.16)
	c.panel(0, 10, 64, 44, 0.55)
	c.panel(64, 10, 128, 44, 0.53)
	c.panel(0, 82, 64, 110, 0.5)
	c.panel(64, 82, 128, 110, 0.53)
	c.plate(band(44, 82), palette.Steel, 0.45, 5, 2)
	c.stripes(band(48, 78), 32)
	c.vent(18, 21, 46, 33, 2.5)
	c.vent(82, 21, 110, 33, 2.5)
	c.trim()
	return c.wear(6)
}

func tread() *canvas {
	c := blank(palette.Stone, 0.12)
	c.plate(flat.Rect(0.6, 0.6, 127.4, 127.4), palette.Stone, 0.3, 2, 2)
	for i := range 81 {
		x, y, lean := 14+12.5*float64(i%9), 14+12.5*float64(i/9), 3-6*float64(i%2)
		c.tube(flat.Stroke(3.4, x-3, y-lean, x+3, y+lean), palette.Stone, 0.38, 1.8, 1.7)
	}
	c.rivets(5.5, 5.5, 122.5, 122.5, palette.Stone)
	c.scuff(50, 7)
	c.grime(0.18, 0, 7)
	return c
}

func tiles() *canvas {
	c := masonry{
		ramp: palette.Stone, tone: 0.64, mortar: palette.Stone, mortarTone: 0.34,
		gap: 1.2, corner: 2, rough: 0.12, variety: 0.03, seed: 51,
	}.bond(4, 4, 0).lay()
	c.each(func(t *texel, x, y float64) {
		if (int(x)/32+int(y)/32)%2 == 0 && t.height > 0 {
			t.ramp, t.tone = palette.Steel, t.tone-0.18
		}
	})
	c.crack(66, 34, 86, 60, 0.6)
	c.crack(2, 110, 22, 100, 0.5)
	c.scuff(30, 8)
	c.grime(0.1, 0, 8)
	return c
}

func ceilingPanel() *canvas {
	c := blank(palette.Steel, 0.12)
	for i := range 4 {
		x, y := 64*float64(i%2), 64*float64(i/2)
		c.panel(x, y, x+64, y+64, 0.3)
		for hole := range 49 {
			hx, hy := x+16+5*float64(hole%7), y+16+5*float64(hole/7)
			c.carve(flat.Rect(hx, hy, hx+2, hy+2), 1.3)
		}
	}
	c.grime(0.1, 0, 9)
	return c
}

func ceilingLight() *canvas {
	c := ceilingPanel()
	c.plate(flat.Rounded(14, 14, 114, 114, 6), palette.Steel, 0.6, 6, 3)
	c.inside(flat.Rounded(23, 23, 105, 105, 3), func(t *texel, x, y, depth float64) {
		tube := math.Abs(math.Mod(x-23, 27.33) - 13.67)
		*t = texel{ramp: palette.Steel, glow: true, height: 5, tone: 0.72 + 0.3*noise.Step(12, 3, tube)*noise.Step(0, 7, depth)}
		if int(y-23)%14 == 13 {
			t.tone -= 0.12
		}
	})
	c.rivets(19, 19, 109, 109, palette.Steel)
	return c
}

// acid is a pool with bubbles, each of which swells and bursts once in a loop.
func acid(phase float64) *canvas {
	c := new(canvas)
	c.each(func(t *texel, x, y float64) {
		u, v := ripple(x, y, phase, 0.012)
		scum := noise.Cells(u, v, 5, 5, 3)
		swell := math.Sin(2 * math.Pi * (phase + noise.Tile(x/size, y/size, 4, 4, 8)))
		foam := math.Exp(-noise.Cells(v, u, 11, 11, 5).Edge*10) * max(0, swell)
		*t = texel{ramp: palette.Green, glow: true, tone: 0.56 + 0.12*noise.Fractal(u, v, 3, 3, 3, 6) - 0.2*math.Exp(-scum.Edge*8) + 0.3*foam}
	})
	return c
}

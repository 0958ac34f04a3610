package texture

import (
	"math"

	"raysmith/assets/gen/internal/flat"
	"raysmith/assets/gen/internal/noise"
	"raysmith/assets/gen/internal/palette"
)

func stone() *canvas {
	c := masonry{
		ramp: palette.Stone, tone: 0.57, mortar: palette.Stone, mortarTone: 0.3,
		courses: []float64{0, 27, 50, 78, 102},
		joints:  [][]float64{{10, 54, 92}, {31, 72, 112}, {6, 50, 84}, {26, 64, 108}, {0, 44, 86}},
		gap:     1.6, corner: 4, rough: 0.9, variety: 0.075, seed: 3,
	}.lay()
	c.crack(66, 52, 74, 70, 0.8)
	c.crack(20, 104, 14, 118, 0.6)
	c.grime(0.08, 0.25, 1)
	return c
}

func stoneMoss() *canvas {
	c := stone()
	c.overgrow(palette.Olive, 0.98, 0.76, 12)
	for i, x := range []float64{22, 47, 88, 104} {
		top := 4 + 22*float64(i%2)
		for y := top; y < top+44+40*noise.Hash(i, 0, 1); y += 4 {
			stem := func(y float64) float64 { return x + 4*math.Sin(y/9+float64(i)) }
			side := 3 - 6*math.Mod(y/4, 2)
			c.plate(flat.Stroke(1.4, stem(y), y, stem(y+4), y+4), palette.Olive, 0.3, 5, 0)
			c.tube(flat.Stroke(3.8, stem(y)+side*0.7, y, stem(y)+side*1.3, y+2), palette.Olive, 0.62+0.12*speck(x, y, 2), 4.5, 2)
		}
	}
	return c
}

func stoneCracked() *canvas {
	c := stone()
	gap := flat.Polygon(52, 52, 66, 46, 80, 54, 82, 68, 70, 79, 55, 75, 48, 63)
	c.inside(gap, func(t *texel, x, y, depth float64) {
		rubble := noise.Cells(x/size, y/size, 18, 18, 3)
		t.height, t.tone = 4*rubble.Edge-min(depth, 5), 0.14+0.2*rubble.ID*noise.Step(0, 0.2, rubble.Edge)
	})
	for _, p := range [][4]float64{{64, 48, 50, 6}, {80, 56, 118, 34}, {76, 72, 100, 118}, {56, 74, 34, 116}, {50, 60, 10, 48}} {
		c.crack(p[0], p[1], p[2], p[3], 3)
	}
	c.crack(58, 30, 80, 14, 1.2)
	c.crack(88, 94, 112, 92, 1.2)
	return c
}

func stoneBanner() *canvas {
	c := stone()
	cloth := flat.Polygon(34, 12, 94, 12, 94, 98, 64, 118, 34, 98)
	c.plate(cloth, palette.Red, 0.42, 8, 0)
	c.paint(cloth.Grow(-4.5).Outline(2.2).Within(band(20, size)), palette.Gold, 0.62)
	sword := flat.Union(flat.Polygon(0, 36, 3.5, 29, 3.5, -12, -3.5, -12, -3.5, 29), flat.Stroke(4, -11, -14, 11, -14),
		flat.Stroke(4, 0, -14, 0, -25), flat.Disc(0, -27, 3.6))
	wings := flat.Union(flat.Polygon(6, -5, 21, -12, 19, -3, 6, 3), flat.Polygon(6, 6, 19, 0, 16, 9, 6, 13), flat.Polygon(6, 16, 15, 12, 12, 19, 6, 23))
	c.paint(flat.Union(sword, wings).Mirror().Place(65, 61, 1), palette.Red, 0.2)
	c.paint(flat.Union(sword, wings).Mirror().Place(64, 60, 1), palette.Gold, 0.7)
	c.paint(flat.Rect(64, 49, 67, 90), palette.Gold, 0.52)
	c.inside(cloth, func(t *texel, x, y, _ float64) {
		fold := math.Sin(x/3.1+1.6*math.Sin(x/9+y/50)) * (0.4 + y/110)
		t.height += 1.1 * fold
		t.tone += 0.025*fold + 0.02*speck(x, y, 1)
	})
	c.tube(flat.Stroke(5, 26, 12, 102, 12), palette.Wood, 0.5, 8, 2.5)
	for _, x := range []float64{25, 103} {
		c.tube(flat.Disc(x, 12, 4), palette.Gold, 0.66, 8, 4)
	}
	for x := 38.0; x < 94; x += 17.3 {
		c.plate(flat.Rect(x-3, 8, x+3, 17), palette.Red, 0.42, 11.5, 1.5)
	}
	return c
}

// arch is a round-headed opening in the middle of the texture.
func arch(spring, radius, bottom float64) flat.Shape {
	return flat.Union(flat.Disc(64, spring, radius), flat.Rect(64-radius, spring, 64+radius, bottom),
		flat.Stroke(2*radius, 64, spring, 64, bottom-radius))
}

// archway frames an arch with dressed stones and gives it a sill.
func (c *canvas) archway(spring, radius, bottom float64) {
	frame := arch(spring, radius+11, bottom)
	c.plate(frame, palette.Stone, 0.66, 6, 2)
	c.inside(frame, func(t *texel, x, y, _ float64) {
		t.height += 1.2 * mottle(x, y, 12, 12, 4)
		t.tone += 0.09*mottle(x, y, 8, 8, 5) + 0.025*speck(x, y, 1)
	})
	for i := range 8 {
		dy, dx := math.Sincos(float64(i) * math.Pi / 7)
		c.carve(flat.Stroke(1, 64, spring, 64+dx*(radius+11), spring-dy*(radius+11)), 2.5)
	}
	for y := spring + 15; y < bottom-5; y += 15 {
		c.carve(band(y, y+1).Within(frame), 2.5)
	}
	c.plate(flat.Rect(50-radius, bottom, 78+radius, bottom+9), palette.Stone, 0.64, 8, 2)
}

func stoneCell() *canvas {
	c := stone()
	c.archway(48, 25, 92)
	opening := arch(48, 25, 92)
	c.inside(opening, func(t *texel, x, y, depth float64) {
		*t = texel{ramp: palette.Steel, tone: 0.07 + 0.07*mottle(x, y, 6, 12, 2) + 0.2*noise.Step(5, 0, depth), height: -1}
	})
	for x := 46.0; x < 86; x += 12 {
		c.tube(post(x-2.2, x+2.2).Within(opening), palette.Steel, 0.58, 0, 2.2)
	}
	for _, y := range []float64{46, 76} {
		c.plate(band(y-2, y+2).Within(opening), palette.Steel, 0.45, 3, 1)
	}
	c.grime(0.06, 0.2, 9)
	return c
}

func brick() *canvas {
	c := masonry{
		ramp: palette.Brick, tone: 0.52, mortar: palette.Stone, mortarTone: 0.48,
		gap: 1.6, corner: 1.5, rough: 0.42, variety: 0.11, seed: 8,
	}.bond(4, 10, 0.5).lay()
	c.crack(40, 28, 46, 50, 0.7)
	c.grime(0.14, 0.3, 2)
	return c
}

func wood() *canvas {
	c := blank(palette.Wood, 0.12)
	for i := range 6 {
		c.timber(post(float64(i*size/6)+0.6, float64((i+1)*size/6)-0.6), 0.56, 2, false, i+1)
	}
	for i, y := range []float64{14, 100} {
		c.timber(band(y, y+14), 0.47, 6, true, 20+i)
		for x := 10.7; x < size; x += size / 6.0 {
			c.rivet(x, y+7, palette.Stone)
		}
	}
	c.grime(0.1, 0.2, 3)
	return c
}

func bookshelf() *canvas {
	c := blank(palette.Wood, 0.13)
	for shelf, floor := range []float64{42, 80, 118} {
		c.books(shelf, floor)
		c.timber(band(floor, floor+5), 0.58, 9, true, shelf)
	}
	c.timber(tiled(band(-5, 8)), 0.5, 10, true, 5)
	c.timber(tiled(post(-7, 7)), 0.54, 11, false, 6)
	c.carve(tiled(flat.Union(flat.Stroke(0.6, 3, 12, 3, 116), flat.Stroke(0.6, -3, 12, -3, 116))), 1.2)
	c.grime(0.08, 0, 4)
	return c
}

func (c *canvas) books(shelf int, floor float64) {
	covers := []palette.Ramp{palette.Red, palette.Olive, palette.Blue, palette.Brick, palette.Wood, palette.Teal, palette.Red, palette.Sand}
	for i, x := 0, 8.0; x < 117; i++ {
		width, top := 5+math.Floor(4*noise.Hash(i, shelf, 1)), floor-21-math.Floor(9*noise.Hash(i, shelf, 2))
		cover, tone := covers[int(noise.Hash(i, shelf, 3)*8)], 0.32+0.14*noise.Hash(i, shelf, 4)
		if i == 4+shelf*3 {
			c.tube(flat.Rect(x, floor-26, x+6, floor), cover, tone, 2, 3)
			c.plate(flat.Polygon(x+15, floor, x+21, floor-2, x+12, floor-26, x+6, floor-24), palette.Wood, 0.68, 5, 2)
			x += 22
			continue
		}
		spine := flat.Rect(x, top, x+width, floor+3)
		c.plate(spine, cover, tone, 5+noise.Hash(i, shelf, 5), 2)
		for _, y := range []float64{top + 3, floor - 4} {
			c.paint(band(y, y+1).Within(spine), palette.Gold, 0.6)
		}
		if i%3 != 1 {
			c.paint(flat.Rect(x+1.6, top+7, x+width-1.6, top+11+float64(i%3)*2), palette.Wood, 0.85)
		}
		x += width
	}
}

func flagstone() *canvas {
	c := masonry{
		ramp: palette.Stone, tone: 0.52, mortar: palette.Stone, mortarTone: 0.27,
		courses: []float64{0, 46, 84}, joints: [][]float64{{0, 52, 88}, {24, 70, 108}, {8, 46, 94}},
		gap: 1.4, corner: 4, rough: 0.6, variety: 0.06, seed: 21,
	}.lay()
	c.crack(30, 2, 16, 34, 1)
	c.crack(92, 110, 66, 100, 0.8)
	c.grime(0.12, 0, 5)
	return c
}

func cobble() *canvas {
	c := new(canvas)
	c.each(func(t *texel, x, y float64) {
		cell := noise.Cells(x/size, y/size, 7, 7, 4)
		depth := cell.Edge*18 - 0.4 - 2.4*(cell.DX*cell.DX+cell.DY*cell.DY)
		if depth < 0 {
			*t = texel{ramp: palette.Wood, tone: 0.27 + 0.06*speck(x, y, 1)}
			return
		}
		*t = texel{
			ramp: palette.Stone, tone: 0.42 + 0.2*cell.ID + 0.03*speck(x, y, 2),
			height: 4*(1-math.Exp(-depth/3)) + 0.8*mottle(x, y, 16, 16, 3),
		}
	})
	c.pit(80, 2)
	return c
}

func planks() *canvas {
	c := blank(palette.Wood, 0.16)
	for i := range 6 {
		y0, y1, joint := float64(i*size/6), float64((i+1)*size/6), float64(i*53%96+16)
		c.timber(band(y0+0.6, y1-0.4), 0.54, 1.6, true, i+31)
		c.carve(flat.Rect(joint, y0, joint+1, y1), 2.6)
		for _, x := range []float64{joint - 4, joint + 5} {
			c.paint(flat.Union(flat.Disc(x, y0+5, 1.1), flat.Disc(x, y1-5, 1.1)), palette.Stone, 0.22)
		}
	}
	c.scuff(30, 1)
	c.grime(0.1, 0, 6)
	return c
}

func carpet() *canvas {
	c := blank(palette.Red, 0.37)
	diamond := flat.Polygon(0, -1, 1, 0, 0, 1, -1, 0)
	c.paint(diamond.Place(64, 64, 64).Outline(9), palette.Red, 0.22)
	c.paint(diamond.Place(64, 64, 64).Outline(9).Outline(1.5), palette.Gold, 0.46)
	for _, centre := range []float64{0, 64} {
		c.paint(tiled(diamond.Place(centre, centre, 36)), palette.Blue, 0.2)
		c.paint(tiled(diamond.Place(centre, centre, 36).Outline(1.5)), palette.Gold, 0.42)
		for i := range 8 {
			dy, dx := math.Sincos(float64(i) * math.Pi / 4)
			reach := 22 - 8*float64(i%2)
			petal := flat.Polygon(dx*4, dy*4, dx*12-dy*4, dy*12+dx*4, dx*(reach+4), dy*(reach+4), dx*12+dy*4, dy*12-dx*4)
			c.paint(tiled(petal.Place(centre, centre, 1)), []palette.Ramp{palette.Gold, palette.Red}[i%2], 0.48)
		}
	}
	for i := range 16 {
		along := float64(i)*8 + 4
		c.paint(flat.Union(flat.Disc(along, math.Abs(64-along), 1.5), flat.Disc(along, size-math.Abs(64-along), 1.5)), palette.Gold, 0.55)
	}
	c.each(func(t *texel, x, y float64) { t.tone += 0.025*math.Cos((x+y)*math.Pi) + 0.03*speck(x, y, 1) })
	c.grime(0.12, 0, 7)
	return c
}

func beams() *canvas {
	c := blank(palette.Wood, 0.14)
	for i := range 8 {
		c.timber(band(float64(i*16)+0.6, float64(i*16)+15.6), 0.52, 1.5, true, i+50)
	}
	for i, x := range []float64{32, 96} {
		c.timber(post(x-11, x+11), 0.42, 9, false, 60+i)
		c.plate(flat.Rect(x-12, x-5, x+12, x+5), palette.Stone, 0.32, 10.5, 1.2)
		c.rivet(x-6, x, palette.Stone)
		c.rivet(x+6, x, palette.Stone)
	}
	c.grime(0.12, 0, 8)
	// A ceiling darker than the walls leaves the eye on what stands in the room.
	c.each(func(t *texel, _, _ float64) { t.tone *= 0.7 })
	return c
}

func vault() *canvas {
	c := masonry{
		ramp: palette.Stone, tone: 0.31, mortar: palette.Stone, mortarTone: 0.2,
		gap: 1, corner: 2, rough: 0.4, variety: 0.05, seed: 33,
	}.bond(6, 10, 0.5).lay()
	ribs := flat.Union(flat.Stroke(11, -9, -9, 137, 137), flat.Stroke(11, 137, -9, -9, 137))
	c.tube(ribs, palette.Stone, 0.43, 3, 5.5)
	c.tube(tiled(flat.Union(band(-5, 5), post(-5, 5))), palette.Stone, 0.41, 4, 5)
	for _, radius := range []float64{30, 48, 66} {
		c.carve(flat.Disc(64, 64, radius).Outline(0.6).Within(ribs), 1.6)
	}
	c.plate(flat.Disc(64, 64, 15), palette.Stone, 0.4, 10, 3)
	for i := range 8 {
		dy, dx := math.Sincos(float64(i) * math.Pi / 4)
		c.tube(flat.Disc(64+8*dx, 64+8*dy, 3.4), palette.Stone, 0.48, 10, 3.4)
	}
	c.tube(flat.Disc(64, 64, 4), palette.Gold, 0.5, 11, 4)
	c.grime(0.14, 0, 9)
	return c
}

func water(phase float64) *canvas {
	c := new(canvas)
	c.each(func(t *texel, x, y float64) {
		u, v := ripple(x, y, phase, 0.022)
		coarse, fine := noise.Cells(u, v, 4, 5, 7), noise.Cells(v, u, 8, 7, 9)
		crest := 0.24*math.Exp(-coarse.Edge*13) + 0.09*math.Exp(-fine.Edge*9)
		*t = texel{ramp: palette.Teal, glow: true, tone: 0.34 + 0.1*noise.Fractal(u, v, 3, 3, 3, 2) + crest*(1+0.9*noise.Tile(u, v, 4, 4, 3))}
	})
	return c
}

// ripple displaces a pixel along a small loop, which closes as phase reaches 1.
func ripple(x, y, phase, reach float64) (u, v float64) {
	u, v = x/size, y/size
	const turn = 2 * math.Pi
	return u + reach*math.Sin(turn*(2*v+phase)) + 0.03*noise.Tile(u, v, 7, 7, 1),
		v + reach*math.Cos(turn*(3*u+v+phase)) + 0.03*noise.Tile(u, v, 7, 7, 2)
}

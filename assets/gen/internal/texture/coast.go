package texture

import (
	"fmt"
	"image"
	"math"

	"raysmith/assets/gen/internal/flat"
	"raysmith/assets/gen/internal/noise"
	"raysmith/assets/gen/internal/palette"
	"raysmith/assets/gen/internal/piece"
)

// coast lists the textures of the second sample game: a quay, sea caves and a lighthouse.
func coast() (all []piece.Piece) {
	add := func(name string, draw func() *canvas) {
		all = append(all, piece.Piece{Path: "textures/" + name + ".png", Draw: func() *image.Paletted { return draw().finish() }})
	}
	for name, draw := range map[string]func() *canvas{
		"whitewash": func() *canvas { return limewash(palette.Stone, 0.86) },
		"redwash":   func() *canvas { return limewash(palette.Red, 0.5) },
		"cottage":   cottage, "cottage-window": cottageWindow, "slate": slate, "slate-weed": slateWeed, "shingle": shingle,
		"panelling": panelling, "moon-window": moonWindow, "chequer": chequer, "railing": railing, "glazing": glazing,
	} {
		add(name, draw)
	}
	const frames = 6
	for i := range frames {
		add(fmt.Sprint("sea-", i+1), func() *canvas { return sea(float64(i) / frames) })
	}
	return piece.InMystery(all)
}

// limewash is blocks under so many coats of paint that the joints barely show.
func limewash(ramp palette.Ramp, tone float64) *canvas {
	c := masonry{ramp: ramp, tone: tone, mortar: ramp, mortarTone: tone * 0.9, gap: 1, corner: 3, rough: 0.35, variety: 0.02, seed: 21}.bond(3, 6, 0.5).lay()
	c.each(func(t *texel, _, _ float64) { t.height *= 0.55 })
	c.grime(0.05, 0.2, 6)
	return c
}

func cottage() *canvas {
	c := limewash(palette.Stone, 0.8)
	c.timber(tiled(post(-5, 5)), 0.26, 4, false, 3)
	c.timber(tiled(band(-5, 5)), 0.28, 5, true, 4)
	c.grime(0.06, 0.15, 7)
	return c
}

func cottageWindow() *canvas {
	c := cottage()
	c.timber(flat.Rect(34, 28, 94, 88), 0.3, 5, false, 8)
	for _, pane := range [][2]float64{{39, 33}, {66, 33}, {39, 60}, {66, 60}} {
		c.lamp(flat.Rect(pane[0], pane[1], pane[0]+23, pane[1]+23), palette.Gold, 0.6)
	}
	c.timber(flat.Rect(29, 87, 99, 94), 0.36, 8, true, 9)
	for _, x := range []float64{17, 95} {
		c.plate(flat.Rect(x, 29, x+16, 86), palette.Teal, 0.34, 4, 1)
		for y := 34.0; y < 84; y += 5 {
			c.carve(flat.Rect(x+2, y, x+14, y+1), 1.5)
		}
	}
	return c
}

// slate is the rock of the cliff, in wet, tilted beds.
func slate() *canvas {
	c := cliff()
	c.each(func(t *texel, x, y float64) {
		t.ramp = palette.Steel
		t.tone = 0.86*t.tone + 0.04*mottle(x, y, 3, 14, 4)
	})
	c.grime(0.1, 0.35, 8)
	return c
}

func slateWeed() *canvas {
	c := slate()
	c.overgrow(palette.Olive, 0.8, 0.92, 5)
	for i := range 26 {
		c.tube(flat.Disc(8+112*noise.Hash(i, 1, 9), 70+52*noise.Hash(i, 2, 9), 1.6+noise.Hash(i, 3, 9)), palette.Stone, 0.72, 5, 2)
	}
	return c
}

func shingle() *canvas {
	c := new(canvas)
	c.each(func(t *texel, x, y float64) {
		pebble := noise.Cells(x/size, y/size, 13, 13, 6)
		ramp := palette.Steel
		if pebble.ID > 0.6 {
			ramp = palette.Stone
		}
		round := noise.Step(0, 0.25, pebble.Edge)
		*t = texel{ramp: ramp, tone: 0.16 + round*(0.16+0.2*pebble.ID) + 0.02*speck(x, y, 1), height: 3 * round}
	})
	return c
}

func sea(phase float64) *canvas {
	c := new(canvas)
	c.each(func(t *texel, x, y float64) {
		u, v := ripple(x, y, phase, 0.03)
		crest := math.Exp(-noise.Cells(u, v, 2, 5, 3).Edge*12) * max(0, 0.3+noise.Tile(u, v, 3, 3, 8))
		*t = texel{ramp: palette.Blue, glow: true, tone: 0.24 + 0.08*noise.Fractal(u, v, 2, 4, 3, 5) + 0.34*crest}
	})
	return c
}

// panelling is wainscot below, and striped paper above.
func panelling() *canvas {
	c := blank(palette.Teal, 0.3)
	for x := 0.0; x < size; x += 16 {
		c.paint(post(x+7, x+9), palette.Teal, 0.38)
		for y := 10.0; y < 76; y += 18 {
			c.paint(tiled(flat.Polygon(x, y-3, x+2, y, x, y+3, x-2, y)), palette.Gold, 0.42)
		}
	}
	c.timber(band(80, size), 0.42, 3, false, 2)
	for _, x := range []float64{8, 72} {
		c.carve(flat.Rect(x, 92, x+48, 116).Outline(2), 2)
	}
	c.timber(band(77, 84), 0.52, 6, true, 6)
	c.timber(tiled(band(-6, 4)), 0.36, 6, true, 7)
	c.grime(0.08, 0.15, 5)
	return c
}

func moonWindow() *canvas {
	c := limewash(palette.Stone, 0.86)
	c.archway(46, 19, 100)
	opening := arch(46, 19, 100)
	c.inside(opening, func(t *texel, x, y, _ float64) {
		*t = texel{ramp: palette.Blue, tone: 0.72 - y/300 + 0.05*mottle(x, y, 4, 9, 2), height: -1, glow: true}
	})
	c.plate(flat.Union(post(63, 65), band(46, 48), band(73, 75)).Within(opening), palette.Steel, 0.12, 1, 0)
	return c
}

func chequer() *canvas {
	c := new(canvas)
	c.each(func(t *texel, x, y float64) {
		u, v := math.Mod(x+y, 64), math.Mod(x-y+size, 64)
		tone := 0.2
		if (int(x+y)/64+int(x-y+size)/64)%2 == 0 {
			tone = 0.76
		}
		*t = texel{ramp: palette.Stone, tone: tone + 0.06*mottle(x, y, 5, 5, 3), height: min(u, v, 64-u, 64-v, 1)}
	})
	c.grime(0.06, 0, 2)
	c.scuff(30, 4)
	return c
}

// railing is for a thin wall three eighths high, which shows the lowest 48 rows.
func railing() *canvas {
	const top = size - 48
	c := new(canvas)
	for x := 8.0; x < size; x += 16 {
		c.tube(flat.Rect(x-1.3, top, x+1.3, size), palette.Steel, 0.3, 0, 1.3)
		c.tube(flat.Disc(x, top+32, 2.4), palette.Gold, 0.46, 1, 2.4)
		c.tube(tiled(flat.Disc(x+8, top+12, 6).Outline(1.6)), palette.Steel, 0.32, 0, 0.8)
	}
	c.tube(band(top, top+5), palette.Gold, 0.5, 3, 2.5)
	c.tube(band(top+19, top+22), palette.Steel, 0.3, 1, 1.5)
	c.tube(band(top+43, top+46), palette.Steel, 0.3, 1, 1.5)
	return c
}

// glazing is the diagonal bars of a lantern room, with nothing between them.
func glazing() *canvas {
	c := new(canvas)
	c.tube(flat.Union(flat.Stroke(3, -8, -8, 136, 136), flat.Stroke(3, -8, 136, 136, -8)), palette.Steel, 0.26, 0, 1.5)
	c.tube(tiled(post(-3, 3)), palette.Steel, 0.3, 2, 3)
	c.tube(tiled(band(-2, 2)), palette.Steel, 0.3, 2, 2)
	c.tube(flat.Disc(64, 64, 4), palette.Gold, 0.55, 2, 4)
	return c
}

// Package sky paints the panoramas. Each goes once round the horizon, which is
// its bottom edge, and is painted from the back to the front.
package sky

import (
	"image"
	"math"

	"raysmith/assets/gen/internal/noise"
	"raysmith/assets/gen/internal/palette"
	"raysmith/assets/gen/internal/piece"
)

const width, height = 2048, 320

// Pieces lists the panoramas.
func Pieces() []piece.Piece {
	return []piece.Piece{
		{Path: "textures/sky-night.png", Draw: night},
		{Path: "textures/sky-desert.png", Draw: Desert},
		{Path: "textures/sky-day.png", Draw: day},
		{Path: piece.Mystery + "textures/sky-sea.png", Draw: sea},
	}
}

type dab struct {
	ramp palette.Ramp
	tone float64
}

type painting []dab

// each visits every pixel. u goes from 0 to 1 round the horizon, and up from 0 there to 1 at the top.
func (p painting) each(visit func(d *dab, x, y int, u, up float64)) {
	for i := range p {
		x, y := i%width, i/width
		visit(&p[i], x, y, float64(x)/width, 1-float64(y)/height)
	}
}

func gradient(ramp palette.Ramp, horizon, top float64) painting {
	p := make(painting, width*height)
	p.each(func(d *dab, _, _ int, _, up float64) { *d = dab{ramp, noise.Mix(horizon, top, math.Pow(up, 0.7))} })
	return p
}

func (p painting) finish() *image.Paletted {
	img := palette.NewImage(width, height)
	p.each(func(d *dab, x, y int, _, _ float64) { img.SetColorIndex(x, y, d.ramp.Dither(d.tone, x, y)) })
	return img
}

// clouds adds a layer that flattens towards the horizon and thins out before
// the top, so that the last row can be stretched overhead.
func (p painting) clouds(cover, shade, lit float64, seed int) {
	density := func(u, up float64) float64 {
		return noise.Fractal(u, math.Log(up+0.12)/2.3, 14, 10, 6, seed) + cover - 0.5 - noise.Step(0.72, 1.05, up)
	}
	p.each(func(d *dab, x, y int, u, up float64) {
		if here := density(u, up); here > 0 {
			if here > 0.12*palette.Threshold(x, y) {
				d.ramp = p[0].ramp
			}
			light := noise.Step(-0.16, 0.16, here-density(u-0.002, up+0.022))
			d.tone = noise.Mix(d.tone, noise.Mix(shade, lit, light), noise.Step(0, 0.16, here)*noise.Step(0, 0.25, up))
		}
	})
}

// globe adds a moon or a planet, lit from the left, whose dark side fades into the sky.
func (p painting) globe(cx, cy, radius float64, ramp palette.Ramp, surface func(x, y float64) float64) {
	p.each(func(d *dab, px, py int, _, _ float64) {
		x, y := (float64(px)-cx)/radius, (float64(py)-cy)/radius
		r := math.Sqrt(x*x + y*y)
		if r >= 1 {
			d.tone += 0.1 * math.Exp((1-r)*1.6)
			return
		}
		light := noise.Step(-0.25, 0.8, -0.62*x-0.3*y+0.72*math.Sqrt(1-r*r))
		*d = dab{ramp, surface(x, y) * (0.42 + 0.58*light)}
	})
}

// ridge is one range of hills.
type ridge struct {
	ramp palette.Ramp
	// tone is that of the rock and haze what is added at its foot; relief scales its shading.
	tone, haze, relief float64
	// outline gives its height, as a share of the picture's.
	outline func(u float64) float64
	seed    int
}

func (p painting) raise(r ridge) {
	var tops [width]float64
	for x := range tops {
		tops[x] = r.outline(float64(x) / width)
	}
	p.each(func(d *dab, x, _ int, u, up float64) {
		below := tops[x] - up
		if below < 0 {
			return
		}
		wander := int(below * 150 * noise.Fractal(u, up, 60, 9, 3, r.seed))
		reach := 2 + int(below*50)
		slope := (tops[noise.Wrap(x+wander+reach, width)] - tops[noise.Wrap(x+wander-reach, width)]) * height / float64(2*reach)
		rock := noise.Step(-0.3, 0.3, slope) - 0.5 + 0.55*noise.Fractal(u, up, 190, 22, 3, r.seed+1)
		mist := noise.Step(0.8*tops[x], -0.02, up)
		*d = dab{r.ramp, r.tone + r.relief*rock*(1-0.7*mist) + r.haze*mist}
	})
}

func peaks(base, rise float64, count, seed int) func(float64) float64 {
	return func(u float64) float64 {
		crest := 1 - 1.5*math.Abs(noise.Tile(u, 0, count, 1, seed))
		return base + rise*(0.55*crest+0.6*noise.Fractal(u, 0, count*2, 1, 5, seed+1))
	}
}

func mesas(base, rise float64, count, seed int) func(float64) float64 {
	return func(u float64) float64 {
		n := noise.Fractal(u, 0, count, 1, 4, seed)
		return base + rise*(0.4*noise.Step(-0.35, 0.2, n)+0.42*noise.Step(0.1, 0.17, n)+0.2*noise.Step(0.36, 0.41, n)+
			0.03*noise.Fractal(u, 0, 200, 1, 2, seed))
	}
}

// pines roughens an outline with the tips of trees.
func pines(ground func(float64) float64) func(float64) float64 {
	return func(u float64) float64 {
		tree, along := math.Modf(u * 256)
		return ground(u) + (0.015+0.035*noise.Hash(int(tree), 0, 1))*(1-2*math.Abs(along-0.5))
	}
}

func night() *image.Paletted {
	p := gradient(palette.Blue, 0.36, 0.06)
	p.each(func(d *dab, x, y int, u, up float64) {
		galaxy := math.Exp(-math.Pow((up-0.55-0.25*math.Sin(2*math.Pi*u))/0.13, 2))
		d.tone += 0.09 * galaxy * (0.6 + noise.Fractal(u, up, 48, 8, 4, 3))
		if y > 3 && noise.Hash(x, y, 1) < 0.0022+0.008*galaxy {
			d.tone += (0.15 + 0.8*math.Pow(noise.Hash(x, y, 2), 3)) * noise.Step(0.1, 0.5, up)
		}
	})
	p.globe(1010, 135, 34, palette.Steel, func(x, y float64) float64 {
		crater := noise.Cells(x/2, y/2, 6, 6, 4)
		return 0.98 - 0.2*noise.Step(0, 0.3, noise.Fractal(x/2, y/2, 4, 4, 3, 2)) - 0.1*noise.Step(0.28, 0.15, math.Hypot(crater.DX, crater.DY))
	})
	p.clouds(0.36, 0.15, 0.38, 5)
	p.raise(ridge{palette.Blue, 0.19, 0.1, 0.12, peaks(0.2, 0.2, 13, 3), 1})
	p.raise(ridge{palette.Blue, 0.1, 0.09, 0.07, peaks(0.11, 0.12, 19, 8), 2})
	p.raise(ridge{palette.Blue, 0.03, 0.02, 0.02, pines(peaks(0.04, 0.04, 23, 5)), 3})
	return p.finish()
}

// Desert paints an orange sky with a banded planet above mesas.
func Desert() *image.Paletted {
	p := gradient(palette.Sand, 0.95, 0.36)
	p.globe(1180, 130, 76, palette.Purple, func(x, y float64) float64 {
		return 0.86 + 0.2*noise.Fractal(x/4, (y+0.3*x+0.12*x*x)/2, 3, 11, 4, 4)
	})
	p.each(func(d *dab, x, y int, _, _ float64) {
		dx, dy := float64(x-1180), float64(y-130)
		along, across := 0.96*dx-0.28*dy, 0.28*dx+0.96*dy
		if r := math.Hypot(along, across*5.5); r > 102 && r < 150 && math.Abs(r-132) > 3 && (across > 0 || math.Hypot(dx, dy) > 76) {
			*d = dab{palette.Sand, 0.88 + 0.06*math.Sin(r/2.5)}
		}
		d.tone += 0.55*noise.Step(24, 21, math.Hypot(float64(x-420), float64(y-150))) + 0.3*math.Exp(-math.Hypot(float64(x-420), float64(y-150))/70)
	})
	p.globe(1370, 90, 15, palette.Teal, func(x, y float64) float64 { return 0.92 + 0.15*noise.Fractal(x/2, y/2, 3, 3, 3, 1) })
	p.clouds(0.4, 0.5, 0.84, 9)
	p.raise(ridge{palette.Sand, 0.62, 0.18, 0.09, peaks(0.15, 0.14, 15, 4), 4})
	p.raise(ridge{palette.Sand, 0.42, 0.26, 0.16, mesas(0.04, 0.3, 17, 12), 5})
	p.raise(ridge{palette.Sand, 0.3, 0.22, 0.17, mesas(0.015, 0.15, 27, 7), 6})
	return p.finish()
}

func day() *image.Paletted {
	p := gradient(palette.Blue, 0.93, 0.55)
	p.clouds(0.46, 0.8, 1.02, 14)
	p.raise(ridge{palette.Steel, 0.7, 0.1, 0.3, peaks(0.18, 0.22, 12, 6), 7})
	p.raise(ridge{palette.Steel, 0.48, 0.18, 0.14, peaks(0.11, 0.11, 17, 2), 8})
	p.raise(ridge{palette.Olive, 0.34, 0.1, 0.14, pines(peaks(0.04, 0.05, 21, 9)), 9})
	return p.finish()
}

package sky

import (
	"image"
	"math"

	"raysmith/assets/gen/internal/noise"
	"raysmith/assets/gen/internal/palette"
)

// sea is a clouded night over open water, with a few stacks of rock and the lights of a ship.
func sea() *image.Paletted {
	const moon, ship = 1420, 520
	p := gradient(palette.Blue, 0.3, 0.05)
	p.each(func(d *dab, x, y int, _, up float64) {
		if y > 3 && noise.Hash(x, y, 4) < 0.002 {
			d.tone += 0.6 * noise.Hash(x, y, 5) * noise.Step(0.15, 0.5, up)
		}
		d.tone += 0.16 * math.Exp(-math.Hypot(float64(x-moon), float64(y-150))/130)
	})
	p.globe(moon, 150, 26, palette.Steel, func(x, y float64) float64 {
		return 1.05 - 0.2*noise.Step(0, 0.3, noise.Fractal(x/2, y/2, 4, 4, 3, 6))
	})
	p.clouds(0.5, 0.1, 0.36, 11)
	p.raise(ridge{palette.Blue, 0.08, 0.08, 0.05, mesas(-0.075, 0.17, 31, 3), 2})
	p.each(func(d *dab, x, y int, _, _ float64) {
		along, up := math.Abs(float64(x-ship)), float64(height-y)
		switch {
		case up == 5 && along < 10 && x%4 == 0, along == 0 && up == 19:
			*d = dab{palette.Gold, 0.85}
		case along < 11+up && up < 4, along < 10 && up < 7, along < 1 && up < 19, math.Abs(float64(x-ship-5)) < 2 && up < 12:
			*d = dab{palette.Blue, 0.03}
		}
	})
	return p.finish()
}

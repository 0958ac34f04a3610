package model

import (
	"math"

	"raysmith/assets/gen/internal/flat"
	"raysmith/assets/gen/internal/noise"
	"raysmith/assets/gen/internal/palette"
)

// warning is striped in yellow and black.
var warning = material{Ramp: palette.Gold, Paint: func(p vec, _ material) material {
	if math.Remainder(p.X+p.Y, 9) < 0 {
		return rubber
	}
	return yellow
}}

// display is a screen that shows lines of writing.
func display(ramp palette.Ramp) material {
	return material{Ramp: ramp, Tone: 0.2, Glow: 0.01, Paint: func(p vec, m material) material {
		row := int(math.Floor(p.Y / 1.5))
		if row%2 == 0 && noise.Hash(int(math.Floor(p.X/2)), row, 1) > 0.3+p.X/24 {
			m.Tone = 0.78
		}
		return m
	}}
}

func lamp(r rig) {
	r.Add(iron, lathe(14, 0, 14, 3, 6, 7, 3.5, 14), lathe(3, 58, 8.5, 63, 8.5, 66), lathe(11.5, 84, 11.5, 86, 5, 91, 1.5, 92, 1.5, 95))
	r.Add(chrome.Toned(0.55), disc(10, 60, 2.2))
	r.Add(brass, ring(15, 3, 1.4), ring(36, 2.4, 1.2), ring(57, 3, 1.4))
	r.Add(light(palette.Gold, 0.98), lathe(6.5, 65, 8.6, 76, 8.6, 85))
	for _, rib := range r.Yaw(36).Around(5) {
		rib.Add(iron, horn(0.7, 0.7, v(0, 65, 7.6), v(0, 76, 9.4), v(0, 85, 9.4)))
	}
}

func ceilingLamp(r rig) {
	enamel := material{Ramp: palette.Green, Tone: 0.36, Gloss: 0.9}
	r.Add(iron, lathe(2, 23, 7, 26, 7, 28), disc(12, 24, 1))
	r.Add(enamel, lathe(19, 5, 16, 9.5, 9, 13.5, 3.5, 15, 3.5, 18))
	r.Add(brass, ring(5, 18.6, 1), ring(17, 3, 1.1))
	r.Add(light(palette.Gold, 1), egg(0, 4.6, 0, 11, 5.6, 11))
}

func console(r rig) {
	casing := material{Ramp: palette.Stone, Tone: 0.64, Gloss: 0.2, Grain: 0.2}
	louvres := func(p vec) float64 { return seams(p.Y, 3) }
	r.Add(iron, box(0, 2, -2, 27, 2, 15, 1))
	r.Add(steel.Toned(0.48), box(0, 20, -3, 26, 17, 13, 1.5))
	r.Add(iron, box(13, 16, -3, 9, 8, 13.8, 0.5).Both().Emboss(0.9, louvres), box(0, 20, -3, 26.8, 9, 7, 0.5).Emboss(0.9, louvres))
	desk := r.Move(0, 37, 8).Pitch(24)
	desk.Add(casing.With(warning, box(0, 0, 13, 30, 4, 2, 0)), box(0, 0, 0, 28, 2.6, 12, 1))
	desk.Add(rubber, box(-7, 2.4, 3, 17, 0.8, 6, 0.3))
	for i := range 24 {
		desk.Add(ivory, box(-21+4*float64(i%8), 3.4, -0.6+3.6*float64(i/8), 1.4, 0.8, 1.2, 0.3))
	}
	for i, ramp := range []palette.Ramp{palette.Red, palette.Gold, palette.Green, palette.Blue} {
		desk.Add(light(ramp, 0.7), ball(16+6*float64(i%2), 2.8, 6*float64(i/2), 1.9))
	}
	monitor := r.Move(-8, 54, -5)
	monitor.Add(casing, box(0, 0, 2, 17, 14, 7, 2.4).Minus(box(0, 1, 10, 13.5, 10, 3, 2)), box(0, -3, -6, 12, 12, 7, 3).Emboss(0.6, louvres))
	monitor.Add(display(palette.Green), box(0, 1, 6.6, 13.5, 10, 1, 1))
	r.Add(steel, box(18, 49, -7, 8, 12, 8, 1))
	r.Move(18, 53, 1).Add(display(palette.Gold), box(0, 0, 0, 5.5, 5, 0.6, 0.3))
	r.Add(rubber, horn(1.4, 1.4, v(-6, 46, -17), v(-2, 38, -21), v(1, 22, -19), v(0, 6, -17)))
}

func crate(r rig) {
	r = r.Yaw(-24)
	r.Add(oak.Toned(0.58), box(0, 26, 0, 24, 24.5, 24, 0).Emboss(0.9, func(p vec) float64 { return min(seams(p.Y-1, 8.4), seams(p.Z+4.2, 56)) }))
	for _, face := range r.Around(4) {
		batten := oak.Toned(0.7)
		face.Add(batten, box(0, 3.5, 23, 26, 3.5, 3, 0.5), box(0, 48.5, 23, 26, 3.5, 3, 0.5))
		face.Add(staves.Toned(0.68), box(23, 26, 23, 3.2, 25.8, 3.2, 0.5))
		face.Move(0, 26, 24).Roll(44).Add(batten, box(0, 0, 0, 29, 3.2, 1.6, 0.4))
		face.Add(iron, box(23, 3.6, 23, 3.8, 3.7, 3.8, 0.6), box(23, 48.6, 23, 3.8, 3.8, 3.8, 0.6))
		face.Add(steel.Toned(0.75), ball(23, 3.6, 26.6, 1.1).Both(), ball(23, 48.6, 26.6, 1.1).Both())
	}
}

func drum(r rig) {
	sign := flat.Polygon(0, 34, 9, 25, 0, 16, -9, 25)
	paint := material{Ramp: palette.Olive, Tone: 0.48, Gloss: 0.5, Grain: 0.4, Paint: func(p vec, m material) material {
		if noise.Space(p.X/3, p.Y/7, p.Z/3)+0.5*noise.Space(p.X, p.Y, p.Z) > 0.35+p.Y/70 {
			return leather.Toned(0.42)
		}
		return m
	}}
	drop := flat.Union(flat.Disc(0, 23.4, 3), flat.Polygon(-2.6, 25, 2.6, 25, 0, 30.5))
	r.Add(paint.With(yellow, decal(sign)).With(soot, decal(drop)), disc(0, 50, 20).Minus(disc(47, 60, 18.6)), ring(14, 19.6, 1.5), ring(36, 19.6, 1.5))
	r.Add(steel, ring(1.3, 19.8, 1.3), ring(50, 19.6, 1.3))
	ooze := material{Ramp: palette.Green, Tone: 0.62, Glow: 0.2, Grain: 0.7}
	r.Add(ooze, disc(46, 49, 18.6), ball(-5, 49, 2, 2.8), ball(7, 49, -5, 2), horn(1.8, 1.1, v(11, 50.4, 15), v(12, 49, 17.4), v(12, 41, 16.4)), ball(12, 39.5, 16.6, 1.6))
}

func tank(r rig, phase float64) {
	r.Add(iron, disc(0, 5, 27), lathe(25, 86, 25, 92, 15, 99, 7, 100, 7, 104))
	r.Add(steel.With(warning, stratum(7, 13)), disc(4, 20, 24.5), disc(82, 87, 24))
	fluid := material{Ramp: palette.Teal, Tone: 0.25, Glow: 0.3, Paint: func(p vec, m material) material {
		if p.X > -15 && p.X < -12.5 {
			return m.Toned(0.68)
		}
		return m.Toned(0.42 - p.Y/330)
	}}
	r.Add(fluid, disc(20, 82, 21).Minus(box(0, 51, 20, 12, 40, 20, 0)))
	specimen := r.Move(0, 52+1.5*math.Sin(2*math.Pi*phase), 6)
	murk := material{Ramp: palette.Teal, Tone: 0.24, Gloss: 0.3}
	specimen.Add(murk, blend(2, egg(0, 13, 0, 7.5, 8.5, 6), horn(5, 1, v(0, 2, 0), v(-2, -8, 0), v(2, -17, 0), v(6, -20, 0), v(7, -15, 0))),
		horn(1.8, 0.8, v(4, 2, 1), v(9, -4, 2), v(4, -7, 5)).Both())
	specimen.Add(light(palette.Gold, 0.8), egg(3.2, 11, 5, 1.8, 1.2, 1).Both())
	for i := range 6 {
		_, rise := math.Modf(phase/2 + float64(i%2)/2 + float64(i/2)*0.17)
		r.Add(light(palette.Teal, 0.9), ball(9.5*float64(i/2-1)+math.Sin(rise*12), 22+58*rise, 14, 1.1))
	}
	r.Add(chrome.Toned(0.5), rod(v(22.5, 18, 5), v(22.5, 84, 5), 2).Both())
	r.Add(light(palette.Red, 0.7), ball(-6, 16.5, 24, 1.5))
	r.Add(light(palette.Green, 0.7), ball(0, 16.5, 24.5, 1.5), ball(6, 16.5, 24, 1.5))
}

package model

import (
	"math"

	"raysmith/assets/gen/internal/flat"
	"raysmith/assets/gen/internal/palette"
)

var (
	// Health is marked in green: the red cross is a protected emblem.
	firstAid = material{Ramp: palette.Green, Tone: 0.56}
	cross    = flat.Union(flat.Rect(-1, -0.34, 1, 0.34), flat.Rect(-0.34, -1, 0.34, 1))
)

func gem(ramp palette.Ramp) material { return material{Ramp: ramp, Tone: 0.66, Gloss: 1, Mirror: 0.5} }

func stimpack(r rig) {
	r.Add(white.With(firstAid, decal(cross.Place(0, 9, 5))), lathe(6.5, 0, 7.6, 1.5, 7.6, 16, 4, 19.5, 4, 21))
	r.Add(firstAid, disc(20, 25, 5).Fluted(0.3, 12))
}

func medkit(r rig) {
	r = r.Yaw(-18)
	r.Add(white.With(firstAid, decal(cross.Place(0, 11, 7.6))).With(steel, box(0, 11, 0, 30, 30, 0.7, 0)), box(0, 11, 0, 17, 11, 7, 2.4))
	r.Add(rubber.Toned(0.3), horn(1.4, 1.4, v(0, 26, 0), v(5, 26, 0), v(6.5, 22, 0)).Both())
	r.Add(firstAid.Toned(0.4), box(15, 2.6, 0, 2.6, 2.6, 7.6, 1.4).Both(), box(15, 19.4, 0, 2.6, 2.9, 7.6, 1.4).Both())
}

func bullet(r rig) {
	r.Add(gold, disc(0, 7, 1.8))
	r.Add(material{Ramp: palette.Brick, Tone: 0.78, Gloss: 0.9}, egg(0, 7, 0, 1.7, 4, 1.7))
}

func clip(r rig) {
	magazine := r.Move(-3, 0, 0).Yaw(-20)
	magazine.Add(steel.Toned(0.46).With(gold, decal(flat.Stroke(2, 0, 5, 0, 14))), box(0, 10, 0, 5.4, 9, 2.6, 0.8))
	magazine.Add(iron, box(0, 1.2, 0, 6.4, 1.2, 3.2, 0.6))
	bullet(magazine.Move(-5, 20.4, 0).Roll(-86))
	bullet(r.Move(7, 0, 3))
	bullet(r.Move(11.5, 0, 0))
}

func ammoBox(r rig) {
	r = r.Yaw(-18)
	var stencil []shape
	for x := -6.0; x <= 6; x += 4 {
		stencil = append(stencil, decal(flat.Polygon(x-1.2, 4, x+1.2, 4, x+1.2, 9.5, x, 12, x-1.2, 9.5)))
	}
	r.Add(drab.With(yellow, stencil...), box(0, 8, 0, 16, 8, 8, 1))
	r.Add(drab.Toned(0.4), box(0, 15, 0, 16.8, 1.3, 8.8, 0.6), box(0, 1, 0, 16.6, 1, 8.6, 0.6))
	r.Add(steel, box(12.5, 12, 8.4, 1.4, 2.6, 0.8, 0.4).Both())
	r.Move(0, 16, -8).Pitch(-14).Add(drab.Toned(0.42), box(0, 7, 0, 16.5, 7, 1, 0.8))
	for i := range 7 {
		bullet(r.Move(-12.6+4.2*float64(i), 13.5, 4))
	}
}

func shell(r rig) {
	r.Add(redPaint.Toned(0.58), disc(3, 15, 2.7))
	r.Add(gold, disc(0, 4.6, 2.9), disc(0, 1, 3.3))
}

func shells(r rig) {
	for i := range 4 {
		shell(r.Move(-9+6*float64(i), 19, -2).Roll(180))
	}
	r.Add(material{Ramp: palette.Wood, Tone: 0.78, Grain: 0.3}.With(redPaint, stratum(2.5, 5)), box(0, 4, -2, 13.5, 4, 4.4, 0.5))
	shell(r.Move(3, 3, 8).Yaw(20).Roll(-90))
}

func coins(r rig) {
	r.Add(gold.Toned(0.5), egg(0, 0, 0, 15, 7, 10).Rough(1, 2).Cut(down, 0))
	for i := range 26 {
		out := 16 * math.Sqrt(float64(i)/26)
		sin, cos := math.Sincos(2.4 * float64(i))
		r.Move(out*sin, 8.6-out*out/36, 0.7*out*cos).Pitch(20+24*scatter(i, 1)).Roll(25*scatter(i, 2)).Add(gold.Toned(0.72), disc(0, 1.2, 3.4))
	}
	for i := range 13 {
		x, level := -9.0, i
		if i > 7 {
			x, level = 11, i-6
		}
		r.Move(x+0.6*scatter(i, 3), 2.2*float64(level), -5).Add(gold.Toned(0.62+0.12*float64(i%2)), disc(0, 1.8, 4))
	}
	r.Add(gem(palette.Red), ball(2, 9, 5, 2.4))
}

func goblet(r rig) {
	r.Add(gold, lathe(8, 0, 7.5, 1.5, 2, 4.5, 1.6, 14), egg(0, 8.5, 0, 3.2, 2, 3.2), ring(28, 9.2, 0.9),
		lathe(2, 12.5, 6.5, 15.5, 8.8, 21, 9.4, 28).Minus(disc(25, 30, 8)))
	r.Add(gore, disc(24, 26.5, 8.2))
	for i, side := range r.Around(6) {
		side.Add(gem([]palette.Ramp{palette.Red, palette.Blue}[i%2]), egg(0, 21.5, 8.6, 2, 2.5, 1.4))
	}
}

func crown(r rig) {
	r.Add(material{Ramp: palette.Red, Tone: 0.44, Grain: 0.4}, egg(0, 10, 0, 11, 10, 11).Fluted(0.7, 8))
	r.Add(gold, disc(2, 9, 13), ring(9, 13, 0.9), ball(0, 22, 0, 2.6))
	r.Add(white, ring(2.2, 12.6, 2.2).Rough(0.3, 1.5))
	for i, side := range r.Around(8) {
		point := side.Move(0, 8, 12.4).Pitch(14)
		point.Add(gold, slab(flat.Polygon(-5, 0, 5, 0, 0, 11), 12, 0.8, 0.4))
		point.Add(white, ball(0, 11, 0, 1.6))
		side.Add(gem([]palette.Ramp{palette.Blue, palette.Green}[i%2]), egg(0, 6.6, 13, 2, 2.1, 1.4))
	}
}

// key has a bow in the shape of the emblem on its door. It sways as phase goes from 0 to 1.
func key(ramp palette.Ramp, tone float64, emblem flat.Shape) func(rig, float64) {
	return func(r rig, phase float64) {
		metal := material{Ramp: ramp, Tone: tone, Gloss: 0.9, Mirror: 0.55}
		r = r.Yaw(32 * math.Sin(2*math.Pi*phase))
		bow := emblem.Place(0, 0, 10)
		r.Move(0, 32, 0).Roll(180).Add(metal, slab(bow.Minus(bow.Grow(-4)), 14, 2.2, 1.5))
		r.Add(metal, limb(v(0, 2, 0), v(0, 23, 0), 2.2, 2.2), ring(19.5, 2.6, 1.4),
			box(5, 4, 0, 4.6, 1.7, 1.4, 0.6), box(4.5, 10, 0, 4, 1.7, 1.4, 0.6), box(3, 7, 0, 2, 3, 1.3, 0.5))
	}
}

package model

import (
	"math"

	"raysmith/assets/gen/internal/flat"
	"raysmith/assets/gen/internal/noise"
	"raysmith/assets/gen/internal/palette"
	"raysmith/assets/gen/internal/piece"
)

// dangers lists what breaks and what explodes.
func dangers() []piece.Piece {
	all := []piece.Piece{
		still("props/weak-crate", 9, weakCrate), once("props/weak-crate-break", 9, 5, splinters(14, 24, 46)),
		still("props/barricade", 2, barricade), once("props/barricade-break", 9, 5, splinters(16, 44, 90)),
		still("props/fuel-drum", 12, fuelDrum), still("props/fuel-drum-burst", 12, burstDrum),
		still("pickups/launcher", 10, func(r rig) { launcher(r.Scale(0.2).Roll(5).Yaw(84)) }),
		still("pickups/grenades", 14, grenades),
	}
	return append(all, weapon("launcher", heldLauncher, func(r rig) { launcher(r.Scale(0.22).Roll(4).Yaw(90)) },
		held{at: v(30, -88, 128), left: 9, up: 5},
		held{at: v(30, -88, 134), left: 9, up: 7, flash: 70},
		held{at: v(32, -88, 150), left: 9, up: 15, flash: 26},
		held{at: v(31, -89, 136), left: 9, up: 9})...)
}

var driftwood = material{Ramp: palette.Wood, Tone: 0.74, Grain: 0.5, Paint: grain(v(0.07, 0.9, 0.9))}

// weakCrate is slatted, so that it is not taken for the crate that never breaks.
func weakCrate(r rig) {
	r = r.Yaw(-24)
	r.Add(soot, box(0, 24, 0, 20, 22, 20, 0))
	for side, face := range r.Around(4) {
		for i := range 4 {
			slat := face.Move(0, 6+12.4*float64(i), 23).Roll(5 * scatter(i, side))
			slat.Add(driftwood.Toned(0.7+0.1*scatter(i, side+4)), box(0, 0, 0, 25, 4.2, 1.3, 0.4))
			slat.Add(iron, ball(21, 0, 1.2, 0.9).Both())
		}
		face.Add(staves, box(21, 24, 20.5, 2.4, 24, 2.4, 0.4))
	}
	for i := range 4 {
		r.Move(0, 48.6, -18+12*float64(i)).Yaw(6*scatter(i, 9)).Add(driftwood, box(0, 0, 0, 25, 1.3, 4.4, 0.4))
	}
}

// barricade is as wide as a corridor.
func barricade(r rig) {
	for _, side := range r.Sides() {
		side.Move(48, 0, -3).Roll(2).Add(staves.Toned(0.46), box(0, 52, 0, 4.4, 52, 3.4, 0.6), box(0, 3, 0, 5, 3, 15, 0.6))
	}
	for i, tilt := range []float64{4, -9, 27, -24, 6} {
		height := []float64{14, 35, 56, 60, 90}[i]
		plank := r.Move(3*scatter(i, 1), height, 2+0.8*float64(i)).Roll(tilt)
		plank.Add(driftwood.Toned(0.62+0.12*scatter(i, 2)), box(0, 0, 0, 58, 6.4, 1.4, 0.5).Rough(0.3, 5))
		plank.Add(iron, ball(49, 2.4, 1.4, 1.1).Both(), ball(47, -2.6, 1.4, 1.1).Both())
	}
}

// splinters is so many boards that fly apart from something of a half width and a height, and come to lie in a heap.
func splinters(count int, half, height float64) func(rig, float64) {
	return func(r rig, time float64) {
		for i := range count {
			x := half * scatter(i, 1) * (0.7 + 0.35*time)
			start := height * (0.55 + 0.45*scatter(i, 2))
			y := 1.6 + 0.5*float64(i%4) + start*(1-time*time) + 9*math.Sin(math.Pi*time)
			board := r.Move(x, y, 16*scatter(i, 3)).Yaw(70 * scatter(i, 4)).Roll(60 * scatter(i, 5) * (1.08 - time))
			board.Add(driftwood.Toned(0.66+0.14*scatter(i, 6)), box(0, 0, 0, 12+5*scatter(i, 7), 1.4+2.4*(1-time), 3.6, 0.4).Rough(0.5, 3))
		}
	}
}

func fuelDrum(r rig) {
	sign := flat.Polygon(-10, 17, 10, 17, 0, 34.5)
	flame := flat.Union(flat.Disc(0, 22, 3), flat.Polygon(-2.8, 23, 2.8, 23, 1, 30))
	paint := material{Ramp: palette.Red, Tone: 0.56, Gloss: 0.6, Grain: 0.3, Paint: func(p vec, m material) material {
		if noise.Space(p.X/3, p.Y/5, p.Z/3) > 0.55 {
			return iron
		}
		return m
	}}
	r.Add(paint.With(yellow, decal(sign)).With(soot, decal(flame)), disc(0, 50, 20).Minus(disc(48, 60, 18.6)), ring(14, 19.6, 1.5), ring(37, 19.6, 1.5))
	r.Add(steel, ring(1.3, 19.8, 1.3), ring(50, 19.6, 1.3))
	r.Move(9, 0, 5).Add(brass, disc(47, 52, 3.4))
}

func burstDrum(r rig) {
	charred := material{Ramp: palette.Red, Tone: 0.2, Grain: 0.8}
	r.Add(soot, egg(0, 0, 0, 25, 1.6, 22).Rough(1, 4).Cut(down, 0))
	r.Add(charred.With(soot, disc(2, 30, 18.9)), disc(0, 9, 20).Minus(disc(2, 30, 18.4)))
	for i, petal := range r.Around(9) {
		length := 7 + 3*scatter(i, 1)
		petal.Move(0, 8, 19).Pitch(28+18*scatter(i, 2)).Add(charred, slab(flat.Polygon(-6, 0, 6, 0, 2*scatter(i, 3), 2*length), 24, 0.8, 0.3))
	}
	r.Add(light(palette.Fire, 0.4), ball(-5, 8, 2, 1.8), ball(6, 7, -3, 1.4))
}

// launcher points along z, like the other weapons.
func launcher(r rig) {
	r = r.Move(0, 0, -50)
	r.Add(drab.With(yellow, rod(v(0, 16, 176), v(0, 16, 184), 30)), rod(v(0, 16, 80), v(0, 16, 206), 16).Minus(rod(v(0, 16, 150), v(0, 16, 260), 12)))
	r.Add(blued.Toned(0.3), rod(v(0, 16, 198), v(0, 16, 210), 18).Minus(rod(v(0, 16, 150), v(0, 16, 260), 12)), box(0, 12, 12, 11, 18, 18, 6))
	for i := range 6 {
		sin, cos := math.Sincos(float64(i) * math.Pi / 3)
		r.Add(blued.Toned(0.42), rod(v(17*sin, 17*cos, 32), v(17*sin, 17*cos, 82), 11))
		r.Add(brass, rod(v(17*sin, 17*cos, 29), v(17*sin, 17*cos, 33), 8))
	}
	r.Add(blued.Toned(0.3), box(0, 32, 56, 4, 2.4, 40, 1), box(5, 40, 96, 1.2, 9, 1.6, 0.5).Both(), box(0, 48, 96, 6, 1.2, 1.6, 0.5), box(0, 36, 194, 1.4, 5, 3, 0.5))
	r.Move(0, 0, 150).Add(rubber, box(0, -2, 0, 13, 10, 32, 8).Emboss(1.2, func(p vec) float64 { return seams(p.Z/2, 4) }))
	profile(r, rubber, 9, 6, -4, 24, -4, -6, -30, -22, -42, -14, -100, -30, -100, 14)
}

func heldLauncher(camera rig, h held) {
	r := h.rig(camera)
	launcher(r)
	hold := v(0, -6, 98)
	grip := r.Bone(hold, hold.Add(forward), v(-1, 0.45, 0)).Sides()[1].Scale(1.15)
	hand(grip, grip.Find(camera, v(-85, -160, 130)))
	if h.flash > 0 {
		flare(r.Move(0, 18, 186), h.flash)
	}
}

func grenades(r rig) {
	for i := range 3 {
		round := r.Move(-9+9*float64(i), 0, 3*scatter(i, 1))
		round.Add(brass, disc(0, 7, 4), disc(0, 1.2, 4.6))
		round.Add(drab.With(yellow, stratum(9, 11)), egg(0, 10, 0, 3.9, 8, 3.9))
	}
}

package model

import (
	"math"
	"slices"

	"raysmith/assets/gen/internal/flat"
	"raysmith/assets/gen/internal/palette"
	"raysmith/assets/gen/internal/piece"
)

// coast lists the props and items of the second sample game, and its people.
func coast() []piece.Piece {
	return piece.InMystery(slices.Concat(islanders(), []piece.Piece{
		turning("boat", 14, boat), still("bollard", 12, bollard), still("lobster-pots", 10, lobsterPots), still("stalagmite", 6, stalagmite),
		still("lens", 0, func(r rig) { lens(r, false, 0) }), loop("lens-lit", 0, 4, func(r rig, phase float64) { lens(r, true, phase) }),
		still("winch", 6, func(r rig) { winch(r, false, 0) }), loop("winch-running", 6, 4, func(r rig, phase float64) { winch(r, true, phase) }),
		still("bell", -4, bell), loop("way-on", 0, 6, wayOn),
		loop("cog", 0, 6, func(r rig, phase float64) { cog(r.Move(0, 14, 0).Yaw(180*phase), 11, 10, 0) }),
		hud("cog", func(r rig) { cog(r, 11, 10, 0) }), hud("letter", letter), hud("clapper", clapper),
	}))
}

func boat(r rig) {
	hull := egg(0, 26, 0, 26, 25, 66)
	strakes := func(p vec) float64 { return seams(p.Y, 5.5) }
	paint := material{Ramp: palette.Teal, Tone: 0.42, Grain: 0.4}.With(white.Toned(0.8), stratum(18, 23)).With(oak, egg(0, 28, 0, 24, 25.4, 63))
	r.Add(paint, hull.Emboss(0.6, strakes).Between(2, 26).Minus(egg(0, 28, 0, 23.5, 23, 62)))
	r.Add(oak.Toned(0.66), hull.Between(24.6, 27).Grow(0.8).Minus(egg(0, 27, 0, 23, 60, 62)), box(0, 20, -20, 22, 1.2, 5, 0.4), box(0, 20, 16, 23, 1.2, 5, 0.4))
	r.Add(staves, rod(v(12, 23, -40), v(17, 31, 44), 1.3).Both(), rod(v(0, 14, 62), v(0, 33, 67), 2))
}

func bollard(r rig) {
	r.Add(iron.Toned(0.24), lathe(11, 0, 11, 3, 7, 6, 6.5, 20, 10, 24, 9, 28, 0, 30))
	rope := material{Ramp: palette.Wood, Tone: 0.78, Grain: 0.6}
	r.Add(rope, ring(9, 8.2, 1.7), ring(12.4, 8, 1.7), horn(1.7, 1.7, v(7, 9, 4), v(14, 3, 7), v(22, 1.7, 4)))
}

func lobsterPots(r rig) {
	for i, at := range []vec{v(-13, 0, 0), v(14, 0, 4), v(1, 21, 2)} {
		pot := r.At(at).Yaw(25 * scatter(i, 1))
		pot.Add(oak, box(0, 1.4, 0, 13, 1.4, 15, 0.4))
		for z := -13.0; z <= 13; z += 6.5 {
			pot.Move(0, 7, z).Pitch(90).Add(staves.Toned(0.72), ring(0, 12, 0.9).Cut(forward, 6))
		}
		for k := range 7 {
			sin, cos := math.Sincos(math.Pi * float64(k) / 6)
			pot.Add(drab, rod(v(12*cos, 7+12*sin, -14), v(12*cos, 7+12*sin, 14), 0.5))
		}
	}
	r.Add(redPaint.With(white, stratum(5, 8)), ball(27, 6, 16, 6))
}

func stalagmite(r rig) {
	rock := material{Ramp: palette.Steel, Tone: 0.4, Gloss: 0.5, Grain: 0.5}
	r.Add(rock, blend(6, limb(v(0, 0, 0), v(2, 78, 0), 15, 1.5), limb(v(-14, 0, 4), v(-17, 38, 4), 9, 1.2), limb(v(14, 0, 6), v(16, 24, 6), 8, 1.2)).Rough(1.4, 6).Cut(down, 0))
}

// lens is a beehive of prisms in a brass cage. When it is lit, a bright panel goes round it.
func lens(r rig, lit bool, phase float64) {
	r.Add(iron, lathe(34, 0, 34, 6, 16, 14, 13, 40, 30, 50, 32, 56))
	r.Add(brass, ring(57, 33, 3), ring(112, 47, 2), ring(166, 22, 2.4), lathe(22, 166, 8, 178, 3, 190))
	glass := material{Ramp: palette.Teal, Tone: 0.42, Gloss: 1, Mirror: 1.2}
	if lit {
		glass = material{Ramp: palette.Gold, Glow: 0.5, Paint: func(p vec, m material) material {
			panel := math.Cos(4*math.Atan2(p.X, p.Z) - 2*math.Pi*phase)
			return m.Toned(0.56 + 0.12*panel - math.Abs(p.Y-112)/260)
		}}
	}
	for y := 62.0; y < 164; y += 7 {
		up := (y - 108) / 64
		radius := 46 * math.Sqrt(1-up*up)
		r.Add(glass, disc(y-2, y+2, radius-3), ring(y, radius-3, 3.2))
	}
	for _, rib := range r.Yaw(22).Around(8) {
		rib.Add(brass, horn(1.3, 1.3, v(0, 57, 33), v(0, 82, 44), v(0, 112, 47.5), v(0, 140, 41), v(0, 166, 22)))
	}
}

// cog stands upright round the origin, turned by a share of a tooth.
func cog(r rig, radius float64, teeth int, turned float64) {
	r = r.Roll(360 * turned / float64(teeth))
	r.Pitch(90).Add(gold.Toned(0.6), disc(-1.6, 1.6, radius).Minus(disc(-9, 9, radius*0.66)), disc(-2.4, 2.4, radius*0.3).Minus(disc(-9, 9, radius*0.12)))
	for i := range teeth {
		spoke := r.Roll(360 * float64(i) / float64(teeth))
		spoke.Add(gold.Toned(0.66), box(0, radius+1, 0, 1.7, 2.4, 1.6, 0.5))
		if i%2 == 0 {
			spoke.Add(brass, box(0, radius/2, 0, 1, radius/3, 1, 0.3))
		}
	}
}

// winch has three bare axles until it is running.
func winch(r rig, running bool, phase float64) {
	r.Add(iron.Toned(0.26), box(0, 4, 0, 44, 4, 20, 1))
	r.Add(material{Ramp: palette.Olive, Tone: 0.3, Gloss: 0.6, Grain: 0.3}, slab(flat.Polygon(-40, 6, 40, 6, 40, 44, 24, 70, -24, 70, -40, 44), 90, 12, 2))
	r.Add(chrome, rod(v(-24, 80, 0), v(24, 80, 0), 9).Emboss(1, func(p vec) float64 { return seams(p.X, 3) }), rod(v(6, 80, 8), v(6, 128, 8), 1.2))
	r.Add(iron, rod(v(24, 80, 0), v(28, 80, 0), 14).Both())
	for i, at := range []vec{v(-22, 28, 14), v(0, 47, 14), v(22, 28, 14)} {
		r.At(at).Add(soot, rod(v(0, 0, -3), v(0, 0, -1.6), 14))
		r.At(at).Add(chrome, rod(v(0, 0, -2), v(0, 0, 5), 2))
		if running {
			cog(r.At(at), 12.5, 10, 2*phase*float64(1-2*(i%2)))
		}
	}
}

func bell(r rig) {
	bronze := material{Ramp: palette.Gold, Tone: 0.38, Gloss: 0.8, Mirror: 0.5, Grain: 0.4}
	r.Add(bronze, lathe(31, 0, 28, 6, 22, 18, 19, 38, 15, 48, 5, 53).Minus(lathe(28, -1, 19, 16, 14, 40)), ring(1.5, 30, 2), ring(14, 24, 1), ring(39, 18.6, 1))
	r.Add(oak.Toned(0.4), box(0, 62, 0, 40, 6, 6, 1), box(35, 84, 0, 4, 22, 4, 0.6).Both())
	r.Add(iron, box(7, 59, 0, 2, 10, 7, 0.5).Both())
}

// wayOn marks an exit with a few motes that rise.
func wayOn(r rig, phase float64) {
	for i := range 14 {
		age := math.Mod(phase+float64(i)/14, 1)
		r.Add(light(palette.Teal, 0.95), ball(22*scatter(i, 1)+3*math.Sin(6*age), 4+70*age, 0, 0.8+1.8*math.Sin(math.Pi*age)))
	}
}

func letter(r rig) {
	r = r.Roll(12)
	r.Add(ivory.With(ivory.Toned(0.55), decal(flat.Stroke(1, -12, 8, 0, -2, 12, 8))), box(0, 0, 0, 13, 9, 0.8, 0.4))
	r.Add(redPaint, egg(0, -1.5, 1, 3.6, 3.6, 1.2))
}

func clapper(r rig) {
	r = r.Roll(-40)
	r.Add(steel, limb(v(0, 11, 0), v(0, -8, 0), 1.6, 2.4), ball(0, -9, 0, 5.6), limb(v(0, -12, 0), v(0, -17, 0), 2.4, 1.8))
	r.Move(0, 14, 0).Pitch(90).Add(steel, ring(0, 3.2, 1.2))
}

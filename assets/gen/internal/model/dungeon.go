package model

import (
	"math"

	"raysmith/assets/gen/internal/flat"
	"raysmith/assets/gen/internal/palette"
)

// pillar is as wide as its body, 0.35 of a cell each way, and reaches the ceiling.
func pillar(r rig) {
	marble := granite.Toned(0.64)
	drums := func(p vec) float64 { return seams(p.Y-10, 36) }
	shaft := marble
	shaft.Paint = func(p vec, m material) material {
		return m.Toned(0.74 - 0.2*math.Abs(math.Sin(math.Atan2(p.X, p.Z)*10)))
	}
	r.Add(shaft, lathe(34, 12, 34.5, 44, 32.5, 116).Fluted(-1.6, 20).Emboss(0.6, drums))
	r.Add(marble, disc(0, 8, 44.8), ring(11, 39, 4), ring(17, 36, 2.4),
		ring(104, 34.5, 2.2), lathe(34, 107, 37, 113, 43, 119), disc(120, 128, 44.8))
	for _, spoke := range r.Around(18) {
		spoke.Add(marble.Toned(0.7), egg(0, 114, 38, 4.2, 5.5, 3.4))
	}
}

func torch(r rig, phase float64) {
	for _, leg := range r.Yaw(60).Around(3) {
		leg.Add(iron, horn(1.8, 1.4, v(0, 18, 0), v(0, 12, 7), v(0, 3, 10), v(0, 1.5, 14)), ball(0, 2.5, 14, 2.2))
	}
	r.Add(iron, disc(12, 60, 2), egg(0, 19, 0, 3.6, 2.6, 3.6), lathe(2, 54, 7, 59, 8, 62))
	r.Add(brass, egg(0, 38, 0, 3.4, 3, 3.4), ring(54, 2.6, 1.3), ring(68, 9.6, 1.1))
	for _, prong := range r.Yaw(22).Around(8) {
		prong.Add(iron, horn(1.2, 0.8, v(0, 60, 7), v(0, 67, 9.6), v(0, 73, 11.5)))
	}
	r.Add(light(palette.Fire, 0.3), egg(0, 65, 0, 7.5, 4, 7.5).Rough(1, 2))
	flame(r.Move(0, 65, 0), 7.5, 32, phase)
}

func candle(r rig, height, phase float64) {
	r.Add(brass, lathe(1, -2, 4, 0, 4, 1))
	r.Add(ivory.Toned(1), disc(0, height, 1.9))
	flame(r.Move(0, height+0.5, 0), 1.9, 9, phase)
}

func chandelier(r rig, phase float64) {
	r.Add(brass, ring(6, 26, 1.8), lathe(0.5, -2, 4, 3, 2, 7, 5, 11, 1.6, 16, 1.2, 32), lathe(2, 31, 8, 35, 8, 36))
	for i, arm := range r.Yaw(11).Around(7) {
		arm.Add(brass, horn(1.2, 1, v(0, 8, 2), v(0, 2, 10), v(0, 1, 19), v(0, 6, 26)))
		arm.Add(iron, limb(v(0, 7, 25), v(0, 30, 1), 0.55, 0.55))
		candle(arm.Move(0, 8.5, 26), 6+2*scatter(i, 1), phase+float64(i)*0.3)
	}
}

func barrel(r rig) {
	body := lathe(19, 0, 22.5, 10, 24.3, 20, 24.6, 26, 24.3, 32, 22.5, 42, 19, 52)
	joints := func(p vec) float64 { return seams(math.Atan2(p.X, p.Z)*24+3, 2*math.Pi*24/16) }
	r.Add(staves, body.Emboss(0.9, joints).Minus(disc(49, 60, 17.4)))
	r.Add(oak.Toned(0.5), disc(47, 50, 18).Emboss(0.6, func(p vec) float64 { return seams(p.Z, 8) }))
	for _, hoop := range [][2]float64{{4, 20.6}, {15, 23.6}, {37, 23.6}, {48, 20.6}} {
		r.Add(iron, disc(hoop[0]-1.9, hoop[0]+1.9, hoop[1]+0.9).Minus(disc(-9, 60, 18)))
		for _, side := range r.Around(9) {
			side.Add(steel, ball(0, hoop[0], hoop[1]+0.7, 1))
		}
	}
	r.Add(oak.Toned(0.75), rod(v(7, 25, 20), v(7.6, 25, 25.5), 2.4))
}

func chest(r rig) {
	body := blend(0.1, box(0, 13, 0, 26, 11, 16, 0.6), rod(v(-26, 23, 0), v(26, 23, 0), 16).Cut(down, -23))
	r.Add(oak.Toned(0.5), body.Emboss(0.8, func(p vec) float64 { return seams(p.Y-2, 7) }))
	trim := body.Grow(0.9)
	r.Add(brass.With(soot, stratum(22.6, 23.5)), trim.Between(20.6, 25.4), trim.Between(1, 4.5))
	for _, side := range r.Sides() {
		side.Add(brass, trim.Within(box(25.5, 20, 0, 2.5, 30, 30, 0)).Minus(box(0, 14, 0, 40, 10, 13, 0), rod(v(0, 23, 0), v(40, 23, 0), 13)), box(23, 1.5, 13, 4, 1.5, 4, 1), box(23, 1.5, -13, 4, 1.5, 4, 1))
		side.Add(iron, trim.Within(box(12, 20, 0, 2, 30, 30, 0)))
		side.Move(27.6, 14, 0).Roll(90).Add(iron, ring(0, 4, 1))
		for _, y := range []float64{9, 15} {
			side.Add(steel, ball(12, y, 16.8, 1.1), ball(12, y, -16.8, 1.1))
		}
	}
	r.Add(gold.With(soot, decal(flat.Stroke(2, 0, 17, 0, 20))), box(0, 20, 17, 4.6, 6, 1.6, 1.2))
}

func table(r rig) {
	r.Add(oak, box(0, 38, 0, 38, 2.2, 23, 0.8).Emboss(0.6, func(p vec) float64 { return seams(p.Z, 11.5) }))
	r.Add(oak.Toned(0.44), box(0, 33, 0, 32, 3, 18, 0.5), box(0, 10, 0, 30, 1.5, 2, 0.5))
	for _, side := range r.Sides() {
		side.Add(oak.Toned(0.46), box(30, 10, 0, 1.6, 1.6, 16, 0.5))
		for _, z := range []float64{-16, 16} {
			side.Move(30, 0, z).Add(staves.Toned(0.5), lathe(3, 0, 2, 4, 3.2, 8, 3.2, 12, 2, 15, 3.8, 24, 2.2, 28, 3.2, 31, 3.2, 36))
		}
	}
	top := r.Move(0, 40, 0)
	top.Move(-20, 0, -7).Add(material{Ramp: palette.Green, Tone: 0.34, Gloss: 1}.With(ivory, stratum(4, 8)), lathe(3.6, 0, 3.6, 10, 1.3, 14, 1.4, 19))
	top.Move(4, 0, 5).Add(steel, lathe(7, 0, 11, 2))
	top.Move(4, 3.5, 5).Yaw(25).Add(material{Ramp: palette.Sand, Tone: 0.68, Grain: 0.4},
		egg(0, 0, 0, 8, 3.6, 4.4).Emboss(0.7, func(p vec) float64 { return seams(p.X, 4) }))
	top.Move(24, 0, -4).Add(steel.With(soot, disc(7, 9, 2.6)), lathe(3.8, 0, 3.3, 8), limb(v(5, 2.5, 0), v(5, 6, 0), 1.1, 1.1))
}

func chair(r rig) {
	frame := staves.Toned(0.5)
	cushion := material{Ramp: palette.Red, Tone: 0.44, Grain: 0.4}
	r.Add(oak, box(0, 23, 0, 13, 1.8, 12.5, 0.8), box(0, 37, -11.5, 11, 1.5, 1.2, 0.5), box(0, 10, 10, 11, 1, 1, 0.5))
	r.Add(cushion, box(0, 25.5, 0.5, 11, 2, 10.5, 2), box(0, 46, -11, 8.5, 7.5, 2, 2))
	r.Move(0, 54, -12).Add(oak, slab(flat.Disc(0, -10, 17).Within(flat.Rect(-11, 0, 11, 9)), 15, 1.4, 0.5))
	r.Add(oak.Toned(0.45), box(0, 46, -12.6, 11, 9, 0.8, 0.3))
	for _, side := range r.Sides() {
		side.Add(frame, box(11.5, 29, -11.5, 1.7, 29, 1.7, 0.6), ball(11.5, 60, -11.5, 2.3), box(11, 8, 0, 1, 1, 11, 0.5))
		side.Move(11, 0, 10).Add(frame, lathe(1.6, 0, 2.2, 10, 1.5, 13, 2.5, 18, 2, 22))
		side.Add(gold, ball(7, 51, -9, 0.9), ball(7, 41, -9, 0.9))
	}
}

func plant(r rig) {
	r.Add(clay.With(ivory.Toned(0.7), stratum(11, 13)).With(leather.Toned(0.2), disc(20, 30, 11)), lathe(8, 0, 12.5, 12, 12, 18, 14, 19, 14, 22))
	for i := range 15 {
		frond := r.Move(0, 22, 0).Yaw(137.5 * float64(i)).Pitch(4 + 2.4*float64(i))
		length := 7.6 - 0.2*float64(i)
		for joint := range 7 {
			green := leaf.Toned(0.44 + 0.03*float64(joint) + 0.07*scatter(i, 1))
			frond.Add(leaf.Toned(0.3), limb(vec{}, v(0, length, 0), 0.7, 0.6))
			if span := 8 * math.Sin(float64(joint)*0.4); joint > 1 {
				for _, side := range frond.Sides() {
					side.Add(green, limb(v(0.5, 0, 0), v(span, 3.5, 1), 1.3, 0.4), limb(v(0.5, length/2, 0), v(span*0.9, length/2+4, 1), 1.3, 0.4))
				}
			}
			frond = frond.Move(0, length, 0).Pitch(7 + 0.8*float64(i))
		}
	}
}

func longBone(r rig, length float64) {
	r.Add(ivory.Toned(0.78), blend(1.5, limb(v(-length, 0, 0), v(length, 0, 0), 1.3, 1.3),
		ball(length, 0.8, 1.2, 1.9).Both(), ball(length, -0.4, -1.3, 1.9).Both()))
}

func bones(r rig) {
	skull(r.Move(-15, 7, 6).Yaw(18).Pitch(-16).Roll(10))
	for i := range 6 {
		x, span := -3+4*float64(i), 8-0.5*math.Pow(float64(i)-2, 2)/1.4
		r.Move(x, 3, -3).Yaw(-28).Roll(78).Add(ivory.Toned(0.8), ring(0, span+2, 1).Cut(v(-1, 0, 0), 2))
		r.Add(ivory.Toned(0.7), ball(x+6, 1.8, -3, 1.9))
	}
	longBone(r.Move(8, 2, 14).Yaw(14), 11)
	longBone(r.Move(22, 3, 8).Yaw(-50).Roll(8), 9)
	longBone(r.Move(-24, 2, -4).Yaw(40), 8)
}

func armour(r rig) {
	plate := chrome.Toned(0.56)
	r.Add(granite, lathe(21, 0, 21, 4, 18, 5, 18, 8))
	for _, side := range r.Sides() {
		side.Add(plate, egg(7, 10, 3, 3.8, 3, 8), limb(v(7, 13, 0), v(6.6, 30, 0), 3.2, 4.4), limb(v(6.6, 35, 0), v(6, 52, 0), 4.2, 5.6),
			limb(v(15, 76, 0), v(17, 65, 3), 4, 3.6), limb(v(16, 64, 4), v(5, 60, 11), 3.4, 3),
			egg(14.5, 79, 0, 7, 5.5, 7), egg(16.5, 75, 0, 5.4, 4, 6))
		side.Add(brass, egg(6.6, 33, 2.6, 3.8, 3.6, 3.2), ball(17, 64, 3, 4))
		side.Add(iron, ball(3, 60, 12, 3.4))
	}
	r.Add(plate, blend(4, egg(0, 73, 0, 12, 11, 9), egg(0, 62, 0, 8.6, 7, 7)), disc(81, 86, 4.6),
		lathe(12.5, 47, 8.6, 60).Emboss(0.7, func(p vec) float64 { return seams(p.Y, 4) }))
	r.Add(plate.With(soot, box(0, 93, 7, 5, 0.9, 5, 0), box(0, 89, 7, 0.7, 4, 5, 0)), lathe(6.6, 85, 7, 95, 4.6, 100, 0.5, 103))
	r.Add(redPaint, horn(2, 3.6, v(0, 103, 0), v(1, 108, -3), v(5, 108, -7), v(8, 102, -8)).Rough(0.6, 1.5))
	sword := r.Move(0, 8, 14)
	sword.Add(chrome.Toned(0.85), slab(flat.Polygon(0, 0, 2.6, 7, 2.6, 45, -2.6, 45, -2.6, 7), 46, 0.9, 0.8))
	sword.Add(gold, limb(v(-8, 46, 0), v(8, 46, 0), 1.5, 1.5), ball(0, 58, 0, 2.3))
}

func cage(r rig) {
	r.Add(iron, disc(0, 2.5, 16), ring(22, 15, 1.1), ring(42, 15, 1.1), ball(0, 57, 0, 2.6), lathe(1, 76, 6, 79, 6, 80))
	for _, bar := range r.Yaw(18).Around(10) {
		bar.Add(iron.Toned(0.42), horn(0.9, 0.9, v(0, 2, 15), v(0, 42, 15), v(0, 51, 10), v(0, 56, 0)))
	}
	for i := range 4 {
		r.Move(0, 61+4.4*float64(i), 0).Yaw(80*float64(i)).Pitch(90).Add(iron.Toned(0.45), ring(0, 2.2, 0.8))
	}
	skull(r.Move(-1, 33, 2).Roll(-18).Pitch(8))
	r.Add(ivory.Toned(0.7), limb(v(0, 4, -3), v(-2, 28, -2), 1.3, 1.2))
	for i := range 4 {
		r.Move(-1.5, 23-3.4*float64(i), 1).Pitch(14).Add(ivory.Toned(0.78), ring(0, 6.4-0.5*float64(i), 0.9))
	}
	longBone(r.Move(5, 10, 9).Roll(55), 7)
	longBone(r.Move(-6, -4, 16).Roll(84), 8)
}

func well(r rig) {
	for course := range 3 {
		for i, block := range r.Yaw(15 * float64(course)).Around(12) {
			block.Add(granite.Toned(0.56+0.09*scatter(i, course)), box(0, 5+10*float64(course), 29, 8.2, 4.9, 4.6, 1.8).Rough(0.5, 3))
		}
	}
	r.Add(material{Ramp: palette.Teal, Tone: 0.4, Grain: 0.6}, disc(0, 24, 26))
	r.Add(staves.Toned(0.48), box(30, 52, 0, 2.6, 26, 2.6, 0.6).Both())
	r.Add(oak, rod(v(-35, 70, 0), v(35, 70, 0), 3))
	rope := material{Ramp: palette.Wood, Tone: 0.82, Grain: 0.5}
	r.Add(rope, rod(v(-9, 70, 0), v(9, 70, 0), 4.6).Emboss(0.7, func(p vec) float64 { return seams(p.X, 3) }), limb(v(0, 70, 4), v(0, 56, 4), 0.8, 0.8))
	r.Add(iron, horn(1.2, 1.2, v(35, 70, 0), v(38, 70, 0), v(38, 60, 3), v(44, 60, 3)), horn(0.7, 0.7, v(-6.5, 48, 4), v(0, 56, 4), v(6.5, 48, 4)))
	r.Move(0, 37, 4).Add(staves.With(iron, stratum(2, 3.6), stratum(8, 9.6)), lathe(5.4, 0, 7, 12).Minus(disc(4, 14, 5.4)))
}

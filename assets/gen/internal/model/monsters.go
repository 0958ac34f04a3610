package model

import (
	"math"

	"raysmith/assets/gen/internal/noise"
	"raysmith/assets/gen/internal/palette"
)

var (
	fang   = material{Ramp: palette.Stone, Tone: 0.98, Gloss: 0.3}
	antler = material{Ramp: palette.Wood, Tone: 0.88, Gloss: 0.4, Grain: 0.8}
)

// eyes shine until the figure is down.
func eyes(ramp palette.Ramp, fall float64) material {
	if fall > 0.8 {
		return soot
	}
	return light(ramp, 0.9)
}

var raptor = physique{hip: v(9, 0, 0), shoulder: v(13, 17, 5), neck: v(0, 27, 1), leg: 19, arm: 13}

func creature() character {
	stand := pose{
		hips: v(0, 31, -12), lean: 50, nod: 6, mouth: 0.62,
		feet: [2]vec{v(19, 4, -3), v(-19, 4, -11)}, hands: [2]vec{v(27, 20, 20), v(-27, 17, 21)},
	}
	rear := stand
	rear.hips.Y, rear.lean, rear.nod, rear.mouth = 38, 18, -18, 0.8
	rear.hands = [2]vec{v(30, 28, 14), v(-30, 28, 14)}
	lunge := rear
	lunge.hips, lunge.lean, lunge.nod, lunge.mouth = v(0, 36, 0), 40, -12, 1.35
	snap := stand
	snap.hips, snap.lean, snap.nod, snap.mouth = v(0, 32, 2), 55, 8, 0
	snap.hands = [2]vec{v(11, 26, 26), v(-11, 26, 26)}
	return character{
		name: "creature", draw: drawCreature, stand: stand, attack: []pose{rear, lunge, snap, stand},
		walk: func(phase float64) pose {
			p := stand.stride(phase, 16, 11, 5)
			p.hips.Z, p.lean, p.mouth = -6, 52, 0.5+0.2*math.Sin(4*math.Pi*phase)
			return p
		},
		die: func(t float64) pose {
			p := rear
			drop := noise.Step(0.15, 0.9, t)
			p.fall, p.mouth, p.nod, p.lean = t, 1.2-0.9*t, -34+46*drop, 10+82*drop
			p.hips = rear.hips.Mix(v(0, 10, -14), drop)
			p.hands = [2]vec{rear.hands[0].Mix(v(17, 38, 7), drop), rear.hands[1].Mix(v(-17, 0, 6), drop)}
			p.feet = [2]vec{p.feet[0].Mix(v(15, 4, -49), drop), p.feet[1].Mix(v(-15, 4, -49), drop)}
			return p
		},
	}
}

func drawCreature(r rig, p pose) {
	ichor := light(palette.Green, 0.62)
	if p.fall > 0 {
		r = r.Pitch(4 * p.fall)
		pool(r, leaf.Toned(0.5), p.fall, 42)
		r = r.Yaw(-72 * noise.Step(0, 0.8, p.fall))
	}
	s := raptor.skeleton(r.Scale(1.08), p)
	hide := material{Ramp: palette.Purple, Tone: 0.47, Gloss: 0.6, Grain: 1, Paint: func(p vec, m material) material {
		return m.Toned(m.Tone * (1 - 0.5*noise.Step(0.05, 0.3, noise.Space(p.X/7, p.Y/2.2, p.Z/4))))
	}}
	belly := material{Ramp: palette.Skin, Tone: 0.66, Gloss: 0.3, Paint: func(p vec, m material) material {
		return m.Toned(m.Tone + 0.3*seams(p.Y, 4))
	}}
	s.chest.Add(hide.With(belly, egg(0, 10, 11, 8, 20, 7)), blend(5, egg(0, 1, 0, 8.6, 10, 8), egg(0, 17, 0, 15, 13, 12)).
		Emboss(0.8, func(p vec) float64 { return seams(p.Y+0.3*p.Z, 4.6) }))
	for i := range 5 {
		y := 27 - 7*float64(i)
		root := v(0, y, -10+math.Abs(y-16)/7)
		s.chest.Add(antler, horn(2.8, 0.3, root, root.Add(v(0, 2-3*p.fall, -8+2*p.fall)), root.Add(v(0, -9*p.fall, -17+2*float64(i)+5*p.fall))))
		s.chest.Add(antler, limb(root.Add(v(7, 0, 2)), root.Add(v(16-float64(i), 2, -7+float64(i))), 2.2, 0.3).Both())
	}
	sway := p.twist * 1.2
	tip := v(3+sway*1.5, 12-19*p.fall, -40)
	s.pelvis.Add(hide, horn(7.5, 1.2, v(0, 0, -3), v(sway/3, -3, -16), v(1+sway, 1-7*p.fall, -30), tip))
	s.pelvis.Add(antler, limb(tip, tip.Add(v(0, 9, -2)), 2.2, 0.3))
	for i := range 2 {
		s.thighs[i].Add(hide, blend(3, egg(0, 5, 0, 6.6, 11, 8), limb(v(0, 8, 0), v(0, 19, 0), 5, 3.8)))
		s.shins[i].Add(hide.Toned(0.44), limb(vec{}, v(0, 19, 0), 4, 2.5))
		s.shins[i].Add(antler, limb(v(0, 0, 2), v(0, -5, 6), 1.8, 0.3))
		s.uppers[i].Add(hide, blend(2, egg(0, 1, 0, 6, 7, 6), limb(vec{}, v(0, 13, 0), 4.4, 2.8)))
		s.forearms[i].Add(antler, limb(v(0, 1, -1), v(0, -7, -4), 2, 0.3))
		s.forearms[i].Add(hide.Toned(0.46), horn(3.8, 2.6, vec{}, v(0, 13, 0)), ball(0, 14, 0, 3.4))
		for _, spread := range []float64{-1, 0, 1} {
			s.feet[i].Add(hide.Toned(0.44), limb(vec{}, v(3.6*spread, -1.8, 6), 2.8, 1.9))
			s.feet[i].Add(fang, limb(v(3.8*spread, -1.8, 7), v(5.4*spread, -3.6, 12), 1.5, 0.3))
			s.hands[i].Add(fang, horn(1.5, 0.3, v(2*spread, 3, 0), v(5*spread, 9, 0), v(7*spread, 13, -7)))
		}
	}
	creatureHead(s.head, hide, p)
	if p.fall > 0 && p.fall < 0.6 {
		wound(s.chest.Move(3, 10, 11), ichor, 20*(1-p.fall))
	}
}

func creatureHead(r rig, hide material, p pose) {
	gums := material{Ramp: palette.Red, Tone: 0.42, Gloss: 0.5}
	upper, lower := r.Move(0, 1, 2).Pitch(-15*p.mouth), r.Move(0, 0, 2).Pitch(34*p.mouth)
	socket := limb(v(3.4, 5.4, 16), v(8.6, 7.4, 11), 2, 2.6).Both()
	upper.Add(hide.Toned(0.5).With(soot, socket.Grow(0.6)).With(gums, stratum(-9, 0.9)),
		blend(4, egg(0, 3, 2, 11.4, 8.6, 11), egg(0, 1, 12, 9.4, 5.6, 11.6)).Cut(down, 0))
	// A mask of bone, whose brows meet in a scowl.
	upper.Add(antler.Toned(0.8), horn(1.3, 2.4, v(0.6, 6, 18.6), v(4.6, 9.2, 14), v(9.6, 10.6, 8)).Both(),
		horn(2.6, 0.3, v(9.6, 10.4, 7), v(15, 12, 0), v(19, 18, -8)).Both(), limb(v(10, 2, 6), v(18, 2, -2), 2.2, 0.3).Both(),
		limb(v(0, 5, 19), v(0, 10, 21), 1.8, 0.3), horn(2.2, 0.3, v(0, 10, 8), v(0, 15, 4), v(0, 18, -2)))
	upper.Add(eyes(palette.Gold, p.fall), limb(v(4.2, 5.4, 16.4), v(7.6, 6.8, 12.8), 0.9, 1.5).Both())
	upper.Add(soot, ball(2.4, 2.8, 22, 1).Both())
	lower.Add(hide.With(gums, stratum(-1, 9)), blend(3, egg(0, -1, 3, 10.6, 7, 9), egg(0, -1, 12, 8.6, 4.6, 10)).Cut(up, 0))
	lower.Add(gums.Toned(0.68), egg(0, 0.2, 11, 3.6, 1.5, 7))
	r.Add(gums.Toned(0.16), egg(0, -0.5, 6, 9, 6, 5))
	for i := range 5 {
		sin, cos := math.Sincos(0.2 + 0.42*float64(i))
		long := 4 + 2.6*float64(i%2)
		upper.Add(fang, limb(v(8.6*sin, 0.4, 12+9.8*cos), v(8.4*sin, -long, 12+9.8*cos), 1.4, 0.3).Both())
		sin, cos = math.Sincos(0.42 + 0.42*float64(i))
		lower.Add(fang, limb(v(7.4*sin, -0.4, 12+8.6*cos), v(7.6*sin, 4, 12+9*cos), 1.2, 0.3).Both())
	}
}

var giant = physique{hip: v(10.5, -2, 0), shoulder: v(27, 35, 0), neck: v(0, 41, 7), leg: 23, arm: 20}

func boss() character {
	stand := pose{
		hips: v(0, 52, 0), lean: 6, mouth: 0.25,
		feet: [2]vec{v(18, 7, 2), v(-18, 7, -2)}, hands: [2]vec{v(37, 2, 10), v(-36, 8, 17)},
	}
	aim := stand
	aim.hips.Y, aim.twist, aim.mouth, aim.flash = 49, 20, 0.6, 0.3
	aim.feet = [2]vec{v(21, 7, -5), v(-21, 7, 7)}
	aim.hands = [2]vec{v(44, 26, 18), v(-32, 25, 30)}
	raise := aim
	raise.twist, raise.flash, raise.hands = 8, 0, [2]vec{v(42, 14, 16), v(-35, 16, 26)}
	fire := aim
	fire.lean, fire.mouth, fire.flash = 1, 1, 1
	kick := fire
	kick.lean, kick.twist, kick.flash = -6, 10, 0.5
	return character{
		name: "boss", draw: drawBoss, stand: stand, attack: []pose{raise, aim, fire, kick},
		walk: func(phase float64) pose { return stand.stride(phase, 14, 8, 7) },
		die:  func(t float64) pose { return stand.collapse(giant, t) },
	}
}

var (
	brawn    = material{Ramp: palette.Red, Tone: 0.47, Gloss: 0.5, Grain: 0.8, Paint: veined(5, -0.3)}
	warplate = material{Ramp: palette.Steel, Tone: 0.33, Gloss: 1, Mirror: 1, Grain: 0.8, Paint: veined(9, 0.35)}
)

// veined draws thin wandering lines, about a size apart, that change the tone by a share.
func veined(size, share float64) func(vec, material) material {
	return func(p vec, m material) material {
		line := noise.Step(0.5/size, 0.1/size, math.Abs(noise.Space(p.X/size, p.Y/size/2, p.Z/size)))
		return m.Toned(m.Tone * (1 + share*line))
	}
}

func drawBoss(ground rig, p pose) {
	s := giant.skeleton(topple(ground, p.fall, 112, 15), p)
	bossTrunk(s, p)
	bossHead(s.head.Scale(1.12), p)
	for i := range 2 {
		s.thighs[i].Add(brawn.Toned(0.44), blend(2, limb(vec{}, v(0, 22, 0), 9.4, 7), egg(1.5, 10, 3, 7, 10, 7.4)), egg(-3, 16, 4, 4, 6, 4.4))
		s.thighs[i].Add(warplate.With(brass, stratum(8.6, 12)), egg(2, 4, 1, 10, 16, 10.6).Between(-3, 11).Cut(v(-1, 0, 0), 1))
		s.shins[i].Add(warplate.With(brass, stratum(16, 19)), lathe(7.4, 2, 9, 8, 7.6, 17, 9.4, 23))
		s.shins[i].Add(brass, egg(0, 0, 4, 7.2, 8, 4.4))
		s.shins[i].Add(warplate, egg(0, 0, 5.6, 5.8, 6.6, 4.4))
		s.shins[i].Add(fang, limb(v(0, 0, 8), v(0, -4, 15), 2.4, 0.4))
		s.feet[i].Add(warplate.Toned(0.34), box(0, -3, 3.5, 8.6, 4, 12, 3))
		for _, x := range []float64{-5.4, 0, 5.4} {
			s.feet[i].Add(antler, limb(v(x, -3.5, 14), v(x*1.2, -6, 20), 2.6, 0.6))
		}
		s.uppers[i].Add(brawn, blend(2, limb(vec{}, v(0, 20, 0), 7.4, 6), egg(0, 11, 2.6, 7, 8, 7)))
		pauldron := s.chest.Sides()[i].Move(28, 37, 0).Roll(-24)
		pauldron.Add(warplate.With(brass, stratum(-9, -0.6)), egg(0, 0, 0, 13.5, 10.5, 13).Fluted(0.5, 10).Cut(down, 3.4))
		pauldron.Add(antler, horn(3.4, 0.4, v(2, 8, 0), v(4, 15, 0), v(2, 21, 0)), limb(v(9, 5, 3), v(16, 11, 4), 2.6, 0.4))
		for _, stud := range pauldron.Around(10) {
			stud.Add(chrome, ball(0, 2, 12.8, 1.2))
		}
	}
	s.forearms[0].Add(brawn, limb(vec{}, v(0, 19, 0), 7, 5))
	s.forearms[0].Add(warplate.With(brass, stratum(16, 20)), lathe(8, 7, 6.6, 19))
	s.hands[0].Add(brawn, box(0, 5, 0, 5.6, 6, 6, 4))
	for _, z := range []float64{-4, 0, 4} {
		s.hands[0].Add(antler, horn(2, 0.4, v(2, 9, z), v(0, 15, z*1.2), v(-5, 17, z*1.2)))
	}
	cannon(s.forearms[1], p)
	if p.fall > 0 && p.fall < 0.6 {
		wound(s.chest.Move(9, 27, 17), light(palette.Fire, 0.7), 24*(1-p.fall))
	}
}

func bossTrunk(s skeleton, p pose) {
	s.pelvis.Add(rubber, egg(0, -2, 0, 16, 10, 11))
	s.pelvis.Add(warplate.Toned(0.32), egg(0, 3, 0, 18, 30, 13.4).Between(-1, 7))
	s.pelvis.Add(leather, box(0, -11, 11, 6.4, 11, 1.2, 1).Creased(0.5), box(0, -10, -11, 10, 10, 1.2, 1).Creased(0.5))
	skull(s.pelvis.Move(0, 3.5, 12).Scale(0.9))
	s.chest.Add(brawn, blend(5, egg(0, 12, 0, 15, 12, 11), egg(0, 30, -1, 24, 15, 14), egg(0, 41, -2, 14, 8, 9)),
		egg(10.5, 30, 9, 10.6, 8, 7).Both(), egg(4.2, 18.4, 9.6, 4.4, 3.2, 3.2).Both(), egg(4, 12, 9.2, 4.2, 3.2, 3).Both())
	s.chest.Add(leather.Toned(0.24), horn(2.2, 2.2, v(0, 27, 15.5), v(12, 36, 13), v(17, 43, 2), v(12, 38, -13)).Both(),
		horn(2, 2, v(0, 27, 15.5), v(13, 21, 11.5), v(18.5, 18, 0), v(12, 20, -12)).Both())
	core := s.chest.Move(0, 27, 16).Pitch(90)
	core.Add(brass, ring(1, 5.6, 1.9))
	core.Add(eyes(palette.Fire, p.fall), egg(0, 1, 0, 4.6, 2.6, 4.6))
	for _, side := range s.chest.Sides() {
		furnace := side.Move(8.5, 14, -17)
		furnace.Add(warplate.With(brass, stratum(4, 7), stratum(23, 26)), limb(v(0, 5, 0), v(0, 25, 0), 7.4, 7.4), disc(28, 40, 3))
		furnace.Add(eyes(palette.Fire, p.fall), box(0, 15, -6.6, 1.6, 6, 1.2, 1))
	}
}

func bossHead(r rig, p pose) {
	drop := 3.4 * p.mouth
	maw := box(0, 2.4-drop/2, 9, 4.6, 0.8+drop/2, 4, 0.8)
	socket := limb(v(2, 7.6, 8), v(5.4, 9, 6.4), 1.6, 2).Both()
	nostrils := limb(v(0.7, 6.4, 9), v(1.3, 5, 9), 0.5, 0.9).Both()
	r.Add(brawn.Toned(0.56).With(soot, maw, socket, nostrils),
		blend(1.6, egg(0, 9, 0, 7.4, 7.6, 8), box(0, 2-drop/2, 3, 6, 4.4+drop/2, 5.6, 3), limb(v(3, 5.8, 6.6), v(7, 7, 3), 1.5, 2).Both()).Minus(maw.Cut(back, -7.6)),
		limb(v(0.8, 8.9, 8.2), v(6.4, 12, 5.6), 1.2, 1.7).Both())
	r.Add(eyes(palette.Gold, p.fall), limb(v(2.4, 7.7, 7.6), v(4.8, 8.8, 6.6), 0.6, 1).Both())
	r.Add(fang, horn(1.2, 0.3, v(4.2, 1-drop, 8.4), v(5.4, 4-drop, 9.8), v(5.4, 7-drop, 9.8)).Both(),
		limb(v(0.9, 3.2, 8.4), v(0.9, 1.6, 8.6), 0.7, 0.3).Both(), limb(v(2.6, 3.2, 8.4), v(2.6, 0.6, 8.6), 0.8, 0.3).Both())
	r.Add(antler, limb(v(2.4, -1.6-drop, 7), v(3, -5.6-drop, 9), 1.4, 0.3).Both(), limb(v(0, 14, 5), v(0, 18.6, 7), 1.6, 0.3))
	r.Add(antler, horn(3.4, 0.4, v(6, 12.5, 0), v(13, 13.5, 1), v(17, 18, 3), v(15, 25, 5)).
		Emboss(0.4, func(p vec) float64 { return math.Sin(2 * (p.X + p.Y)) }).Both())
}

// cannon takes the place of a forearm.
func cannon(r rig, p pose) {
	r.Add(warplate.With(warning, stratum(22, 27)), lathe(6, -4, 9.6, 2, 9.6, 17, 7.6, 20, 7.6, 27, 10, 30, 10, 34).Minus(disc(28, 40, 6.6)))
	r.Add(brass, ring(3, 9.4, 1.4), ring(17, 9.2, 1.4), ring(33.5, 8.6, 1.7))
	r.Add(eyes(palette.Fire, p.fall).Toned(0.3), egg(0, 28, 0, 6.6, 3, 6.6))
	for _, vent := range r.Around(8) {
		vent.Add(eyes(palette.Fire, p.fall).Toned(0.35), box(0, 10, 9.2, 1.1, 4, 0.8, 0.5))
	}
	if p.flash > 0 {
		flare(r.Move(0, 38, 0).Pitch(-90), 26*p.flash)
	}
}

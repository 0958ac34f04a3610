package model

import (
	"raysmith/assets/gen/internal/flat"
	"raysmith/assets/gen/internal/noise"
	"raysmith/assets/gen/internal/palette"
)

var human = physique{hip: v(5.6, -2, 0), shoulder: v(14.2, 26, 0), neck: v(0, 32, 1.5), leg: 22, arm: 15.5}

// face is a head about 17 high, above the origin.
func face(r rig, complexion material, mouth float64) {
	lips := egg(0, 2.4-0.5*mouth, 7, 2.5, 0.55+1.5*mouth, 3)
	r.Add(complexion, limb(v(0, -4, -1), v(0, 3, 0), 3.8, 3.6))
	r.Add(complexion.With(complexion.Toned(0.14), lips),
		blend(2, egg(0, 9, 0, 6.2, 7, 7), box(0, 3.4, 2.4, 4.2, 4, 4, 3)), egg(6.3, 7, 0, 1, 2, 1.4).Both())
	r.Add(complexion.Toned(complexion.Tone+0.08), limb(v(0, 8, 6.6), v(0, 5.6, 7.6), 0.8, 1.3))
}

func fist(r rig, m material) {
	r.Add(m, blend(1, box(0, 2.6, 0, 2.2, 3, 2.8, 1.8), limb(v(-1, 1, 2), v(-1.6, 3.6, 3), 1.2, 1)))
}

func guard() character {
	stand := pose{hips: v(0, 48.6, 0), lean: 4, feet: [2]vec{v(12, 4.6, 4), v(-12, 4.6, -4)}, hands: [2]vec{v(10, 17, 15), v(-9, 8, 13)}}
	aim := stand
	aim.hips.Y, aim.lean, aim.twist, aim.nod = 46, 7, -22, 5
	aim.feet = [2]vec{v(14, 4.6, 8), v(-15, 4.6, -7)}
	aim.hands = [2]vec{v(4.6, 23, 24), v(-3, 21, 10)}
	raise := aim
	raise.twist, raise.hands = -12, [2]vec{aim.hands[0].Mix(stand.hands[0], 0.5), aim.hands[1].Mix(stand.hands[1], 0.5)}
	fire := aim
	fire.lean, fire.flash, fire.mouth = 3, 1, 0.4
	kick := aim
	kick.lean, kick.flash = -1, 0.45
	return character{
		name: "guard", draw: drawGuard, stand: stand, attack: []pose{raise, aim, fire, kick},
		walk: func(phase float64) pose {
			p := stand
			p.hips.Y, p.feet[0].X, p.feet[1].X = 49.6, 9, -9
			return p.stride(phase, 16, 8, 0)
		},
		die: func(t float64) pose { return stand.collapse(human, t) },
	}
}

var (
	fatigues = material{Ramp: palette.Olive, Tone: 0.6, Grain: 0.3, Paint: camouflage}
	plating  = material{Ramp: palette.Steel, Tone: 0.34, Gloss: 0.7, Grain: 0.2}
	webbing  = material{Ramp: palette.Wood, Tone: 0.56, Grain: 0.3}
)

func camouflage(p vec, m material) material {
	patch := noise.Space(p.X/4.5, p.Y/3.2, p.Z/4.5)
	return m.Toned(m.Tone * (1 - 0.28*noise.Step(0.15, 0.25, patch) + 0.16*noise.Step(-0.25, -0.35, patch)))
}

func drawGuard(ground rig, p pose) {
	s := human.skeleton(topple(ground, p.fall, 100, 8), p)
	guardTrunk(s)
	guardHead(s.head, p)
	for i := range 2 {
		s.thighs[i].Add(fatigues, limb(vec{}, v(0, 21, 0), 6.9, 5.3).Creased(0.5), box(5, 12, 0, 1.6, 3.6, 3, 1))
		s.shins[i].Add(fatigues, limb(vec{}, v(0, 8, -0.5), 5, 5.2).Creased(0.5))
		s.shins[i].Add(plating, egg(0, 0.5, 3, 3.8, 4.6, 2.8))
		s.shins[i].Add(rubber.Toned(0.22), limb(v(0, 12, -0.3), v(0, 22, 0), 4.1, 3.4), ring(10.5, 3.8, 1.1))
		s.feet[i].Add(rubber.Toned(0.24), blend(2, egg(0, -2, 4, 3.8, 3.2, 6), ball(0, -1, -0.5, 3.7)).Cut(down, 3.6), box(0, -4, 2.8, 3.9, 0.7, 7.2, 0.6))
		s.uppers[i].Add(fatigues, limb(vec{}, v(0, 15, 0), 5, 4.3).Creased(0.35))
		s.uppers[i].Add(plating.Toned(0.42).With(yellow, stratum(2.6, 4.2)), egg(0.6, 1, 0, 5.8, 6, 5.8).Cut(up, 5))
		s.forearms[i].Add(fatigues.Toned(0.68), ring(1.5, 3, 1.4))
		s.forearms[i].Add(skin, limb(v(0, 2, 0), v(0, 14, 0), 3.5, 2.5))
		s.forearms[i].Add(rubber, disc(12, 15.5, 3))
		fist(s.hands[i], rubber.Toned(0.26))
	}
	if p.fall > 0.5 {
		rifle(ground.Pitch(15*p.fall).Move(-10, 3+110*(1-p.fall)*(1-p.fall), 26).Yaw(96).Roll(70), 0)
	} else {
		rifle(s.chest.Bone(p.hands[1], p.hands[0], down).Pitch(-90).Move(0, 3.5, 2), p.flash)
	}
	if p.fall > 0 {
		wound(s.chest.Move(2, 19, 9), spatter, 15*max(0, 1-1.6*p.fall))
	}
}

func guardTrunk(s skeleton) {
	s.pelvis.Add(fatigues, egg(0, -1, 0, 10.4, 7, 7.4))
	s.pelvis.Add(leather.Toned(0.3), egg(0, 3.5, 0, 10.8, 20, 8).Between(1.8, 5.2))
	s.pelvis.Add(gold, box(0, 3.5, 7.8, 2.2, 1.8, 0.8, 0.4))
	s.pelvis.Add(webbing, box(7, 2.4, 6.4, 2.4, 3, 1.8, 0.8).Both(), box(0, 2, -8, 5, 3, 2, 1))
	s.chest.Add(fatigues, blend(4, egg(0, 9, 0, 9.6, 9, 7), egg(0, 22, 0, 12.4, 9, 7.4)).Creased(0.3), ring(31, 4.2, 1.8))
	vest := blend(3, box(0, 21.5, 0.4, 10, 7.6, 8.4, 4.5), box(0, 12, 0.2, 8, 5, 7.6, 3))
	s.chest.Add(plating.Toned(0.6).With(webbing, decal(flat.Stroke(2.6, 7, 32, 6.4, 18).Mirror())),
		vest.Emboss(0.7, func(p vec) float64 { return min(seams(min(p.Y, 17)-0.5, 3.6), seams(p.X, 99)) }))
	s.chest.Add(gold, box(6.4, 18.6, 8.2, 1.5, 1.1, 0.8, 0.3).Both())
	s.chest.Add(webbing.Toned(0.5), box(0, 19, -10.5, 7, 8, 3.4, 2), box(0, 24, -11, 7.4, 3, 3.6, 1.5))
	s.chest.Add(iron, limb(v(6, 26, -11), v(7, 46, -13), 0.6, 0.45))
}

func guardHead(r rig, p pose) {
	face(r, skin, p.mouth)
	helmet := blend(1.5, egg(0, 11, -0.4, 7.9, 7.4, 8.6), rod(v(-8.6, 7.6, -0.5), v(8.6, 7.6, -0.5), 3.4)).Cut(down, -3.6).Minus(box(0, 4, 8, 6, 7, 7, 1.5))
	r.Add(plating.Toned(0.46).With(yellow, box(0, 18, 0, 1.3, 6, 12, 0)), helmet, egg(0, 11.6, 4, 7, 1, 6.2))
	r.Add(rubber, box(0, 8.8, 4, 6, 2, 3.4, 1.4))
	r.Add(rubber.Toned(0.24), blend(2, egg(0, 3, 4.6, 4.6, 3.6, 4), limb(v(0, 6.4, 7), v(0, 3, 8), 1.2, 2.2)))
	r.Add(chrome.With(soot, decal(flat.Rect(-0.5, 0, 0.5, 4))), rod(v(0, 2.6, 8), v(0, 2, 10.4), 1.9))
	r.Add(brass, rod(v(3.4, 2, 6), v(5.6, 0.6, 8), 1.9).Both())
	lens := light(palette.Red, 0.8)
	if p.fall > 0.8 {
		lens = gore
	}
	r.Add(lens, box(3, 8.8, 6.6, 2, 1.1, 1.2, 0.8).Both())
}

// rifle points along z, with its grip at the origin.
func rifle(r rig, flash float64) {
	r.Add(blued.Toned(0.15), box(0, 0, 5, 1.9, 3, 10, 0.7), rod(v(0, 0.8, 10), v(0, 0.8, 35), 1.4), rod(v(0, 0.8, 32), v(0, 0.8, 36), 2),
		box(0, 3.4, 4, 0.7, 1.2, 4, 0.3), box(0, 2.8, 29, 0.5, 1.6, 0.7, 0.2))
	r.Move(0, -2, 8).Pitch(-14).Add(blued.Toned(0.2), box(0, -4, 0, 1.2, 5.4, 2.2, 0.5))
	r.Add(chrome, box(0, 1.2, 4, 2.1, 0.6, 4.5, 0.2))
	r.Add(oak.Toned(0.6), box(0, 0, 20, 2, 2.1, 6, 1.2), box(0, -1, -9, 1.5, 2.8, 6, 1))
	if flash > 0 {
		flare(r.Move(0, 0.8, 39), 14*flash)
	}
}

var slight = physique{hip: v(4.6, -2, 0), shoulder: v(10.6, 25, 0), neck: v(0, 31, 1.5), leg: 21, arm: 15}

func civilian() character {
	stand := pose{hips: v(0, 47.6, 0), lean: 3, feet: [2]vec{v(6, 4, 1), v(-6, 4, -1)}, hands: [2]vec{v(7, 11, 12), v(-15, -3, 3)}}
	return character{
		name: "civilian", draw: drawCivilian, stand: stand,
		walk: func(phase float64) pose {
			p := stand.stride(phase, 14, 7, 10)
			p.hands[0] = stand.hands[0]
			return p
		},
		die: func(t float64) pose { return stand.collapse(slight, t) },
	}
}

func drawCivilian(ground rig, p pose) {
	s := slight.skeleton(topple(ground, p.fall, 96, 7), p)
	coat := material{Ramp: palette.Steel, Tone: 0.9}
	trousers := material{Ramp: palette.Wood, Tone: 0.4, Grain: 0.3}
	front := slab(flat.Polygon(0, 11, 5, 31, -5, 31), 40, 10, 0)
	trunk := blend(4, egg(0, 7, 0.6, 9.4, 11, 7.4), egg(0, 21, 0, 10.6, 8.6, 6.6))
	s.chest.Add(coat, trunk.Creased(0.25))
	s.chest.Add(material{Ramp: palette.Blue, Tone: 0.66}.With(redPaint, decal(flat.Polygon(0, 30, 1.7, 17, 0, 13, -1.7, 17).Grow(0.3))),
		trunk.Grow(0.4).Within(front).Cut(back, 0))
	s.chest.Add(coat.Toned(0.98), horn(1.5, 0.7, v(0, 30.5, -3.5), v(4.6, 29.5, 1), v(4.8, 24, 6), v(0.6, 12, 7.6)).Both())
	s.chest.Add(yellow, box(-6.8, 19, 5.6, 1.5, 2, 0.6, 0.2))
	s.chest.Add(iron, ball(0.6, 8, 8, 0.8), ball(0.6, 3, 7.8, 0.8))
	s.pelvis.Add(coat.With(coat.Toned(0.5), box(0, -9, 0, 0.5, 10, 20, 0)), egg(0, -4, -0.3, 10.8, 22, 8).Between(-16, 4))
	for i := range 2 {
		s.thighs[i].Add(trousers, limb(vec{}, v(0, 21, 0), 4.8, 4))
		s.thighs[i].Add(coat, limb(v(0, 3, -0.4), v(1, 20, -1), 5.4, 6.8).Fluted(0.3, 5).Cut(up, 18), box(3.6, 5, 4.6, 2.4, 2.6, 1, 0.5))
		s.shins[i].Add(trousers, limb(vec{}, v(0, 19, 0), 4, 3.4).Creased(0.35))
		s.feet[i].Add(rubber.Toned(0.2), egg(0, -2, 3, 3.2, 3, 7).Cut(down, 4))
		s.uppers[i].Add(coat, limb(vec{}, v(0, 15, 0), 3.9, 3.4).Creased(0.35))
		s.forearms[i].Add(coat, limb(vec{}, v(0, 14, 0), 3.4, 3.1).Creased(0.3).Cut(up, 14))
		fist(s.hands[i].Scale(0.9), skin)
	}
	board := s.chest.At(p.hands[0]).Move(-1, 5, 0).Roll(-12).Pitch(14)
	if p.fall > 0.3 {
		board = ground.Pitch(15*p.fall).Move(26, 2+70*(1-p.fall), 18).Yaw(30).Pitch(-85 * p.fall)
	}
	board.Add(oak.Toned(0.66).With(ivory, box(0, -0.6, 0, 3.8, 5.2, 2, 0)).With(iron, box(0, 6, 0, 2, 1.2, 2, 0)), box(0, 0, 0, 5, 7, 0.6, 0.3))
	civilianHead(s.head, p.mouth)
	if p.fall > 0 {
		wound(s.chest.Move(-2, 16, 7.5), spatter, 15*max(0, 1-1.6*p.fall))
	}
}

func civilianHead(r rig, mouth float64) {
	hair := material{Ramp: palette.Stone, Tone: 0.8, Grain: 0.6}
	face(r, skin.Toned(0.72), mouth)
	r.Add(hair, blend(1, egg(0, 8, -3, 6.8, 4.6, 5.4), egg(6.4, 10.6, -1.6, 2.6, 2.8, 3.6).Both()).Rough(0.7, 1.6),
		limb(v(0.6, 4.2, 7.2), v(3, 3.5, 6.4), 1, 0.7).Both(), limb(v(1.6, 11.8, 6.2), v(4.4, 11.6, 5), 0.7, 0.7).Both())
	r.Add(rubber.Toned(0.12), box(3, 8.6, 6.4, 2.6, 2.1, 0.7, 0.6).Both(), limb(v(5.6, 9, 6), v(6.4, 8.6, 0), 0.5, 0.5).Both())
	r.Add(light(palette.Blue, 0.88).With(soot, decal(flat.Rect(2, 7.6, 3, 9.4).Mirror())), box(3, 8.6, 6.9, 1.8, 1.2, 0.5, 0.3).Both())
}

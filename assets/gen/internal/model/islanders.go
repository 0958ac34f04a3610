package model

import (
	"image"
	"math"

	"raysmith/assets/gen/internal/palette"
	"raysmith/assets/gen/internal/piece"
	"raysmith/assets/gen/internal/solid"
)

// islander is one of the two brothers of the second sample game. They neither walk nor die.
type islander struct {
	coat, beard material
	hat         func(rig)
}

func islanders() []piece.Piece {
	oilskin := material{Ramp: palette.Gold, Tone: 0.62, Gloss: 0.7, Grain: 0.2}
	serge := material{Ramp: palette.Blue, Tone: 0.26, Grain: 0.4}
	ferryman := islander{oilskin, material{Ramp: palette.Brick, Tone: 0.5, Grain: 0.7}, func(r rig) {
		r.Add(oilskin, egg(0, 13, 0, 7.4, 6, 7.8).Cut(down, -12))
		r.Move(0, 12, -1.4).Pitch(-12).Add(oilskin, egg(0, 0, 0, 11.4, 1, 12.4))
	}}
	keeper := islander{serge, material{Ramp: palette.Stone, Tone: 0.86, Grain: 0.7}, func(r rig) {
		r.Add(serge.With(gold, ball(0, 14.4, 7, 1.8)), disc(12, 16, 7))
		r.Add(white, egg(0, 16.6, 0.6, 8.8, 1.9, 9))
		r.Add(rubber, egg(0, 12, 6, 5.6, 0.7, 4.6))
	}}
	return []piece.Piece{
		turning("ferryman", 5, ferryman.draw), ferryman.portrait("ferryman"),
		turning("keeper", 5, keeper.draw), keeper.portrait("keeper"),
		loop("drowned", 3, 6, func(r rig, phase float64) { drowned(r, phase, 0) }),
		once("drowned-attack", 3, 4, func(r rig, time float64) { drowned(r, 0, math.Sin(2.4*time)) }),
	}
}

func (who islander) draw(r rig) {
	stand := pose{hips: v(0, 47, 0), lean: 6, feet: [2]vec{v(8, 4, 1), v(-8, 4, -1)}, hands: [2]vec{v(17, 9, 14), v(-15, -2, 4)}}
	s := human.skeleton(r, stand)
	s.chest.Add(who.coat, blend(4, egg(0, 7, 0.8, 11, 12, 8.6), egg(0, 21, 0, 12.6, 9, 7.8)).Creased(0.35), ring(31, 4.8, 2.2))
	s.pelvis.Add(who.coat, egg(0, -4, 0, 12.6, 30, 9.6).Fluted(0.4, 7).Between(-22, 4))
	for y := 1.0; y < 26; y += 6.5 {
		s.chest.Add(brass, ball(3.4, y, 8.8-y*y/500, 1).Both())
	}
	for i := range 2 {
		s.thighs[i].Add(rubber.Toned(0.26), limb(vec{}, v(0, 22, 0), 5.4, 4.6))
		s.shins[i].Add(rubber, limb(vec{}, v(0, 21, 0), 4.6, 3.8), ring(4, 4.4, 1))
		s.feet[i].Add(rubber, egg(0, -2, 3, 3.6, 3.2, 7.4).Cut(down, 4))
		s.uppers[i].Add(who.coat, limb(vec{}, v(0, 15, 0), 4.8, 4.2).Creased(0.35))
		s.forearms[i].Add(who.coat, limb(vec{}, v(0, 14, 0), 4, 3.6).Creased(0.3).Cut(up, 14))
		fist(s.hands[i], skin)
	}
	lantern := s.chest.At(stand.hands[0]).Pitch(-stand.lean).Move(1, -12, 3)
	lantern.Add(iron, disc(-6, -4.6, 4), lathe(4, 4, 1.4, 7.4), rod(v(0, 7, 0), v(0, 11, 0), 0.6), rod(v(3.4, -5, 0), v(3.4, 4, 0), 0.5).Both())
	lantern.Add(light(palette.Gold, 0.95), disc(-4.6, 4, 3))
	who.head(s.head)
}

func (who islander) head(r rig) {
	face(r, skin.Toned(0.62), 0)
	r.Add(who.beard, blend(1.5, egg(0, -0.6, 3.6, 5.4, 4.4, 4.8), egg(5, 4, 1.6, 1.8, 4.4, 3.4).Both(), egg(0, 8, -3, 6.6, 4, 5)).Rough(0.5, 1.4),
		limb(v(0.5, 4.2, 7.4), v(3.4, 3, 6.6), 1.1, 0.8).Both(), limb(v(1.4, 10.6, 6.4), v(4.4, 10.4, 5.2), 0.7, 0.7).Both())
	r.Add(white.With(soot, ball(2.7, 8.7, 6.9, 0.75).Both()), egg(2.8, 8.7, 5.7, 1.4, 0.8, 0.9).Both())
	who.hat(r)
}

func (who islander) portrait(name string) piece.Piece {
	return piece.Piece{Path: "pictures/" + name + ".png", Draw: func() *image.Paletted {
		return solid.Camera{Window: image.Rect(-64, -64, 64, 64)}.Sheet(1, 1, func(r rig, _ int) {
			r = r.Move(0, -24, 0).Scale(4.2).Yaw(18)
			r.Add(who.coat, egg(0, -11, -1, 15, 8, 8).Creased(0.35), ring(-3, 5, 2.2))
			who.head(r)
		})
	}}
}

// drowned is a skull in a rotted shroud, which sways with the phase. With reach at 1 its arms are thrown forward.
func drowned(r rig, phase, reach float64) {
	sway := math.Sin(2 * math.Pi * phase)
	shroud := material{Ramp: palette.Teal, Tone: 0.3, Grain: 0.7, Paint: func(p vec, m material) material { return m.Toned(0.12 + p.Y/260) }}
	r = r.Roll(2 * sway)
	r.Add(shroud, blend(5, limb(v(0, 72, 0), v(2*sway, 30, -2), 11, 13), egg(0, 73, 0, 15, 7, 8)).Fluted(1, 9).Rough(0.8, 5))
	for i, tatter := range r.Around(9) {
		drift := 4 * math.Sin(2*math.Pi*phase+float64(i))
		tatter.Add(shroud, horn(4, 0.5, v(0, 36, 9), v(drift/2, 20, 10), v(drift, 8+6*scatter(i, 1), 12)))
	}
	head := r.Move(0, 88-3*reach, 3+6*reach).Pitch(10).Roll(9 * sway)
	head.Add(shroud.With(soot, egg(0, -1, 5, 7.4, 10, 9)), egg(0, 1, -2, 10, 12.6, 10).Minus(egg(0, -1, 6, 6.8, 9.4, 8)))
	skull(head.Move(0, 0, 1).Scale(1.1))
	head.Add(light(palette.Teal, 1.1), ball(2.7, -0.4, 6, 1.2).Both())
	for _, side := range r.Sides() {
		wrist := v(19, 48+2*sway, 14).Mix(v(22, 84, 26), reach)
		side.Add(shroud, horn(5, 4, v(12, 73, 0), v(21, 60, 3).Mix(v(26, 72, 10), reach), wrist).Rough(0.8, 4))
		for finger := range 4 {
			spread := float64(finger) - 1.5
			side.Add(ivory, horn(1, 0.4, wrist, wrist.Add(v(2.4*spread, -5+11*reach, 5)), wrist.Add(v(3.2*spread, -13+22*reach, 8))))
		}
	}
}

package model

import (
	"image"
	"math"

	"raysmith/assets/gen/internal/flat"
	"raysmith/assets/gen/internal/noise"
	"raysmith/assets/gen/internal/palette"
	"raysmith/assets/gen/internal/piece"
	"raysmith/assets/gen/internal/solid"
)

// Weapons are modelled larger than the world's things, at about five units to
// a centimetre. Each points along z, with the top of its grip at the origin.

var (
	blued  = material{Ramp: palette.Grey, Tone: 0.24, Gloss: 1, Mirror: 1.5, Grain: 0.12}
	walnut = material{Ramp: palette.Wood, Tone: 0.64, Gloss: 0.45, Paint: grain(v(0.5, 0.5, 0.035))}
	flesh  = material{Ramp: palette.Skin, Tone: 0.6, Gloss: 0.2, Grain: 0.22}
	glove  = material{Ramp: palette.Wood, Tone: 0.36, Gloss: 0.55, Grain: 0.4}
)

// profile thickens a side view, drawn with x running towards the muzzle.
func profile(r rig, m material, half, round float64, xy ...float64) {
	reach := 0.0
	for i := 0; i < len(xy); i += 2 {
		reach = max(reach, math.Hypot(xy[i], xy[i+1]))
	}
	r.Yaw(-90).Add(m, slab(flat.Polygon(xy...), reach, half, round))
}

// pistol has its slide drawn back by a share of its travel.
func pistol(r rig, racked float64) {
	slide := r.Move(0, 0, -22*racked)
	serrations := func(p vec) float64 {
		if p.Z > 13 || p.Z < -12 || p.Y > 19 {
			return 0
		}
		return seams(p.Z, 5)
	}
	steelwork := material{Ramp: palette.Grey, Tone: 0.5, Gloss: 1, Mirror: 1.3, Grain: 0.1, Paint: func(p vec, m material) material {
		switch {
		case serrations(p) < -0.4, p.Z > 26 && p.Z < 76 && math.Abs(p.Y-11) < 1.2:
			return m.Toned(0.2)
		case p.Y > 19.4 && p.Y < 22.6:
			return m.Toned(0.74)
		}
		return m
	}}
	slide.Add(steelwork.With(soot, box(-5, 21, 32, 5, 4, 9, 1)), box(0, 14, 36, 9, 9, 52, 1.6).Cut(v(1, 1, 0), 20).Cut(v(-1, 1, 0), 20).Emboss(0.9, serrations))
	slide.Add(blued.Toned(0.26), box(0, 23, 40, 2.4, 0.9, 46, 0.4), box(4.2, 25, -11, 2.3, 3, 2.4, 0.6).Both(), box(0, 26, 82, 1.5, 3.6, 3.4, 0.6))
	slide.Add(light(palette.Green, 0.8), ball(4.2, 25.6, -13, 1).Both(), ball(0, 27.6, 78.8, 1.2))
	slide.Add(blued.Toned(0.2), box(0, 13, -15.6, 3.4, 7, 0.8, 0.4))
	r.Add(chrome, rod(v(0, 15, 20), v(0, 15, 90), 4.6))
	r.Add(blued, box(0, 2, 30, 8.2, 4.5, 46, 2), egg(0, 0, -17, 6, 2.6, 9), horn(2, 2, v(0, -2, 42), v(0, -17, 39), v(0, -19, 15)), limb(v(0, -2, 24), v(0, -12, 27), 2, 1.4))
	r.Add(blued.Toned(0.42), box(0, 10-2*racked, -19, 2.2, 5, 3, 1.6), box(8.6, 3, 10, 1.2, 1.6, 8, 0.8))
	profile(r, blued, 7, 3, -12, 0, 17, 0, 7, -56, -24, -56)
	profile(r, walnut, 9, 3, -10, -6, 12, -6, 3, -51, -20, -51)
}

// shotgun has its fore-end drawn back by a share of its travel.
func shotgun(r rig, racked float64) {
	r = r.Move(0, 0, -50)
	r.Add(blued.Toned(0.27).With(soot, box(-10, 17, 44, 4, 5, 16, 2)), box(0, 11, 34, 11, 16, 42, 7).Emboss(0.7, func(p vec) float64 {
		return seams(min(math.Abs(p.X), 3), 5) + seams(min(max(p.Z, 50), 70)-60, 99)
	}))
	r.Add(blued.Toned(0.36), rod(v(0, 18, 70), v(0, 18, 250), 8.6), rod(v(0, 2, 70), v(0, 2, 222), 6.4))
	var vents []shape
	for z := 92.0; z < 200; z += 17 {
		vents = append(vents, box(8, 24, z, 3.2, 3.2, 5, 3).Both())
	}
	r.Add(blued.Toned(0.52).With(soot, vents...), rod(v(0, 18, 80), v(0, 18, 204), 10.4).Cut(down, -14))
	// Spare shells ride on the side that the holder sees.
	r.Add(rubber, box(13, 2, 56, 5, 5, 17, 2))
	for z := 44.0; z < 72; z += 8.4 {
		r.Add(redPaint.Toned(0.46).With(brass, stratum(14, 30)), rod(v(14, -8, z), v(14, 18, z), 3.3))
		r.Add(brass.With(iron, ball(14, 19, z, 1.2)), rod(v(14, 17.8, z), v(14, 19, z), 3.7))
	}
	r.Add(blued.Toned(0.26), box(0, 10, 212, 8.6, 16.4, 4, 4), rod(v(0, 18, 74), v(0, 18, 82), 11.2), horn(2.4, 2.4, v(0, -4, 34), v(0, -20, 28), v(0, -18, 2)))
	r.Add(blued.Toned(0.52), box(0, 29, 164, 1.8, 0.9, 84, 0.4))
	for z := 84.0; z < 250; z += 16 {
		r.Add(blued, box(0, 26, z, 1.8, 2, 3, 0.4))
	}
	r.Add(gold, ball(0, 31, 244, 2.6), ball(10.6, 6, 20, 1.8).Both(), ball(10.6, 6, 54, 1.8).Both())
	r.Move(0, 0, 158-42*racked).Add(walnut, box(0, 3, -6, 16.5, 14, 46, 11).Emboss(1.2, func(p vec) float64 { return seams(p.Z/2, 4) }))
	profile(r, walnut, 9.5, 7, -4, 23, -4, -6, -34, -20, -44, -16, -112, -42, -112, 8, -48, 12, -36, 6)
	r.Add(rubber, box(0, -17, -114, 10, 26, 4, 3))
}

func knife(r rig) {
	outline := flat.Polygon(0, -11, 62, -12, 86, -7, 104, 6, 74, 7, 64, 11, 0, 11)
	for x := 12.0; x < 56; x += 7 {
		outline = outline.Minus(flat.Disc(x, 12, 2.8))
	}
	blade := material{Ramp: palette.Steel, Gloss: 0.6, Mirror: 0.5, Paint: func(p vec, m material) material {
		switch {
		case p.Y < 2 && outline(p.X, p.Y) > -5.5 && p.X > 8:
			return m.Toned(0.94)
		case math.Abs(p.Y-3) < 1.5 && p.X > 8 && p.X < 60:
			return m.Toned(0.36)
		}
		return m.Toned(0.62)
	}}
	r.Move(0, 0, 28).Yaw(-90).Add(blade, slab(outline, 106, 1.6, 1.4))
	r.Add(brass, box(0, 0, 27, 5.5, 19, 2.6, 2.4), egg(0, 0, -31, 8, 10.5, 5))
	r.Add(rubber.Toned(0.26), box(0, 0, -2, 6.6, 9, 28, 6).Emboss(1, func(p vec) float64 { return seams(p.Z, 6) }))
}

// hand is a right hand in a fingerless glove. It closes round the y axis, with
// its knuckles towards +z, and its arm runs back to an elbow in its own coordinates.
func hand(r rig, elbow vec) {
	wrist := v(-6, -6, -30)
	seam := func(p vec) float64 {
		return seams(min(max(p.Y, -14), 14)+5, 10.4)*noise.Step(-14, -8, p.Z) + 0.5*noise.Space(p.X/9, p.Y/9, p.Z/2.6)
	}
	r.Add(glove, blend(6, box(-13, -1, -4, 6.5, 20, 18, 6.4), egg(1, 2, -19, 12, 16, 10), limb(v(-8, -4, -16), wrist, 14, 13)).Emboss(0.8, seam))
	for i := range 4 {
		y, size := 15-10.4*float64(i), 5.7-0.25*float64(i)
		r.Add(glove, limb(v(-14, y, 8), v(-10, y, 17), size+1.2, size+0.6))
		r.Add(steel, ball(-19, y, 10, 2.4))
		r.Add(flesh, horn(size, size-0.9, v(-11, y, 16), v(1, y-1, 21), v(11, y-2, 15), v(12, y-2, 5)))
	}
	r.Add(glove, limb(v(4, 7, -20), v(11, 14, -11), 9.5, 7.2).Rough(0.5, 3))
	r.Add(flesh.With(flesh.Toned(0.84), egg(16, 21, 15, 4, 3.6, 4.6)), horn(6.6, 4.8, v(10, 14, -12), v(14, 19, 0), v(13, 18, 15)))
	arm := r.Bone(wrist, elbow, up)
	arm.Add(glove.Toned(0.22), disc(1, 10, 15.4))
	for _, stud := range arm.Around(10) {
		stud.Add(brass, ball(0, 5.5, 15, 1.7))
	}
	arm.Add(glove, ball(0, 0, 0, 14))
	arm.Add(flesh, limb(vec{}, v(0, 50, 0), 13.4, 18.6).Emboss(0.7, func(p vec) float64 { return noise.Space(p.X/5, p.Y/26, p.Z/5) }))
	sleeve := material{Ramp: palette.Teal, Tone: 0.3, Grain: 0.3}
	arm.Add(sleeve, ring(42, 18, 5).Rough(1, 9), limb(v(0, 50, 0), v(0, 150, 0), 21, 27).
		Emboss(2.4, func(p vec) float64 { return noise.Space(p.X/16, p.Y/7, p.Z/16) }).Cut(down, -42))
}

// held is where a weapon is in one frame: its origin as the camera sees it, and how far it is turned from straight ahead.
type held struct {
	at             vec
	left, up, roll float64
	// swing turns it in the plane of the picture, to the left.
	swing float64
	// racked is for the slide or the pump, and flash the radius of the muzzle flash.
	racked, flash float64
}

func (h held) rig(r rig) rig {
	return r.At(h.at).Roll(h.swing).Yaw(180 + h.left).Pitch(-h.up).Roll(h.roll)
}

// eye looks at the middle of a screen 300 high, and keeps the lower part of it.
var eye = solid.Camera{Distance: 300, Window: image.Rect(-160, -40, 160, 150)}

func heldPistol(camera rig, h held) {
	r := h.rig(camera)
	pistol(r, h.racked)
	grip := r.Move(0, -27, -3).Pitch(10)
	hand(grip, v(-60, -105, -130))
	hand(grip.Move(7, -10, 13).Yaw(-22).Pitch(-12).Sides()[1].Scale(1.08), v(-80, -50, -130))
	if h.flash > 0 {
		flare(r.Move(0, 20, 112), h.flash)
	}
}

func heldShotgun(camera rig, h held) {
	r := h.rig(camera)
	shotgun(r, h.racked)
	pump := v(0, -3, 96-42*h.racked)
	grip := r.Bone(pump, pump.Add(forward), v(-1, 0.45, 0)).Sides()[1].Scale(1.15)
	hand(grip, grip.Find(camera, v(-85, -160, 130)))
	if h.flash > 0 {
		flare(r.Move(0, 22, 226), h.flash)
	}
}

func heldKnife(camera rig, h held) {
	r := h.rig(camera)
	knife(r.Move(0, -1, 1).Pitch(-74))
	hand(r, r.Find(camera, h.at.Add(v(62+1.6*h.swing, -105+0.5*h.swing, 100))))
}

// weapon gives the picture at rest, which is the first of frames, the attack, which is the rest, and the icon.
func weapon(name string, draw func(rig, held), icon func(rig), frames ...held) []piece.Piece {
	strip := func(frames []held) func() *image.Paletted {
		return func() *image.Paletted {
			return eye.Sheet(len(frames), 1, func(r rig, i int) { draw(r, frames[i]) })
		}
	}
	return []piece.Piece{
		{Path: "weapons/" + name + ".png", Draw: strip(frames[:1])},
		{Path: "weapons/" + name + "-attack.png", Draw: strip(frames[1:])},
		{Path: "weapons/" + name + "-icon.png", Draw: func() *image.Paletted {
			return solid.Camera{}.Sheet(1, 1, func(r rig, _ int) { icon(r) })
		}},
	}
}

func weapons() []piece.Piece {
	all := weapon("knife", heldKnife, func(r rig) { knife(r.Scale(0.34).Roll(14).Yaw(90)) },
		held{at: v(60, -126, 6), left: 38, up: 10, swing: 10},
		held{at: v(62, -98, 0), left: 34, up: 16, swing: -8},
		held{at: v(0, -80, -34), left: 40, up: 2, swing: 26},
		held{at: v(-40, -108, -20), left: 44, up: 2, swing: 46},
		held{at: v(18, -128, 4), left: 40, up: 6, swing: 24})
	all = append(all, weapon("pistol", heldPistol, func(r rig) { pistol(r.Scale(0.33).Yaw(90), 0) },
		held{at: v(23, -62, 66), left: 15, up: 3},
		held{at: v(23, -61, 68), left: 15, up: 5, racked: 0.3, flash: 46},
		held{at: v(24, -57, 74), left: 15, up: 17, racked: 1, flash: 18},
		held{at: v(24, -59, 71), left: 15, up: 11, racked: 0.3},
		held{at: v(23, -61, 67), left: 15, up: 5})...)
	return append(all, weapon("shotgun", heldShotgun, func(r rig) { shotgun(r.Scale(0.2).Roll(4).Yaw(90), 0) },
		held{at: v(26, -80, 140), left: 8, up: 4},
		held{at: v(26, -80, 144), left: 8, up: 5, flash: 76},
		held{at: v(27, -79, 156), left: 8, up: 11, flash: 34},
		held{at: v(34, -86, 130), left: 16, up: 14, roll: 6},
		held{at: v(42, -92, 112), left: 27, up: 21, roll: 12, racked: 0.3},
		held{at: v(44, -95, 114), left: 28, up: 23, roll: 14, racked: 1},
		held{at: v(36, -88, 124), left: 19, up: 15, roll: 8, racked: 0.2},
		held{at: v(29, -83, 136), left: 11, up: 7, roll: 2})...)
}

package model

import (
	"image"
	"math"
	"slices"

	"raysmith/assets/gen/internal/noise"
	"raysmith/assets/gen/internal/palette"
	"raysmith/assets/gen/internal/piece"
	"raysmith/assets/gen/internal/solid"
)

// physique is the measurements of a figure on two legs.
type physique struct {
	// hip is in the pelvis's coordinates; shoulder and neck are in the chest's, which share its origin.
	hip, shoulder, neck vec
	// leg and arm are the lengths of one bone, half the limb.
	leg, arm float64
}

// pose places a figure. In each pair, the figure's left comes first.
type pose struct {
	hips vec
	// lean and twist turn the chest, and nod the head, in degrees.
	lean, twist, nod float64
	// feet are ankles, in the coordinates of the ground; hands are wrists, in the chest's.
	feet, hands [2]vec
	// heels is how many degrees each foot points down.
	heels [2]float64
	// mouth is how far it is open and flash how brightly the weapon fires, from 0 to 1.
	mouth, flash float64
	// fall goes from 0, upright, to 1, dead on the floor.
	fall float64
}

// skeleton is a rig for each part of a posed figure. Along a limb, +y leads away from the body.
type skeleton struct {
	pelvis, chest, head                          rig
	thighs, shins, feet, uppers, forearms, hands [2]rig
}

func (b physique) skeleton(r rig, p pose) skeleton {
	var s skeleton
	s.pelvis = r.At(p.hips)
	s.chest = s.pelvis.Yaw(p.twist).Pitch(p.lean)
	s.head = s.chest.At(b.neck).Pitch(p.nod - p.lean).Yaw(-p.twist)
	for i, out := range []float64{1, -1} {
		hip := p.hips.Add(v(out*b.hip.X, b.hip.Y, b.hip.Z))
		knee := solid.Joint(hip, p.feet[i], b.leg, v(out*0.2, 0, 1))
		s.thighs[i] = r.Bone(hip, knee, v(0, 0.3, 1)).Sides()[1-i]
		s.shins[i] = r.Bone(knee, p.feet[i], forward).Sides()[1-i]
		s.feet[i] = r.At(p.feet[i]).Yaw(out * 12).Pitch(p.heels[i])

		shoulder := v(out*b.shoulder.X, b.shoulder.Y, b.shoulder.Z)
		elbow := solid.Joint(shoulder, p.hands[i], b.arm, v(out*0.7, -0.6, -0.6))
		s.uppers[i] = s.chest.Bone(shoulder, elbow, v(0, 0.6, 1)).Sides()[1-i]
		s.forearms[i] = s.chest.Bone(elbow, p.hands[i], v(0, 1, 0.6)).Sides()[1-i]
		s.hands[i] = s.forearms[i].Move(0, b.arm, 0)
	}
	return s
}

// stride moves a standing pose through two steps as phase goes from 0 to 1.
func (p pose) stride(phase, reach, lift, swing float64) pose {
	for i := range p.feet {
		sin, cos := math.Sincos(2 * math.Pi * (phase + float64(i)/2))
		p.heels[i] = 24*max(-sin, 0) + 22*max(cos, 0) - 14*max(sin, 0)
		p.feet[i] = v(p.feet[i].X*0.85, p.feet[i].Y+lift*max(cos, 0)+2.5*max(-sin, 0), reach*sin-1)
		p.hands[i] = p.hands[i].Add(v(0, 0.35*swing*max(-sin, 0), -swing*sin))
	}
	sin, cos := math.Sincos(2 * math.Pi * phase)
	p.hips = p.hips.Add(v(-1.2*cos, -2.6*sin*sin, 0))
	p.twist += 6 * sin
	p.lean += 4
	return p
}

// collapse throws a pose onto its back as t goes from 0 to 1.
func (p pose) collapse(b physique, t float64) pose {
	buckle := math.Sin(math.Pi * t)
	p.fall, p.mouth = t, 1-0.5*t
	p.hips.Y -= 0.55 * b.leg * buckle
	p.lean, p.nod, p.twist = -14+12*t+26*buckle, -28+22*t, 14*(1-t)
	p.feet[0] = p.feet[0].Add(v(2*t, 0.5*b.leg*t, 8*buckle-2*t))
	p.feet[1] = p.feet[1].Add(v(-5*t, 0, 4*buckle))
	p.hands[0] = b.shoulder.Add(v(1.2, 0.5, 0.8).Mix(v(0.8, 1.3, -0.2), t).Mul(b.arm))
	p.hands[1] = b.shoulder.Add(v(1.1, -0.5, 1).Mix(v(0.7, -1.6, -0.1), t).Mul(b.arm))
	p.hands[1].X *= -1
	return p
}

// topple tips the ground of a falling figure over, so that it comes to lie
// across the picture, centred, in a pool. depth is half its body's thickness.
func topple(r rig, fall, height, depth float64) rig {
	if fall == 0 {
		return r
	}
	r = r.Pitch(15 * fall)
	pool(r, gore, fall, height*0.34)
	tip := noise.Step(0.05, 0.95, fall*fall*0.5+fall*0.5)
	return r.Yaw(-66*noise.Step(0, 0.7, fall)).Move(0, depth*tip, height*0.48*math.Sin(tip*math.Pi/2)).Pitch(-90 * tip)
}

func pool(r rig, liquid material, fall, radius float64) {
	if fall > 0.8 {
		radius *= fall * fall
		r.Add(liquid, egg(radius/4, 0, 3, radius, 9, radius*0.62).Rough(3, 7).Between(-0.6, 0.2))
	}
}

// wound sprays from the origin, for a hit and the start of a fall.
func wound(r rig, liquid material, spread float64) {
	for i := range 10 {
		ray := v(scatter(i, 5), scatter(i, 6)+0.3, 0.6).Mul(spread)
		r.Add(liquid, limb(ray.Mul(0.65), ray, 0.6, 1.3))
	}
	r.Add(liquid, egg(0, 0, 0, 4, 4.4, 2).Rough(1, 1.6))
}

var spatter = light(palette.Red, 0.55)

// flare is a muzzle flash that faces the camera when the rig's z does.
func flare(r rig, radius float64) {
	heat := material{Ramp: palette.Fire, Glow: 0.1, Paint: func(p vec, m material) material {
		out := math.Hypot(p.X, p.Y) + 1e-9
		streak := noise.Space(5*p.X/out, 5*p.Y/out, 2*out/radius)
		return m.Toned(1.2 - (1.05+0.3*streak)*out/radius)
	}}
	r.Add(heat, egg(0, 0, 0, radius*0.58, radius*0.58, radius*0.2).Rough(radius/9, radius/7))
	for i := range 21 {
		length := radius * (0.7 + 0.12*scatter(i, 2))
		if i%3 == 0 {
			length *= 1.32
		}
		r.Roll(360*float64(i)/21+7*scatter(i, 3)).Add(heat, limb(vec{}, v(0, length, 0), radius/6, 0.3).Rough(radius/40, radius/10))
	}
}

// character is a figure with the poses of its animations.
type character struct {
	name  string
	draw  func(rig, pose)
	stand pose
	walk  func(phase float64) pose
	// attack is empty for one that never fights. The blow lands with its third frame.
	attack []pose
	// die gives the fall for t from 0 to 1. Its start is also the flinch.
	die func(t float64) pose
}

const walkFrames, deathFrames = 6, 7

func (c character) pieces() []piece.Piece {
	const tilt = 5
	name := "npcs/" + c.name
	all := []piece.Piece{
		turning(name, tilt, func(r rig) { c.draw(r, c.stand) }),
		sheet(name+"-walk", tilt, walkFrames, 8, func(r rig, i int) { c.draw(r, c.walk(float64(i)/walkFrames)) }),
		still(name+"-pain", tilt, func(r rig) { c.draw(r, c.flinch()) }),
		{Path: "sprites/" + name + "-death.png", Draw: func() *image.Paletted {
			return solid.Camera{Tilt: tilt, Grounded: true}.Sheet(deathFrames, 1, func(r rig, i int) {
				c.draw(r, c.die(float64(i+1)/deathFrames))
			})
		}},
	}
	if len(c.attack) > 0 {
		all = append(all, sheet(name+"-attack", tilt, len(c.attack), 1, func(r rig, i int) { c.draw(r, c.attack[i]) }))
	}
	return all
}

func (c character) flinch() pose {
	p := c.die(0.01)
	p.hands = [2]vec{c.stand.hands[0].Mix(p.hands[0], 0.4), c.stand.hands[1].Mix(p.hands[1], 0.4)}
	return p
}

func characters() []piece.Piece {
	return slices.Concat(guard().pieces(), creature().pieces(), boss().pieces(), civilian().pieces())
}

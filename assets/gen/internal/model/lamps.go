package model

import (
	"math"

	"raysmith/assets/gen/internal/flat"
	"raysmith/assets/gen/internal/palette"
	"raysmith/assets/gen/internal/piece"
)

// lamps are the pictures of the props that give light, of the torch that the player carries, and of switches on walls.
func lamps() []piece.Piece {
	return []piece.Piece{
		loop("props/wall-torch", 0, 6, wallTorch), still("props/wall-lamp", 0, wallLamp(palette.Gold, 0.95)), still("props/alarm-lamp", 0, wallLamp(palette.Red, 0.66)),
		loop("props/candles", 12, 4, candles), still("props/tube-lamp", -9, tubeLamp),
		still("pickups/flashlight", 16, flashlight), still("pickups/fuse", 14, func(r rig) { fuse(r.Roll(8).Scale(0.9)) }),
		hud("fuse", func(r rig) { fuse(r.Roll(45).Scale(1.25)) }),
		still("wall-switch-off", 0, wallSwitch(false)), still("wall-switch-on", 0, wallSwitch(true)),
	}
}

func wallTorch(r rig, phase float64) {
	r.Add(iron, slab(flat.Polygon(0, -4, 8.5, 4, 8.5, 22, 0, 28, -8.5, 22, -8.5, 4), 30, 1.2, 0.6))
	r.Add(steel, ball(5.6, 6, 1.4, 1.1).Both(), ball(5.6, 20, 1.4, 1.1).Both())
	stick := r.Move(0, 0, 5)
	stick.Add(staves.Toned(0.42), limb(v(0, 1, 0), v(0, 31, 0), 1.6, 3))
	stick.Add(iron, ring(14, 3, 1.3), ring(27, 4.2, 1.2), ring(34, 5.6, 1))
	stick.Add(light(palette.Fire, 0.3), egg(0, 32, 0, 4.8, 4.6, 4.8).Rough(0.8, 2))
	flame(stick.Move(0, 33, 0), 5.6, 26, phase)
}

// wallLamp is an oval glass behind a wire guard.
func wallLamp(glass palette.Ramp, tone float64) func(rig) {
	return func(r rig) {
		r.Add(iron, box(0, 0, 0, 11, 15, 1.5, 1.4), rod(v(0, 14, 0), v(0, 19, 0), 2))
		r.Add(light(glass, tone), egg(0, 0, 1, 8, 12, 4))
		r.Add(iron, horn(1, 1, v(0, -13, 3), v(0, -6, 7), v(0, 6, 7), v(0, 13, 3)))
		for _, y := range []float64{-5, 5} {
			r.Add(iron, horn(1, 1, v(-9, y, 2), v(-4, y, 6.4), v(4, y, 6.4), v(9, y, 2)))
		}
	}
}

func candles(r rig, phase float64) {
	wax := ivory.Toned(0.95)
	r.Add(wax.Toned(0.75), egg(0, 0, 0, 14, 1.6, 9).Rough(0.6, 3))
	for i, c := range [...]struct{ x, z, height float64 }{{0, -3, 22}, {-7.5, 1, 14}, {7, 0, 17}, {2, 5, 8}} {
		stub := r.Move(c.x, 0, c.z)
		stub.Add(wax, disc(0, c.height, 2.5).Rough(0.3, 2), limb(v(1.8, c.height, 1.6), v(1.9, c.height*0.55, 1.8), 0.7, 1))
		flame(stub.Move(0, c.height+0.6, 0), 2, 10, phase+0.3*float64(i))
	}
}

func tubeLamp(r rig) {
	r.Add(iron, rod(v(20, 8, 0), v(20, 20, 0), 0.7).Both())
	r.Add(steel.Toned(0.4), box(0, 7, 0, 31, 2, 6, 1), box(29.5, 3.4, 0, 1.6, 3, 4, 0.6).Both())
	r.Add(light(palette.Teal, 1.1), rod(v(-28, 2.6, 2), v(28, 2.6, 2), 2.2))
}

func flashlight(r rig) {
	body := r.Move(0, 6, 0).Yaw(-32).Roll(-90)
	body.Add(redPaint, disc(-17, 6, 3.8).Emboss(0.5, func(p vec) float64 { return seams(p.Y, 3) }))
	body.Add(chrome, lathe(3.9, 5, 6.2, 11, 6.2, 16).Minus(disc(15, 20, 5)), disc(-18.5, -16, 4.1))
	body.Add(light(palette.Gold, 1), disc(14, 15.4, 5))
	body.Add(rubber, box(-3.8, 1, 0, 1.2, 2.4, 1.5, 0.6))
}

// fuse lies along x, round the origin.
func fuse(r rig) {
	r.Add(ivory.With(redPaint, box(0, 0, 0, 2.6, 9, 9, 0)), rod(v(-8, 0, 0), v(8, 0, 0), 4))
	r.Add(brass.Toned(0.66), rod(v(7.5, 0, 0), v(13, 0, 0), 4.7).Both())
}

// wallSwitch is a lever on a plate. The handle and the lamp change when it is thrown.
func wallSwitch(on bool) func(rig) {
	return func(r rig) {
		signal, throw := palette.Red, 1.0
		if on {
			signal, throw = palette.Green, -1
		}
		r.Add(steel.Toned(0.5).With(warning, stratum(-19, -15.5)), box(0, 0, 0, 13, 19, 1.5, 1))
		r.Add(soot, box(0, -3, 1.2, 2, 10, 0.6, 0.4))
		for i := range 4 {
			r.Add(iron, ball(math.Copysign(10, float64(i%2)-0.5), math.Copysign(14, float64(i/2)-0.5)+2, 1.5, 1.1))
		}
		r.Add(light(signal, 0.8), ball(0, 13.5, 1.5, 3))
		r.Add(chrome, limb(v(0, -3, 1), v(0, -3+7*throw, 7), 1.4, 1.4))
		r.Add(material{Ramp: palette.Red, Tone: 0.55, Gloss: 1}, limb(v(-6, -3+7*throw, 7), v(6, -3+7*throw, 7), 2.2, 2.2))
	}
}

package model

import (
	"math"

	"raysmith/assets/gen/internal/flat"
	"raysmith/assets/gen/internal/noise"
	"raysmith/assets/gen/internal/palette"
)

// lever is a switch on a pedestal. The handle, the lamp and the sign all change when it is thrown.
func lever(on bool) func(rig) {
	return func(r rig) {
		signal, lean := palette.Red, 42.0
		if on {
			signal, lean = palette.Green, -42
		}
		r.Add(iron, box(0, 2, 0, 17, 2, 12, 1))
		r.Add(steel.With(warning, stratum(5, 12)), box(0, 21, 0, 13, 18, 9, 1.5))
		r.Add(steel.Toned(0.62), box(0, 40, 0, 16, 2.6, 11, 1))
		r.Add(rubber, box(0, 25, 9, 9, 10, 1, 1))
		r.Move(0, 25, 10).Roll(180).Add(light(signal, 0.7), slab(flat.Bolt.Place(0, 0, 8).Grow(0.7), 10, 0.8, 0))
		r.Add(iron, rod(v(0, 42, -5), v(0, 42, 5), 10).Cut(down, -41))
		r.Add(brass, rod(v(0, 45, 0), v(0, 45, 8.5), 2.8))
		handle := r.Move(0, 45, 6).Roll(lean)
		handle.Add(chrome, disc(0, 24, 1.7))
		handle.Add(material{Ramp: signal, Tone: 0.62, Gloss: 1}, ball(0, 25, 0, 4.8))
	}
}

func teleporter(r rig, phase float64) {
	r.Add(steel.Toned(0.46), lathe(46, 0, 46, 3, 40, 8))
	r.Add(material{Ramp: palette.Teal, Glow: 0.01, Paint: func(p vec, m material) material {
		return m.Toned(0.72 + 0.2*math.Sin(math.Hypot(p.X, p.Z)/2.5-2*math.Pi*phase))
	}}, disc(7, 8.6, 33))
	for _, side := range r.Sides() {
		side.Add(iron, horn(6, 2.4, v(41, 6, 0), v(45, 36, 0), v(42, 70, 0), v(31, 98, 0)))
		for _, at := range []vec{v(43.5, 24, 0), v(44, 48, 0), v(41.4, 72, 0)} {
			side.At(at).Add(brass, ring(0, 5.6-at.Y/40, 1.4))
		}
		side.Add(light(palette.Teal, 0.9), ball(30, 100, 0, 4))
	}
	for i := range 3 {
		rise := (float64(i) + phase) / 3
		r.Add(light(palette.Teal, 0.95-0.35*rise), ring(11+86*rise, 31-9*rise, 2.1-1.5*rise))
	}
	for i := range 26 {
		_, rise := math.Modf(phase + 4*(1+scatter(i, 1)))
		at := v(24*scatter(i, 2), 10+50*(1+scatter(i, 3))/2+36*rise, 20*scatter(i, 4))
		r.Add(light(palette.Teal, 0.95), limb(at, at.Add(v(0, 9*math.Sin(math.Pi*rise), 0)), 0.45, 0.9))
	}
}

// exitWord spells EXIT, 16 high and about 56 wide, around the origin.
var exitWord = flat.Union(
	flat.Stroke(3.4, -17, 7, -26, 7, -26, -7, -17, -7), flat.Stroke(3.4, -26, 0, -19, 0),
	flat.Stroke(3.4, -11, 7, 0, -7), flat.Stroke(3.4, -11, -7, 0, 7),
	flat.Stroke(3.4, 7.5, 7, 7.5, -7),
	flat.Stroke(3.4, 14, 7, 26, 7), flat.Stroke(3.4, 20, 7, 20, -7))

// exit is a lit gateway under a sign, with arrows that run down into it.
func exit(r rig, phase float64) {
	r.Add(steel.With(warning, stratum(0, 4)), box(0, 2, 0, 44, 2, 9, 0.6))
	for _, side := range r.Sides() {
		side.Add(steel.Toned(0.5), box(37, 48, 0, 5, 46, 5, 1.2))
		side.Add(iron, box(37, 9, 0, 7, 6, 7, 1.5), box(37, 86, 0, 6.4, 3, 6.4, 1))
		for i := range 6 {
			glow := 0.5 + 0.42*math.Pow(0.5+0.5*math.Cos(2*math.Pi*(phase+float64(i)/3)), 2)
			side.Add(light(palette.Green, glow), box(37, 23+10.6*float64(i), 4.6, 2.2, 3.8, 1, 0.8))
		}
	}
	sign := r.Move(0, 103, 0)
	sign.Add(steel.Toned(0.6), box(0, 0, 0, 42, 15, 5, 2.5))
	sign.Add(light(palette.Green, 0.36).With(light(palette.Green, 1), decal(exitWord)), box(0, 0, 4.6, 37, 11.5, 1, 0.8))
	chevron := flat.Polygon(0, -9, 17, 3, 17, 10, 0, -1, -17, 10, -17, 3)
	for i := range 3 {
		fall := (float64(i) + phase) / 3
		size := 0.35 + 0.65*math.Sqrt(math.Sin(math.Pi*fall))
		r.Move(0, 80-68*fall, 0).Scale(size).Add(light(palette.Green, 0.5+0.3*size), slab(chevron, 21, 2, 1.8))
	}
}

// puff is the sparks and dust of a shot that hits a wall. Like the other effects, it plays as t goes from 0 to 1.
func puff(r rig, t float64) {
	for i := range 8 {
		sin, cos := math.Sincos(2.4 * float64(i))
		out := (2 + 8*t) * (0.7 + 0.3*scatter(i, 1))
		if radius := (2.2 + 3.4*math.Sin(math.Pi*t*1.1)) * (1 + 0.3*scatter(i, 2)); t > 0 {
			r.Add(material{Ramp: palette.Stone, Tone: 0.5 - 0.12*t, Glow: 0.3, Grain: 0.4}, ball(out*sin, out*cos+5*t, scatter(i, 3), radius*(1-0.4*t)).Rough(0.6, 2))
		}
		if ray := v(sin, cos, 0).Mul(1 + 0.35*scatter(i, 4)); t < 0.5 {
			r.Move(0, 0, 9).Add(light(palette.Fire, 0.95-t/2), limb(ray.Mul(22*t), ray.Mul(7+18*t), 1.7-2.4*t, 0.4))
		}
	}
}

func blood(r rig, t float64) {
	wet := material{Ramp: palette.Red, Tone: 0.32, Glow: 0.26}
	if t < 0.5 {
		r.Add(wet, ball(0, 0, 0, 5.5+3*t).Rough(1.6, 2))
	}
	for i := range 15 {
		sin, cos := math.Sincos(2.4 * float64(i))
		at := func(t float64) vec {
			return v(sin, cos, 0).Mul((5 + 13*t) * (0.75 + 0.4*scatter(i, 1))).Add(v(0, -12*t*t, 0))
		}
		r.Add(wet, limb(at(t-0.22), at(t), 0.7, (2.7-1.5*t)*(1+0.3*scatter(i, 2))))
	}
}

func fireball(r rig, phase float64) {
	// The noise is sampled round a circle, so that the boiling loops.
	sin, cos := math.Sincos(2 * math.Pi * phase)
	boil := func(p vec) float64 { return noise.Space(p.X/3.6+sin, p.Y/4.6+cos, p.Z/6) }
	heat := material{Ramp: palette.Fire, Glow: 0.12, Paint: func(p vec, m material) material {
		return m.Toned(1.16 - math.Hypot(p.X, p.Y+1)/17 + 0.3*boil(p))
	}}
	r.Add(heat, ball(0, 0, 0, 15).Emboss(3, boil))
	for i := range 9 {
		age := math.Mod(phase+0.618*float64(i), 1)
		r.Roll(40*float64(i)+14*scatter(i, 4)).Add(light(palette.Fire, 0.8-0.5*age), ball(0, 15+7*age, 0, 1.9-1.1*age))
	}
}

func explosion(r rig, t float64) {
	spread := 8 + 26*math.Sqrt(t)
	for i := range 30 {
		sin, cos := math.Sincos(2.4 * float64(i))
		out := math.Sqrt(float64(i)/30)*(1-0.45*t) + 0.45*t
		radius := (6 + 13*math.Sin(math.Pi*math.Pow(t*0.95, 0.7))) * (0.72 + 0.22*scatter(i, 1)) * (1 - 0.3*t)
		heat := 1 - 0.9*t - 0.42*out + 0.1*scatter(i, 2)
		cloud := material{Ramp: palette.Fire, Tone: heat - 0.08, Glow: 0.36, Grain: 0.7}
		if heat < -0.08 {
			cloud = material{Ramp: palette.Stone, Tone: 0.14, Glow: 0.2, Grain: 0.7}
		}
		r.Add(cloud, ball(spread*out*sin, spread*out*cos*0.9, 14*(1-out), radius).Rough(radius/5, 3.5))
		if ray := v(cos, sin, 0).Mul(spread * (1.3 + 0.2*scatter(i, 3))); i%2 == 0 && t > 0 && t < 0.8 {
			r.Add(light(palette.Fire, 0.85), limb(ray.Mul(0.88), ray, 0.4, 1))
		}
	}
}

package model

import (
	"math"

	"raysmith/assets/gen/internal/flat"
	"raysmith/assets/gen/internal/noise"
	"raysmith/assets/gen/internal/palette"
)

// boulder is a sphere with facets chipped off it.
func boulder(radius float64, seed int) shape {
	s := ball(0, 0, 0, radius*1.15)
	for i := range 26 {
		s = s.Cut(v(scatter(i, seed), scatter(i, seed+1), scatter(i, seed+2)), radius*(0.84+0.1*scatter(i, seed+3)))
	}
	return s.Rough(radius/40, radius/6)
}

func pebbles(r rig, spread float64) {
	for i, side := range r.Yaw(20).Around(7) {
		side.Move(0, 1.5, spread*(1+0.15*scatter(i, 1))).Add(rockface, boulder(4+1.5*scatter(i, 2), i).Cut(down, 1.5))
	}
}

func rock(r rig) {
	layered := rockface
	layered.Paint = func(p vec, m material) material {
		return m.Toned(0.47 + 0.09*noise.Space(p.X/30, (p.Y+0.25*p.X)/2.5, p.Z/30))
	}
	r.Move(-4, 20, -3).Add(layered, boulder(32, 3).Cut(down, 20))
	r.Move(23, 8, 12).Add(layered, boulder(15, 9).Cut(down, 8))
	r.Move(-23, 4, 20).Add(layered, boulder(9, 14).Cut(down, 4))
	pebbles(r, 31)
}

func cactus(r rig) {
	flesh := material{Ramp: palette.Olive, Tone: 0.58, Gloss: 0.2, Grain: 0.3}
	stem := func(r rig, height, radius float64) {
		r.Add(flesh, limb(vec{}, v(0, height, 0), radius, radius*0.92).Fluted(0.9, 9))
		for i := range int(height / 1.6) {
			r.Yaw(40*float64(i*4)+20).Add(ivory.Toned(1), limb(v(0, 1.6*float64(i), radius), v(0, 1.6*float64(i)+1, radius+2.8), 0.5, 0.3))
		}
		for _, petal := range r.Move(0, height+radius, 0).Around(6) {
			petal.Add(material{Ramp: palette.Purple, Tone: 0.8}, limb(vec{}, v(0, 2.6, 3.4), 1.5, 0.8))
		}
	}
	stem(r.Move(0, 7, 0), 72, 7.5)
	r.Add(flesh, horn(5, 5, v(-4, 34, 0), v(-15, 35, 0), v(-20, 41, 0)), horn(4.6, 4.6, v(4, 46, 0), v(14, 47, 2), v(19, 52, 2)))
	stem(r.Move(-20, 41, 0), 20, 5.2)
	stem(r.Move(19, 52, 2), 17, 4.8)
	r.Add(rockface.Toned(0.62), egg(0, 0, 0, 16, 5, 14).Rough(0.8, 3).Cut(down, 0))
	pebbles(r, 14)
}

func crystal(r rig) {
	glass := material{Ramp: palette.Teal, Tone: 0.6, Gloss: 0.8, Mirror: 1, Paint: func(p vec, m material) material {
		return m.Toned(0.5 + p.Y/130 + 0.06*noise.Space(p.X/3, (p.Y+p.X)/4, p.Z/3))
	}}
	for i, c := range [][4]float64{{0, 5, 68, 8}, {80, 27, 46, 6.5}, {-85, 24, 52, 6.5}, {25, 38, 28, 5}, {-40, 48, 28, 4.6}, {110, 58, 28, 4}, {-110, 60, 27, 4}} {
		length, width := c[2], c[3]
		prism := limb(vec{}, v(0, length, 0), width*1.3, width*1.3).Cut(down, 0)
		for face := range 6 {
			z, x := math.Sincos(float64(face)*math.Pi/3 + 0.3 + float64(i))
			prism = prism.Cut(v(x, 0, z), width*0.9).Cut(v(x, 0.6, z), length*0.514)
		}
		r.Move(0, 3, 0).Yaw(c[0]).Pitch(c[1]).Add(glass, prism)
	}
	r.Add(rockface.Toned(0.36), egg(0, 0, 0, 20, 9, 16).Rough(2, 4).Cut(down, 0))
	pebbles(r, 18)
}

func obelisk(r rig) {
	r = r.Yaw(-22)
	dressed := rockface.Toned(0.68)
	r.Add(dressed, box(0, 4, 0, 21, 4, 21, 1).Rough(0.5, 4), box(0, 12, 0, 17, 4, 17, 1).Rough(0.5, 4))
	shaft := box(0, 66, 0, 14, 52, 14, 0)
	for _, side := range []vec{{X: 1}, {X: -1}, {Z: 1}, {Z: -1}} {
		shaft = shaft.Cut(side.Add(v(0, 0.055, 0)), 14.4).Cut(side.Add(v(0, 0.6, 0)), 60)
	}
	runes := decal(flat.Union(flat.Stroke(1.5, -5, 86, 0, 90, 5, 86, 0, 82, -5, 86), flat.Disc(0, 71, 3.6).Outline(1.5), flat.Stroke(1.5, 0, 67, 0, 54),
		flat.Stroke(1.5, -5, 62, -5, 58, 5, 58, 5, 62), flat.Stroke(1.5, -6, 44, -3, 48, 0, 44, 3, 48, 6, 44), flat.Stroke(1.5, -6, 25, 0, 37, 6, 25, -6, 25)))
	r.Add(dressed.With(light(palette.Teal, 0.72), runes).With(gold, stratum(99, 130)), shaft.Rough(0.25, 3))
}

func urn(r rig) {
	glaze := material{Ramp: palette.Teal, Tone: 0.48, Gloss: 0.7}
	painted := clay.Toned(0.7)
	painted.Paint = func(p vec, m material) material {
		tooth := math.Abs(math.Remainder(math.Atan2(p.X, p.Z)*16, 10))
		if p.Y > 24 && p.Y < 25+1.5*tooth || math.Abs(p.Y-21) < 1 || math.Abs(p.Y-41) < 1.2 {
			return glaze
		}
		return m
	}
	r.Add(painted, blend(3, egg(0, 25, 0, 17, 14, 17), lathe(9, 0, 7, 3, 14, 18), lathe(9, 34, 6.5, 42, 10, 48)).Minus(disc(42, 60, 6)))
	r.Add(clay, horn(1.7, 1.7, v(7, 44, 0), v(14, 45, 0), v(17, 40, 0), v(14, 33, 0)).Both())
}

func mushrooms(r rig) {
	for i, m := range [][4]float64{{-2, -3, 36, 17}, {15, 5, 20, 10}, {-15, 6, 13, 8}, {3, 12, 7, 5}} {
		height, width := m[2], m[3]
		foot := r.Move(m[0], 0, m[1]).Roll(-m[0] * 0.8)
		foot.Add(ivory.Toned(0.72), horn(width/3.6, width/6, v(0, 2, 0), v(-1.5, height/2, 0), v(0, height, 0)).Rough(0.3, 1.5))
		var spots []shape
		for n := range 14 {
			sin, cos := math.Sincos(2.4*float64(n) + float64(i))
			out := math.Sqrt((float64(n) + 0.5) / 14.5)
			spots = append(spots, ball(width*out*sin, height+0.62*width*math.Sqrt(1-out*out), width*out*cos, 0.6+width/13))
		}
		foot.Add(material{Ramp: palette.Purple, Tone: 0.56, Gloss: 0.5}.With(light(palette.Teal, 0.85), spots...),
			egg(0, height, 0, width, width*0.62, width).Cut(down, 1-height))
	}
	pebbles(r, 15)
}

// Package model holds the props, pickups, characters and weapons, each as a
// function that adds solids to a rig. Lengths are in pixels, 128 to a cell; a
// person is about 100 high.
package model

import (
	"math"

	"raysmith/assets/gen/internal/flat"
	"raysmith/assets/gen/internal/noise"
	"raysmith/assets/gen/internal/palette"
	"raysmith/assets/gen/internal/solid"
)

// Models are long lists of shapes, which read better without a qualifier on each.
type (
	rig      = solid.Rig
	vec      = solid.Vec
	shape    = solid.Shape
	material = solid.Material
)

var (
	v     = solid.V
	ball  = solid.Ball
	egg   = solid.Egg
	box   = solid.Box
	limb  = solid.Limb
	horn  = solid.Horn
	rod   = solid.Rod
	disc  = solid.Disc
	ring  = solid.Ring
	lathe = solid.Lathe
	slab  = solid.Slab
	blend = solid.Blend
)

var (
	up      = v(0, 1, 0)
	down    = v(0, -1, 0)
	forward = v(0, 0, 1)
	back    = v(0, 0, -1)
)

var (
	iron     = material{Ramp: palette.Steel, Tone: 0.33, Gloss: 0.6, Grain: 0.4}
	steel    = material{Ramp: palette.Steel, Tone: 0.55, Gloss: 0.6, Grain: 0.2}
	chrome   = material{Ramp: palette.Steel, Tone: 0.7, Gloss: 0.9, Mirror: 0.9}
	gold     = material{Ramp: palette.Gold, Tone: 0.66, Gloss: 0.9, Mirror: 0.8}
	brass    = material{Ramp: palette.Gold, Tone: 0.5, Gloss: 0.8, Mirror: 0.5, Grain: 0.2}
	granite  = material{Ramp: palette.Stone, Tone: 0.58, Grain: 0.6}
	ivory    = material{Ramp: palette.Stone, Tone: 0.86, Gloss: 0.2, Grain: 0.25}
	rubber   = material{Ramp: palette.Stone, Tone: 0.19, Gloss: 0.4, Grain: 0.3}
	soot     = material{Ramp: palette.Stone, Tone: 0.04}
	white    = material{Ramp: palette.Steel, Tone: 0.92, Gloss: 0.2}
	leather  = material{Ramp: palette.Wood, Tone: 0.36, Gloss: 0.3, Grain: 0.4}
	skin     = material{Ramp: palette.Skin, Tone: 0.68, Gloss: 0.12}
	drab     = material{Ramp: palette.Olive, Tone: 0.5, Gloss: 0.25, Grain: 0.4}
	redPaint = material{Ramp: palette.Red, Tone: 0.52, Gloss: 0.5, Grain: 0.2}
	yellow   = material{Ramp: palette.Gold, Tone: 0.72, Grain: 0.2}
	gore     = material{Ramp: palette.Red, Tone: 0.36, Gloss: 0.4, Grain: 0.5}
	leaf     = material{Ramp: palette.Green, Tone: 0.46, Gloss: 0.25, Grain: 0.4}
	clay     = material{Ramp: palette.Brick, Tone: 0.62, Gloss: 0.2, Grain: 0.4}
	rockface = material{Ramp: palette.Sand, Tone: 0.5, Grain: 0.6}

	// The grain of oak runs along x, and that of staves along y.
	oak    = material{Ramp: palette.Wood, Tone: 0.56, Gloss: 0.1, Paint: grain(v(0.07, 0.9, 0.9))}
	staves = material{Ramp: palette.Wood, Tone: 0.56, Gloss: 0.1, Paint: grain(v(0.9, 0.07, 0.9))}
)

func grain(scale vec) func(vec, material) material {
	return func(p vec, m material) material {
		return m.Toned(m.Tone * (1 + 0.2*noise.Space(p.X*scale.X, p.Y*scale.Y, p.Z*scale.Z)))
	}
}

// light is a material that shines.
func light(ramp palette.Ramp, tone float64) material {
	return material{Ramp: ramp, Tone: tone - 0.25, Glow: 0.3}
}

// decal is a flat shape that reaches right through a model along z, for Material.With.
func decal(s flat.Shape) shape { return slab(s, 200, 200, 0) }

// stratum is everything between two heights, for Material.With.
func stratum(y0, y1 float64) shape { return disc(y0, y1, 200) }

// seams is a pattern for Emboss: a groove wherever at is a multiple of spacing.
func seams(at, spacing float64) float64 {
	return -noise.Step(1.1, 0.2, math.Abs(math.Remainder(at, spacing)))
}

// scatter is a repeatable value from -1 to 1.
func scatter(i, seed int) float64 { return 2*noise.Hash(i, seed, 77) - 1 }

// flame burns upwards from the origin, and loops as phase goes from 0 to 1.
func flame(r rig, radius, height, phase float64) {
	fire := material{Ramp: palette.Fire, Tone: 0.3, Glow: 0.42, Paint: func(p vec, m material) material {
		return m.Toned(0.56 - 0.52*p.Y/height - 0.2*math.Abs(p.X)/radius)
	}}
	tongues := []shape{egg(0, radius*0.7, 0, radius, radius*1.1, radius)}
	for i, x := range []float64{0, -0.6, 0.6} {
		beat := 2 * math.Pi * (phase + 0.37*float64(i))
		tall := height * (0.86 - 0.5*math.Abs(x) + 0.14*math.Sin(beat))
		at := func(t float64) vec { return v(radius*(x+0.4*t*math.Sin(5*t-beat)), radius*0.6+(tall-radius*0.6)*t, 0) }
		tongues = append(tongues, horn(radius*(0.85-0.6*math.Abs(x)), 0.3, at(0), at(0.35), at(0.7), at(1)))
	}
	r.Add(fire, blend(radius/4, tongues...))
	if radius > 4 {
		r.Add(light(palette.Fire, 0.7), ball(radius*0.6*math.Sin(9*phase), height*(0.85+0.3*phase), 0, 1.3-0.6*phase))
	}
}

// skull is about 13 high, around the origin.
func skull(r rig) {
	socket := egg(2.5, -0.4, 5.2, 1.8, 1.9, 2.6).Both()
	nose := egg(0, -3, 6, 0.8, 1.3, 2)
	teeth := decal(flat.Union(flat.Rect(-0.4, -8, 0.4, -4.8), flat.Rect(1.6, -8, 2.3, -4.8)).Mirror())
	r.Add(ivory.With(soot, socket.Grow(0.2), nose.Grow(0.2)).With(granite, teeth),
		blend(1.5, egg(0, 1.2, 0, 5.6, 5.4, 6.4), box(0, -4, 3, 3.2, 2.6, 2.8, 1.2), ball(3.6, -2.2, 3.2, 1.7).Both()).Minus(socket, nose))
}

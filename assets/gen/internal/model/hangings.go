package model

import (
	"math"

	"raysmith/assets/gen/internal/flat"
	"raysmith/assets/gen/internal/noise"
	"raysmith/assets/gen/internal/palette"
	"raysmith/assets/gen/internal/piece"
)

// hangings are the props that hang on walls. They are seen square on, and lie round the origin.
func hangings() []piece.Piece {
	return []piece.Piece{
		still("props/portrait", 0, portrait), still("props/skull-portrait", 0, skullPortrait), still("props/wall-map", 0, wallMap),
		still("props/note", 0, note), still("props/sign", 0, signBoard), still("props/metal-sign", 0, metalSign), still("props/fuse-box", 0, fuseBox),
	}
}

var paper = material{Ramp: palette.Stone, Tone: 0.86, Paint: func(p vec, m material) material {
	return m.Toned(m.Tone - 0.1*noise.Step(0, 0.8, noise.Space(p.X/7, p.Y/7, 3)))
}}

// painted lays a flat shape on a sheet.
func painted(r rig, m material, s flat.Shape) { r.Move(0, 0, 0.15).Add(m, slab(s, 70, 0.5, 0)) }

// framed draws a frame and a dark ground, and returns the rig for a sitter, who is flattened onto that by being far behind the frame.
func framed(r rig, frame material, ground palette.Ramp) rig {
	opening := flat.Rounded(-19, -26, 19, 26, 1)
	beads := func(p vec) float64 { return math.Sin(1.3*p.X) * math.Sin(1.3*p.Y) }
	r.Move(0, 0, 9).Add(frame, slab(opening.Grow(5.5).Minus(opening), 45, 2.4, 2).Emboss(0.5, beads))
	r.Move(0, 0, -7).Add(material{Ramp: ground, Glow: 0.01, Paint: func(p vec, m material) material {
		return m.Toned(0.3 - math.Hypot(p.X, p.Y-6)/110 + 0.04*noise.Space(p.X/2, p.Y/4, 0))
	}}, slab(opening.Grow(2), 45, 0.5, 0))
	return r
}

// bust is shoulders in black, with a white collar, cut off by the frame.
func bust(r rig) {
	coat := material{Ramp: palette.Stone, Tone: 0.12, Grain: 0.3}
	r.Add(coat.With(ivory, decal(flat.Polygon(-5.5, -5, 5.5, -5, 0, -17))), egg(0, -24, -3, 18, 18, 6).Cut(down, 28))
}

// portrait is a pale woman whose eyes are too dark.
func portrait(r rig) {
	sitter := framed(r, brass, palette.Olive)
	bust(sitter)
	head := sitter.Move(0, -3, -3).Scale(1.3)
	pallor := material{Ramp: palette.Stone, Tone: 0.84, Gloss: 0.1}
	eyes := egg(2.7, 8.4, 6, 1.7, 1.35, 3).Both()
	tear := limb(v(2.9, 8, 6), v(3.1, 3.6, 5.6), 0.5, 0.45)
	face(head, pallor.With(soot, eyes).With(gore, tear), 0.1)
	head.Add(light(palette.Grey, 0.9), ball(2.6, 8.5, 6.4, 0.42).Both())
	hair := material{Ramp: palette.Stone, Tone: 0.1, Gloss: 0.4}
	head.Add(hair, blend(2, egg(0, 11, -1.2, 7.6, 7, 7), limb(v(6.2, 9, 0), v(7, -8, 2), 2.2, 1.6).Both()).Minus(egg(0, 6, 6, 5.2, 8, 5)))
}

func skullPortrait(r rig) {
	sitter := framed(r, oak.Toned(0.36), palette.Red)
	bust(sitter)
	sitter.Add(ivory.Toned(0.6), limb(v(0, -7, -1), v(0, 2, -2), 2, 1.8))
	skull(sitter.Move(0, 7, -3).Roll(-7).Scale(1.55))
}

func wallMap(r rig) {
	sheet := flat.Rect(-35, -24, 35, 24)
	land := func(p vec) float64 {
		return noise.Space(p.X/13+5, p.Y/11, 1) + 0.4*noise.Space(p.X/4, p.Y/4, 2) + 0.55 - math.Hypot(p.X/34, p.Y/24)
	}
	chart := material{Ramp: palette.Sand, Paint: func(p vec, _ material) material {
		switch height := land(p); {
		case math.Abs(height) < 0.06, math.Abs(sheet(p.X, p.Y)+2.5) < 0.4:
			return material{Ramp: palette.Wood, Tone: 0.3}
		case height > 0:
			return material{Ramp: palette.Olive, Tone: 0.85 - 0.25*height}
		}
		return material{Ramp: palette.Wood, Tone: 0.95 + 0.08*land(p)}
	}}
	r.Add(chart, slab(sheet, 45, 0.5, 0))
	r.Add(oak.Toned(0.4), rod(v(-38, 25, 1), v(38, 25, 1), 1.8), rod(v(-38, -25, 1), v(38, -25, 1), 1.8))
	painted(r, redPaint, flat.Union(flat.Stroke(1.5, 7, 1, 13, 7), flat.Stroke(1.5, 7, 7, 13, 1)))
	for i := range 6 {
		painted(r, redPaint, flat.Disc(-16+4*float64(i), -9+2*float64(i)+2*math.Sin(1.4*float64(i)), 0.8))
	}
}

// note is a blank sheet on a nail, for a text.
func note(r rig) {
	sheet := flat.Polygon(-15, 19, 15, 19, 15.5, -14, 11, -19.5, 3, -18.5, -5, -20, -15, -19)
	r.Add(paper.Toned(0.95), slab(sheet, 30, 0.4, 0))
	r.Add(paper.Toned(0.66), slab(flat.Polygon(15.5, -14, 10.5, -14, 11, -19.5), 30, 0.8, 0))
	r.Add(iron, ball(0, 17, 1, 1.3))
}

func signBoard(r rig) {
	r.Add(oak.Toned(0.3), box(0, 0, 0, 42, 17, 1.6, 1).Emboss(0.4, func(p vec) float64 { return seams(p.Y-5.6, 11.3) }))
	r.Add(iron, ball(38.5, 13.5, 1.6, 1.3).Both(), ball(38.5, -13.5, 1.6, 1.3).Both())
}

func metalSign(r rig) {
	plate := flat.Rounded(-38, -16, 38, 16, 3)
	enamel := material{Ramp: palette.Gold, Tone: 0.76, Grain: 0.25}
	rust := material{Ramp: palette.Brick, Tone: 0.36, Grain: 0.6}
	worn := material{Ramp: palette.Gold, Paint: func(p vec, _ material) material {
		switch edge := plate(p.X, p.Y); {
		case noise.Space(p.X/4, p.Y/5, 4)+edge/5 > 0.05:
			return rust
		case math.Abs(edge+2.6) < 0.7:
			return rubber
		}
		return enamel
	}}
	r.Add(worn, slab(plate, 45, 0.8, 0.4))
}

// fuseBox stands open, with three empty sockets.
func fuseBox(r rig) {
	r.Add(iron, rod(v(-8, 20, 0), v(-8, 31, 0), 1.8), rod(v(-2, 20, 0), v(-2, 31, 0), 1.2))
	r.Add(drab, box(0, 0, 0, 20, 23, 3, 1).Minus(box(0, -3, 3, 16.5, 16.5, 2.5, 0.5)))
	r.Add(rubber, box(0, -3, 0.4, 16.5, 16.5, 0.5, 0))
	r.Move(0, 18.2, 3).Add(yellow.With(soot, decal(flat.Bolt.Place(0, 0, 3))), box(0, 0, 0, 7, 3.4, 0.3, 0))
	for _, x := range []float64{-10.5, 0, 10.5} {
		r.Add(ivory.Toned(0.7), box(x, -3, 1, 3.8, 13, 0.8, 0.6))
		r.Add(soot, box(x, -3, 1.6, 2, 7, 0.4, 0.3))
		r.Add(brass, box(x, 6, 2, 2.8, 1.8, 1, 0.4), box(x, -12, 2, 2.8, 1.8, 1, 0.4))
	}
}

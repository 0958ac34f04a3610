package model

import (
	"image"
	"math"

	"raysmith/assets/gen/internal/flat"
	"raysmith/assets/gen/internal/noise"
	"raysmith/assets/gen/internal/palette"
	"raysmith/assets/gen/internal/sky"
	"raysmith/assets/gen/internal/solid"
	"raysmith/assets/gen/internal/texture"
)

// The title's size, and the camera that sees it.
const (
	titleWidth, titleHeight, horizon = 640, 400, 262
	focal, eyeHeight                 = 340, 46
)

// title is the cast before a temple in the desert. The large figures leave the middle to a menu.
func title() *image.Paletted {
	img := backdrop()
	prowl, roar := creature().stand, boss().stand
	prowl.mouth, roar.mouth = 0.95, 0.8
	// From far to near.
	cast := []struct {
		x, z  float64
		build func(rig)
	}{
		{0, 1100, func(r rig) { temple(r.Scale(3.3)) }},
		{-58, 600, func(r rig) { torch(r, 0.2) }}, {58, 600, func(r rig) { torch(r, 0.6) }},
		{-84, 310, func(r rig) { drawGuard(r.Yaw(14), guard().stand) }},
		{72, 330, func(r rig) { drawGuard(r.Yaw(-14), guard().stand) }},
		{-8, 190, bones},
		{-84, 132, func(r rig) { drawCreature(r.Yaw(16), prowl) }},
		{90, 136, func(r rig) { drawBoss(r.Yaw(-18), roar) }},
	}
	for _, c := range cast {
		scale := focal / c.z
		shot := solid.Camera{Tilt: 4}.Shoot(func(r rig) { c.build(r.Scale(scale)) })
		foot := image.Pt(titleWidth/2+int(c.x*scale), horizon+int(eyeHeight*scale))
		castShadow(img, shot, foot)
		palette.Paste(img, shot, shot.Rect.Min.Add(foot))
	}
	for i, entry := range img.Pix {
		x, y := i%titleWidth, i/titleWidth
		img.Pix[i] = palette.Dim(entry, 1-0.42*noise.Step(190, 430, math.Hypot(float64(x-titleWidth/2), 1.3*float64(y-220))), x, y)
	}
	return img
}

// backdrop is the sky at dusk, and a paved road through the sand.
func backdrop() *image.Paletted {
	img := palette.NewImage(titleWidth, titleHeight)
	heavens, paving, dunes := sky.Desert(), texture.Draw("sandstone"), texture.Draw("sand")
	for i := range img.Pix {
		x, y := i%titleWidth, i/titleWidth
		if y < horizon {
			entry := heavens.ColorIndexAt(990+x, max(heavens.Rect.Dy()-horizon+y, 0))
			img.Pix[i] = palette.Dim(entry, 0.5+0.5*noise.Step(-30, 210, float64(y)), x, y)
			continue
		}
		z := focal * eyeHeight / (float64(y-horizon) + 0.5)
		across, ground, light := float64(x-titleWidth/2)*z/focal, dunes, 0.72
		if math.Abs(across) < 64+5*noise.Space(across/9, z/14, 0) {
			ground, light = paving, 0.86
		}
		entry := ground.ColorIndexAt(noise.Wrap(int(math.Floor(across*1.5)), 128), int(z*1.5)%128)
		if noise.Step(350, 1000, z) > palette.Threshold(x, y) {
			entry = palette.Sand.Dither(0.66, x, y)
		}
		img.Pix[i] = palette.Dim(entry, light, x, y)
	}
	return img
}

// castShadow lays a figure's outline on the ground, away from the light.
func castShadow(img, figure *image.Paletted, foot image.Point) {
	const squash, slant = 9, 4
	for y := horizon; y < titleHeight; y++ {
		rise := foot.Y + (foot.Y-horizon)/24 - y
		for x := range titleWidth {
			if figure.ColorIndexAt(x-foot.X-slant*rise, -squash*rise) != 0 {
				img.SetColorIndex(x, y, palette.Dim(img.ColorIndexAt(x, y), 0.55, x, y))
			}
		}
	}
}

// temple is a stepped pyramid, with a stair up to a glowing gate.
func temple(r rig) {
	r = r.Pitch(-2)
	blocks := material{Ramp: palette.Sand, Tone: 0.4, Grain: 0.5, Paint: func(p vec, m material) material {
		course := math.Floor(p.Y / 5)
		along := p.X/11 + course/2
		if p.Y-5*course < 0.9 || along-math.Floor(along) < 0.08 {
			return m.Toned(m.Tone * 0.72)
		}
		return m.Toned(m.Tone * (1 + 0.1*scatter(int(math.Floor(along)), int(course))))
	}}
	glow, frieze := light(palette.Teal, 0.8), material{Ramp: palette.Teal, Tone: 0.4, Grain: 1}
	for tier := range 4 {
		y, half := 20*float64(tier), 122-23*float64(tier)
		r.Add(blocks.With(frieze, stratum(y+11.6, y+14)), slab(flat.Polygon(-half, y, half, y, half-7, y+18, 7-half, y+18), 150, half/2, 0.6))
		r.Add(blocks.Toned(0.54), box(0, y+18.6, 0, half-4, 1.6, half/2+3, 0.4))
	}
	stair := material{Ramp: palette.Sand, Paint: func(p vec, m material) material { return m.Toned(0.52 + 0.2*seams(p.Y, 4)) }}
	r.Move(0, 0, 66).Add(stair, slab(flat.Polygon(-21, 0, 21, 0, 13, 80, -13, 80), 90, 2, 0))
	r.Move(0, 0, 68).Add(blocks.Toned(0.58), slab(flat.Stroke(5, 23, 0, 15, 80).Mirror(), 90, 4, 1))
	gate := flat.Polygon(-10, 80, 10, 80, 8, 102, 0, 108, -8, 102)
	r.Add(blocks, slab(flat.Polygon(-27, 80, 27, 80, 22, 114, -22, 114).Minus(gate), 120, 16, 0.6))
	glow.Paint = func(p vec, m material) material { return m.Toned(0.74 - math.Hypot(p.X, (p.Y-86)/2)/20) }
	r.Add(glow, slab(gate, 120, 8, 0))
	r.Add(blocks.Toned(0.56), box(0, 116, 0, 27, 2.6, 19, 0.5))
	r.Add(gold, horn(3.6, 0.5, v(18, 118, 10), v(23, 127, 10), v(18, 138, 10)).Both(), ball(0, 126, 10, 6))
}

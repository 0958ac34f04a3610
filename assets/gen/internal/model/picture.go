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

func pictures() []piece.Piece {
	all := []piece.Piece{
		{Path: "pictures/icon.png", Draw: icon},
		{Path: "pictures/title.png", Draw: title},
		hud("health", func(r rig) {
			lobe := blend(3, ball(5.6, 4.6, 0, 7), limb(v(5.6, 3, 0), v(0, -10, 0), 6.4, 1.2)).Both()
			r.Add(material{Ramp: palette.Red, Tone: 0.62, Gloss: 1}, lobe)
		}),
		hud("treasure", func(r rig) { crown(r.Move(0, -11, 0).Pitch(10).Scale(0.86)) }),
		hud("torch", func(r rig) {
			r = r.Roll(-45)
			r.Add(chrome, slab(flat.Polygon(-3.4, -17, 3.4, -17, 3.4, 1, 7, 7, 7, 11, -7, 11, -7, 7, -3.4, 1), 20, 3.4, 3))
			r.Add(material{Ramp: palette.Gold, Tone: 0.95, Glow: 0.01}, slab(flat.Rounded(-6, 11, 6, 14.5, 1.5), 20, 3, 1))
			r.Add(material{Ramp: palette.Red, Tone: 0.6}, ball(0, -4, 3, 1.8))
		}),
		hud("ammo-bullets", func(r rig) {
			for x := -8.6; x < 9; x += 8.6 {
				bullet(r.Move(x, -12, 0).Scale(2.2))
			}
		}),
		hud("ammo-grenades", func(r rig) { grenades(r.Move(0, -9, 0)) }),
		hud("ammo-shells", func(r rig) {
			for _, x := range []float64{-6, 6} {
				shell(r.Move(x, -12, 0).Pitch(12).Scale(1.6))
			}
		}),
	}
	for color, build := range keys {
		all = append(all, hud("key-"+color, func(r rig) { build(r.Scale(0.7).Roll(40).Move(0, -23, 0), 0) }))
	}
	return all
}

// hud is a symbol of 32 by 32 pixels, around the origin.
func hud(name string, build func(rig)) piece.Piece {
	return piece.Piece{Path: "pictures/hud-" + name + ".png", Draw: func() *image.Paletted {
		return solid.Camera{Window: image.Rect(-16, -16, 16, 16)}.Sheet(1, 1, func(r rig, _ int) { build(r) })
	}}
}

// icon is an anvil, with rays fanning out from a spark above it.
func icon() *image.Paletted {
	tile := flat.Rounded(-120, -120, 120, 120, 46)
	rays := material{Ramp: palette.Fire, Glow: 0.01, Paint: func(p vec, m material) material {
		heat := 1.08 - math.Hypot(p.X, p.Y-34)/170
		if math.Sin(13*math.Atan2(p.X, p.Y-34)+math.Pi/2) < 0 {
			heat -= 0.26 * noise.Step(10, 50, math.Hypot(p.X, p.Y-34))
		}
		return m.Toned(heat + (palette.Threshold(int(math.Floor(p.X)), int(math.Floor(p.Y)))-0.5)/11)
	}}
	return solid.Camera{Window: image.Rect(-128, -128, 128, 128)}.Sheet(1, 1, func(r rig, _ int) {
		r.Move(0, 0, -80).Add(rays, slab(tile.Grow(-6), 170, 1, 0))
		r.Move(0, 0, -76).Add(blued, slab(tile.Minus(tile.Grow(-11)), 170, 5, 4))
		anvil := r.Move(6, -84, 0).Pitch(14).Yaw(14)
		body := flat.Polygon(-58, 0, 62, 0, 62, 14, 32, 26, 26, 50, 44, 68, 82, 80, 82, 100, -44, 100, -44, 72, -24, 52, -28, 26, -58, 14)
		forged := material{Ramp: palette.Steel, Tone: 0.3, Gloss: 0.9, Grain: 0.1}
		anvil.Add(forged.With(chrome.Toned(0.8), stratum(96, 110)), slab(body.Minus(flat.Disc(2, -22, 32)), 132, 25, 4))
		anvil.Add(forged.Toned(0.42), horn(18, 2, v(-38, 78, 0), v(-70, 84, 0), v(-102, 92, 0)))
	})
}

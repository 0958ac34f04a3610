package model

import (
	"math"

	"raysmith/assets/gen/internal/flat"
	"raysmith/assets/gen/internal/palette"
	"raysmith/assets/gen/internal/piece"
)

// badge stands for an entity that has no look of its own: a sign on an enamel disc.
func badge(name string, ramp palette.Ramp, tone float64, sign flat.Shape) piece.Piece {
	return still("icons/"+name, 0, func(r rig) {
		r.Pitch(90).Add(material{Ramp: ramp, Tone: tone + 0.26, Gloss: 0.7}, ring(0, 22.4, 2.6))
		r.Add(material{Ramp: ramp, Tone: tone, Gloss: 0.1}, egg(0, 0, -2, 22, 22, 3))
		r.Move(0, 0, 2).Add(white.Toned(1.05), slab(sign, 22, 1.4, 0.6))
	})
}

func badges() []piece.Piece {
	person := flat.Union(flat.Disc(0, 12, 4.6), flat.Stroke(8, 0, 3, 0, -3), flat.Stroke(3.8, 0, 5, 6, 4, 9.5, -3).Mirror(),
		flat.Stroke(4.4, 2, -4, 5, -15).Mirror())
	flag := flat.Union(flat.Stroke(3.2, -7, 14, -7, -14), flat.Polygon(-7, 15, 15, 7, -7, -1), flat.Stroke(3, -11, -14, -3, -14))
	alarm := flat.Union(flat.Polygon(-4.4, 15.5, 4.4, 15.5, 2.4, -4.5, -2.4, -4.5), flat.Disc(0, -11.5, 4))
	sun := flat.Disc(0, 0, 7.4)
	for i := range 8 {
		y, x := math.Sincos(float64(i) * math.Pi / 4)
		sun = flat.Union(sun, flat.Stroke(3.2, 12*x, 12*y, 16*x, 16*y))
	}
	shove := flat.Union(flat.Rect(-15, 4, -3, 10), flat.Rect(-15, -3, -10, 3), flat.Rect(-8.5, -3, -3, 3), flat.Rect(-15, -10, -3, -4),
		flat.Polygon(-1, 3, 7, 3, 7, 9.5, 17.5, 0, 7, -9.5, 7, -3, -1, -3))
	doorway := flat.Union(flat.Disc(0, 5, 10), flat.Rect(-10, -14, 10, 5), flat.Stroke(20, 0, 5, 0, -4)).
		Minus(flat.Union(flat.Disc(0, 1.5, 3.2), flat.Polygon(0, 2, 3, -8, -3, -8)))
	lift := flat.Union(flat.Polygon(-8, 7, 8, 7, 0, 17), flat.Rect(-14, -2.5, 14, 2.5), flat.Polygon(-8, -7, 8, -7, 0, -17))
	speaker := flat.Union(flat.Polygon(-16, 5, -9, 5, 0, 13, 0, -13, -9, -5, -16, -5),
		flat.Stroke(3, 5, 5, 7, 0, 5, -5), flat.Stroke(3, 10, 10, 13.5, 4, 13.5, -4, 10, -10))
	return []piece.Piece{
		badge("player", palette.Green, 0.44, person), badge("marker", palette.Blue, 0.48, flag),
		badge("trigger", palette.Purple, 0.48, alarm), badge("light", palette.Gold, 0.5, sun),
		badge("pushwall", palette.Brick, 0.5, shove), badge("door", palette.Teal, 0.42, doorway),
		badge("platform", palette.Grey, 0.36, lift), badge("sound", palette.Teal, 0.3, speaker),
	}
}

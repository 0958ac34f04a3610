// Package stain draws the props that have no depth: marks on floors and walls, and a rug.
package stain

import (
	"image"
	"math"

	"raysmith/assets/gen/internal/flat"
	"raysmith/assets/gen/internal/noise"
	"raysmith/assets/gen/internal/palette"
	"raysmith/assets/gen/internal/piece"
)

// Pieces lists the pictures.
func Pieces() []piece.Piece {
	return []piece.Piece{
		picture("blood-stain", 104, 104, bloodStain), picture("blood-trail", 56, 160, bloodTrail), picture("puddle", 112, 84, puddle),
		picture("cracks", 112, 112, cracks), picture("rug", 116, 180, rug),
		picture("handprints", 64, 84, handprints), picture("scrawl", 124, 64, scrawl),
	}
}

// painter gives the colour at a place, measured in pixels from the middle with y upward. The zero Ramp leaves it clear.
type painter func(x, y float64) (ramp palette.Ramp, tone float64)

// picture leaves a clear pixel all round, as every sprite has.
func picture(name string, width, height int, paint painter) piece.Piece {
	return piece.Piece{Path: "sprites/props/" + name + ".png", Draw: func() *image.Paletted {
		img := palette.NewImage(width, height)
		for y := 1; y < height-1; y++ {
			for x := 1; x < width-1; x++ {
				ramp, tone := paint(float64(x-width/2)+0.5, float64(height/2-y)-0.5)
				img.SetColorIndex(x, y, ramp.Dither(tone, x, y))
			}
		}
		return img
	}}
}

func nothing() (palette.Ramp, float64) { return palette.Ramp{}, 0 }

// ragged is noise from about -1 to 1, with features of some size and finer ones.
func ragged(x, y, size, seed float64) float64 {
	return 0.75*noise.Space(x/size, y/size, seed) + 0.35*noise.Space(3*x/size, 3*y/size, seed+7)
}

// blood is so many pixels deep inside a stain, which is darker where it is thick.
func blood(x, y, inside float64) (palette.Ramp, float64) {
	if inside <= 0 {
		return nothing()
	}
	return palette.Red, 0.4 - 0.16*noise.Step(0, 12, inside) + 0.06*ragged(x, y, 9, 3)
}

func bloodStain(x, y float64) (palette.Ramp, float64) {
	inside := 25 + 13*ragged(x, y, 17, 1) - math.Hypot(x, y)
	for i := range 34 {
		sin, cos := math.Sincos(2.4 * float64(i))
		out := 30 + 18*noise.Hash(i, 1, 5)
		inside = max(inside, (52-out)/6*noise.Hash(i, 2, 5)+0.6-math.Hypot(x-out*cos, y-out*sin))
	}
	return blood(x, y, inside)
}

// bloodTrail is where something was dragged toward the top of the picture.
func bloodTrail(x, y float64) (palette.Ramp, float64) {
	across := x - 6*math.Sin(y/27)
	streaks := noise.Space(across/2.2, y/38, 2)
	smear := 15 - math.Abs(across) + 13*streaks - 13*noise.Step(-50, 78, y) - 30*noise.Step(66, 79, math.Abs(y))
	return blood(x, y, max(smear/2, 17+7*ragged(x, y, 11, 4)-math.Hypot(x, y+54)))
}

func puddle(x, y float64) (palette.Ramp, float64) {
	inside := 29 + 11*ragged(x, y, 24, 6) - math.Hypot(x*0.72, y)
	switch {
	case inside <= 0:
		return nothing()
	case inside < 2:
		return palette.Steel, 0.08
	}
	return palette.Steel, 0.2 + 0.3*noise.Step(0.3, 0.75, noise.Space(x/22+y/30, y/4, 8))
}

func cracks(x, y float64) (palette.Ramp, float64) {
	const side = 112
	patch := noise.Cells((x+3*ragged(x, y, 8, 1))/side+0.5, (y+3*ragged(x, y, 8, 2))/side+0.5, 5, 5, 11)
	width := 2.3 - (math.Hypot(x, y)+12*ragged(x, y, 20, 3))/21
	if patch.Edge*side/5 < width {
		return palette.Stone, 0.05
	}
	return nothing()
}

func rug(x, y float64) (palette.Ramp, float64) {
	const halfWidth, halfLength = 56, 82
	x, wear := math.Abs(x), 0.07*ragged(x, y, 14, 9)
	y = math.Abs(y)
	edge := min(halfWidth-x, halfLength-y)
	diamond := x/34 + y/58
	lozenges := math.Abs(math.Remainder(x, 12)) + math.Abs(math.Remainder(y, 12))
	switch {
	case x > halfWidth, y > halfLength && int(x)%3 == 0:
		return nothing()
	case y > halfLength:
		return palette.Stone, 0.7 + wear
	case edge < 2:
		return palette.Red, 0.2 + wear
	case edge < 4, edge > 14 && edge < 16, math.Abs(diamond-1) < 0.035, math.Abs(diamond-0.4) < 0.035, diamond < 0.14:
		return palette.Gold, 0.5 + wear
	case edge < 16 && lozenges < 3.6:
		return palette.Sand, 0.6 + wear
	case edge < 16, diamond < 1 && diamond > 0.4 && lozenges > 3:
		return palette.Blue, 0.16 + wear
	case lozenges < 2.2:
		return palette.Brick, 0.55 + wear
	}
	return palette.Red, 0.33 + wear
}

var hand = flat.Union(flat.Rounded(-5, -6, 5, 4, 3.5), flat.Stroke(2.6, -5, -2, -10, 3),
	flat.Stroke(2.3, -3.8, 6, -5.4, 13), flat.Stroke(2.3, -0.8, 6.5, -1, 15), flat.Stroke(2.3, 2.2, 6.2, 3.2, 14), flat.Stroke(2, 4.8, 4.6, 7.2, 10))

// handprints are two, of which one has slid down the wall.
func handprints(x, y float64) (palette.Ramp, float64) {
	inside := max(-hand(-x-15, y-24), -hand(x-7, y-8))
	if below := 8 - y; below > 0 {
		smear := 7 - math.Abs(x-7-below/14) + 7*noise.Space(x/1.6, y/40, 1) - below/6.5
		inside = max(inside, min(smear, 1))
	}
	inside = max(inside, -flat.Union(flat.Stroke(1.3, -17, 20, -17, -4), flat.Stroke(1.1, -12, 20, -12, 6), flat.Disc(-17, -4, 1.3))(x, y))
	return blood(x, y, inside+0.7*ragged(x, y, 3, 5))
}

// scrawl is two smears with nothing between them, so that a text on it is written straight on the wall, in their colour.
func scrawl(x, y float64) (palette.Ramp, float64) {
	streaks := 1.3 * noise.Space(x/14, y/1.3, 4)
	inside := max(-flat.Stroke(4, -57, -19, -10, -21, 56, -17)(x, y), -flat.Stroke(3, -52, 27, 20, 29, 54, 26)(x, y)) + streaks
	inside = max(inside, -flat.Stroke(1.3, -54, 27, -56, -6)(x, y), -flat.Disc(-56, -6, 1.3)(x, y))
	for i := range 9 {
		at := 12.5*float64(i-4) + 5*noise.Hash(i, 1, 2)
		end := -24 - 6*noise.Hash(i, 2, 2)
		inside = max(inside, -flat.Stroke(1.2, at, -20, at, end)(x, y), -flat.Disc(at, end, 1.1)(x, y))
	}
	if inside <= 0 {
		return nothing()
	}
	return palette.Red, 0.4 + 0.04*streaks
}

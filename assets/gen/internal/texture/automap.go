package texture

import (
	"image"

	"raysmith/assets/gen/internal/palette"
)

// automap is a 4 by 4 sheet of tiles that bevel the walls of the top-down map.
// A tile's number has a bit set for each side on which the wall goes on: 1 up,
// 2 down, 4 left and 8 right. Middle grey leaves the wall's texture as it is.
func automap() *image.Paletted {
	const tile = 32
	// The tones of each side's bevel, from its edge inwards.
	bevels := [4][4]float64{{0.12, 0.88, 0.75, 0.62}, {0.06, 0.25, 0.31, 0.44}, {0.12, 0.81, 0.69, 0.56}, {0.06, 0.31, 0.38, 0.44}}
	img := palette.NewImage(4*tile, 4*tile)
	for y := range 4 * tile {
		for x := range 4 * tile {
			joined, tone, nearest := y/tile*4+x/tile, 0.5, len(bevels[0])
			for side, depth := range [4]int{y % tile, tile - 1 - y%tile, x % tile, tile - 1 - x%tile} {
				if joined&(1<<side) == 0 && depth < nearest {
					tone, nearest = bevels[side][depth], depth
				}
			}
			img.SetColorIndex(x, y, palette.Grey.Index(tone))
		}
	}
	return img
}

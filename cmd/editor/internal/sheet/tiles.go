package sheet

import "image"

// GuessTile returns the size of a tile on a sheet of textures. Where there are no gaps,
// it is the smallest square whose every border is a seam: a line across which the colours jump.
func GuessTile(picture image.Image) image.Point {
	const smallest, commonest = 16, 64
	pixels := toRGBA(picture)
	size := pixels.Rect.Size()
	if g := Guess(pixels); g.Cell != size {
		return g.Cell
	}
	columns := jumps(pixels.Pix, size.X, 4, size.Y, pixels.Stride)
	rows := jumps(pixels.Pix, size.Y, pixels.Stride, size.X, 4)
	for side := smallest; side <= min(size.X, size.Y); side++ {
		tile := image.Pt(side, side)
		if tile != size && size.X%side == 0 && size.Y%side == 0 && hasSeamsEvery(columns, side) && hasSeamsEvery(rows, side) {
			return tile
		}
	}
	side := min(commonest, size.X, size.Y)
	return image.Pt(side, side)
}

// jumps returns how much each line of pixels differs from the one before. The steps are in bytes.
func jumps(pix []byte, lines, lineStep, length, pixelStep int) []int {
	sums := make([]int, lines)
	for line := 1; line < lines; line++ {
		for along := range length {
			at := line*lineStep + along*pixelStep
			for channel := at; channel < at+4; channel++ {
				difference := int(pix[channel]) - int(pix[channel-lineStep])
				sums[line] += max(difference, -difference)
			}
		}
	}
	return sums
}

// hasSeamsEvery asks that each border jumps by half as much again as the average line.
func hasSeamsEvery(jumps []int, side int) bool {
	total := 0
	for _, jump := range jumps {
		total += jump
	}
	for line := side; line < len(jumps); line += side {
		if 2*jumps[line]*len(jumps) <= 3*total {
			return false
		}
	}
	return true
}

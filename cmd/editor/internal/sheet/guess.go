// Package sheet slices pictures that hold several frames or tiles: it guesses
// their grid, and turns the cells that a designer has dragged over into an animation.
package sheet

import (
	"image"
	"image/draw"
	"slices"
)

// Guess returns the grid of a sprite sheet whose frames have transparent gaps between them. Any other picture is one cell.
func Guess(picture image.Image) Grid {
	pixels := toRGBA(picture)
	size := pixels.Rect.Size()
	columns := newProfile(size.X, size.Y, func(x, y int) bool { return isSolid(pixels, x, y) })
	rows := newProfile(size.Y, size.X, func(y, x int) bool { return isSolid(pixels, x, y) })
	cell := image.Pt(columns.period(), rows.period())
	g := Grid{Sheet: size, Cell: cell}
	// Slivers, or a few cells that are unlike, are more likely one thing in parts, such as a pair of boots or some words.
	// A long strip is taken for frames however they differ.
	const thinnest, few, long = 6, 4, 3
	isStrip := max(size.X, size.Y) >= long*min(size.X, size.Y)
	isSliver := max(cell.X, cell.Y) > thinnest*min(cell.X, cell.Y)
	if g.IsSingle() || isSliver || !isStrip && g.Count().X*g.Count().Y <= few && !startsAlike(pixels, g) {
		g.Cell = size
	}
	return g
}

// startsAlike reports whether the shapes in the first two cells overlap by two fifths at least.
func startsAlike(pixels *image.RGBA, g Grid) bool {
	next := image.Pt(g.Cell.X, 0)
	if g.Count().X == 1 {
		next = image.Pt(0, g.Cell.Y)
	}
	both, either := 0, 0
	for y := range g.Cell.Y {
		for x := range g.Cell.X {
			first, second := isSolid(pixels, x, y), isSolid(pixels, next.X+x, next.Y+y)
			if first && second {
				both++
			}
			if first || second {
				either++
			}
		}
	}
	return 5*both >= 2*either
}

// FramesInFirstRow counts the cells up to the last that has anything in it.
func FramesInFirstRow(picture image.Image, g Grid) int {
	pixels := toRGBA(picture)
	for x := g.Count().X*g.Cell.X - 1; x >= 0; x-- {
		for y := range g.Cell.Y {
			if isSolid(pixels, x, y) {
				return x/g.Cell.X + 1
			}
		}
	}
	return 1
}

func toRGBA(picture image.Image) *image.RGBA {
	if pixels, ok := picture.(*image.RGBA); ok && pixels.Rect.Min == (image.Point{}) {
		return pixels
	}
	pixels := image.NewRGBA(image.Rectangle{Max: picture.Bounds().Size()})
	draw.Draw(pixels, pixels.Rect, picture, picture.Bounds().Min, draw.Src)
	return pixels
}

func isSolid(pixels *image.RGBA, x, y int) bool {
	const faint = 32
	return pixels.Pix[y*pixels.Stride+4*x+3] > faint
}

// profile describes the columns, or the rows, of a picture.
type profile struct {
	// filled marks the lines that have a solid pixel, and joined those where one touches a solid pixel of the line before.
	filled, joined []bool
}

func newProfile(lines, length int, solid func(line, along int) bool) profile {
	p := profile{make([]bool, lines), make([]bool, lines)}
	for line := range lines {
		for along := 0; along < length && !p.joined[line]; along++ {
			if solid(line, along) {
				p.filled[line] = true
				p.joined[line] = line > 0 && solid(line-1, along)
			}
		}
	}
	return p
}

// period returns the smallest cell that divides the lines evenly and cuts through nothing.
func (p profile) period() int {
	const smallest = 8
	for cell := smallest; cell <= len(p.filled)/2; cell++ {
		if len(p.filled)%cell == 0 && p.splitsEvery(cell) {
			return cell
		}
	}
	return len(p.filled)
}

// splitsEvery allows empty cells only at the end, and only fewer than there are others.
func (p profile) splitsEvery(cell int) bool {
	used := 0
	for start := 0; start < len(p.filled); start += cell {
		if !slices.Contains(p.filled[start:start+cell], true) {
			continue
		}
		if p.joined[start] || start != used*cell {
			return false
		}
		used++
	}
	return 2*used*cell > len(p.filled)
}

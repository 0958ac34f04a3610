package view

import (
	"image"
	"image/color"
	"math"
	"strconv"

	"golang.org/x/image/font"
	"golang.org/x/image/font/inconsolata"
	"golang.org/x/image/math/fixed"

	"raysmith/pkg/level"
)

// tint lays colours over some cells: none, one, or several in diagonal stripes.
func (p *pen) tint(cells image.Rectangle, colors func(image.Point) []color.NRGBA) {
	ox, oy := p.at(level.Point{})
	scale, size, stripe := p.view.Scale, p.dst.Rect.Size(), max(1, int(7*p.unit))
	left, right := pixels(ox+float64(cells.Min.X)*scale, ox+float64(cells.Max.X)*scale, size.X)
	top, bottom := pixels(oy+float64(cells.Min.Y)*scale, oy+float64(cells.Max.Y)*scale, size.Y)
	cellAt := func(pixel int, origin float64) int { return int(math.Floor((float64(pixel) + 0.5 - origin) / scale)) }
	row := make([][]color.NRGBA, right-left)
	for y := top; y < bottom; y++ {
		fresh := y == top || cellAt(y, oy) != cellAt(y-1, oy)
		for i := range row {
			x := left + i
			if fresh && i > 0 && cellAt(x, ox) == cellAt(x-1, ox) {
				row[i] = row[i-1]
			} else if fresh {
				row[i] = colors(image.Pt(cellAt(x, ox), cellAt(y, oy)))
			}
			if stripes := row[i]; len(stripes) > 0 {
				p.blend(x, y, stripes[(x+y)/stripe%len(stripes)])
			}
		}
	}
}

// reach shows an outline from render.Reach.
func (p *pen) reach(outline []level.Point, from level.Point, radius float64, c color.NRGBA) {
	p.glow(outline, from, radius, faded(c, 0.4))
	for i := range outline {
		p.line(outline[i], outline[(i+1)%len(outline)], 0.7, faded(c, 0.6))
	}
}

func (p *pen) cross(at level.Point, size, width float64, c color.NRGBA) {
	for _, angle := range []float64{45, 135} {
		p.stroke(width, c, ahead(at, angle, p.cells(size)), ahead(at, angle+180, p.cells(size)))
	}
}

// badge is a number on a disc.
func (p *pen) badge(at level.Point, number int, c color.NRGBA) {
	const radius, baseline = 8.5, 5
	p.dot(at, radius/min(1, p.unit), c)
	text, d := strconv.Itoa(number), font.Drawer{Dst: p.dst, Src: image.Black, Face: inconsolata.Bold8x16}
	x, y := p.at(at)
	d.Dot = fixed.P(int(math.Round(x))-d.MeasureString(text).Round()/2, int(math.Round(y))+baseline)
	d.DrawString(text)
}

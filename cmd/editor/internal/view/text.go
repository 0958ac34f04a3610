package view

import (
	"image"
	"image/color"
	"math"

	"golang.org/x/image/font/inconsolata"
	"golang.org/x/image/math/fixed"

	"raysmith/pkg/level"
)

// textFace has letters of one width. On a dense screen each of its pixels is drawn several times.
var textFace = inconsolata.Bold8x16

func (p *pen) textZoom() int { return max(1, int(math.Round(p.unit))) }

func (p *pen) textSize(text string) image.Point {
	return image.Pt(len(text)*textFace.Advance, textFace.Height).Mul(p.textZoom())
}

// fill blends a rectangle of pixels.
func (p *pen) fill(r image.Rectangle, c color.NRGBA) {
	r = r.Intersect(p.dst.Rect)
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for x := r.Min.X; x < r.Max.X; x++ {
			p.blend(x, y, c)
		}
	}
}

// write draws ASCII text, with its top left corner at a pixel.
func (p *pen) write(corner image.Point, text string, c color.NRGBA) {
	zoom := p.textZoom()
	for i, letter := range text {
		box, mask, from, _, _ := textFace.Glyph(fixed.P(i*textFace.Advance, textFace.Ascent), letter)
		alpha, ok := mask.(*image.Alpha)
		for y := 0; ok && y < box.Dy(); y++ {
			for x := range box.Dx() {
				if cover := alpha.AlphaAt(from.X+x, from.Y+y).A; cover > 0 {
					at := corner.Add(box.Min.Add(image.Pt(x, y)).Mul(zoom))
					p.fill(image.Rectangle{Min: at, Max: at.Add(image.Pt(zoom, zoom))}, faded(c, float64(cover)/255))
				}
			}
		}
	}
}

// number is a text about a place on the map, with a shadow that makes it show on any texture.
func (p *pen) number(at level.Point, text string, c color.NRGBA) {
	x, y := p.at(at)
	corner := image.Pt(int(x), int(y)).Sub(p.textSize(text).Div(2))
	p.write(corner.Add(image.Pt(p.textZoom(), p.textZoom())), text, color.NRGBA{A: 255})
	p.write(corner, text, c)
}

// label is a text on a dark plate, above and to the right of the pointer at a pixel, and within the picture.
func (p *pen) label(pointer image.Point, text string) {
	margin := image.Pt(5, 2).Mul(p.textZoom())
	size := p.textSize(text).Add(margin.Mul(2))
	corner := pointer.Add(image.Pt(3*margin.X, -size.Y-margin.X))
	last := p.dst.Rect.Max.Sub(size)
	corner = image.Pt(max(0, min(corner.X, last.X)), max(0, min(corner.Y, last.Y)))
	p.fill(image.Rectangle{Min: corner, Max: corner.Add(size)}, color.NRGBA{16, 18, 22, 215})
	p.write(corner.Add(margin), text, white)
}

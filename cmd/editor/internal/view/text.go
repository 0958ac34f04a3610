package view

import (
	"image"
	"image/color"
	"math"
	"sync"
	"unicode/utf8"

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

// glyphPixel is a pixel that a letter covers, counted from its top left corner.
type glyphPixel struct {
	at    image.Point
	cover uint8
}

// glyphs lists the pixels of each ASCII letter, since the map writes hundreds of numbers in a frame.
var glyphs = sync.OnceValue(func() [][]glyphPixel {
	all := make([][]glyphPixel, utf8.RuneSelf)
	for letter := range rune(len(all)) {
		box, mask, from, _, _ := textFace.Glyph(fixed.P(0, textFace.Ascent), letter)
		for i := range box.Dx() * box.Dy() {
			offset := image.Pt(i%box.Dx(), i/box.Dx())
			if _, _, _, cover := mask.At(from.X+offset.X, from.Y+offset.Y).RGBA(); cover > 0 {
				all[letter] = append(all[letter], glyphPixel{box.Min.Add(offset), uint8(cover >> 8)})
			}
		}
	}
	return all
})

// write draws ASCII text in an opaque colour, with its top left corner at a pixel.
func (p *pen) write(corner image.Point, text string, c color.NRGBA) {
	zoom := p.textZoom()
	for _, letter := range []byte(text) {
		for _, pixel := range glyphs()[letter%utf8.RuneSelf] {
			c.A = pixel.cover
			at := corner.Add(pixel.at.Mul(zoom))
			if zoom > 1 {
				p.fill(image.Rectangle{Min: at, Max: at.Add(image.Pt(zoom, zoom))}, c)
			} else if at.In(p.dst.Rect) {
				p.blend(at.X, at.Y, c)
			}
		}
		corner.X += textFace.Advance * zoom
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

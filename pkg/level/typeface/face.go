package typeface

import (
	"image"

	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

// Face returns the typeface at a size in pixels, for one goroutine. Give it text that has been
// through Letters or Wrap. A game's font has one weight, so bold only affects built-in glyphs.
func (t *Typeface) Face(pixels float64, bold bool) font.Face {
	base := builtinRegular()
	if bold {
		base = builtinBold()
	}
	if t == nil {
		return sized(base, pixels)
	}
	return &fallbackFace{Face: sized(base, pixels), font: t.own, own: sized(t.own, pixels), chosen: map[rune]font.Face{}}
}

func sized(f *sfnt.Font, pixels float64) font.Face {
	face, _ := opentype.NewFace(f, &opentype.FaceOptions{Size: pixels, DPI: 72, Hinting: font.HintingFull}) // it has no way to fail
	return face
}

// fallbackFace has the built-in face's metrics, so that a game's font moves no line.
type fallbackFace struct {
	font.Face
	font   *sfnt.Font
	own    font.Face
	chosen map[rune]font.Face
	buffer sfnt.Buffer
}

func (f *fallbackFace) faceFor(r rune) font.Face {
	face, known := f.chosen[r]
	if !known {
		face = f.Face
		if draws(f.font, &f.buffer, r) {
			face = f.own
		}
		f.chosen[r] = face
	}
	return face
}

func (f *fallbackFace) Glyph(dot fixed.Point26_6, r rune) (image.Rectangle, image.Image, image.Point, fixed.Int26_6, bool) {
	return f.faceFor(r).Glyph(dot, r)
}

func (f *fallbackFace) GlyphBounds(r rune) (fixed.Rectangle26_6, fixed.Int26_6, bool) {
	return f.faceFor(r).GlyphBounds(r)
}

func (f *fallbackFace) GlyphAdvance(r rune) (fixed.Int26_6, bool) {
	return f.faceFor(r).GlyphAdvance(r)
}

// Kern is always 0, since Fit measures without it.
func (f *fallbackFace) Kern(_, _ rune) fixed.Int26_6 { return 0 }

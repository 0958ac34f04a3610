package paint

import (
	"image"
	"image/color"
)

// emboss turns the shapes of a line of letters into white ones with a black edge
// and a shadow, which can be read on any wall. Bronze ones darken toward their feet.
func emboss(shapes *image.Alpha, size int, bronze bool) *image.RGBA {
	edge, drop := max(1, size/26), max(1, size/16)
	width, height := shapes.Rect.Dx(), shapes.Rect.Dy()
	dark := smear(smear(shapes, image.Pt(1, 0), edge, edge+drop/2), image.Pt(0, 1), edge, edge+drop)
	img := image.NewRGBA(shapes.Rect)
	for y := range height {
		face := White
		if bronze {
			face = White.Mix(Light(0.86, 0.5, 0.26), (float64(y)/float64(size)-0.58)/(baseline-0.58))
		}
		for x := range width {
			cover := float64(shapes.AlphaAt(x, y).A)
			img.SetRGBA(x, y, color.RGBA{uint8(face.R * cover), uint8(face.G * cover), uint8(face.B * cover), dark.AlphaAt(x, y).A})
		}
	}
	return img
}

// smear spreads a shape some steps back and some on.
func smear(shape *image.Alpha, step image.Point, back, on int) *image.Alpha {
	spread := image.NewAlpha(shape.Rect)
	for i, cover := range shape.Pix {
		for n := -back; cover > 0 && n <= on; n++ {
			at := image.Pt(i%shape.Stride, i/shape.Stride).Add(step.Mul(n))
			spread.SetAlpha(at.X, at.Y, color.Alpha{max(cover, spread.AlphaAt(at.X, at.Y).A)})
		}
	}
	return spread
}

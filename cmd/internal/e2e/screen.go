package e2e

import (
	"image"
	"image/color"
	"image/png"
	"os"

	"github.com/jezek/xgb/xproto"
)

// Screen is the rectangle of all the desktop's pixels.
func (d *Desktop) Screen() image.Rectangle {
	s := xproto.Setup(d.x).DefaultScreen(d.x)
	return image.Rect(0, 0, int(s.WidthInPixels), int(s.HeightInPixels))
}

// Shot returns a part of the screen, in the screen's coordinates and without the pointer.
func (d *Desktop) Shot(part image.Rectangle) *image.RGBA {
	d.t.Helper()
	r := part.Intersect(d.Screen())
	reply, err := xproto.GetImage(d.x, xproto.ImageFormatZPixmap, xproto.Drawable(d.root),
		int16(r.Min.X), int16(r.Min.Y), uint16(r.Dx()), uint16(r.Dy()), ^uint32(0)).Reply()
	must(d.t, err)
	pix := reply.Data
	for i := 0; i < len(pix); i += 4 { // the server's order is blue, green, red
		pix[i], pix[i+2], pix[i+3] = pix[i+2], pix[i], 0xff
	}
	return &image.RGBA{Pix: pix, Stride: 4 * r.Dx(), Rect: r}
}

func (d *Desktop) keepPicture() string {
	f, err := os.CreateTemp("", "raysmith-failure-*.png")
	must(d.t, err)
	defer f.Close()
	must(d.t, png.Encode(f, d.Shot(d.Screen())))
	return f.Name()
}

// WaitForChange waits until at least a share of an earlier shot's pixels are different.
func (d *Desktop) WaitForChange(what string, before *image.RGBA, share float64) {
	d.t.Helper()
	Wait(d.t, what, func() bool {
		now := d.Shot(before.Rect)
		return Share(now, func(p image.Point, c color.RGBA) bool { return c != before.RGBAAt(p.X, p.Y) }) >= share
	})
}

// WaitForColor waits until at least a share of the pixels in a part of the screen are of some colour.
func (d *Desktop) WaitForColor(what string, part image.Rectangle, share float64, is func(color.RGBA) bool) {
	d.t.Helper()
	Wait(d.t, what, func() bool {
		return Share(d.Shot(part), func(_ image.Point, c color.RGBA) bool { return is(c) }) >= share
	})
}

// Share returns the part of a picture's pixels, from 0 to 1, that count.
func Share(picture *image.RGBA, counts func(image.Point, color.RGBA) bool) float64 {
	n, r := 0, picture.Rect
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for x := r.Min.X; x < r.Max.X; x++ {
			if counts(image.Pt(x, y), picture.RGBAAt(x, y)) {
				n++
			}
		}
	}
	return float64(n) / float64(r.Dx()*r.Dy())
}

// Center returns the middle of a rectangle.
func Center(r image.Rectangle) image.Point { return r.Min.Add(r.Max).Div(2) }

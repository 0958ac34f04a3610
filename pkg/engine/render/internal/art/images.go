package art

import (
	"image"
	"image/color"
	"image/draw"
	"slices"

	"raysmith/pkg/engine/render/internal/raster"
	"raysmith/pkg/level"
)

// decode returns a picture file's pixels, or nil.
func decode(library *level.Library, path string) *image.RGBA {
	img, err := library.Image(path)
	if err != nil || img.Bounds().Empty() {
		return nil
	}
	bounds := image.Rectangle{Max: img.Bounds().Size()}
	if pixels, ok := img.(*image.RGBA); ok && pixels.Rect == bounds && len(pixels.Pix) == 4*bounds.Dx()*bounds.Dy() {
		return pixels
	}
	pixels := image.NewRGBA(bounds)
	draw.Draw(pixels, bounds, img, img.Bounds().Min, draw.Src)
	return pixels
}

func copyPart(sheet *image.RGBA, c cut) *image.RGBA {
	img := image.NewRGBA(image.Rectangle{Max: c.part.Size()})
	from, to := raster.NewCanvas(sheet), raster.NewCanvas(img)
	for y := range c.part.Dy() {
		copy(to.Row(y), from.Row(c.part.Min.Y + y)[c.part.Min.X:])
		if c.mirrored {
			slices.Reverse(to.Row(y))
		}
	}
	return img
}

// isKeyColor tells the two colours that older games' sprites use for transparency.
func isKeyColor(pixel uint32) bool { return pixel == 0xff880098 || pixel == 0xffff00ff }

// withoutKeyColors returns a copy in which the key colours are transparent, or nil where there are none.
func withoutKeyColors(img *image.RGBA) *image.RGBA {
	if !slices.ContainsFunc(raster.NewCanvas(img).Pixels, isKeyColor) {
		return nil
	}
	keyed := copyPart(img, cut{part: img.Rect})
	pixels := raster.NewCanvas(keyed).Pixels
	for i, pixel := range pixels {
		if isKeyColor(pixel) {
			pixels[i] = 0
		}
	}
	return keyed
}

// checkerboard is the placeholder.
func checkerboard() *image.RGBA {
	const side, square = 32, 8
	img := image.NewRGBA(image.Rect(0, 0, side, side))
	colors := [2]color.RGBA{{0xd0, 0x30, 0xc0, 0xff}, {0x28, 0x20, 0x30, 0xff}}
	for y := range side {
		for x := range side {
			img.SetRGBA(x, y, colors[(x/square+y/square)%2])
		}
	}
	return img
}

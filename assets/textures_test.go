package assets_test

import (
	"image"
	"math"
	"slices"
	"testing"

	"raysmith/pkg/level"
)

// seam compares the step across a picture's left and right edges with the
// sharpest step between two columns inside it. Well above 1, tiling shows a line.
// With rows, it does so for the top and bottom edges.
func seam(img *image.Paletted, rows bool) float64 {
	lines, length := img.Rect.Dx(), img.Rect.Dy()
	if rows {
		lines, length = length, lines
	}
	brightness := func(line, along int) float64 {
		if rows {
			line, along = along, line
		}
		r, g, b, _ := img.At(img.Rect.Min.X+line, img.Rect.Min.Y+along).RGBA()
		return float64(r + g + b)
	}
	steps := make([]float64, lines)
	for line := range steps {
		for along := range length {
			steps[line] += math.Abs(brightness(line, along) - brightness((line+lines-1)%lines, along))
		}
	}
	return steps[0] / slices.Max(steps[1:])
}

const visibleSeam = 1.25

func TestTexturesTileWithoutASeam(t *testing.T) {
	lib := builtinArt()
	names := lib.TextureNames()
	if len(names) < 32 {
		t.Errorf("there are %d textures, want 32 or more", len(names))
	}
	for _, name := range names {
		texture, ok := lib.Resolve(level.Texture{Image: name})
		if !ok {
			t.Fatalf("%s does not resolve", name)
		}
		has := func(tag string) bool { return slices.Contains(texture.Tags, tag) }
		for _, path := range texture.Frames {
			img := decodePicture(t, lib, path)
			if !has("sky") && img.Rect.Size() != image.Pt(pixelsPerCell, pixelsPerCell) {
				t.Errorf("%s is %v, want one cell", path, img.Rect.Size())
			}
			if holes := slices.Contains(img.Pix, 0); holes != has("grate") {
				t.Errorf("%s: transparent pixels: %v, but its tags are %v", path, holes, texture.Tags)
			}
			// A door stands alone, and nothing is above or below a wall.
			if s := seam(img, false); s > visibleSeam && !has("door") {
				t.Errorf("%s has a seam of %.2f at its sides", path, s)
			}
			if s := seam(img, true); s > visibleSeam && (has("floor") || has("ceiling")) {
				t.Errorf("%s has a seam of %.2f at its top", path, s)
			}
		}
	}
}

func TestACroppedTextureHasASeam(t *testing.T) {
	lib := builtinArt()
	water, _ := lib.Resolve(level.Texture{Image: "water"})
	cropped := decodePicture(t, lib, water.Frames[0]).SubImage(image.Rect(0, 0, 80, 80)).(*image.Paletted)
	if sides, top := seam(cropped, false), seam(cropped, true); min(sides, top) <= visibleSeam {
		t.Errorf("seams of %.2f and %.2f would pass unnoticed", sides, top)
	}
}

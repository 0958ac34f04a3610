package assets_test

import (
	"image"
	"testing"

	"raysmith/pkg/level"
)

// findEyes counts the pixels of the eyes' colour in the upper part of a figure,
// and says how far right of the middle they lie on average.
func findEyes(img *image.Paletted, share float64, isEye func(r, g, b uint32) bool) (count int, offset float64) {
	drawn := drawnBounds(img)
	for y := drawn.Min.Y; y < drawn.Min.Y+int(share*float64(drawn.Dy())); y++ {
		for x := drawn.Min.X; x < drawn.Max.X; x++ {
			if r, g, b, _ := img.At(x, y).RGBA(); isEye(r>>8, g>>8, b>>8) {
				count++
				offset += float64(x) + 0.5 - float64(img.Rect.Min.X+img.Rect.Max.X)/2
			}
		}
	}
	return count, offset / float64(max(count, 1))
}

func TestViewsTurnClockwise(t *testing.T) {
	yellow := func(r, g, b uint32) bool { return r > 235 && g > 200 && b < 190 }
	faces := map[string]struct {
		share float64
		isEye func(r, g, b uint32) bool
	}{
		"guard":    {0.2, func(r, g, b uint32) bool { return r > 190 && g < 120 && b < 110 && g-b < 25 }},
		"creature": {0.6, yellow},
		"boss":     {0.2, yellow},
		"civilian": {0.13, func(r, _, b uint32) bool { return b > 220 && b > r+35 }},
	}
	lib := builtinArt()
	for name, face := range faces {
		for _, pose := range []level.Pose{level.Standing, level.Walking} {
			views := cutFrames(t, lib, lib.NPC(name).Animation(pose))[0]
			var count [8]int
			var offset [8]float64
			for i, view := range views {
				count[i], offset[i] = findEyes(view, face.share, face.isEye)
			}
			if count[0] <= count[4] {
				t.Errorf("%s, pose %d: %d pixels of eye from the front and %d from behind", name, pose, count[0], count[4])
			}
			// In profile the eyes may be hidden.
			if offset[1] > -2 || offset[2] > 0 || offset[6] < 0 || offset[7] < 2 {
				t.Errorf("%s, pose %d: the eyes are at %.1f, want views 1 and 2 to look left, and 6 and 7 right", name, pose, offset)
			}
		}
	}
}

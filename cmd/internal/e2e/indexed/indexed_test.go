package indexed

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"testing"
	"time"
)

// gradient has 4,096 colours.
func gradient() *image.RGBA {
	picture := image.NewRGBA(image.Rect(0, 0, 64, 64))
	for y := range 64 {
		for x := range 64 {
			picture.SetRGBA(x, y, color.RGBA{R: uint8(x), G: uint8(y), B: 90, A: 0xff})
		}
	}
	return picture
}

func wantAlike(t *testing.T, got image.Image, want *image.RGBA) {
	t.Helper()
	for y := range want.Rect.Dy() {
		for x := range want.Rect.Dx() {
			if c := color.RGBAModel.Convert(got.At(x, y)).(color.RGBA); !alike(c, want.RGBAAt(x, y)) {
				t.Fatalf("the pixel at %d,%d is %v, want %v", x, y, c, want.RGBAAt(x, y))
			}
		}
	}
}

func TestAReducedPictureKeepsEvenASinglePixelOfARareColor(t *testing.T) {
	picture := gradient()
	picture.SetRGBA(5, 5, color.RGBA{R: 0xff, B: 0xff, A: 0xff})
	reduced := Reduce(picture, 256)
	if len(reduced.Palette) != 256 {
		t.Errorf("the palette has %d colours", len(reduced.Palette))
	}
	wantAlike(t, reduced, picture)
}

func TestAFlatColorStaysExact(t *testing.T) {
	picture, flat := gradient(), color.RGBA{R: 21, G: 43, B: 92, A: 0xff}
	draw.Draw(picture, image.Rect(0, 0, 8, 8), image.NewUniform(flat), image.Point{}, draw.Src)
	if got := Reduce(picture, 16).At(3, 3); got != flat {
		t.Errorf("it became %v", got)
	}
}

func TestAGIFShowsItsFramesAndStoresOnlyChanges(t *testing.T) {
	before, after := gradient(), gradient()
	draw.Draw(after, image.Rect(10, 10, 20, 20), image.White, image.Point{}, draw.Src)
	frames := []Frame{{before, time.Second}, {after, time.Second / 10}, {after, time.Second}}
	var file bytes.Buffer
	if err := EncodeGIF(&file, frames); err != nil {
		t.Fatal(err)
	}
	animation, err := gif.DecodeAll(&file)
	if err != nil {
		t.Fatal(err)
	}
	screen := image.NewRGBA(before.Rect)
	for i, frame := range frames {
		draw.Draw(screen, screen.Rect, animation.Image[i], image.Point{}, draw.Over)
		wantAlike(t, screen, frame.Picture)
	}
	if _, _, _, alpha := animation.Image[1].At(40, 40).RGBA(); alpha != 0 || animation.Delay[1] != 10 {
		t.Errorf("the second frame lasts %d, and has alpha %d where nothing changed", animation.Delay[1], alpha)
	}
}

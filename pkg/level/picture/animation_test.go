package picture_test

import (
	"bytes"
	"image"
	"image/color"
	"image/gif"
	"slices"
	"strings"
	"testing"

	"raysmith/pkg/level/picture"
)

// dotsGIF is four pixels wide. Each frame holds one dot, further right than the last.
func dotsGIF(t *testing.T, delays []int, disposals []byte) []byte {
	t.Helper()
	palette := color.Palette{color.Transparent, color.White}
	g := &gif.GIF{Delay: delays, Disposal: disposals, Config: image.Config{Width: 4, Height: 1}}
	for i := range delays {
		dot := image.NewPaletted(image.Rect(i%4, 0, i%4+1, 1), palette)
		dot.Pix[0] = 1
		g.Image = append(g.Image, dot)
	}
	var file bytes.Buffer
	if err := gif.EncodeAll(&file, g); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func TestAnAnimatedGIFGivesWholeFramesAtOneRate(t *testing.T) {
	disposals := []byte{gif.DisposalNone, gif.DisposalPrevious, gif.DisposalBackground, gif.DisposalNone}
	a, err := picture.DecodeAnimation(dotsGIF(t, []int{10, 0, 20, 10}, disposals))
	var got []string
	for _, frame := range a.Frames {
		row := ""
		for x := range 4 {
			row += string(".#"[frame.RGBAAt(x, 0).A/255])
		}
		got = append(got, row)
	}
	if want := []string{"#...", "##..", "#.#.", "#.#.", "#..#"}; err != nil || !slices.Equal(got, want) || a.Rate != 10 {
		t.Errorf("got %q at %v a second, and %v", got, a.Rate, err)
	}
}

func TestStillAndOverlongGIFsGiveNoFrames(t *testing.T) {
	if a, err := picture.DecodeAnimation(dotsGIF(t, []int{10}, nil)); a.Frames != nil || err != nil {
		t.Errorf("a still gave %d frames, and %v", len(a.Frames), err)
	}
	long := dotsGIF(t, make([]int, 300), nil)
	if _, err := picture.DecodeAnimation(long); err == nil || !strings.Contains(err.Error(), "has 300 frames") {
		t.Errorf("300 frames gave %v", err)
	}
	for end := range 200 {
		if a, _ := picture.DecodeAnimation(long[:end]); a.Frames != nil {
			t.Errorf("a file that is cut off at %d gave frames", end)
		}
	}
}

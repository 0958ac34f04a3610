package paint

import (
	"bytes"
	"image"
	"slices"
	"strings"
	"testing"
)

var plain = Style{Size: 20, Color: White}

func canvas() *Canvas {
	c := new(Canvas)
	c.Begin(image.Pt(960, 720))
	return c
}

func drawn(text string, width float64) *image.RGBA {
	c := canvas()
	c.Text(text, Box(0, 0, width, 40), plain)
	return c.Quads[0].Image
}

func TestLatinGreekAndCyrillicHaveLettersOfTheirOwn(t *testing.T) {
	missing := drawn("\U0010fffd\u4e00", 100).Pix
	for _, letter := range "łßñőşÞΩάςЖїў€" {
		if bytes.Equal(drawn(string(letter), 100).Pix, missing) {
			t.Errorf("%c is drawn as a missing letter", letter)
		}
	}
	if !bytes.Equal(drawn("e\u0301\u200b", 100).Pix, drawn("é", 100).Pix) {
		t.Error("a separate accent is not joined to its letter")
	}
}

func TestWrapBreaksAtLineEndsThenSpacesThenAnywhere(t *testing.T) {
	c := canvas()
	got := c.Wrap("0000 0000 00\r\n\r\n000000000000", c.Width("0000 00000", plain)-1, plain)
	if want := []string{"0000 0000", "00", "", "000000000", "000"}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestWhatIsTooWideIsCutShort(t *testing.T) {
	if got := drawn(strings.Repeat("wide ", 10_000), 200).Rect.Dx(); got < 170 || got > 210 {
		t.Errorf("it takes %d pixels of 200", got)
	}
}

func TestTextHasADarkEdgeAndIsKeptBetweenFrames(t *testing.T) {
	c, images := canvas(), map[*image.RGBA]bool{}
	for range 3 {
		c.Begin(image.Pt(960, 720))
		c.Text("H", Box(0, 0, 50, 50), plain)
		images[c.Quads[0].Image] = true
	}
	img := c.Quads[0].Image
	for i := 0; i < len(img.Pix); i += 4 {
		if img.Pix[i] == 255 && (img.Pix[i-4+3] != 255 || img.Pix[i+4+3] != 255 || img.Pix[i-img.Stride+3] != 255 || img.Pix[i+img.Stride+3] != 255) {
			t.Fatalf("the background shows beside pixel %d of the letter", i/4)
		}
	}
	if len(images) != 1 || !slices.Contains(img.Pix, 255) {
		t.Errorf("three frames made %d images", len(images))
	}
}

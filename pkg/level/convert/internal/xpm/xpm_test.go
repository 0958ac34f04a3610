package xpm

import (
	"image/color"
	"strings"
	"testing"
)

func withColor(definition string) []byte {
	return []byte("/* XPM */\nstatic char *a[] = {\n/* \"no\" */\n\"1 1 1 2 0 0 \",\n\"/* " + definition + "\",\n\"/*\"};")
}

func TestColors(t *testing.T) {
	for definition, want := range map[string]color.NRGBA{
		"c #102030":            {0x10, 0x20, 0x30, 0xff},
		"c #f80":               {0xff, 0x88, 0, 0xff},
		"c #1010202030FF":      {0x10, 0x20, 0x30, 0xff},
		"s mask m white c red": {0xff, 0, 0, 0xff},
		"c light gray":         {0xd3, 0xd3, 0xd3, 0xff},
		"c gray40":             {102, 102, 102, 0xff},
		"c red4":               {139, 0, 0, 0xff},
		"c green":              {0, 0xff, 0, 0xff},
		"c gray":               {190, 190, 190, 0xff},
		"c grey50":             {127, 127, 127, 0xff},
		"c RoyalBlue1":         {72, 118, 255, 0xff},
		"c Royal Blue3":        {58, 95, 205, 0xff},
		"c NavyBlue":           {0, 0, 128, 0xff},
		"c #123456789":         {0x12, 0x45, 0x78, 0xff},
		"\tc None":             {},
	} {
		img, err := Decode(withColor(definition), 8)
		if err != nil || img.At(0, 0) != want {
			t.Errorf("%s: got %v, %v, want %v", definition, img, err, want)
		}
	}
}

func TestPlainForm(t *testing.T) {
	img, err := Decode([]byte("!XPM42\n2 1 2 1 c\n. #01020304\nX #FF0000FF\n.X\n"), 8)
	if err != nil || img.At(0, 0) != (color.NRGBA{1, 2, 3, 4}) || img.At(1, 0) != (color.NRGBA{0xff, 0, 0, 0xff}) {
		t.Errorf("got %v, %v", img, err)
	}
}

func TestFaults(t *testing.T) {
	for text, cause := range map[string]string{
		`"9 1 1 1"`: "limit of 8×8", `"2 1 1 1" ". c red" "."`: "fewer", `"1 1 1 1" ". c red" "x"`: `row 1 has "x"`,
		`"1 1 1 1" ". c plaid" "."`: "not a colour", `"wide"`: "width, height",
	} {
		if _, err := Decode([]byte(text), 8); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s: got %v, want %q", text, err, cause)
		}
	}
}

func FuzzDecode(f *testing.F) {
	f.Add(withColor("c #102030"))
	f.Fuzz(func(t *testing.T, data []byte) {
		if img, err := Decode(data, 64); err == nil && (img.Bounds().Empty() || img.Bounds().Dx() > 64 || img.Bounds().Dy() > 64) {
			t.Errorf("the picture is %v", img.Bounds())
		}
	})
}

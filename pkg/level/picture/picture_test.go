package picture

import (
	"bytes"
	"encoding/binary"
	"errors"
	"image"
	"image/color"
	"image/jpeg"
	"image/png"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/image/bmp"
)

// The WebP files, 16-bit.bmp and os2.bmp in testdata are quarters(), as cwebp and ImageMagick save it.

var (
	red   = color.NRGBA{200, 30, 30, 255}
	green = color.NRGBA{30, 200, 30, 255}
	black = color.NRGBA{0, 0, 0, 255}
	white = color.NRGBA{255, 255, 255, 255}
)

// corners is the colours at the top left, top right, bottom left and bottom right.
type corners [4]color.NRGBA

func quarters() *image.NRGBA {
	img := image.NewNRGBA(image.Rect(0, 0, 32, 16))
	for y := range 16 {
		for x := range 32 {
			img.SetNRGBA(x, y, corners{red, green, black, white}[x/16+y/8*2])
		}
	}
	return img
}

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func testFile(name string) []byte { return must(os.ReadFile(filepath.Join("testdata", name))) }

func encoded(encode func(io.Writer, image.Image) error, img image.Image) []byte {
	var file bytes.Buffer
	if err := encode(&file, img); err != nil {
		panic(err)
	}
	return file.Bytes()
}

func near(got color.Color, want color.NRGBA) bool {
	c := color.NRGBAModel.Convert(got).(color.NRGBA)
	apart := func(a, b uint8) uint8 { return max(a, b) - min(a, b) }
	return max(apart(c.R, want.R), apart(c.G, want.G), apart(c.B, want.B), apart(c.A, want.A)) <= 8
}

func expect(t *testing.T, name string, file []byte, size image.Point, want corners) {
	t.Helper()
	img, err := Decode(bytes.NewReader(file))
	if err != nil {
		t.Fatalf("%s %v", name, err)
	}
	if declared := must(Size(bytes.NewReader(file))); declared != size || img.Bounds() != (image.Rectangle{Max: size}) {
		t.Fatalf("%s has the size %v and the bounds %v, want %v", name, declared, img.Bounds(), size)
	}
	for i, c := range want {
		x, y := 2+i%2*(size.X-4), 2+i/2*(size.Y-4)
		if !near(img.At(x, y), c) {
			t.Errorf("%s has %v at %d,%d, want %v", name, img.At(x, y), x, y, c)
		}
	}
}

func TestEveryFormatGivesTheSameColours(t *testing.T) {
	files := map[string][]byte{"PNG": encoded(png.Encode, quarters()), "BMP": encoded(bmp.Encode, quarters()), "JPEG": photo(1, binary.BigEndian)}
	for _, name := range []string{"lossless.webp", "lossy.webp", "16-bit.bmp", "os2.bmp"} {
		files[name] = testFile(name)
	}
	for name, file := range files {
		expect(t, name, file, image.Pt(32, 16), corners{red, green, black, white})
	}
}

func TestACompressedBMP(t *testing.T) {
	top, bottom := color.NRGBA{221, 0, 34, 255}, color.NRGBA{17, 0, 238, 255}
	expect(t, "rle.bmp", testFile("rle.bmp"), image.Pt(16, 16), corners{top, top, bottom, bottom})
}

// bmpWithAlpha is 4×4 pixels of one colour, with a version 4 header and no bit masks.
func bmpWithAlpha(c color.NRGBA) []byte {
	header := make([]byte, 14+108)
	copy(header, "BM")
	for at, value := range map[int]uint32{10: 14 + 108, 14: 108, 18: 4, 22: 4, 26: 32<<16 | 1} {
		binary.LittleEndian.PutUint32(header[at:], value)
	}
	return append(header, bytes.Repeat([]byte{c.B, c.G, c.R, c.A}, 16)...)
}

func TestABMPKeepsAlphaUnlessItIsPadding(t *testing.T) {
	half := color.NRGBA{200, 30, 30, 128}
	for stored, want := range map[color.NRGBA]color.NRGBA{half: half, {200, 30, 30, 0}: red, {}: {}} {
		expect(t, "a BMP", bmpWithAlpha(stored), image.Pt(4, 4), corners{want, want, want, want})
	}
}

// photo is quarters() as a JPEG with an EXIF orientation.
func photo(orientation uint16, order binary.ByteOrder) []byte {
	type tiff struct {
		Magic          uint16
		Offset         uint32
		Tags, ID, Type uint16
		Count          uint32
		Value, _       uint16
		_              uint32
	}
	mark := map[binary.ByteOrder]string{binary.BigEndian: "MM", binary.LittleEndian: "II"}[order]
	exif := must(binary.Append([]byte("Exif\x00\x00"+mark), order, tiff{Magic: 42, Offset: 8, Tags: 1, ID: 0x112, Type: 3, Count: 1, Value: orientation}))
	plain := encoded(func(w io.Writer, img image.Image) error { return jpeg.Encode(w, img, &jpeg.Options{Quality: 100}) }, quarters())
	return slices.Concat(plain[:2], []byte{0xff, 0xe1, 0, byte(2 + len(exif))}, exif, plain[2:])
}

func TestAJPEGIsTurnedAsItsEXIFSays(t *testing.T) {
	for orientation, want := range map[uint16]corners{
		0: {red, green, black, white}, 2: {green, red, white, black}, 3: {white, black, green, red}, 4: {black, white, red, green},
		5: {red, black, green, white}, 6: {black, red, white, green}, 7: {white, green, black, red}, 8: {green, white, red, black},
	} {
		size := image.Pt(32, 16)
		if orientation >= 5 {
			size = image.Pt(16, 32)
		}
		expect(t, "big-endian", photo(orientation, binary.BigEndian), size, want)
		expect(t, "little-endian", photo(orientation, binary.LittleEndian), size, want)
	}
	upright := corners{{255, 0, 0, 255}, {0, 0, 255, 255}, {0, 255, 0, 255}, {255, 255, 0, 255}}
	expect(t, "sideways.jpg", testFile("sideways.jpg"), image.Pt(64, 64), upright)
}

func TestACroppedGIFFrameKeepsItsPlaceOnTheCanvas(t *testing.T) {
	file := testFile("cropped-frame.gif")
	expect(t, "the GIF", file, image.Pt(64, 64), corners{})
	img := must(Decode(bytes.NewReader(file)))
	for at, shown := range map[image.Point]bool{{24, 40}: true, {39, 63}: true, {23, 40}: false, {24, 39}: false} {
		if _, _, _, alpha := img.At(at.X, at.Y).RGBA(); (alpha != 0) != shown {
			t.Errorf("the pixel at %v has the alpha %d", at, alpha)
		}
	}
}

func TestWhatCannotBeShownSaysWhy(t *testing.T) {
	for want, file := range map[string][]byte{
		"is not a PNG, JPEG, GIF, BMP or WebP": []byte("some text"),
		"an animated WebP":                     testFile("animated.webp"),
		"is damaged":                           encoded(png.Encode, quarters())[:60],
		"4097×1 pixels, above the limit":       encoded(bmp.Encode, image.NewGray(image.Rect(0, 0, MaxSize+1, 1))),
	} {
		if _, err := Decode(bytes.NewReader(file)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestRegisteredDecodersHaveNoSay(t *testing.T) {
	decode := func(io.Reader) (image.Image, error) { return quarters(), nil }
	config := func(io.Reader) (image.Config, error) { return image.Config{Width: 32, Height: 16}, nil }
	image.RegisterFormat("other", "OTHER", decode, config)
	if _, err := Decode(strings.NewReader("OTHER")); !errors.Is(err, image.ErrFormat) {
		t.Errorf("got %v", err)
	}
}

func FuzzDecode(f *testing.F) {
	for _, path := range must(filepath.Glob("testdata/*.*")) {
		f.Add(must(os.ReadFile(path)))
	}
	f.Add(photo(6, binary.LittleEndian))
	f.Add(bmpWithAlpha(red))
	f.Fuzz(func(t *testing.T, file []byte) {
		size, err := Size(bytes.NewReader(file))
		if err != nil || size.X*size.Y > 1<<16 {
			return
		}
		img, err := Decode(bytes.NewReader(file))
		if err != nil {
			return
		}
		if img.Bounds() != (image.Rectangle{Max: size}) {
			t.Errorf("the size is %v and the bounds are %v", size, img.Bounds())
		}
		for i := range size.X * size.Y {
			img.At(i%size.X, i/size.X) // panics for an index outside the palette
		}
	})
}

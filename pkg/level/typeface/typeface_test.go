package typeface_test

import (
	"bytes"
	"errors"
	"image"
	"io/fs"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"golang.org/x/image/font"
	"golang.org/x/image/math/fixed"

	"raysmith/pkg/level/typeface"
	"raysmith/pkg/level/typeface/fonttest"
)

func read(t *testing.T, data []byte) *typeface.Typeface {
	t.Helper()
	face, err := typeface.Read(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	return face
}

func drawn(t *typeface.Typeface, text string) []byte {
	img := image.NewAlpha(image.Rect(0, 0, 200, 30))
	pen := font.Drawer{Dst: img, Src: image.Opaque, Face: t.Face(20, false), Dot: fixed.P(0, 22)}
	pen.DrawString(string(typeface.Letters(text)))
	return img.Pix
}

func TestAGameFontFallsBackGlyphByGlyph(t *testing.T) {
	for name, data := range map[string][]byte{"font": fonttest.TTF("鍵A"), "collection": fonttest.Collection("鍵A")} {
		own := read(t, data)
		if !bytes.Equal(drawn(own, "Bé Ж"), drawn(nil, "Bé Ж")) {
			t.Errorf("%s: what it lacks is not drawn as the built-in font does", name)
		}
		if block := drawn(own, "鍵"); block[15*200+10] != 255 || !bytes.Equal(drawn(own, "A"), block) {
			t.Errorf("%s: its own glyphs are not drawn", name)
		}
		if got := string(own.Missing("A 鍵★é★扉\n\u200b\ufe0f\u3000\u202f")); got != "★扉" {
			t.Errorf("%s: missing %q", name, got)
		}
	}
}

func TestDecomposedTextIsDrawnAsComposed(t *testing.T) {
	const composed, decomposed = "Vi\u1ec7t \u304c", "Vie\u0323\u0302t \u304b\u3099"
	own := read(t, fonttest.TTF("\u1ec7\u304c"))
	if !bytes.Equal(drawn(own, composed), drawn(own, decomposed)) || own.Missing(decomposed) != nil {
		t.Error("the two spellings differ")
	}
	var builtin *typeface.Typeface
	if got := string(builtin.Missing(decomposed)); got != "\u1ec7\u304c" {
		t.Errorf("the built-in font lacks %q", got)
	}
}

func TestWrap(t *testing.T) {
	for text, want := range map[string][]string{
		"赤い鍵を見つけた":           {"赤い鍵を見", "つけた"},
		"鍵を見つけ。扉":            {"鍵を見つ", "け。扉"},
		"鍵を見つ「扉」":            {"鍵を見つ", "「扉」"},
		"a 鍵を見つけた":           {"a 鍵を見", "つけた"},
		"鍵を見abc":             {"鍵を見", "abc"},
		"ab abc\r\n\nabcabc": {"ab", "abc", "", "abcab", "c"},
		"a abc\u00a0!":       {"a", "abc\u00a0!"},
	} {
		face := read(t, fonttest.TTF(text)).Face(10, false)
		if got := typeface.Wrap(face, text, 0, 50); !slices.Equal(got, want) {
			t.Errorf("%q wraps as %q, want %q", text, got, want)
		}
	}
}

func TestCacheNamesWhatIsWrong(t *testing.T) {
	good := fonttest.TTF("鍵")
	files := fstest.MapFS{"a.ttf": {Data: good}, "cut.ttf": {Data: good[:40]}, "web.ttf": {Data: []byte("wOF2....")}, "empty.ttf": {}}
	var cache typeface.Cache
	for path, want := range map[string]string{"cut.ttf": "cut.ttf is a damaged font", "web.ttf": "WOFF", "empty.ttf": "is not a TTF"} {
		if face, err := cache.Load(files, path); face != nil || err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v", path, err)
		}
	}
	if _, err := cache.Load(files, "none.ttf"); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("a missing font: %v", err)
	}
	first, _ := cache.Load(files, "a.ttf")
	again, _ := cache.Load(files, "a.ttf")
	files["a.ttf"].Data = fonttest.TTF("鍵扉")
	changed, _ := cache.Load(files, "a.ttf")
	if first == nil || first != again || changed.Missing("扉") != nil {
		t.Error("a font is not read once for each change")
	}
}

func TestADamagedFontIsRefusedOrDrawn(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	accepted := 0
	for range 3000 {
		data := fonttest.TTF("鍵A")
		for range 3 {
			data[random.IntN(len(data))] = byte(random.UintN(256))
		}
		if face, err := typeface.Read(bytes.NewReader(data)); err == nil {
			accepted++
			drawn(face, "鍵AB") // which must not panic
		}
	}
	if accepted == 0 || accepted == 3000 {
		t.Errorf("%d of 3000 damaged fonts were accepted", accepted)
	}
}

package level

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"strings"
	"testing"
	"testing/fstest"
)

func gameWith(t *testing.T, members string) *Game {
	t.Helper()
	game, err := DecodeGame(strings.NewReader(`{"version": 1, `+members+"}"), GameFile)
	if err != nil {
		t.Fatal(err)
	}
	return game
}

func TestNamesComeFromTheLevelThenTheGameThenTheBuiltIns(t *testing.T) {
	game := gameWith(t, `"textures": {"stone": "own.png", "7": "brick"}, "types": {"npc": {"guard": {"health": 2}, "boss": {"health": 2}}}`)
	lib := NewLibrary(parse(t, `{"version": 1, "walls": [[0]], "textures": {"1": "Stone"}, "types": {"npc": {"guard": {"health": 1}}}}`), game, nil)
	if lib.NPC("guard").Health != 1 || lib.NPC("Boss").Health != 2 || lib.NPC("creature") == nil || lib.NPC("nobody") != nil {
		t.Errorf("the guard has %d health and the boss %d", lib.NPC("guard").Health, lib.NPC("boss").Health)
	}
	for id, want := range map[TextureID]string{1: "own.png", 7: "builtin:textures/brick.png"} {
		entry, _ := lib.Texture(id)
		if got, ok := lib.Resolve(entry); !ok || got.Frames[0] != want {
			t.Errorf("texture %d is %v", id, got.Frames)
		}
	}
}

func TestFramesComeFromSheetsStripsOrNumberedFiles(t *testing.T) {
	sizes := map[string]image.Point{"s.png": {40, 80}, "f1.png": {8, 8}, "f2.png": {8, 8}}
	for declared, want := range map[string]string{
		`"s.png"`: "1×1, last s.png (0,0)-(40,80) false",
		`{"image": "s.png", "frames": 4, "views": 8}`:                    "4×8, last s.png (30,70)-(40,80) false",
		`{"image": "s.png", "frames": 2, "views": 8, "across": "views"}`: "2×8, last s.png (35,40)-(40,80) false",
		`{"image": "s.png", "views": 8, "mirror": true}`:                 "1×8, last s.png (0,16)-(40,32) true",
		`{"image": "s.png", "size": [10, 20], "from": [10, 20]}`:         "3×1, last s.png (30,20)-(40,40) false",
		`"f{frame}.png"`: "2×1, last f2.png (0,0)-(8,8) false",
	} {
		look := gameWith(t, `"sprites": {"a": {"image": `+declared+`}}`).Sprites["a"]
		a := look.Animation(Walking) // what is left out falls back
		frames := a.Cut(func(path string) image.Point { return sizes[path] })
		views := frames[len(frames)-1]
		last := views[len(views)-1]
		if got := fmt.Sprintf("%d×%d, last %s %v %v", len(frames), len(views), last.Path, last.Part, last.Mirrored); got != want {
			t.Errorf("%s gives %s, want %s", declared, got, want)
		}
	}
}

func TestAPictureThatCantBeShownSaysWhy(t *testing.T) {
	var wide, small bytes.Buffer
	for file, width := range map[*bytes.Buffer]int{&wide: MaxImageSize + 1, &small: 64} {
		if err := png.Encode(file, image.NewGray(image.Rect(0, 0, width, 2))); err != nil {
			t.Fatal(err)
		}
	}
	lib := NewLibrary(New(1, 1), nil, fstest.MapFS{"wide.png": {Data: wide.Bytes()}, "cut.png": {Data: small.Bytes()[:45]}, "text.png": {Data: []byte("hello")}})
	for path, want := range map[string]string{"wide.png": "above the limit of 4096×4096", "cut.png": "damaged", "text.png": "not a PNG"} {
		if _, err := lib.Image(path); err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), path) {
			t.Errorf("%s gave %v", path, err)
		}
	}
}

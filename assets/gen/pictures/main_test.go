package main

import (
	"bytes"
	"image"
	"image/png"
	"io/fs"
	"maps"
	"os"
	"path"
	"slices"
	"testing"

	"raysmith/assets"
	"raysmith/assets/gen/internal/embedded"
)

func TestEveryEmbeddedPictureIsDrawnOnce(t *testing.T) {
	var drawn []string
	for _, p := range pieces() {
		drawn = append(drawn, p.Path)
	}
	slices.Sort(drawn)
	files, err := embedded.Files(".png")
	if err != nil {
		t.Fatal(err)
	}
	if carried := slices.Sorted(maps.Keys(files)); !slices.Equal(drawn, carried) {
		t.Errorf("drawn:\n%v\nembedded:\n%v", drawn, carried)
	}
}

func pixels(t *testing.T, files fs.FS, name string) []byte {
	t.Helper()
	data, err := fs.ReadFile(files, name)
	if err != nil {
		t.Fatal(err)
	}
	img, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	return img.(*image.Paletted).Pix
}

// Drawing everything is slow, so this takes a sample of each technique.
func TestDrawingAgainGivesTheEmbeddedPictures(t *testing.T) {
	for _, name := range []string{"textures/stone.png", "sprites/npcs/guard-pain.png", "pictures/hud-health.png"} {
		t.Run(path.Base(name), func(t *testing.T) {
			dir := t.TempDir()
			if err := run(dir, name); err != nil {
				t.Fatal(err)
			}
			got, want := pixels(t, os.DirFS(dir), name), pixels(t, assets.FS, name)
			if len(got) != len(want) {
				t.Fatalf("%d pixels, want %d", len(got), len(want))
			}
			// A processor that fuses multiplication and addition may round a few pixels the other way.
			changed := 0
			for i := range got {
				if got[i] != want[i] {
					changed++
				}
			}
			if changed > len(want)/200 {
				t.Errorf("%d pixels differ; run go generate ./assets", changed)
			}
		})
	}
}

func TestAPatternThatMatchesNothingIsRefused(t *testing.T) {
	if err := run(t.TempDir(), "no-such-picture"); err == nil {
		t.Error("no error")
	}
}

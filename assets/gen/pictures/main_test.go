package main

import (
	"bytes"
	"image"
	"image/png"
	"io/fs"
	"os"
	"path"
	"slices"
	"testing"

	"raysmith/assets"
)

func TestEveryEmbeddedPictureIsDrawnOnce(t *testing.T) {
	var drawn, embedded []string
	for _, p := range pieces() {
		drawn = append(drawn, p.Path)
	}
	for _, pattern := range []string{"textures/*", "sprites/*.png", "sprites/*/*", "weapons/*", "pictures/*"} {
		paths, err := fs.Glob(assets.FS, pattern)
		if err != nil {
			t.Fatal(err)
		}
		embedded = append(embedded, paths...)
	}
	slices.Sort(drawn)
	slices.Sort(embedded)
	if !slices.Equal(drawn, embedded) {
		t.Errorf("drawn:\n%v\nembedded:\n%v", drawn, embedded)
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

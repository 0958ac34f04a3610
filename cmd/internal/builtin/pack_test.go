package builtin

import (
	"bytes"
	"io/fs"
	"slices"
	"testing"
	"testing/fstest"

	"raysmith/assets"
	"raysmith/pkg/level/bundle"
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func TestPackedFilesComeBackAsTheyWere(t *testing.T) {
	whole := assets.FS
	defer func() { assets.FS = whole }()
	names := append(must(fs.Glob(whole, "sounds/*")), "music/base.wav", "textures/door.png")
	packed := must(Pack(names))
	assets.FS = fstest.MapFS{}
	if err := Install(packed); err != nil {
		t.Fatal(err)
	}
	for _, name := range names {
		if !bytes.Equal(must(fs.ReadFile(assets.FS, name)), must(fs.ReadFile(whole, name))) {
			t.Errorf("%s has changed", name)
		}
	}
	if odd := []byte{0, 0x80, 0xff, 0x7f, 5}; !bytes.Equal(fromDeltas(toDeltas(odd)), odd) {
		t.Error("an odd length is not kept")
	}
}

func TestWhatAGameDoesNotUseIsLeftOut(t *testing.T) {
	needed := Needed(must(bundle.Gather(bundle.Source{Folder: fstest.MapFS{"one.json": {Data: []byte(
		`{"version": 1, "music": "Base", "textures": {"1": "wood"}, "walls": [[0, 1]], "entities": [{"kind": "npc", "x": 0.5, "y": 0.5}]}`)}}})))
	for name, want := range map[string]bool{
		"music/base.wav": true, "textures/wood.png": true, "sounds/rifle.wav": true, "sprites/pickups/clip.png": true,
		"music/desert.wav": false, "textures/stone.png": false, "sprites/npcs/boss.png": false, "sounds/wind.wav": false,
		"sounds/pushwall.wav": false, "pictures/title.png": false,
	} {
		if slices.Contains(needed, name) != want {
			t.Errorf("%s: needed should be %v", name, want)
		}
	}
}

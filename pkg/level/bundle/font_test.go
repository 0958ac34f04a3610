package bundle

import (
	"io/fs"
	"path/filepath"
	"slices"
	"testing"
	"testing/fstest"

	"raysmith/assets"
	"raysmith/pkg/level/typeface/fonttest"
)

func TestTheFontAndTheSoundsOfEntitiesTravelWithAGame(t *testing.T) {
	click := &fstest.MapFile{Data: must(fs.ReadFile(assets.FS, "sounds/torch.wav"))}
	b := must(read(pack(Source{Folder: fstest.MapFS{
		"game.json": text(`{"version": 2, "font": "fonts\\own.ttf"}`),
		"a.json": text(`{"version": 2, "textures": {"1": {"image": "stone", "footstep": "step.wav"}}, "walls": [[0]],
			"entities": [{"kind": "sound", "x": 0.5, "y": 0.5, "sound": "radio.wav"}]}`),
		"fonts/own.ttf": {Data: fonttest.TTF("鍵")}, "radio.wav": click, "step.wav": click, "unused.wav": click,
	}})))
	if got, want := list(b), []string{"a.json", "fonts/own.ttf", "game.json", "radio.wav", "step.wav"}; !slices.Equal(got, want) {
		t.Errorf("the bundle holds %q", got)
	}
	if passedOver := must(b.Unpack(filepath.Join(t.TempDir(), "game"))); passedOver != nil {
		t.Errorf("not unpacked: %q", passedOver)
	}
}

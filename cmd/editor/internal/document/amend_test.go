package document

import (
	"image"
	"strings"
	"testing"

	"raysmith/pkg/level"
)

func TestAnAmendedStepStillRenamesOldData(t *testing.T) {
	l, err := level.Decode(strings.NewReader(`{"version": 1, "walls": [[0, 0]], "entities": [{"kind": "prop", "x": 0.5, "y": 0.5, "z": "mine"}]}`), "old")
	must(t, err)
	d := New(l, nil)
	before := string(l.Encode())
	raise := func(height level.TextureID) func(*Edit) {
		return func(e *Edit) { e.SetCell(level.FloorHeightLayer, image.Pt(1, 0), height) }
	}
	must(t, d.Do("Raise", raise(1)))
	amended, err := d.Amend("Raise", raise(2))
	must(t, err)
	if text := string(d.Level().Encode()); !amended || !strings.Contains(text, `"z_v1": "mine"`) || d.Level().FloorHeight(1, 0) != 2 {
		t.Errorf("amended: %t, to\n%s", amended, text)
	}
	d.Undo()
	if text := string(d.Level().Encode()); text != before {
		t.Errorf("one undo leaves\n%s", text)
	}
}

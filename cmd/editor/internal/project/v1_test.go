package project

import (
	"image"
	"os"
	"testing"

	"raysmith/cmd/editor/internal/document"
)

func TestAVersion1StampIsPastedWhole(t *testing.T) {
	stamps := Stamps("testdata/v1/stamps")
	names, err := stamps.Names()
	must(t, err)
	clip, err := stamps.Load(names[0])
	must(t, err)
	room, err := document.NewRoom(9, 9)
	must(t, err)
	d := Untitled(room, t.TempDir())
	clip, err = d.Import(clip)
	must(t, err)
	must(t, d.Do("Stamp", func(e *document.Edit) { e.Paste(clip, image.Pt(1, 0)) }))
	wantText(t, names[0], "gate house")
	wantText(t, text(d), `"route": ["near", "far"]`, `"id": "gate", "lock": "switch"`, `"from": [2, 1.25]`, `{"x": 1, "y": 3, "north": 2`, `"imp-here": {`)
	if _, err := d.Library().Image("art/tile.png"); err != nil {
		t.Error(err)
	}
}

func TestVersion1UnsavedWorkIsRestored(t *testing.T) {
	root := t.TempDir()
	must(t, os.CopyFS(root, os.DirFS("testdata/v1/recovery")))
	orphans := Orphans(root)
	if len(orphans) != 1 {
		t.Fatalf("found %v", orphans)
	}
	d, err := orphans[0].Restore(nil)
	must(t, err)
	wantText(t, text(d)+d.Game().Title, `"id": "landing"`, "Unsaved")
	must(t, orphans[0].Release())
}

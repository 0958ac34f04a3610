package project

import (
	"image"
	"os"
	"testing"

	"raysmith/cmd/editor/internal/document"
)

// ofVersion2 is some of what the frozen stamp and recovery copy hold.
var ofVersion2 = []string{`"floorHeights"`, `"sides"`, `"kind": "platform"`, `"kind": "sound"`, `"text": "Zwölf ★"`, `"keg-here": {`, `"damage": 10`, `"cleared": "wave"`, `"label": "Fuse"`}

func TestAVersion2StampIsPastedWhole(t *testing.T) {
	clip, err := Stamps("testdata/v2/stamps").Load("everything")
	must(t, err)
	room, err := document.NewRoom(16, 9)
	must(t, err)
	d := Untitled(room, t.TempDir())
	clip, err = d.Import(clip)
	must(t, err)
	must(t, d.Do("Stamp", func(e *document.Edit) { e.Paste(clip, image.Pt(1, 1)) }))
	wantText(t, text(d), ofVersion2...)
	if _, err := d.Library().Image("art/tile.png"); err != nil {
		t.Error(err)
	}
}

func TestVersion2UnsavedWorkIsRestored(t *testing.T) {
	root := t.TempDir()
	must(t, os.CopyFS(root, os.DirFS("testdata/v2/recovery")))
	orphans := Orphans(root)
	if len(orphans) != 1 {
		t.Fatalf("found %v", orphans)
	}
	d, err := orphans[0].Restore(nil)
	must(t, err)
	wantText(t, text(d), ofVersion2...)
	wantText(t, string(d.Game().Encode()), "Unsaved", `"jump": true`)
	must(t, orphans[0].Release())
}

package project

import (
	"image"
	"path/filepath"
	"slices"
	"testing"

	"raysmith/cmd/editor/internal/document"
)

func throughClipboard(t *testing.T, from, to *File) *document.Clip {
	t.Helper()
	data, err := from.Copy().Encode()
	must(t, err)
	c, err := document.DecodeClip(data)
	must(t, err)
	c, err = to.Import(c)
	must(t, err)
	return c
}

func TestPasteRenumbersTexturesAndBringsFiles(t *testing.T) {
	from := open(t, `{"version": 1, "textures": {"1": "brick", "2": "art/a.png", "7": "wood"}, "walls": [[1, 2, 7]]}`)
	to := open(t, `{"version": 1, "textures": {"1": "stone", "2": "metal", "5": "brick"}, "walls": [[3, 0, 0, 0]]}`)
	write(t, filepath.Join(from.Dir(), "art/a.png"), "mine")
	write(t, filepath.Join(to.Dir(), "art/a.png"), "theirs")
	from.Select(from.Within(from.Level().Bounds()))
	c := throughClipboard(t, from, to)
	must(t, to.Do("Paste", func(e *document.Edit) { e.Paste(c, image.Pt(1, 0)) }))
	wantText(t, text(to), `[3, 5, 4, 7]`, `"2": "metal", "4": "art/a-2.png", "5": "brick", "7": "wood"`)
	if read(t, filepath.Join(to.Dir(), "art/a.png")) != "theirs" || read(t, filepath.Join(to.Dir(), "art/a-2.png")) != "mine" {
		t.Error("the pictures are mixed up")
	}
}

func TestStampsAreKeptByAnyName(t *testing.T) {
	d, stamps := newVault(t), Stamps(filepath.Join(t.TempDir(), "stamps"))
	d.Select(d.Within(vaultCorner))
	const name = "../cell: 1/2 é"
	must(t, stamps.Save(name, d.Copy()))
	names, err := stamps.Names()
	must(t, err)
	c, err := stamps.Load(name)
	must(t, err)
	if !slices.Equal(names, []string{name}) || c.Size() != vaultCorner.Size() {
		t.Errorf("names %q, size %v", names, c.Size())
	}
}

package ui

import (
	"context"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"raysmith/cmd/editor/internal/filedialog"
	"raysmith/cmd/editor/internal/ui/control"
)

func TestSeveralPicturesAreChosenByTheirThumbnails(t *testing.T) {
	r := newRig(t, cellar)
	writePicture(t, filepath.Join(r.file().Dir(), "old moss.png"), 8, 8)
	writePicture(t, filepath.Join(r.file().Dir(), "slate.png"), 8, 8)
	writeFile(t, filepath.Join(r.file().Dir(), "torn.png"), "x")
	r.ask("Add Texture…")
	r.waitFor("two thumbnails", func() bool {
		blank := func(c *canvas.Image) bool {
			if c.Image == nil || c.Resource != nil {
				return true
			}
			_, _, _, alpha := c.Image.At(9, 9).RGBA()
			return alpha == 0
		}
		return len(slices.DeleteFunc(find[*canvas.Image](r.front()), blank)) == 2
	})
	for _, button := range find[*control.Button](r.front()) {
		if button.Label == "Select All" {
			button.Tapped(nil)
		}
	}
	r.key(fyne.KeyReturn)
	wantText(t, r.dialog()+r.gameText(), "torn.png is not a PNG", `"old-moss"`, `"slate"`)
	if _, done := r.doc().Steps(); done != 1 {
		t.Errorf("it took %d steps", done)
	}
}

func TestTheSystemsDialogIsAskedFirst(t *testing.T) {
	r := newRig(t, cellar)
	other := writeFile(t, filepath.Join(r.file().Dir(), "other.json"), "kept")
	r.screen.SystemDialog = func(context.Context, filedialog.Request) ([]string, error) {
		return []string{strings.TrimSuffix(other, ".json")}, nil
	}
	r.ask("Save As…")
	r.waitFor("the question", func() bool { return strings.Contains(r.dialog(), "Replace other.json?") })
	wantText(t, readFile(t, other), "kept")
	r.answer("Replace")
	wantText(t, readFile(t, other), "Cellar")

	r.screen.SystemDialog = func(context.Context, filedialog.Request) ([]string, error) { return nil, filedialog.ErrUnavailable }
	r.ask("Save As…")
	r.waitFor("the editor's own chooser", func() bool { return r.screen.Canvas.Focused() != nil })
	r.enter("third")
	wantText(t, r.file().Name(), "third.json")
}

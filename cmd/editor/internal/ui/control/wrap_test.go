package control

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"
)

func TestAWrappedRowShowsAllItsLabelAtAnyWidth(t *testing.T) {
	const label = "The gold key is behind the door that it opens, so the exit can't be reached"
	test.NewTempApp(t)
	rows := NewWrappedRows("")
	window := test.NewTempWindow(t, rows.View)
	rows.SetItems([]Item{{Label: label}})
	for _, width := range []float32{240, 900, 300} {
		window.Resize(fyne.NewSize(width, 200))
		var lines []string
		for _, o := range test.LaidOutObjects(rows.View) {
			if text, ok := o.(*canvas.Text); ok && text.Text != "" {
				lines = append(lines, text.Text)
			}
		}
		if strings.Join(lines, " ") != label || (len(lines) == 1) != (width == 900) {
			t.Errorf("at a width of %g it shows %q", width, lines)
		}
	}
}

func TestAPathMayBeInQuotes(t *testing.T) {
	dir := os.TempDir()
	want := filepath.Join(dir, "my game", "one.json")
	for _, typed := range []string{want, ` "` + want + `" `, "'my game/one.json'"} {
		if got := WholePath(dir, typed); got != want {
			t.Errorf("%s gives %s", typed, got)
		}
	}
}

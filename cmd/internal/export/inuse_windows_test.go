package export

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestAnExportOverARunningGameSaysSoAndChangesNothing(t *testing.T) {
	dir := t.TempDir()
	files := []file{{name: "game.zip", data: []byte("old")}, {name: "keep.exe", data: []byte("old")}}
	folder := Request{Target: Windows, Path: dir}
	if err := folder.write(t.Context(), files); err != nil {
		t.Fatal(err)
	}
	program := filepath.Join(dir, "keep.exe")
	defer must(os.Open(program)).Close()

	files[0].data = []byte("new")
	for _, r := range []Request{folder, {Target: Bundle, Path: program}} {
		if err := r.write(t.Context(), files); err == nil || !strings.Contains(err.Error(), "still running") {
			t.Errorf("the export to %s gave %v", r.Path, err)
		}
	}
	if got := must(os.ReadFile(filepath.Join(dir, "game.zip"))); !bytes.Equal(got, []byte("old")) {
		t.Errorf("game.zip is now %q", got)
	}
}

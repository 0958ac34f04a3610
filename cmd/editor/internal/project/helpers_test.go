package project

import (
	"image"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"raysmith/cmd/editor/internal/document"
	"raysmith/pkg/level"
)

const vault = `{"version": 1, "name": "Vault", "mine": [1, 2],
"textures": {"1": "stone", "2": "brick"},
"walls": [[1,1,1,1,1,1,1,1],[1,0,0,2,0,0,0,1],[1,0,0,0,0,0,0,1],[1,0,0,0,0,0,0,1],[1,0,0,0,0,0,0,1],[1,1,1,1,1,1,1,1]],
"faces": [{"x": 3, "y": 1, "west": 1}],
"segments": [{"from": [1, 1], "to": [2, 2.5], "texture": 2}],
"entities": [
 {"kind": "player", "x": 5.5, "y": 4.5},
 {"kind": "switch", "x": 1.5, "y": 2.5, "target": "gate"},
 {"kind": "door", "x": 3.5, "y": 2.5, "id": "gate", "lock": "switch"},
 {"kind": "npc", "x": 2.25, "y": 1.5, "angle": 30, "props": {"hp": 1.50}},
 {"kind": "dragon", "x": 6.5, "y": 1.5, "wings": 2}]}`

// vaultCorner holds the switch, its door, the NPC, the thin wall and the wall with a face.
var vaultCorner = image.Rect(1, 1, 4, 3)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func newVault(t *testing.T) *File {
	t.Helper()
	l, err := level.Decode(strings.NewReader(vault), "test")
	must(t, err)
	return Untitled(l, t.TempDir())
}

func write(t *testing.T, path, text string) string {
	t.Helper()
	must(t, os.MkdirAll(filepath.Dir(path), 0o777))
	must(t, os.WriteFile(path, []byte(text), 0o666))
	return path
}

func read(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	must(t, err)
	return string(data)
}

func open(t *testing.T, text string) *File {
	t.Helper()
	d, err := Open(write(t, filepath.Join(t.TempDir(), "vault é.json"), text))
	must(t, err)
	return d
}

func text(d *File) string { return string(d.Level().Encode()) }

func dab(t *testing.T, d *File, x, y int) {
	t.Helper()
	must(t, d.Do("Paint", func(e *document.Edit) { e.SetCell(level.WallLayer, image.Pt(x, y), 2) }))
}

func wantText(t *testing.T, got string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(got, part) {
			t.Errorf("no %s in:\n%s", part, got)
		}
	}
}

func wantError(t *testing.T, err error, part string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), part) {
		t.Errorf("got the error %v, want one with %q", err, part)
	}
}

package document

import (
	"image"
	"strings"
	"testing"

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

// failer is what the helpers need of both testing and rapid.
type failer interface {
	Helper()
	Fatal(...any)
}

func must(t failer, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func newVault(t failer) *Document {
	t.Helper()
	l, err := level.Decode(strings.NewReader(vault), "test")
	must(t, err)
	return New(l, nil)
}

func text(d *Document) string { return string(d.Level().Encode()) }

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

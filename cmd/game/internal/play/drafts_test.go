package play

import (
	"os"
	"path/filepath"
	"testing"

	"raysmith/pkg/engine/playtest"
	"raysmith/pkg/level"
)

func TestAnExitLeadsToTheNextLevelAsItIsInTheEditor(t *testing.T) {
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "two.json"), level.New(2, 2).Encode(), 0o666); err != nil {
		t.Fatal(err)
	}
	snapshot := playtest.NewSnapshot(dir, "one.json", level.New(3, 3), nil)
	snapshot.Others = []*playtest.Snapshot{playtest.NewSnapshot("", "two.json", level.New(7, 7), nil)}
	source, _, err := FromEditor(snapshot)
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range []string{"two.json", "./Two.json"} {
		if stage, err := source.Load(name); err != nil || stage.Level.Walls.Width != 7 {
			t.Errorf("%s gives %+v and %v", name, stage, err)
		}
	}
}

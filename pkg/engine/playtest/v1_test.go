package playtest

import (
	"bytes"
	"errors"
	"os"
	"testing"

	"raysmith/pkg/engine"
	"raysmith/pkg/level"
)

func TestAVersion1RecordingOpensWhole(t *testing.T) {
	const folder = level.Folder("../../level/testdata/v1")
	stored, unread := os.ReadFile("testdata/v1/everything.rec")
	r, undecoded := Decode(bytes.NewReader(stored), "everything.rec")
	l, noLevel := level.Load(folder, "everything.json")
	game, noGame := level.LoadGame(folder)
	if err := errors.Join(unread, undecoded, noLevel, noGame); err != nil {
		t.Fatal(err)
	}
	if again, err := r.Encode(); !bytes.Equal(again, stored) {
		t.Errorf("it is now saved as %s%v", again, err)
	}
	// Under other rules it must say so, and keeps its trail.
	if w, err := r.Replay(l, level.NewLibrary(l, game, folder)); (err == nil && w.Outcome() == engine.Finished) != (engine.RulesVersion == 1) {
		t.Errorf("its replay gave %v", err)
	}
}

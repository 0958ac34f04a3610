package playtest

import (
	"maps"
	"path/filepath"
	"testing"

	"raysmith/pkg/engine"
	"raysmith/pkg/level"
)

// version2Recordings opens those that the second release made. They and their levels are never changed.
func version2Recordings(t *testing.T) map[string]stored {
	all := openFolder(t, "testdata/v2/corpus")
	maps.Copy(all, openFolder(t, "testdata/v2/mystery"))
	for _, name := range []string{"bot", "easy", "normal", "hard"} {
		all[name] = openStored(t, filepath.Join("testdata/v2/everything", name+".rec"), level.Folder("../../level/testdata/v2"))
	}
	return all
}

func TestVersion2RecordingsReplayExactly(t *testing.T) {
	for name, s := range version2Recordings(t) {
		t.Run(name, s.replayExactly)
	}
}

func TestTheRecordingsUseWhatVersion2Added(t *testing.T) {
	used := map[string]bool{}
	for _, s := range version2Recordings(t) {
		w := engine.New(s.level, s.library, s.Options)
		for in := range s.Inputs() {
			w.Step(in)
			_, talks := w.Dialogue()
			used["dialogue"] = used["dialogue"] || talks
			for _, e := range w.Events() {
				used[string(e.Kind)] = true
				used[e.Sound] = true
			}
		}
	}
	for _, name := range []string{"jump", "land", "platform", "dialogue", "use", "checkpoint", "break", "blast", "sizzle", "torch"} {
		if !used[name] {
			t.Errorf("no recording has %q", name)
		}
	}
}

package playtest

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"raysmith/assets"
	"raysmith/pkg/engine"
	"raysmith/pkg/level"
)

// corpus holds recordings that the first release made, and their levels. They are never changed.
const corpus = "testdata/v1/corpus"

// stored is a recording in a file, with what it was played on.
type stored struct {
	*Recording
	level   *level.Level
	library *level.Library
}

// openStored also checks that the recording would be saved as it was found.
func openStored(t *testing.T, path string, folder fs.FS) stored {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	r, err := Decode(bytes.NewReader(data), path)
	if err != nil {
		t.Fatal(err)
	}
	if again, err := r.Encode(); !bytes.Equal(again, data) {
		t.Errorf("%s is now saved as %s%v", path, again, err)
	}
	l, noLevel := level.Load(folder, r.Level)
	game, noGame := level.LoadGame(folder)
	if err := errors.Join(noLevel, noGame); err != nil {
		t.Fatal(err)
	}
	return stored{r, l, level.NewLibrary(l, game, folder)}
}

func openFolder(t *testing.T, dir string) map[string]stored {
	t.Helper()
	paths, err := filepath.Glob(filepath.Join(dir, "*.rec"))
	if err != nil {
		t.Fatal(err)
	}
	all := map[string]stored{}
	for _, path := range paths {
		all[filepath.Base(path)] = openStored(t, path, level.Folder(dir))
	}
	return all
}

// replayExactly wants the same digest at the end, and the same trail and events on the way.
func (s stored) replayExactly(t *testing.T) {
	if _, err := s.Replay(s.level, s.library); err != nil {
		t.Fatal(err)
	}
	recorder := NewRecorder(engine.New(s.level, s.library, s.Options), s.Level)
	for in := range s.Inputs() {
		recorder.Step(in)
	}
	again := recorder.Recording()
	if !slices.Equal(again.Marks, s.Marks) || !slices.Equal(again.Trail, s.Trail) || again.Rules != s.Rules {
		t.Errorf("played again under rules %d, its events are %v", again.Rules, again.Marks)
	}
}

func TestVersion1RecordingsReplayExactly(t *testing.T) {
	sample, err := fs.Sub(assets.FS, "levels")
	if err != nil {
		t.Fatal(err)
	}
	all := openFolder(t, corpus)
	all["the sample game"] = openStored(t, corpus+"/sample/first.rec", sample)
	all["everything.rec"] = openStored(t, "testdata/v1/everything.rec", level.Folder("../../level/testdata/v1"))
	for name, s := range all {
		t.Run(name, s.replayExactly)
	}
}

func TestTheCorpusUsesAllOfVersion1(t *testing.T) {
	used := map[string]bool{}
	for _, s := range openFolder(t, corpus) {
		used[s.Options.Difficulty] = true
		used[string(s.Outcome)] = true
		for _, e := range s.level.Entities {
			used[string(e.Kind)] = true
			used[e.Behavior] = true
		}
		w := engine.New(s.level, s.library, s.Options)
		for in := range s.Inputs() {
			w.Step(in)
			if w.Player.FiredAt == w.Tick() {
				used[w.Player.Weapon] = true
			}
		}
	}
	for _, name := range []string{
		"player", "exit", "door", "key", "switch", "trigger", "pushwall", "teleporter", "marker", "prop", "pickup", "npc", "light",
		"knife", "pistol", "shotgun", "rifle", "bite", "fireball",
		"stand", "patrol", "wander", "ambush", "flee", "idle",
		"easy", "normal", "hard", "playing", "died", "finished", "back",
	} {
		if !used[name] {
			t.Errorf("no recording uses %q", name)
		}
	}
}

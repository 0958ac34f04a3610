package prefs

import (
	"os"
	"reflect"
	"testing"

	"raysmith/cmd/game/internal/play"
	"raysmith/pkg/engine"
	"raysmith/pkg/level"
)

const version2Game = "../../../../pkg/level/testdata/v2"

func version2Settings() Settings {
	s := Settings{Sensitivity: 60, FOV: 80, RenderScale: 50, Effects: 20, Music: 15, NoFlashing: true, NoShaking: true, FixedScale: true}
	s.ResetKeys()
	s.Bind(Torch, "G")
	s.JumpKeys = []string{"J"}
	s.Gamepad = Gamepad{DeadZone: 10, LookSpeed: 150, Buttons: map[Action][]string{Use: {"PadB"}}}
	return s
}

func version2Progress() Progress {
	carried := &engine.Inventory{Health: 70, Weapons: []string{}, Ammo: map[string]int{}, Counters: map[string]int{"oath": 1}, Torch: true}
	return Progress{Level: "everything.json", Difficulty: "normal", Inventory: carried}
}

func version2Store(t *testing.T) Store {
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS("testdata/v2")); err != nil {
		t.Fatal(err)
	}
	return Store(dir)
}

func TestVersion2SettingsAndProgressOpenWhole(t *testing.T) {
	store := version2Store(t)
	if got, err := store.LoadSettings(); err != nil || !reflect.DeepEqual(got, version2Settings()) {
		t.Errorf("got %+v, %v", got, err)
	}
	if got, err := store.LoadProgress("two"); err != nil || !reflect.DeepEqual(got, new(version2Progress())) {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestAVersion2SaveRestoresItsMoment(t *testing.T) {
	saved, err := version2Store(t).LoadSavedGame("two")
	if err != nil {
		t.Fatal(err)
	}
	source, err := play.NewSource("two", level.Folder(version2Game))
	if err != nil {
		t.Fatal(err)
	}
	stage, err := source.Load(saved.Level)
	if err != nil {
		t.Fatal(err)
	}
	r, err := play.Restore(stage, saved.Moment)
	if err != nil {
		t.Fatal(err)
	}
	// Advance compares the digests.
	if done, err := r.Advance(saved.Moment.Ticks); !done || err != nil || r.World.Player.Counters["oath"] != 1 {
		t.Errorf("done %v, with %v: %v", done, r.World.Counters(), err)
	}
}

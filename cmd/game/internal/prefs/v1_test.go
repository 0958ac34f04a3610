package prefs

import (
	"os"
	"reflect"
	"testing"

	"raysmith/pkg/engine"
)

func TestVersion1SettingsAndProgressOpenWhole(t *testing.T) {
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS("testdata/v1")); err != nil {
		t.Fatal(err)
	}
	settings := Settings{Sensitivity: 40, InvertLook: true, FOV: 100, RenderScale: 35, Effects: 10, Music: 5, FullScreen: true}
	settings.ResetKeys()
	settings.Bind(Use, "F")
	progress := Progress{Level: "second.json", Arrive: "landing", Difficulty: "hard",
		Inventory: &engine.Inventory{Health: 61, Weapons: []string{"knife", "shotgun"}, Weapon: "shotgun", Ammo: map[string]int{"shells": 5}, Score: 700}}
	if got, err := Store(dir).LoadSettings(); err != nil || !reflect.DeepEqual(got, settings) {
		t.Errorf("got %+v, %v", got, err)
	}
	if got, err := Store(dir).LoadProgress(`bundle "Version one" "everything.json"`); err != nil || !reflect.DeepEqual(got, &progress) {
		t.Errorf("got %+v, %v", got, err)
	}
}

package prefs

import (
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"raysmith/pkg/engine"
)

func storeWith(t *testing.T, name, text string) Store {
	t.Helper()
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
	return Store(dir)
}

func TestSettingsAreRemembered(t *testing.T) {
	store := Store(filepath.Join(t.TempDir(), "not", "yet"))
	if got, err := store.LoadSettings(); err != nil || !reflect.DeepEqual(got, Defaults()) {
		t.Fatalf("a first run gave %+v, %v", got, err)
	}
	want := Settings{Sensitivity: 40, InvertLook: true, FOV: 100, RenderScale: 35, Effects: 0, Music: 5, FullScreen: true}
	want.ResetKeys()
	want.Bind(Use, "A") // which leaves Step left without a key
	if err := store.SaveSettings(want); err != nil {
		t.Fatal(err)
	}
	if got, err := store.LoadSettings(); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, %v, want %+v", got, err, want)
	}
}

func TestSettingsAsPeopleSaveThem(t *testing.T) {
	const clean = "{\"fov\": 90,\n\"keys\": {\"use\": [\"F\"]}}"
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
	want := Defaults()
	want.FOV, want.Keys[Use] = 90, []string{"F"}
	for _, text := range []string{clean, wide, "\ufeff" + strings.ReplaceAll(clean, "\n", "\r\n"),
		`{"keys": {"use": ["F"]}, "FOV": 90.0, "fromALaterVersion": 1}`} {
		if got, err := storeWith(t, settingsFile, text).LoadSettings(); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%q gave %+v, %v", text, got, err)
		}
	}
}

func TestSettingsOutOfRangeAreClamped(t *testing.T) {
	got, err := storeWith(t, settingsFile, `{"fov": 400, "renderScale": 0, "musicVolume": -3, "keys": null}`).LoadSettings()
	if err != nil || got.FOV != 120 || got.RenderScale != 25 || got.Music != 0 || !got.Bound(Forward, []string{"W"}) {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestDamagedSettingsAreSetAsideAndNeverOverwritten(t *testing.T) {
	store, aside := Store(t.TempDir()), []string{".damaged", "-2.damaged", "-3.damaged"}
	for i, text := range []string{`{"fov": 90, "mus`, `{"fov": null}`, "\x00\xff"} {
		if err := store.write(settingsFile, []byte(text)); err != nil {
			t.Fatal(err)
		}
		got, err := store.LoadSettings()
		if err == nil || !strings.Contains(err.Error(), settingsFile+aside[i]) || !reflect.DeepEqual(got, Defaults()) {
			t.Errorf("%q gave %+v, %v", text, got, err)
		}
		if kept, _ := store.read(settingsFile + aside[i]); string(kept) != text {
			t.Errorf("%q was kept as %q", text, kept)
		}
		if _, err := store.LoadSettings(); err != nil {
			t.Errorf("the next run is warned again: %v", err)
		}
	}
}

func TestEachGameHasItsOwnProgress(t *testing.T) {
	store := Store(t.TempDir())
	want := Progress{Level: "två.json", Arrive: "gate", Difficulty: "hard",
		Inventory: &engine.Inventory{Health: 7, Weapons: []string{"knife"}, Weapon: "knife", Ammo: map[string]int{"shells": 2}, Score: 100}}
	if err := store.SaveProgress("one", want); err != nil {
		t.Fatal(err)
	}
	if got, err := store.LoadProgress("one"); err != nil || !reflect.DeepEqual(got, &want) {
		t.Errorf("got %+v, %v", got, err)
	}
	if got, err := store.LoadProgress("another"); got != nil || err != nil {
		t.Errorf("another game has %+v, %v", got, err)
	}
}

func TestDamagedProgressIsSetAside(t *testing.T) {
	for _, text := range []string{"", "{}", `{"level": "a.json", "difficulty": "brutal"}`, `{"level": "a.json", "inventory": []}`} {
		store := storeWith(t, progressFile("game"), text)
		got, err := store.LoadProgress("game")
		if kept, missing := store.read(progressFile("game") + ".damaged"); got != nil || err == nil || missing != nil || string(kept) != text {
			t.Errorf("%q gave %+v, %v, and was kept as %q", text, got, err, kept)
		}
	}
}

func TestAStoreThatCannotBeWrittenSaysSo(t *testing.T) {
	blocked := Store(filepath.Join(string(storeWith(t, "file", "")), "file"))
	for _, store := range []Store{"", blocked} {
		if err := store.SaveSettings(Defaults()); err == nil || !strings.Contains(err.Error(), "was not saved") {
			t.Errorf("%q gave %v", store, err)
		}
	}
}

func TestAKeysNameMayBeInAnyCase(t *testing.T) {
	if got, err := storeWith(t, settingsFile, `{"keys": {"map": ["tab"]}}`).LoadSettings(); err != nil || !got.Bound(Map, []string{"Tab"}) {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestBindTakesAKeyFromItsOldAction(t *testing.T) {
	s := Defaults()
	s.Bind(Use, "Space")
	if !slices.Equal(s.Keys[Use], []string{"Space", "E"}) || !slices.Equal(s.Keys[Fire], []string{"Mouse1"}) {
		t.Errorf("use is %q and fire %q", s.Keys[Use], s.Keys[Fire])
	}
	if s.ResetKeys(); !slices.Equal(s.Keys[Fire], []string{"Mouse1", "Space"}) {
		t.Errorf("after a reset fire is %q", s.Keys[Fire])
	}
}

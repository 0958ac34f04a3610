package prefs

import (
	"reflect"
	"testing"
)

func TestVersion1PreferencesOpenWhole(t *testing.T) {
	const dir, yard = "testdata/v1", "/games/keep/yard.json"
	want := &Prefs{Version: 1, Theme: "light", Width: 1400, Height: 800, Dividers: map[string]float64{"map": 0.5, "palette": 0.2, "preview": 0.4},
		Recent: []string{yard}, Program: "/games/engine", Exports: []Export{{yard, "js", "/games/yard.js", "9=door", true}}, dir: dir}
	if got, err := Load(dir); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, %v", got, err)
	}
}

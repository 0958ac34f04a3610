package prefs

import (
	"reflect"
	"testing"
)

func version2Prefs() *Prefs {
	const yard = "/games/keep/yard.json"
	return &Prefs{
		Version: 1, Theme: "dark", Width: 1366, Height: 700, Position: &Position{40, 30}, Dividers: map[string]float64{"map": 0.5}, Recent: []string{yard},
		Last: Viewpoint{Level: yard, Map: Map{4, 5, 24}, Camera: Camera{X: 1.5, Y: 2.5, Angle: 90, Pitch: 10, Flying: true, Z: 2}},
		dir:  "testdata/v2",
	}
}

func TestVersion2PreferencesOpenWhole(t *testing.T) {
	want := version2Prefs()
	if got, err := Load(want.dir); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, %v", got, err)
	}
}

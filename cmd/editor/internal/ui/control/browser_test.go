package control

import (
	"slices"
	"testing"

	"fyne.io/fyne/v2/test"
)

func TestASearchPutsWhatStartsWithItFirst(t *testing.T) {
	test.NewTempApp(t)
	b := NewRows("")
	b.SetItems([]Item{{Label: "swing"}, {Label: "Wind"}, {Label: "hum"}, {Label: "win"}})
	b.Search.SetText("win")
	var got []string
	for _, item := range b.Shown() {
		got = append(got, item.Label)
	}
	if want := []string{"win", "Wind", "swing"}; !slices.Equal(got, want) {
		t.Errorf("it finds %v, want %v", got, want)
	}
}

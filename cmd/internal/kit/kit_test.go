package kit

import (
	"strings"
	"testing"

	"raysmith/pkg/level"
)

func libraryWithCounter() *level.Library {
	game := &level.Game{Counters: map[string]level.Counter{"trust": {}}}
	return level.NewLibrary(level.New(1, 1), game, nil)
}

func TestAKitIsReadAsItIsWritten(t *testing.T) {
	const text = "shotgun, torch, shells=20, trust=1, health=50"
	inv, err := Parse(text, libraryWithCounter())
	if err != nil {
		t.Fatal(err)
	}
	if !inv.Torch || inv.Counters["trust"] != 1 || inv.Ammo["shells"] != 20 || Format(inv) != text {
		t.Errorf("got %+v, written as %q", inv, Format(inv))
	}
}

func TestABadKitNamesItsFault(t *testing.T) {
	for text, want := range map[string]string{
		"spoon":      `"spoon" is no weapon`,
		"health=0":   `"0" is no amount of health`,
		"trust=much": `"much" is no amount of trust`,
		"doubt=1":    "shells, trust",
	} {
		if _, err := Parse(text, libraryWithCounter()); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", text, err, want)
		}
	}
}

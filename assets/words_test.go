package assets_test

import (
	"strings"
	"testing"

	"raysmith/pkg/level"
	"raysmith/pkg/level/phrase"
)

func TestWhatTheHUDCallsABuiltinThingCanBeReplaced(t *testing.T) {
	lib := builtinArt()
	names := lib.TypeNames(level.Pickup)
	for _, name := range lib.WeaponNames() {
		if weapon := lib.Weapon(name); weapon.Animations[level.Standing].Given() {
			names = append(names, name, weapon.Ammo)
		}
	}
	for _, color := range level.KeyColors() {
		names = append(names, "You found the "+color+" key", "You need the "+color+" key")
	}
	for _, name := range names {
		if _, known := phrase.Find(strings.ReplaceAll(name, "-", " ")); !known && name != "" {
			t.Errorf("the table of package phrase lacks %q", name)
		}
	}
}

// Package kit writes what a player carries as a line of text, and reads such a line: "shotgun, shells=20, health=50".
package kit

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"raysmith/pkg/engine"
	"raysmith/pkg/level"
)

// Format lists the weapons, the rounds and the health. Parse reads it back.
func Format(inv *engine.Inventory) string {
	parts := slices.Clone(inv.Weapons)
	for _, kind := range slices.Sorted(maps.Keys(inv.Ammo)) {
		parts = append(parts, fmt.Sprintf("%s=%d", kind, inv.Ammo[kind]))
	}
	return strings.Join(append(parts, fmt.Sprintf("health=%d", inv.Health)), ", ")
}

// Parse reads names of weapons and amounts, parted by commas. Without an amount of health, it is the game's at the start.
func Parse(text string, library *level.Library) (*engine.Inventory, error) {
	inv := &engine.Inventory{Health: engine.StartingInventory(library).Health, Ammo: map[string]int{}}
	for part := range strings.SplitSeq(text, ",") {
		name, amount, counted := strings.Cut(part, "=")
		name = strings.TrimSpace(name)
		n, err := strconv.Atoi(strings.TrimSpace(amount))
		switch {
		case name == "" && !counted:
		case !counted && library.Weapon(name) == nil:
			return nil, fmt.Errorf("%q is no weapon; there are %s", name, strings.Join(library.WeaponNames(), ", "))
		case !counted:
			inv.Weapons = append(inv.Weapons, name)
		case err != nil || n < 0 || n == 0 && name == "health":
			return nil, fmt.Errorf("%q is no amount of %s", strings.TrimSpace(amount), name)
		case name == "health":
			inv.Health = n
		case !slices.Contains(AmmoKinds(library), name):
			return nil, fmt.Errorf("no weapon fires %q; there are %s", name, strings.Join(AmmoKinds(library), ", "))
		default:
			inv.Ammo[name] = n
		}
	}
	return inv, nil
}

// AmmoKinds lists the kinds of ammunition that some weapon fires, in order.
func AmmoKinds(library *level.Library) (kinds []string) {
	for _, name := range library.WeaponNames() {
		if kind := library.Weapon(name).Ammo; kind != "" {
			kinds = append(kinds, kind)
		}
	}
	slices.Sort(kinds)
	return slices.Compact(kinds)
}

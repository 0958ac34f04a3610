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

// torch is the word for the torch, unless a weapon has that name.
const torch = "torch"

// Format lists the weapons, the torch, the rounds, the game's counters and the health. Parse reads it back.
func Format(inv *engine.Inventory) string {
	parts := slices.Clone(inv.Weapons)
	if inv.Torch {
		parts = append(parts, torch)
	}
	for _, amounts := range []map[string]int{inv.Ammo, inv.Counters} {
		for _, name := range slices.Sorted(maps.Keys(amounts)) {
			parts = append(parts, fmt.Sprintf("%s=%d", name, amounts[name]))
		}
	}
	return strings.Join(append(parts, fmt.Sprintf("health=%d", inv.Health)), ", ")
}

// Parse reads names of weapons, the torch and amounts, parted by commas. Without an amount of health, it is the game's at the start.
func Parse(text string, library *level.Library) (*engine.Inventory, error) {
	inv := &engine.Inventory{Health: engine.StartingInventory(library).Health, Ammo: map[string]int{}, Counters: map[string]int{}}
	for part := range strings.SplitSeq(text, ",") {
		name, amount, counted := strings.Cut(part, "=")
		name = strings.TrimSpace(name)
		n, err := strconv.Atoi(strings.TrimSpace(amount))
		switch {
		case name == "" && !counted:
		case !counted && library.Weapon(name) != nil:
			inv.Weapons = append(inv.Weapons, name)
		case !counted && name == torch:
			inv.Torch = true
		case !counted:
			return nil, fmt.Errorf("%q is no weapon; there are %s", name, strings.Join(library.WeaponNames(), ", "))
		case err != nil || n < 0 || n == 0 && name == "health":
			return nil, fmt.Errorf("%q is no amount of %s", strings.TrimSpace(amount), name)
		case name == "health":
			inv.Health = n
		case slices.Contains(AmmoKinds(library), name):
			inv.Ammo[name] = n
		case slices.Contains(Counters(library), name):
			inv.Counters[name] = n
		default:
			known := slices.Concat(AmmoKinds(library), Counters(library))
			return nil, fmt.Errorf("no weapon fires %q, and the game has no such counter; there are %s", name, strings.Join(known, ", "))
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

// Counters lists the counters that last from level to level, in order.
func Counters(library *level.Library) []string {
	return slices.Sorted(maps.Keys(library.Game().Counters))
}

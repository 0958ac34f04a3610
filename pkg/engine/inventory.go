package engine

import (
	"cmp"
	"maps"
	"slices"

	"raysmith/pkg/level"
)

// maxAmmo is the most rounds of one kind that pickups fill the player up to.
const maxAmmo = 999

const fullHealth = 100

// Inventory is what the player carries from level to level.
type Inventory struct {
	Health int `json:"health"`
	// Weapons is in the order of their number keys. Weapon is the one in the hand.
	Weapons []string `json:"weapons"`
	Weapon  string   `json:"weapon"`
	// Ammo holds rounds by kind.
	Ammo map[string]int `json:"ammo"`
	// Score is the points of all treasure found.
	Score int `json:"score"`
	// Counters holds the values of the counters that the game declares.
	Counters map[string]int `json:"counters,omitempty"`
	Torch    bool           `json:"torch,omitzero"`
}

// Clone returns a copy that shares nothing with the original.
func (inv *Inventory) Clone() *Inventory {
	c := *inv
	c.Weapons = slices.Clone(inv.Weapons)
	c.Ammo = map[string]int{}
	maps.Copy(c.Ammo, inv.Ammo)
	c.Counters = maps.Clone(inv.Counters)
	return &c
}

// StartingInventory returns what the player of a game has at first.
func StartingInventory(library *level.Library) *Inventory {
	start := library.Game().Start
	given := &Inventory{Health: cmp.Or(start.Health, fullHealth), Weapons: start.Weapons, Ammo: start.Ammo, Torch: start.Torch}
	if len(start.Weapons) == 0 && !start.Unarmed {
		given.Weapons = []string{"knife", "pistol"}
		if len(start.Ammo) == 0 {
			given.Ammo = map[string]int{"bullets": 24}
		}
	}
	return tidied(given, library)
}

// tidied returns a copy that is alive, has each known weapon once and in order, and has one of them in the hand.
func tidied(given *Inventory, library *level.Library) *Inventory {
	k := kit{given.Clone(), library}
	k.Health = max(k.Health, 1)
	k.Weapons = nil
	for _, name := range given.Weapons {
		k.addWeapon(name)
	}
	if !slices.Contains(k.Weapons, k.Weapon) {
		k.Weapon = k.bestWeapon()
	}
	return k.Inventory
}

// kit is an inventory, and the library that says what its names mean.
type kit struct {
	*Inventory
	library *level.Library
}

func (w *World) kit() kit { return kit{&w.Player.Inventory, w.library} }

// MaxHealth is what pickups heal the player up to.
func (w *World) MaxHealth() int { return MaxHealth(w.library) }

// MaxHealth is World.MaxHealth for any level of a game.
func MaxHealth(library *level.Library) int { return max(fullHealth, library.Game().Start.Health) }

// Slot returns the number key that picks a weapon which the player holds.
func (w *World) Slot(weapon string) int { return w.kit().slots()[weapon] }

// Loaded reports whether the player has the ammunition for a shot of a weapon.
func (w *World) Loaded(name string) bool { return w.kit().loaded(name) }

// Wants reports whether the player would take a pickup: one that would give nothing is left for later.
func (w *World) Wants(gift *level.PickupType) bool { return w.kit().wants(gift) }

func (k kit) loaded(name string) bool {
	weapon := k.library.Weapon(name)
	return weapon != nil && (weapon.Ammo == "" || k.Ammo[weapon.Ammo] > 0)
}

// bestWeapon is the loaded weapon with the highest number key, or else any.
func (k kit) bestWeapon() (best string) {
	for _, name := range k.Weapons {
		if best == "" || k.loaded(name) {
			best = name
		}
	}
	return best
}

// addWeapon reports false for a weapon that is unknown or already held.
func (k kit) addWeapon(name string) bool {
	weapon := k.library.Weapon(name)
	if weapon == nil || slices.ContainsFunc(k.Weapons, func(held string) bool { return k.library.Weapon(held) == weapon }) {
		return false
	}
	k.Weapons = append(k.Weapons, name)
	slots := k.slots()
	slices.SortStableFunc(k.Weapons, func(a, b string) int { return slots[a] - slots[b] })
	return true
}

// slots gives each held weapon that names no slot the first one that no other has.
func (k kit) slots() map[string]int {
	const last = 9
	var taken [last + 1]bool
	slots := map[string]int{}
	for _, name := range k.Weapons {
		if weapon := k.library.Weapon(name); weapon != nil {
			slots[name] = weapon.Slot
			taken[weapon.Slot] = true
		}
	}
	for _, name := range k.Weapons {
		for free := 1; slots[name] == 0; free++ {
			if !taken[free] || free == last {
				slots[name] = free
				taken[free] = true
			}
		}
	}
	return slots
}

func (k kit) wants(gift *level.PickupType) bool {
	for kind, rounds := range gift.Ammo {
		if rounds > 0 && k.Ammo[kind] < maxAmmo {
			return true
		}
	}
	if gift.Health > 0 && k.Health < MaxHealth(k.library) {
		return true
	}
	return gift.Torch && !k.Torch || gift.Weapon != "" || gift.Treasure > 0 || gift.Health == 0 && len(gift.Ammo) == 0
}

// add takes in a pickup, and reports whether it had a new weapon.
func (k kit) add(gift *level.PickupType) bool {
	k.Health = max(k.Health, min(k.Health+gift.Health, MaxHealth(k.library)))
	k.Score += gift.Treasure
	k.Torch = k.Torch || gift.Torch
	for kind, rounds := range gift.Ammo {
		k.Ammo[kind] = max(k.Ammo[kind], min(k.Ammo[kind]+rounds, maxAmmo))
	}
	return k.addWeapon(gift.Weapon)
}

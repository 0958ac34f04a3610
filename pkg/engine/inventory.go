package engine

import (
	"cmp"
	"maps"
	"slices"
	"strings"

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
}

// Clone returns a copy that shares nothing with the original.
func (inv *Inventory) Clone() *Inventory {
	c := *inv
	c.Weapons, c.Ammo = slices.Clone(inv.Weapons), map[string]int{}
	maps.Copy(c.Ammo, inv.Ammo)
	return &c
}

// MaxHealth is what pickups heal the player up to.
func (w *World) MaxHealth() int { return max(fullHealth, w.library.Game().Start.Health) }

// equip gives the player an inventory, or else the one that the game starts with.
func (w *World) equip(brought *Inventory) {
	if brought == nil {
		start := w.library.Game().Start
		brought = &Inventory{Health: cmp.Or(start.Health, fullHealth), Weapons: start.Weapons, Ammo: start.Ammo}
		if len(start.Weapons) == 0 {
			brought.Weapons = []string{"knife", "pistol"}
			if len(start.Ammo) == 0 {
				brought.Ammo = map[string]int{"bullets": 24}
			}
		}
	}
	p := &w.Player
	p.Inventory = *brought.Clone()
	p.Health, p.Weapons = max(p.Health, 1), nil
	for _, name := range brought.Weapons {
		w.addWeapon(name)
	}
	if !slices.Contains(p.Weapons, p.Weapon) {
		p.Weapon = w.bestWeapon()
	}
}

// addWeapon reports false for a weapon that is unknown or already held.
func (w *World) addWeapon(name string) bool {
	p, weapon := &w.Player, w.library.Weapon(name)
	if weapon == nil || slices.ContainsFunc(p.Weapons, func(held string) bool { return w.library.Weapon(held) == weapon }) {
		return false
	}
	p.Weapons = append(p.Weapons, name)
	slots := w.slots()
	slices.SortStableFunc(p.Weapons, func(a, b string) int { return slots[a] - slots[b] })
	return true
}

// Slot returns the number key that picks a weapon which the player holds.
func (w *World) Slot(weapon string) int { return w.slots()[weapon] }

// slots gives each held weapon that names no slot the first one that no other has.
func (w *World) slots() map[string]int {
	const last = 9
	var taken [last + 1]bool
	slots := map[string]int{}
	for _, name := range w.Player.Weapons {
		if weapon := w.library.Weapon(name); weapon != nil {
			slots[name], taken[weapon.Slot] = weapon.Slot, true
		}
	}
	for _, name := range w.Player.Weapons {
		for free := 1; slots[name] == 0; free++ {
			if !taken[free] || free == last {
				slots[name], taken[free] = free, true
			}
		}
	}
	return slots
}

// collect takes the keys and pickups within reach.
func (w *World) collect() {
	var room [4]*Thing
	near := room[:0]
	for t := range w.ThingsIn(cellsAround(w.Player.Pos, PickupReach)) {
		if (t.pickup != nil || t.Kind == level.Key) && w.Reaches(w.Player.Pos, t.Pos, PickupReach) {
			near = append(near, t)
		}
	}
	for _, t := range near {
		if t.Kind == level.Key {
			color := w.entity(t).WithDefaults().Color
			w.Player.giveKey(color)
			w.emitOwn(FoundKey, "key", "You found the "+color+" key")
		} else if !w.take(t.pickup, t.typeName) {
			continue
		}
		t.spent = true
		w.unlink(t)
	}
}

// Wants reports whether the player would take a pickup: one that would give nothing is left for later.
func (w *World) Wants(gift *level.PickupType) bool {
	for kind, rounds := range gift.Ammo {
		if rounds > 0 && w.Player.Ammo[kind] < maxAmmo {
			return true
		}
	}
	if gift.Health > 0 && w.Player.Health < w.MaxHealth() {
		return true
	}
	return gift.Weapon != "" || gift.Treasure > 0 || gift.Health == 0 && len(gift.Ammo) == 0
}

func (w *World) take(gift *level.PickupType, name string) bool {
	if !w.Wants(gift) {
		return false
	}
	p, before := &w.Player, w.bestWeapon()
	p.Health = max(p.Health, min(p.Health+gift.Health, w.MaxHealth()))
	p.Score += gift.Treasure
	for kind, rounds := range gift.Ammo {
		p.Ammo[kind] = max(p.Ammo[kind], min(p.Ammo[kind]+rounds, maxAmmo))
	}
	if w.addWeapon(gift.Weapon) {
		w.wield(gift.Weapon)
	} else if held := w.library.Weapon(before); held != nil && held.Ammo == "" && p.Weapon == before {
		w.wield(w.bestWeapon()) // it was in the hand for want of ammunition
	}
	w.emitOwn(PickedUp, cmp.Or(gift.Sound, "pickup"), cmp.Or(gift.Label, strings.ReplaceAll(name, "-", " ")))
	return true
}

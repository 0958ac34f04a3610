package arms

import (
	"maps"

	"raysmith/pkg/engine"
	"raysmith/pkg/level"
)

// Supply is all the weapons and rounds that a player could have in a level.
type Supply struct {
	Weapons map[*level.WeaponType]bool
	Rounds  map[string]int
}

// SupplyOf adds to an inventory the pickups for which counts is true, and what such NPCs and props drop.
func SupplyOf(l *level.Level, library *level.Library, inv *engine.Inventory, counts func(entity int) bool) Supply {
	s := Supply{map[*level.WeaponType]bool{}, map[string]int{}}
	maps.Copy(s.Rounds, inv.Ammo)
	for _, name := range inv.Weapons {
		s.Weapons[library.Weapon(name)] = true
	}
	for i := range l.Entities {
		if gift := giftOf(&l.Entities[i], library); gift != nil && counts(i) {
			s.Weapons[library.Weapon(gift.Weapon)] = true
			for kind, n := range gift.Ammo {
				s.Rounds[kind] += n
			}
		}
	}
	delete(s.Weapons, nil)
	return s
}

// giftOf returns the pickup that an entity is or drops, or nil.
func giftOf(e *level.Entity, library *level.Library) *level.PickupType {
	if e.Kind == level.Pickup {
		return library.Pickup(e.TypeName())
	}
	if drop := library.Drop(e); drop != "" {
		return library.Pickup(drop)
	}
	return nil
}

// Damage is what every round would do if it hit, each fired from the best weapon for it.
func (s Supply) Damage() (total int) {
	best := map[string]int{}
	for w := range s.Weapons {
		if w.Ammo != "" {
			best[w.Ammo] = max(best[w.Ammo], w.Power()*w.Pellets)
		}
	}
	for kind, damage := range best {
		total += damage * s.Rounds[kind]
	}
	return total
}

package check

import (
	"fmt"
	"maps"

	"raysmith/pkg/level"
)

// Balance weighs the enemies of one difficulty against the ammunition.
type Balance struct {
	Difficulty string
	// Enemies counts the NPCs that fight and can be reached, and Health is theirs in all.
	Enemies, Health int
	// Damage is what every round would do if it hit: those that the game starts with,
	// that can be picked up and that enemies drop, each fired from the best weapon on hand.
	Damage int
}

func checkAmmo(r *run) {
	for _, difficulty := range level.Difficulties() {
		b, armed := r.weigh(difficulty)
		if r.report.Balance = append(r.report.Balance, b); armed && b.Health > b.Damage {
			r.about(lowAmmo, fmt.Sprintf("on %s, the enemies have %d health in all, and all the ammunition on hand does %d damage",
				difficulty, b.Health, b.Damage))
		}
	}
}

// weigh reports false for a game in which ammunition plays no part.
func (r *run) weigh(difficulty string) (b Balance, armed bool) {
	b.Difficulty = difficulty
	start := r.world.Player.Inventory
	rounds, weapons := maps.Clone(start.Ammo), map[string]bool{}
	for _, name := range start.Weapons {
		weapons[name] = true
	}
	take := func(gift *level.PickupType) {
		if gift != nil {
			for kind, n := range gift.Ammo {
				rounds[kind] += n
			}
			weapons[gift.Weapon] = true
		}
	}
	counts := func(i int) bool {
		return r.Level.Entities[i].PresentAt(difficulty) && (len(r.tries) == 0 || r.reached[i])
	}
	for i, e := range r.each(level.Pickup) {
		if counts(i) {
			take(r.Library.Pickup(e.TypeName()))
		}
	}
	for _, n := range r.world.Characters() {
		if n.Hostile() && counts(n.Entity) {
			b.Enemies, b.Health = b.Enemies+1, b.Health+n.Health
			take(r.Library.Pickup(r.Library.NPC(r.Level.Entities[n.Entity].TypeName()).Drop))
		}
	}
	best := map[string]int{}
	for name := range weapons {
		if w := r.Library.Weapon(name); w != nil && w.Ammo != "" {
			best[w.Ammo] = max(best[w.Ammo], w.Damage*w.Pellets)
		}
	}
	for kind, damage := range best {
		b.Damage += damage * rounds[kind]
	}
	return b, len(best) > 0 || len(start.Weapons) == 0
}

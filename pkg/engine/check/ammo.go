package check

import (
	"fmt"
	"slices"

	"raysmith/pkg/engine"
	"raysmith/pkg/engine/internal/arms"
	"raysmith/pkg/level"
)

// Balance weighs the enemies of one difficulty against the ammunition.
type Balance struct {
	Difficulty string
	// Enemies counts the NPCs that fight and can be reached and killed, and Health is theirs in all.
	Enemies, Health int
	// Damage is what every round would do if it hit: those that the player brings,
	// that can be picked up and that enemies drop, each fired from the best weapon on hand.
	Damage int
}

func checkAmmo(r *run) {
	for _, difficulty := range level.Difficulties() {
		b, needsRounds := r.weigh(difficulty)
		r.report.Balance = append(r.report.Balance, b)
		if needsRounds && b.Health > b.Damage {
			r.about(lowAmmo, fmt.Sprintf("on %s, the enemies have %d health in all, and all the ammunition on hand does %d damage",
				difficulty, b.Health, b.Damage))
		}
	}
}

// weigh reports false for a level in which ammunition plays no part.
func (r *run) weigh(difficulty string) (b Balance, needsRounds bool) {
	b.Difficulty = difficulty
	counts := func(i int) bool {
		return r.Level.Entities[i].PresentAt(difficulty) && (r.reached == nil || r.reached[i])
	}
	harmless := map[int]bool{}
	for _, n := range r.world.Characters() {
		harmless[n.Entity] = !n.Hostile()
		if n.Hostile() && !n.Invulnerable() && counts(n.Entity) {
			b.Enemies++
			b.Health += n.Health
		}
	}
	brought := r.kit()
	if r.Inventory == nil && b.Enemies > 0 {
		if arrival, err := brings(r.game, r.stage, difficulty); err == nil {
			brought = arrival.Inventory
		}
	}
	supply := arms.SupplyOf(r.Level, r.Library, brought, func(i int) bool { return counts(i) && !harmless[i] })
	b.Damage = supply.Damage()
	needsRounds = len(brought.Weapons) == 0 && !r.Library.Game().Start.Unarmed
	for weapon := range supply.Weapons {
		if weapon.Ammo == "" && weapon.Power() > 0 && !r.isLastResort(weapon) {
			return b, false
		}
		needsRounds = needsRounds || weapon.Ammo != ""
	}
	return b, needsRounds
}

// isLastResort reports whether a weapon is like the knife that a game starts with, which nobody is meant to clear a level with.
func (r *run) isLastResort(weapon *level.WeaponType) bool {
	const melee = 2
	isIt := func(name string) bool { return r.Library.Weapon(name) == weapon }
	return weapon.Range <= melee && slices.ContainsFunc(engine.StartingInventory(r.Library).Weapons, isIt)
}

// Package arms works out what the weapons of a level mean for the way through it:
// which NPCs must die for a door to open, what could kill them, and where that comes from.
package arms

import (
	"cmp"
	"maps"
	"slices"

	"raysmith/pkg/engine"
	"raysmith/pkg/engine/internal/geom"
	"raysmith/pkg/engine/internal/logic"
	"raysmith/pkg/level"
)

// Item is something that a kill can need. The player never loses one: the bot's run shows whether the rounds last.
type Item struct {
	Kind ItemKind
	// Name is a weapon's, or a kind of ammunition.
	Name string
	// Target is the NPC that an Enough is for.
	Target int
}

// ItemKind tells items apart.
type ItemKind uint8

// The kinds of items.
const (
	Weapon ItemKind = iota
	Ammo            // at least one round
	Enough          // all the rounds that there are could kill the target
)

// Compare orders items.
func Compare(a, b Item) int {
	return cmp.Or(cmp.Compare(a.Kind, b.Kind), cmp.Compare(a.Name, b.Name), a.Target-b.Target)
}

// Gun is a weapon that does damage, a knife included.
type Gun struct {
	Name, Ammo string
	Range      geom.Fixed
}

// Target is an NPC whose death matters.
type Target struct {
	Entity int
	// Opens is set where its death opens a door. Otherwise it only drops an item.
	Opens bool
	// Roams is set where it leaves its place by itself, and Hunts where it comes for the player.
	Roams, Hunts bool
}

// Armory is the weapons of one level.
type Armory struct {
	// Guns has those that need no ammunition first.
	Guns    []Gun
	Targets []Target

	level   *level.Level
	library *level.Library
	// least holds the items that the player has in any case.
	least []Item
	// gives holds the items of each event that gives any which the player may lack.
	gives map[logic.Event][]Item
}

// Needed reports whether a death opens a door in a level.
func Needed(rules *logic.Table) bool {
	for e := range rules.Events {
		if e.Cause() == logic.Death && rules.Does(e, logic.Open) {
			return true
		}
	}
	return false
}

// New surveys a level for a player who has at least an inventory. Where no death in it
// opens a door, the result is empty, unless carried says that weapons matter in another level.
func New(l *level.Level, library *level.Library, rules *logic.Table, least *engine.Inventory, carried bool) *Armory {
	a := &Armory{level: l, library: library, gives: map[logic.Event][]Item{}}
	if !carried && !Needed(rules) {
		return a
	}
	a.Guns = gunsOf(library)
	a.least = a.Held(least)
	note := func(event logic.Event, pickup string) {
		if items := slices.DeleteFunc(a.InPickup(library.Pickup(pickup)), func(i Item) bool { return slices.Contains(a.least, i) }); len(items) > 0 {
			a.gives[event] = items
		}
	}
	for e := range rules.Events {
		if give, ok := rules.Find(e, logic.Give); ok {
			note(e, give.Text)
		}
	}
	for _, n := range engine.New(l, library, engine.Options{Everything: true}).Characters() {
		death := logic.On(logic.Death, n.Entity)
		note(death, n.Type().Drop)
		if opens := rules.Does(death, logic.Open); opens || a.gives[death] != nil {
			a.Targets = append(a.Targets, Target{n.Entity, opens, n.Roams(), n.Hunts()})
		}
	}
	return a
}

// Gives returns the items of an event that the player may lack. For a death, they are in what the NPC drops.
func (a *Armory) Gives(e logic.Event) []Item { return a.gives[e] }

// Sources lists the events that give an item at a difficulty.
func (a *Armory) Sources(difficulty string) []logic.Event {
	absent := func(e logic.Event) bool { return !a.level.Entities[e.Entity()].PresentAt(difficulty) }
	return slices.DeleteFunc(slices.Sorted(maps.Keys(a.gives)), absent)
}

// InPickup returns the items that a type of pickup holds. gift may be nil.
func (a *Armory) InPickup(gift *level.PickupType) []Item {
	if gift == nil {
		return nil
	}
	return a.Held(&engine.Inventory{Weapons: []string{gift.Weapon}, Ammo: gift.Ammo})
}

// Held returns the items in an inventory, or none in a level where they don't matter.
func (a *Armory) Held(inv *engine.Inventory) []Item { return heldOf(a.Guns, a.library, inv) }

// Held returns the weapons and the kinds of ammunition in an inventory, in order.
func Held(library *level.Library, inv *engine.Inventory) []Item {
	return heldOf(gunsOf(library), library, inv)
}

func heldOf(guns []Gun, library *level.Library, inv *engine.Inventory) (items []Item) {
	for _, gun := range guns {
		if slices.ContainsFunc(inv.Weapons, func(name string) bool { return library.Weapon(name) == library.Weapon(gun.Name) }) {
			items = append(items, Item{Kind: Weapon, Name: gun.Name})
		}
		if gun.Ammo != "" && inv.Ammo[gun.Ammo] > 0 {
			items = append(items, Item{Kind: Ammo, Name: gun.Ammo})
		}
	}
	slices.SortFunc(items, Compare)
	return slices.Compact(items)
}

func gunsOf(library *level.Library) (guns []Gun) {
	for _, name := range library.WeaponNames() {
		if w := library.Weapon(name); w.Damage > 0 {
			guns = append(guns, Gun{name, w.Ammo, geom.FromFloat(w.Range)})
		}
	}
	slices.SortStableFunc(guns, func(g, h Gun) int { return min(len(g.Ammo), 1) - min(len(h.Ammo), 1) })
	return guns
}

// Needs returns the items that it takes to kill a target with a gun.
func (g Gun) Needs(target int) []Item {
	items := []Item{{Kind: Weapon, Name: g.Name}}
	if g.Ammo != "" {
		items = append(items, Item{Kind: Ammo, Name: g.Ammo}, Item{Kind: Enough, Target: target})
	}
	return items
}

// Brought returns the items of a player who enters the level with an inventory.
func (a *Armory) Brought(inv *engine.Inventory, difficulty string) []Item {
	items := slices.Concat(a.least, a.Held(inv))
	if len(a.Targets) == 0 {
		return items
	}
	supply := SupplyOf(a.level, a.library, inv, func(i int) bool { return a.level.Entities[i].PresentAt(difficulty) })
	for _, t := range a.Targets {
		if kind := a.library.NPC(a.level.Entities[t.Entity].TypeName()); kind == nil || supply.Damage() >= kind.Health {
			items = append(items, Item{Kind: Enough, Target: t.Entity})
		}
	}
	return items
}

// WithPlenty returns the items of a player who brings some, and an unknown number of rounds.
func (a *Armory) WithPlenty(brought []Item) []Item {
	items := slices.Concat(a.least, brought)
	for _, t := range a.Targets {
		items = append(items, Item{Kind: Enough, Target: t.Entity})
	}
	return items
}

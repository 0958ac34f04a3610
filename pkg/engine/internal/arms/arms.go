// Package arms works out what the weapons of a level mean for the way through it:
// which NPCs must die and which props break, what could do that, and where that comes from.
package arms

import (
	"cmp"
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
	// Explodes is set where it has a blast, which may hurt its holder.
	Explodes bool
}

// Target is an NPC whose death matters, or a prop whose breaking does.
type Target struct {
	Entity, Health int
	// Opens is set where its death opens a door. Otherwise it only drops an item, or is a prop in the way.
	Opens bool
	// Roams is set where it leaves its place by itself, and Hunts where it comes for the player.
	Roams, Hunts bool
}

// Armory is the weapons of one level.
type Armory struct {
	// Guns has those that need no ammunition first.
	Guns    []Gun
	Targets []Target
	// DeathOpens is set where that of some target does.
	DeathOpens bool
	// Shielded is set where a shot may meet an invulnerable NPC or a breakable prop before its target.
	Shielded bool
	// World is the level as it starts, with what is hidden. Breakables lists the props in it that can be broken.
	World      *engine.World
	Breakables []*engine.Breakable

	level   *level.Level
	library *level.Library
	// least holds the items that the player has in any case.
	least []Item
	// lacking is by type of pickup, and drops by NPC.
	lacking map[string][]Item
	drops   map[int][]Item
}

// New surveys a level for a player who has at least an inventory. It is empty unless weapons matter.
// opens says whether a death can open the way.
func New(l *level.Level, library *level.Library, least *engine.Inventory, matter bool, opens func(entity int) bool) *Armory {
	a := &Armory{level: l, library: library, lacking: map[string][]Item{}, drops: map[int][]Item{}}
	if !matter {
		return a
	}
	a.Guns = gunsOf(library)
	a.least = a.Held(least)
	a.World = engine.New(l, library, engine.Options{Everything: true, ShowHidden: true})
	consider := func(t Target, inWay bool) {
		t.Opens = opens(t.Entity)
		a.drops[t.Entity] = a.Lacking(library.Drop(&l.Entities[t.Entity]))
		a.DeathOpens = a.DeathOpens || t.Opens
		if t.Opens || inWay || a.drops[t.Entity] != nil {
			a.Targets = append(a.Targets, t)
		}
	}
	for _, n := range a.World.Characters() {
		a.Shielded = a.Shielded || n.Invulnerable()
		if !n.Invulnerable() {
			consider(Target{Entity: n.Entity, Health: n.Health, Roams: n.Roams(), Hunts: n.Hunts()}, false)
		}
	}
	for i := range l.Entities {
		if prop := a.World.BreakableOf(i); prop != nil {
			a.Breakables = append(a.Breakables, prop)
			a.Shielded = true
			consider(Target{Entity: i, Health: prop.Health}, prop.Radius > 0)
		}
	}
	return a
}

// Lacking returns the items in a type of pickup that the player may lack.
func (a *Armory) Lacking(pickup string) []Item {
	items, known := a.lacking[pickup]
	if !known {
		for _, item := range a.InPickup(a.library.Pickup(pickup)) {
			if !slices.Contains(a.least, item) {
				items = append(items, item)
			}
		}
		a.lacking[pickup] = items
	}
	return items
}

// Drops returns the items that an NPC or a prop leaves and the player may lack.
func (a *Armory) Drops(npc int) []Item { return a.drops[npc] }

// Gives returns the items that an event may give and the player may lack.
func (a *Armory) Gives(rules *logic.Table, e logic.Event) (items []Item) {
	if e.Cause() == logic.Death {
		items = slices.Clone(a.drops[e.Entity()])
	}
	for action := range rules.Actions(e) {
		if action.Verb == logic.Give {
			items = append(items, a.Lacking(action.Text)...)
		}
	}
	return items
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
		if w := library.Weapon(name); w.Power() > 0 {
			guns = append(guns, Gun{name, w.Ammo, geom.FromFloat(w.Range), w.Blast.Explodes()})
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
	if len(a.level.Rules) > 0 {
		return a.WithPlenty(items) // rules may hand out any number of rounds
	}
	supply := SupplyOf(a.level, a.library, inv, func(i int) bool { return a.level.Entities[i].PresentAt(difficulty) })
	for _, t := range a.Targets {
		if supply.Damage() >= t.Health {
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

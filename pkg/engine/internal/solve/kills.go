package solve

import (
	"slices"

	"raysmith/pkg/engine/internal/arms"
	"raysmith/pkg/engine/internal/geom"
	"raysmith/pkg/engine/internal/logic"
	"raysmith/pkg/engine/internal/model"
	"raysmith/pkg/engine/internal/nav"
)

// A kill needs a weapon that reaches, and maybe ammunition. Each such item is a gate,
// numbered after those of the space, with a flag that opens it. A site from which
// an NPC can be hit is copied for each weapon that would do, with that weapon's gates.

// itemGates is the gates and flags of the items.
type itemGates struct {
	// items[i] has the gate firstGate+i and the flag firstFlag+i.
	items     []arms.Item
	firstGate int32
	firstFlag flag
}

func (t *flagTable) addItems() {
	armory := t.armory
	var items []arms.Item
	for _, gun := range armory.Guns {
		items = append(items, gun.Needs(none)...)
	}
	items = slices.DeleteFunc(items, func(i arms.Item) bool { return i.Kind == arms.Enough })
	for _, target := range armory.Targets {
		items = append(items, arms.Item{Kind: arms.Enough, Target: target.Entity})
	}
	slices.SortFunc(items, arms.Compare)
	t.itemGates = itemGates{slices.Compact(items), int32(len(t.openers)), flag(len(t.effects))}
	for range t.items {
		t.flagFor(t.addGate())
	}
}

func (g *itemGates) itemOf(gate int32) (item arms.Item, ok bool) {
	if i := int(gate - g.firstGate); i >= 0 && i < len(g.items) {
		return g.items[i], true
	}
	return item, false
}

// flagsFor returns the flags of some items. It passes over those that mean nothing in this level.
func (g *itemGates) flagsFor(items []arms.Item) (set flags) {
	for _, item := range items {
		if i, known := slices.BinarySearchFunc(g.items, item, arms.Compare); known {
			set = set.with(g.firstFlag + flag(i))
		}
	}
	return set
}

// carried returns the weapons and the ammunition among some flags, which the player takes to the next level.
func (g *itemGates) carried(held flags) (items []arms.Item) {
	for i, item := range g.items {
		if item.Kind != arms.Enough && held.has(g.firstFlag+flag(i)) {
			items = append(items, item)
		}
	}
	return items
}

func (g *itemGates) gatesFor(items []arms.Item) (gates []int32) {
	for f := range g.flagsFor(items).all() {
		gates = append(gates, g.firstGate+int32(f-g.firstFlag))
	}
	return gates
}

// arm adds the armed copies of the sites of kills. Of those in a zone that need the same, it takes the nearest.
func (p builder) arm() {
	armory := p.armory
	type key struct {
		zone              int32
		event             logic.Event
		gates             nav.GateSet
		doubtful, byBlast bool
		charge            int
	}
	var nearest []nav.Site
	index := map[key]int{}
	for _, s := range p.Sites {
		if s.Event.Cause() != logic.Death || p.Model.Role(s.Event) == model.Ignored {
			continue
		}
		k := key{p.zoneOf[s.Node], s.Event, s.Gates, s.Doubtful, s.ByBlast, s.Charge}
		if i, seen := index[k]; !seen {
			index[k] = len(nearest)
			nearest = append(nearest, s)
		} else if s.Range < nearest[i].Range {
			nearest[i] = s
		}
	}
	p.Sites = slices.Clip(p.Sites) // the graph's own list stays as it is
	for _, gun := range armory.Guns {
		for _, s := range nearest {
			if s.Range <= gun.Range {
				s.Weapon = gun.Name
				s.Gates = p.GateSets.Union(s.Gates, p.GateSets.Of(p.gatesFor(gun.Needs(targetOf(&s)))...))
				s.Doubtful = s.Doubtful || gun.Ammo != "" || gun.Explodes || armory.Shielded || armory.Drops(s.Event.Entity()) != nil
				p.Sites = append(p.Sites, s)
			}
		}
	}
}

// targetOf is the entity that is shot at from the site of a kill.
func targetOf(s *nav.Site) int {
	if s.ByBlast {
		return s.Charge
	}
	return s.Event.Entity()
}

// Unarmed says why a player who gets to an NPC or a prop can't kill or break it.
type Unarmed struct {
	// Range is the least that a weapon needs, or nav.OutOfRange.
	Range geom.Fixed
	// Lacks is set where some weapon would do. Item is then what the player lacks
	// for the one that is nearest to hand, and Source an event that gives it, or logic.NoEvent.
	Lacks  bool
	Item   arms.Item
	Source logic.Event
}

// Unarmed reports false where an NPC can be killed.
func (reach *Reach) Unarmed(npc int) (why Unarmed, unarmed bool) {
	p := reach.p
	why = Unarmed{Range: nav.OutOfRange, Source: logic.NoEvent}
	best := 0
	for _, s := range p.Sites {
		shut := reach.neverOpen(s.Gates)
		if s.Event != logic.On(logic.Death, npc) || !reach.Node(s.Node) || len(shut) > 0 && shut[0] < p.firstGate {
			continue
		}
		why.Range = min(why.Range, s.Range)
		if s.Weapon == "" {
			continue
		}
		if len(shut) == 0 {
			return why, false
		}
		item, _ := p.itemOf(shut[0])
		sources := p.Openers(shut[0])
		// A weapon in hand beats one that lies somewhere, and that beats one that is nowhere.
		if merit := 2*int(item.Kind) + min(len(sources), 1); merit > best {
			best = merit
			why.Lacks, why.Item = true, item
			why.Source = append(sources, logic.NoEvent)[0]
		}
	}
	return why, true
}

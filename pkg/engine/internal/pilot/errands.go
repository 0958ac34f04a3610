package pilot

import (
	"image"
	"slices"

	"raysmith/pkg/engine"
	"raysmith/pkg/engine/internal/arms"
	"raysmith/pkg/engine/internal/geom"
	"raysmith/pkg/engine/internal/logic"
	"raysmith/pkg/engine/internal/model"
	"raysmith/pkg/engine/internal/nav"
	"raysmith/pkg/engine/internal/solve"
	"raysmith/pkg/engine/internal/space"
	"raysmith/pkg/level"
)

// How many cells it walks out of its way for what is useful, for what it needs, and for what the plan needs.
const usefulDetour, neededDetour, vitalDetour = 7, 40, 200

// errands fetches health, ammunition and weapons.
type errands struct {
	errand *engine.Thing
	// giveUpAt ends the errand, and failed holds the things that it could not get to.
	giveUpAt int
	failed   map[*engine.Thing]bool
	// looksAt is the tick at which it next looks round for one.
	looksAt int
	// waded is set where it was on a harmful floor a tick ago.
	waded bool
	// planned holds the items that the plan counts on picking up.
	planned []arms.Item
}

// runErrand reports whether a pickup takes up this tick.
func (m *Pilot) runErrand() bool {
	const lookTicks = engine.TicksPerSecond / 2
	w := m.world
	// It looks round as soon as it is off a harmful floor, since the next may be a step away.
	landed := m.waded && !m.isWading()
	m.waded = m.isWading()
	if m.errand == nil && (w.Tick() >= m.looksAt || landed) && !m.acted && !m.inPortal() && !m.inHurry() {
		m.looksAt = w.Tick() + lookTicks
		m.pickErrand()
	}
	t := m.errand
	if t == nil {
		return false
	}
	if late := w.Tick() > m.giveUpAt; late || !w.Wants(t.Pickup()) || !m.stillLies(t.Entity, t.Pos) {
		m.errand = nil
		m.failed[t] = late
		return false
	}
	if m.travel(purpose{t}, func() way { _, found := m.wayTo([]*engine.Thing{t}); return found }) {
		m.openUp(t.Pos)
	}
	return true
}

// stillLies reports whether a pickup has yet to be taken. Its entity is -1 where an NPC has dropped it.
func (m *Pilot) stillLies(entity int, at engine.Vec) bool {
	for t := range m.world.ThingsIn(geom.Around(at, 0)) {
		if t.Entity == entity && t.Pos == at && t.Pickup() != nil {
			return true
		}
	}
	return false
}

func (m *Pilot) holds(items []arms.Item) bool {
	if len(items) == 0 {
		return true
	}
	held := m.armory.Held(&m.world.Player.Inventory)
	return !slices.ContainsFunc(items, func(i arms.Item) bool { return !slices.Contains(held, i) })
}

// lacksHealth reports whether the harmful floors that are left in the plan could kill it.
func (m *Pilot) lacksHealth() bool {
	return m.graph.Hazards != nil && m.world.Player.Health <= solve.HarmOf(m.steps)*5/4
}

// isVital reports whether the plan would fail without the weapon or the rounds of a gift.
func (m *Pilot) isVital(gift *level.PickupType) bool {
	if len(m.armory.Guns) == 0 {
		return false
	}
	for kind := range gift.Ammo {
		if m.world.Player.Ammo[kind] < m.reserve(kind) {
			return true
		}
	}
	return len(m.planned) > 0 && slices.ContainsFunc(m.armory.InPickup(gift), func(i arms.Item) bool {
		return slices.Contains(m.planned, i) && !m.holds([]arms.Item{i})
	})
}

func (m *Pilot) pickErrand() {
	w := m.world
	var wanted []*engine.Thing
	farthest := neededDetour * engine.One
	if m.lacksHealth() || slices.ContainsFunc(m.steps, func(s solve.Step) bool { return m.ammoFor(&s) != "" }) {
		farthest = vitalDetour * engine.One
	}
	for t := range w.ThingsIn(geom.Around(w.Player.Pos, farthest)) {
		if t.Pickup() != nil && !m.failed[t] && m.isHarmless(t) && geom.Distance(w.Player.Pos, t.Pos) < engine.Fixed(m.detour(t.Pickup()))*engine.One {
			wanted = append(wanted, t)
		}
	}
	if len(wanted) == 0 {
		return
	}
	if t, there := m.wayTo(wanted); t != nil {
		m.errand, m.giveUpAt = t, w.Tick()+there.ticks()+5*engine.TicksPerSecond
		m.deadline += 2 * there.ticks()
	}
}

// detour says how far it would walk for a gift.
func (m *Pilot) detour(gift *level.PickupType) (cells int) {
	w, p := m.world, &m.world.Player
	const stride = 3
	saves := gift.Health > 0 && m.lacksHealth()
	switch {
	case m.isVital(gift), saves && !m.isWading():
		return vitalDetour
	case saves:
		return stride
	case m.isWading():
		return 0
	}
	if gift.Health > 0 && p.Health <= w.MaxHealth()/2 {
		return neededDetour
	}
	if gift.Health > 0 && p.Health+gift.Health/2 < w.MaxHealth() {
		cells = usefulDetour
	}
	if gift.Weapon != "" && !slices.Contains(p.Weapons, gift.Weapon) {
		cells = 2 * usefulDetour
		if m.Collects {
			return neededDetour
		}
	}
	const few, plenty = 6, 100
	rounds := 0
	for _, name := range p.Weapons {
		kind := w.Library().Weapon(name).Ammo
		rounds += p.Ammo[kind]
		if gift.Ammo[kind] > 0 && p.Ammo[kind] < plenty {
			cells = max(cells, usefulDetour)
		}
	}
	if cells > 0 && len(gift.Ammo) > 0 && rounds < few {
		return neededDetour
	}
	return cells
}

// wayTo returns the nearest of some pickups that is worth its walk, and the way there.
func (m *Pilot) wayTo(things []*engine.Thing) (found *engine.Thing, there way) {
	g, most := m.graph, 0
	dry := !m.isWading() && !slices.ContainsFunc(things, func(t *engine.Thing) bool { return m.isVital(t.Pickup()) })
	byCell := map[image.Point]*engine.Thing{}
	for _, t := range things {
		byCell[t.Pos.Cell()], most = t, max(most, m.detour(t.Pickup()))
	}
	if m.errand != nil {
		most = max(most, 2*neededDetour) // a fight may have led it away
	}
	there = m.route(nav.Query{Most: most, Reversible: true, Dry: dry, Goal: func(node int32) bool {
		n := g.Nodes[node]
		found = byCell[n.Pos.Cell()]
		return found != nil && (!dry || !g.Hazards.Harms(found.Pos.Cell())) && geom.Abs(found.Z-n.Z) <= space.MaxStep && g.Open.Reaches(n.Pos, found.Pos, engine.One*3/4)
	}})
	if there == nil || m.errand == nil && there.ticks() > (2*m.detour(found.Pickup())+4)*engine.TicksPerSecond {
		return nil, nil
	}
	last := there[len(there)-1].Vec
	return found, there.then(geom.Toward(last, found.Pos, max(0, geom.Distance(last, found.Pos)-engine.PickupReach*3/4)))
}

// inHurry reports whether a rule is waiting that may close the way.
func (m *Pilot) inHurry() bool { return m.graph.Model.Authored && m.world.Timers() > 0 }

// isHarmless reports whether taking a pickup can't bar the way.
func (m *Pilot) isHarmless(t *engine.Thing) bool {
	return t.Entity < 0 || m.graph.Model.Role(logic.On(logic.Take, t.Entity)) != model.Branching
}

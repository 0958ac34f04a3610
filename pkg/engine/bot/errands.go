package bot

import (
	"image"
	"slices"

	"raysmith/pkg/engine"
	"raysmith/pkg/engine/internal/geom"
	"raysmith/pkg/level"
)

// How many cells it walks out of its way for what is useful, and for what it needs.
const usefulDetour, neededDetour = 7, 40

// errands fetches health, ammunition and weapons.
type errands struct {
	errand *engine.Thing
	// giveUpAt ends the errand, and failed holds the things that it could not get to.
	giveUpAt int
	failed   map[*engine.Thing]bool
}

// runErrand reports whether a pickup takes up this tick.
func (m *mind) runErrand() bool {
	const lookTicks = engine.TicksPerSecond / 2
	w := m.world
	if m.errand == nil && w.Tick()%lookTicks == 0 && !m.pushed && !m.inPortal() {
		m.pickErrand()
	}
	t := m.errand
	if t == nil {
		return false
	}
	if late := w.Tick() > m.giveUpAt; late || !w.Wants(t.Pickup()) || !m.lies(t) {
		m.errand, m.failed[t] = nil, late
		return false
	}
	if m.travel(purpose{t}, func() []engine.Vec { _, way := m.wayTo([]*engine.Thing{t}); return way }) {
		m.openUp(t.Pos)
	}
	return true
}

func (m *mind) lies(t *engine.Thing) bool {
	for other := range m.world.ThingsIn(geom.Around(t.Pos, 0)) {
		if other == t {
			return true
		}
	}
	return false
}

func (m *mind) pickErrand() {
	w := m.world
	var wanted []*engine.Thing
	for t := range w.ThingsIn(geom.Around(w.Player.Pos, neededDetour*engine.One)) {
		if t.Pickup() != nil && !m.failed[t] && geom.Distance(w.Player.Pos, t.Pos) < engine.Fixed(m.detour(t.Pickup()))*engine.One {
			wanted = append(wanted, t)
		}
	}
	if len(wanted) == 0 {
		return
	}
	if t, way := m.wayTo(wanted); t != nil {
		m.errand, m.giveUpAt = t, w.Tick()+walkingTicks(way)+5*engine.TicksPerSecond
		m.deadline += 2 * walkingTicks(way)
	}
}

// detour says how far it would walk for a gift.
func (m *mind) detour(gift *level.PickupType) (cells int) {
	w, p := m.world, &m.world.Player
	if gift.Health > 0 && p.Health <= w.MaxHealth()/2 {
		return neededDetour
	}
	if gift.Health > 0 && p.Health+gift.Health/2 < w.MaxHealth() {
		cells = usefulDetour
	}
	if gift.Weapon != "" && !slices.Contains(p.Weapons, gift.Weapon) {
		cells = 2 * usefulDetour
	}
	const few, plenty = 6, 100
	rounds := 0
	for _, name := range p.Weapons {
		kind := w.Library().Weapon(name).Ammo
		if rounds += p.Ammo[kind]; gift.Ammo[kind] > 0 && p.Ammo[kind] < plenty {
			cells = max(cells, usefulDetour)
		}
	}
	if cells > 0 && len(gift.Ammo) > 0 && rounds < few {
		return neededDetour
	}
	return cells
}

// wayTo returns the nearest of some pickups that is worth its walk, and the way there.
func (m *mind) wayTo(things []*engine.Thing) (found *engine.Thing, way []engine.Vec) {
	g, most := m.graph, 0
	byCell := map[image.Point]*engine.Thing{}
	for _, t := range things {
		byCell[t.Pos.Cell()], most = t, max(most, m.detour(t.Pickup()))
	}
	if m.errand != nil {
		most = 2 * neededDetour // a fight may have led it away
	}
	way = m.route(most, func(node int32) bool {
		at := g.Nodes[node].Pos
		found = byCell[at.Cell()]
		return found != nil && g.Open.Reaches(at, found.Pos, engine.One*3/4)
	})
	if way == nil || m.errand == nil && walkingTicks(way) > (2*m.detour(found.Pickup())+4)*engine.TicksPerSecond {
		return nil, nil
	}
	last := way[len(way)-1]
	return found, append(way, geom.Toward(last, found.Pos, max(0, geom.Distance(last, found.Pos)-engine.PickupReach*3/4)))
}

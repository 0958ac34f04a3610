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

// forager fetches health, ammunition and weapons.
type forager struct {
	body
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

// runErrand reports whether a pickup takes up this tick. mayLeave lets it set out for a new one.
func (f *forager) runErrand(mayLeave bool) bool {
	const lookTicks = engine.TicksPerSecond / 2
	w := f.world
	// It looks round as soon as it is off a harmful floor, since the next may be a step away.
	landed := f.waded && !f.isWading()
	f.waded = f.isWading()
	if f.errand == nil && (w.Tick() >= f.looksAt || landed) && mayLeave && !f.inPortal() && !f.inHurry() {
		f.looksAt = w.Tick() + lookTicks
		f.pickErrand()
	}
	t := f.errand
	if t == nil {
		return false
	}
	if late := w.Tick() > f.giveUpAt; late || !w.Wants(t.Pickup()) || !f.stillLies(t.Entity, t.Pos) {
		f.errand = nil
		f.failed[t] = late
		return false
	}
	if f.legs.travel(purpose{t}, func() way { _, found := f.wayTo([]*engine.Thing{t}); return found }) {
		f.legs.openUp(t.Pos)
	}
	return true
}

// stillLies reports whether a pickup has yet to be taken. Its entity is -1 where an NPC has dropped it.
func (f *forager) stillLies(entity int, at engine.Vec) bool {
	for t := range f.world.ThingsIn(geom.Around(at, 0)) {
		if t.Entity == entity && t.Pos == at && t.Pickup() != nil {
			return true
		}
	}
	return false
}

// lacksHealth reports whether the harmful floors that are left in the plan could kill it.
func (f *forager) lacksHealth() bool {
	return f.graph.Hazards != nil && f.world.Player.Health <= solve.HarmOf(f.plan.steps)*5/4
}

// isVital reports whether the plan would fail without the weapon or the rounds of a gift.
func (f *forager) isVital(gift *level.PickupType) bool {
	if len(f.armory.Guns) == 0 {
		return false
	}
	for kind := range gift.Ammo {
		if f.world.Player.Ammo[kind] < f.plan.reserve(kind) {
			return true
		}
	}
	return len(f.planned) > 0 && slices.ContainsFunc(f.armory.InPickup(gift), func(i arms.Item) bool {
		return slices.Contains(f.planned, i) && !f.holds([]arms.Item{i})
	})
}

func (f *forager) pickErrand() {
	w := f.world
	var wanted []*engine.Thing
	farthest := neededDetour * engine.One
	if f.lacksHealth() || slices.ContainsFunc(f.plan.steps, func(s solve.Step) bool { return f.plan.ammoFor(&s) != "" }) {
		farthest = vitalDetour * engine.One
	}
	for t := range w.ThingsIn(geom.Around(w.Player.Pos, farthest)) {
		if t.Pickup() != nil && !f.failed[t] && f.isHarmless(t) && geom.Distance(w.Player.Pos, t.Pos) < engine.Fixed(f.detour(t.Pickup()))*engine.One {
			wanted = append(wanted, t)
		}
	}
	if len(wanted) == 0 {
		return
	}
	if t, there := f.wayTo(wanted); t != nil {
		f.errand, f.giveUpAt = t, w.Tick()+there.ticks()+5*engine.TicksPerSecond
		f.plan.deadline += 2 * there.ticks()
	}
}

// detour says how far it would walk for a gift.
func (f *forager) detour(gift *level.PickupType) (cells int) {
	w, p := f.world, &f.world.Player
	const stride = 3
	saves := gift.Health > 0 && f.lacksHealth()
	switch {
	case f.isVital(gift), saves && !f.isWading():
		return vitalDetour
	case saves:
		return stride
	case f.isWading():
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
		if f.Collects {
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
func (f *forager) wayTo(things []*engine.Thing) (found *engine.Thing, there way) {
	g, most := f.graph, 0
	dry := !f.isWading() && !slices.ContainsFunc(things, func(t *engine.Thing) bool { return f.isVital(t.Pickup()) })
	byCell := map[image.Point]*engine.Thing{}
	for _, t := range things {
		byCell[t.Pos.Cell()], most = t, max(most, f.detour(t.Pickup()))
	}
	if f.errand != nil {
		most = max(most, 2*neededDetour) // a fight may have led it away
	}
	there = f.legs.route(nav.Query{Most: most, Reversible: true, Dry: dry, Goal: func(node int32) bool {
		n := g.Nodes[node]
		found = byCell[n.Pos.Cell()]
		return found != nil && (!dry || !g.Hazards.Harms(found.Pos.Cell())) && geom.Abs(found.Z-n.Z) <= space.MaxStep && g.Open.Reaches(n.Pos, found.Pos, engine.One*3/4)
	}})
	if there == nil || f.errand == nil && there.ticks() > (2*f.detour(found.Pickup())+4)*engine.TicksPerSecond {
		return nil, nil
	}
	last := there[len(there)-1].Vec
	return found, there.then(geom.Toward(last, found.Pos, max(0, geom.Distance(last, found.Pos)-engine.PickupReach*3/4)))
}

// inHurry reports whether a rule is waiting that may close the way.
func (f *forager) inHurry() bool { return f.graph.Model.Authored && f.world.Timers() > 0 }

// isHarmless reports whether taking a pickup can't bar the way.
func (f *forager) isHarmless(t *engine.Thing) bool {
	return t.Entity < 0 || f.graph.Model.Role(logic.On(logic.Take, t.Entity)) != model.Branching
}

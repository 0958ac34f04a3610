package pilot

import (
	"raysmith/pkg/engine"
	"raysmith/pkg/engine/internal/geom"
	"raysmith/pkg/engine/internal/nav"
	"raysmith/pkg/engine/internal/solve"
	"raysmith/pkg/engine/internal/space"
)

// hunt goes after the NPC that a step has to kill, wherever it has walked. It reports false where the plan's site has to do.
func (f *fighter) hunt(s *solve.Step) bool {
	n := f.plan.victim(s)
	if n == nil {
		return false
	}
	if f.world.Tick()%(2*engine.TicksPerSecond) == 0 {
		delete(f.failed, n.Thing)
	}
	return f.closeIn(n, len(f.graph.Nodes))
}

// closeIn walks to where it can hit an NPC, within so many cells' walk, and reports whether there is such a way.
func (f *fighter) closeIn(n *engine.Character, most int) bool {
	if f.inPortal() || f.failed[n.Thing] {
		return false
	}
	to := purpose{n.Thing}
	if f.legs.purpose == to && f.legs.way != nil && geom.Distance(f.sighted, n.Pos) > engine.One {
		f.legs.forgetWay()
	}
	arrived := f.legs.travel(to, func() way {
		f.sighted = n.Pos
		found := f.wayToHit(n, engine.UseReach, most)
		if found == nil && n == f.plan.victim(&f.plan.steps[0]) {
			found = f.wayToHit(n, f.longestRange(n), most)
		}
		f.failed[n.Thing] = found == nil
		return found
	})
	if arrived && !f.legs.openUp(n.Pos) {
		f.legs.way = nil
	}
	return !f.failed[n.Thing]
}

// wayToHit returns the way to the nearest place that has a line of fire to an NPC, from no farther than reach.
// Where nothing is in between, the way goes on until the bodies meet.
func (f *fighter) wayToHit(n *engine.Character, reach engine.Fixed, most int) way {
	g := f.graph
	view := g.Gates.View(f.plan.closed())
	reach = min(reach, f.longestRange(n))
	walksUp := func(from engine.Vec) bool {
		return n.Pos.Sub(from).Shorter(engine.UseReach) && view.Through(space.OffDrops|space.RoundPlatforms).Passable(from, n.Pos, 0) &&
			!g.MeetsForced(from, n.Pos) && g.KeepsDry(from, n.Pos)
	}
	found := f.legs.route(nav.Query{Most: most, Reversible: true, Dry: n != f.plan.victim(&f.plan.steps[0]), Goal: func(node int32) bool {
		from := g.CornerAt(nav.Hop{Node: node}).Point
		if !n.Pos.Sub(from.Vec).Shorter(max(reach+space.TargetRadius, engine.UseReach)) {
			return false
		}
		_, distance, ok := g.LineOfFire(view, from, nav.Mark{Point: space.Point{Vec: n.Pos, Z: n.Z}, Radius: space.TargetRadius, Entity: n.Entity})
		return ok && (distance < reach || walksUp(from.Vec))
	}})
	if found != nil && walksUp(found[len(found)-1].Vec) {
		return found.then(n.Pos)
	}
	return found
}

// longestRange is that of the weapons which it would use on an NPC.
func (f *fighter) longestRange(n *engine.Character) (longest engine.Fixed) {
	for _, name := range f.world.Player.Weapons {
		if weapon := f.world.Library().Weapon(name); f.mayFire(name, n) {
			longest = max(longest, engine.FromFloat(weapon.Range))
		}
	}
	return longest
}

// mayFire reports whether a weapon would hurt an NPC, without using up the rounds that a later kill needs.
func (f *fighter) mayFire(name string, n *engine.Character) bool {
	weapon := f.world.Library().Weapon(name)
	if weapon.Power() == 0 || !f.world.Loaded(name) {
		return false
	}
	needsRounds := n == f.plan.victim(&f.plan.steps[0]) && f.plan.ammoFor(&f.plan.steps[0]) != ""
	return needsRounds || weapon.Ammo == "" || f.world.Player.Ammo[weapon.Ammo] > f.plan.reserve(weapon.Ammo)
}

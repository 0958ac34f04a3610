package pilot

import (
	"raysmith/pkg/engine"
	"raysmith/pkg/engine/internal/geom"
	"raysmith/pkg/engine/internal/logic"
	"raysmith/pkg/engine/internal/nav"
	"raysmith/pkg/engine/internal/solve"
	"raysmith/pkg/engine/internal/space"
)

// victim returns the NPC that a step has to kill, or nil.
func (m *Pilot) victim(s *solve.Step) *engine.Character {
	if s.Event.Cause() != logic.Death || s.ByBlast && !m.world.Spent(s.Charge) {
		return nil
	}
	return m.character(s.Event.Entity())
}

// hunt goes after the NPC that a step has to kill, wherever it has walked. It reports false where the plan's site has to do.
func (m *Pilot) hunt(s *solve.Step) bool {
	n := m.victim(s)
	if n == nil {
		return false
	}
	if m.world.Tick()%(2*engine.TicksPerSecond) == 0 {
		delete(m.failed, n.Thing)
	}
	return m.closeIn(n, len(m.graph.Nodes))
}

// closeIn walks to where it can hit an NPC, within so many cells' walk, and reports whether there is such a way.
func (m *Pilot) closeIn(n *engine.Character, most int) bool {
	if m.inPortal() || m.failed[n.Thing] {
		return false
	}
	to := purpose{n.Thing}
	if m.purpose == to && m.way != nil && geom.Distance(m.sighted, n.Pos) > engine.One {
		m.forgetWay()
	}
	arrived := m.travel(to, func() way {
		m.sighted = n.Pos
		found := m.wayToHit(n, engine.UseReach, most)
		if found == nil && n == m.victim(&m.steps[0]) {
			found = m.wayToHit(n, m.longestRange(n), most)
		}
		m.failed[n.Thing] = found == nil
		return found
	})
	if arrived && !m.openUp(n.Pos) {
		m.way = nil
	}
	return !m.failed[n.Thing]
}

// wayToHit returns the way to the nearest place that has a line of fire to an NPC, from no farther than reach.
// Where nothing is in between, the way goes on until the bodies meet.
func (m *Pilot) wayToHit(n *engine.Character, reach engine.Fixed, most int) way {
	g := m.graph
	view := g.Gates.View(m.closed())
	reach = min(reach, m.longestRange(n))
	walksUp := func(from engine.Vec) bool {
		return n.Pos.Sub(from).Shorter(engine.UseReach) && view.Through(space.OffDrops|space.RoundPlatforms).Passable(from, n.Pos, 0) &&
			!g.MeetsForced(from, n.Pos) && g.KeepsDry(from, n.Pos)
	}
	found := m.route(nav.Query{Most: most, Reversible: true, Dry: n != m.victim(&m.steps[0]), Goal: func(node int32) bool {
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
func (m *Pilot) longestRange(n *engine.Character) (longest engine.Fixed) {
	for _, name := range m.world.Player.Weapons {
		if weapon := m.world.Library().Weapon(name); m.mayFire(name, n) {
			longest = max(longest, engine.FromFloat(weapon.Range))
		}
	}
	return longest
}

// mayFire reports whether a weapon would hurt an NPC, without using up the rounds that a later kill needs.
func (m *Pilot) mayFire(name string, n *engine.Character) bool {
	weapon := m.world.Library().Weapon(name)
	if weapon.Power() == 0 || !m.world.Loaded(name) {
		return false
	}
	needsRounds := n == m.victim(&m.steps[0]) && m.ammoFor(&m.steps[0]) != ""
	return needsRounds || weapon.Ammo == "" || m.world.Player.Ammo[weapon.Ammo] > m.reserve(weapon.Ammo)
}

// ammoFor returns the kind of ammunition that the plan means to use in a step, if any.
func (m *Pilot) ammoFor(s *solve.Step) string {
	if s.Weapon == "" {
		return ""
	}
	return m.world.Library().Weapon(s.Weapon).Ammo
}

// reserve is how many rounds of a kind it wants for the kills that are left in the plan, with some to spare.
func (m *Pilot) reserve(kind string) (rounds int) {
	for i := range m.steps {
		s := &m.steps[i]
		if s.Weapon == "" || m.ammoFor(s) != kind {
			continue
		}
		health := 0
		if prop := m.propOf(s); prop != nil {
			health = prop.Health
		} else if n := m.victim(s); n != nil {
			health = n.Health
		}
		damage := m.world.Library().Weapon(s.Weapon).Power()
		rounds += 2 * ((health + damage - 1) / damage)
	}
	return rounds
}

// inPortal reports whether it has arrived in the cell of an exit or a teleporter, which only the plan may leave.
func (m *Pilot) inPortal() bool {
	_, in := m.graph.Rules.Portal(m.world.Player.Pos.Cell())
	return in
}

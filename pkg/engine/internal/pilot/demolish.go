package pilot

import (
	"math"
	"slices"

	"raysmith/pkg/engine"
	"raysmith/pkg/engine/internal/arms"
	"raysmith/pkg/engine/internal/geom"
	"raysmith/pkg/engine/internal/logic"
	"raysmith/pkg/engine/internal/nav"
	"raysmith/pkg/engine/internal/solve"
	"raysmith/pkg/engine/internal/space"
	"raysmith/pkg/level"
)

// farthestRetreat is how far from a prop it looks for a place that is clear of the blasts.
const farthestRetreat = 12 * engine.One

// propOf returns the prop that a step has to break, or nil.
func (m *Pilot) propOf(s *solve.Step) *engine.Breakable {
	switch {
	case s.ByBlast:
		return m.world.BreakableOf(s.Charge)
	case s.Event.Cause() == logic.Death:
		return m.world.BreakableOf(s.Event.Entity())
	}
	return nil
}

// takeShortcut puts the breaking of a prop before the step, where that spares it some harmful floors. It looks once for each step.
func (m *Pilot) takeShortcut() {
	if m.graph.Hazards == nil || len(m.armory.Breakables) == 0 || m.lookedForShortcut || m.steps[0].Event == logic.Start {
		return
	}
	m.lookedForShortcut = true
	closed := m.closed()
	here, found := m.nodeHere(closed)
	if !found {
		return
	}
	prop, found := m.puzzle.Shortcut(here, m.steps[0].Node, closed, func(entity int) bool {
		prop := m.world.BreakableOf(entity)
		return !prop.Type().Blast.Explodes() && m.weaponToBreak(prop, space.BodyRadius) != ""
	})
	if found && logic.On(logic.Death, prop) != m.steps[0].Event {
		site := nav.Site{Event: logic.On(logic.Death, prop), Node: here, Then: here}
		m.steps = slices.Insert(slices.Clip(m.steps), 0, solve.Step{Site: site, Closed: closed})
	}
}

// demolish goes to where a prop can be broken at least cost, and breaks it. It reports false for a step that has no such prop.
func (m *Pilot) demolish(s *solve.Step) bool {
	prop := m.propOf(s)
	if prop == nil || prop.Health == 0 {
		return false
	}
	if !m.travel(purpose{}, func() way { return m.wayToBreak(s, prop) }) {
		return true
	}
	p := &m.world.Player
	feet := space.Point{Vec: p.Pos, Z: p.Z}
	aim, flight, _ := m.graph.LineOfFire(m.graph.Gates.View(m.closed()), feet, m.graph.MarkOf(prop))
	weapon := m.weaponToBreak(prop, flight)
	switch {
	case m.openUp(aim):
	case weapon == "":
		m.edgeToward(prop.Pos)
	default:
		m.fireAt(m.bearing(aim), weapon)
	}
	return true
}

// wayToBreak returns the way to the nearest place with a line of fire, of those where the blasts do least harm.
func (m *Pilot) wayToBreak(s *solve.Step, prop *engine.Breakable) way {
	g := m.graph
	view := g.Gates.View(m.closed())
	chain := arms.ChainOf(m.world, g.Open, prop)
	mark := g.MarkOf(prop)
	harmAt := func(node int32) int {
		feet := g.CornerAt(nav.Hop{Node: node}).Point
		if !g.Open.Unwalled(feet.Vec, prop.Pos) {
			return math.MaxInt
		}
		_, flight, hits := g.LineOfFire(view, feet, mark)
		weapon := m.world.Library().Weapon(m.weaponToBreak(prop, flight))
		if !hits || weapon == nil {
			return math.MaxInt
		}
		return chain.DamageTo(feet) + selfHarm(weapon, flight) + int(g.Nodes[node].Harm)
	}
	best, least := s.Node, math.MaxInt
	// The search stops at a harmless place. Otherwise it has seen them all, and the way to the best is found anew.
	query := nav.Query{Most: len(g.Nodes), Goal: func(node int32) bool {
		if !prop.Pos.Sub(g.Nodes[node].Pos).Shorter(farthestRetreat) {
			return false
		}
		if harm := harmAt(node); harm < least {
			best, least = node, harm
		}
		return least == 0
	}, Reversible: true}
	if found := m.route(query); found != nil {
		return found
	}
	return m.route(nav.Query{Most: len(g.Nodes), Goal: func(node int32) bool { return node == best }})
}

// weaponToBreak returns the cheapest weapon that gets so far: one without a blast, and if possible without ammunition.
func (m *Pilot) weaponToBreak(prop *engine.Breakable, flight engine.Fixed) (best string) {
	w := m.world
	least := math.MaxInt
	for _, name := range w.Player.Weapons {
		weapon := w.Library().Weapon(name)
		if weapon.Power() == 0 || !w.Loaded(name) || flight >= engine.FromFloat(weapon.Range) {
			continue
		}
		cost := 100 * selfHarm(weapon, flight)
		if weapon.Ammo != "" {
			cost += 1 + prop.Type().Health/weapon.Power()
		}
		if cost < least {
			best, least = name, cost
		}
	}
	return best
}

// selfHarm is what a weapon's blast does to a player whose shot lands at some distance.
func selfHarm(weapon *level.WeaponType, flight geom.Fixed) int {
	if !weapon.Blast.Explodes() {
		return 0
	}
	const margin = engine.One / 2
	return weapon.Pellets * space.BlastAt(&weapon.Blast, space.Point{}).DamageAt(flight-margin)
}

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

// demolisher breaks the props that the plan has it break.
type demolisher struct {
	body
	// lookedForShortcut is set once takeShortcut has, for the step in hand.
	lookedForShortcut bool
}

// takeShortcut puts the breaking of a prop before the step, where that spares it some harmful floors. It looks once for each step.
func (d *demolisher) takeShortcut() {
	if d.graph.Hazards == nil || len(d.armory.Breakables) == 0 || d.lookedForShortcut || d.plan.steps[0].Event == logic.Start {
		return
	}
	d.lookedForShortcut = true
	closed := d.plan.closed()
	here, found := d.legs.nodeHere(closed)
	if !found {
		return
	}
	prop, found := d.puzzle.Shortcut(here, d.plan.steps[0].Node, closed, func(entity int) bool {
		prop := d.world.BreakableOf(entity)
		return !prop.Type().Blast.Explodes() && d.weaponToBreak(prop, space.BodyRadius) != ""
	})
	if found && logic.On(logic.Death, prop) != d.plan.steps[0].Event {
		site := nav.Site{Event: logic.On(logic.Death, prop), Node: here, Then: here}
		d.plan.steps = slices.Insert(slices.Clip(d.plan.steps), 0, solve.Step{Site: site, Closed: closed})
	}
}

// demolish goes to where a prop can be broken at least cost, and breaks it. It reports false for a step that has no such prop.
func (d *demolisher) demolish(s *solve.Step) bool {
	prop := d.plan.propOf(s)
	if prop == nil || prop.Health == 0 {
		return false
	}
	if !d.legs.travel(purpose{}, func() way { return d.wayToBreak(s, prop) }) {
		return true
	}
	p := &d.world.Player
	feet := space.Point{Vec: p.Pos, Z: p.Z}
	aim, flight, _ := d.graph.LineOfFire(d.graph.Gates.View(d.plan.closed()), feet, d.graph.MarkOf(prop))
	weapon := d.weaponToBreak(prop, flight)
	switch {
	case d.legs.openUp(aim):
	case weapon == "":
		d.legs.edgeToward(prop.Pos)
	default:
		d.hands.fireAt(d.bearing(aim), weapon)
	}
	return true
}

// wayToBreak returns the way to the nearest place with a line of fire, of those that cost least.
func (d *demolisher) wayToBreak(s *solve.Step, prop *engine.Breakable) way {
	g := d.graph
	view := g.Gates.View(d.plan.closed())
	chain := arms.ChainOf(d.world, g.Open, prop)
	mark := g.MarkOf(prop)
	costAt := func(node int32) int {
		feet := g.CornerAt(nav.Hop{Node: node}).Point
		if !g.Open.Unwalled(feet.Vec, prop.Pos) {
			return math.MaxInt
		}
		_, flight, hits := g.LineOfFire(view, feet, mark)
		weapon := d.world.Library().Weapon(d.weaponToBreak(prop, flight))
		if !hits || weapon == nil {
			return math.MaxInt
		}
		// Health counts most. Then comes a door on the line, which may close out of reach, and then ammunition.
		harm := chain.DamageTo(feet) + selfHarm(weapon, flight) + int(g.Nodes[node].Harm)
		return 4*harm + 2*geom.Bit(g.CrossesDoor(feet.Vec, prop.Pos)) + geom.Bit(weapon.Ammo != "")
	}
	best, least := s.Node, math.MaxInt
	// The search stops at a place that costs nothing. Otherwise it has seen them all, and the way to the best is found anew.
	query := nav.Query{Most: len(g.Nodes), Goal: func(node int32) bool {
		if !prop.Pos.Sub(g.Nodes[node].Pos).Shorter(farthestRetreat) {
			return false
		}
		if cost := costAt(node); cost < least {
			best, least = node, cost
		}
		return least == 0
	}, Reversible: true}
	if found := d.legs.route(query); found != nil {
		return found
	}
	return d.legs.route(nav.Query{Most: len(g.Nodes), Goal: func(node int32) bool { return node == best }})
}

// weaponToBreak returns the cheapest weapon that gets so far: one without a blast, and if possible without ammunition.
func (d *demolisher) weaponToBreak(prop *engine.Breakable, flight engine.Fixed) (best string) {
	w := d.world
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

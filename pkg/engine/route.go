package engine

import (
	"raysmith/pkg/engine/internal/chase"
	"raysmith/pkg/engine/internal/space"
)

// planChase aims straight at a player who is near, and otherwise along the path to them.
func (n *Character) planChase() {
	const near = 4 * One
	w := n.world
	n.going = false
	n.plansAt = w.tick + chase.PlanTicks + n.Entity%glanceTicks
	if n.sees && w.Player.Pos.Sub(n.Pos).Shorter(near) && w.view.Through(space.OffDrops).Passable(n.Pos, w.Player.Pos, space.Grazing) {
		n.goTo(w.Player.Pos)
		n.plansAt = w.tick + glanceTicks
		return
	}
	var room [chase.LookAhead + 1]Vec
	way, onLattice := w.paths.ToPlayer(room[:0], n.Pos)
	switch {
	case !onLattice:
		n.settle()
	case len(way) == 0:
		n.plansAt = w.tick + glanceTicks
	default:
		i, straight := w.paths.Shortcut(n.Pos, way)
		n.goTo(way[i])
		if !straight {
			n.plansAt += 2 * TicksPerSecond // planning again halfway through a squeeze would lead back out
		}
	}
}

// route returns the ids of the markers that it patrols.
func (n *Character) route() []string { return n.world.level.Entities[n.Entity].Route }

// followRoute walks from marker to marker.
func (n *Character) followRoute(route []string) {
	if !n.going && len(n.trail) == 0 && !n.planLeg(route[n.legs%len(route)]) {
		return
	}
	if !n.going {
		i, _ := n.world.paths.Shortcut(n.Pos, n.trail)
		n.goTo(n.trail[i])
		n.trail = n.trail[i+1:]
	}
	n.walk(n.stroll())
	if !n.going && len(n.trail) == 0 && n.setbacks <= 1 {
		n.legs++
	}
}

// planLeg finds the trail to a marker, and reports whether there is one to
// walk in this tick. A marker that is missing or out of reach is passed over.
func (n *Character) planLeg(id string) bool {
	w := n.world
	var goal Vec
	marker, exists := w.rules.Marker(id)
	if exists {
		goal = w.things.byEntity[marker].Pos
	}
	if left := goal.Sub(n.Pos); !exists || left.Shorter(One/4) || n.setbacks > 1 && left.Shorter(One) {
		n.legs++
		n.setbacks = 0
		return false
	}
	if w.paths.Busy(w.tick) {
		return false
	}
	trail, onLattice := w.paths.Between(w.tick, n.Pos, goal)
	if !onLattice {
		n.settle()
	}
	if trail == nil {
		n.legs++
		n.restsUntil = w.tick + TicksPerSecond
	}
	n.trail = trail
	return trail != nil
}

package pilot

import (
	"math/rand/v2"
	"slices"

	"raysmith/pkg/engine"
	"raysmith/pkg/engine/internal/arms"
	"raysmith/pkg/engine/internal/geom"
	"raysmith/pkg/engine/internal/nav"
	"raysmith/pkg/engine/internal/solve"
	"raysmith/pkg/engine/internal/space"
)

// flight is what all parts of a Pilot go by. It does not change during play.
type flight struct {
	// Flawless makes it aim perfectly, and fight only those whom the plan names. It is for a player whom no enemy can hurt.
	Flawless bool
	// Collects makes it go far out of its way for a new weapon, as a player does who has more levels ahead.
	Collects bool

	world  *engine.World
	graph  *nav.Graph
	puzzle *solve.Puzzle
	armory *arms.Armory
	random *rand.Rand
	// characters is by entity.
	characters map[int]*engine.Character
}

func (f *flight) holds(items []arms.Item) bool {
	if len(items) == 0 {
		return true
	}
	held := f.armory.Held(&f.world.Player.Inventory)
	return !slices.ContainsFunc(items, func(i arms.Item) bool { return !slices.Contains(held, i) })
}

// standsAt reports whether the player is on the ground, within a step of a height.
func (f *flight) standsAt(z engine.Fixed) bool {
	p := &f.world.Player
	return !p.Airborne() && geom.Abs(p.Z-z) <= space.MaxStep
}

// platformMoves reports whether one is between the ends of its travel.
func (f *flight) platformMoves() bool {
	for _, p := range f.graph.Space.Platforms() {
		if offset, travel := f.world.PlatformOffset(p.Entity); offset > 0 && offset < travel {
			return true
		}
	}
	return false
}

// inPortal reports whether it has arrived in the cell of an exit or a teleporter, which only the plan may leave.
func (f *flight) inPortal() bool {
	_, in := f.graph.Rules.Portal(f.world.Player.Pos.Cell())
	return in
}

// character returns the NPC of an entity, or nil while it has not been in the world.
func (f *flight) character(entity int) *engine.Character {
	if f.characters[entity] == nil && f.world.Level().Entities[entity].Hidden {
		for _, n := range f.world.Characters() {
			f.characters[n.Entity] = n
		}
	}
	return f.characters[entity]
}

func (f *flight) bearing(to engine.Vec) engine.Angle { return to.Sub(f.world.Player.Pos).Angle() }

// isWading reports whether it is on or over a harmful floor, where it stops for nothing that can wait.
func (f *flight) isWading() bool { return f.graph.Hazards.Harms(f.world.Player.Pos.Cell()) }

// body is the parts of a Pilot that its fighter, demolisher and forager work with. Only one of them does in a tick.
type body struct {
	*flight
	hands *controls
	legs  *walker
	plan  *agenda
}

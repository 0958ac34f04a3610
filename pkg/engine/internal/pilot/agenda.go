package pilot

import (
	"raysmith/pkg/engine"
	"raysmith/pkg/engine/internal/logic"
	"raysmith/pkg/engine/internal/solve"
)

// agenda is what is left of the plan, and what that will take.
type agenda struct {
	*flight
	// steps begins with the one in hand. deadline is the tick at which it gives that up.
	steps    []solve.Step
	deadline int
}

// propOf returns the prop that a step has to break, or nil.
func (a *agenda) propOf(s *solve.Step) *engine.Breakable {
	switch {
	case s.ByBlast:
		return a.world.BreakableOf(s.Charge)
	case s.Event.Cause() == logic.Death:
		return a.world.BreakableOf(s.Event.Entity())
	}
	return nil
}

// victim returns the NPC that a step has to kill, or nil.
func (a *agenda) victim(s *solve.Step) *engine.Character {
	if s.Event.Cause() != logic.Death || s.ByBlast && !a.world.Spent(s.Charge) {
		return nil
	}
	return a.character(s.Event.Entity())
}

// ammoFor returns the kind of ammunition that the plan means to use in a step, if any.
func (a *agenda) ammoFor(s *solve.Step) string {
	if s.Weapon == "" {
		return ""
	}
	return a.world.Library().Weapon(s.Weapon).Ammo
}

// reserve is how many rounds of a kind it wants for the kills that are left in the plan, with some to spare.
func (a *agenda) reserve(kind string) (rounds int) {
	for i := range a.steps {
		s := &a.steps[i]
		if s.Weapon == "" || a.ammoFor(s) != kind {
			continue
		}
		health := 0
		if prop := a.propOf(s); prop != nil {
			health = prop.Health
		} else if n := a.victim(s); n != nil {
			health = n.Health
		}
		damage := a.world.Library().Weapon(s.Weapon).Power()
		rounds += 2 * ((health + damage - 1) / damage)
	}
	return rounds
}

// closed says which gates are closed. Where rules, platforms or shots can change that unforeseen, it looks at the world.
func (a *agenda) closed() []bool {
	if a.graph.Model.Authored || len(a.graph.Space.Platforms()) > 0 || len(a.armory.Breakables) > 0 {
		return a.puzzle.ClosedNow(a.world)
	}
	return a.steps[0].Closed
}

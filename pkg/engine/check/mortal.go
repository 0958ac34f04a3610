package check

import (
	"slices"

	"raysmith/pkg/engine"
	"raysmith/pkg/engine/internal/arms"
	"raysmith/pkg/engine/internal/logic"
	"raysmith/pkg/engine/internal/solve"
	"raysmith/pkg/level"
)

// checkSpeakers warns where no exit can be reached once all that can be both used and destroyed is gone.
func (p *play) checkSpeakers() {
	isMortalUse := func(e logic.Event) bool {
		if e.Cause() != logic.Use {
			return false
		}
		entity := &p.Level.Entities[e.Entity()]
		return entity.Kind == level.NPC && !p.Library.Invulnerable(entity) || p.Library.Breakable(entity) != nil
	}
	for _, t := range p.tries {
		if t.Plan == nil || !p.counts(t) {
			continue
		}
		step := slices.IndexFunc(t.Plan.Steps, func(s solve.Step) bool { return isMortalUse(s.Event) })
		if step < 0 || !p.canBeArmed() {
			continue
		}
		start := t.start
		start.Goal.LeftAlone = slices.DeleteFunc(slices.Clone(p.puzzle.Model.Events), func(e logic.Event) bool { return !isMortalUse(e) })
		if p.puzzle.Explore(p.ctx, start, p.Budget, true).Plan == nil {
			p.blameMortal(t.Plan.Steps[step].Event.Entity())
			return
		}
	}
}

func (p *play) blameMortal(entity int) {
	if p.Level.Entities[entity].Kind == level.Prop {
		p.blame(mortalSpeaker, entity, "has to be used, and a player who breaks it first can't finish the level: have its breaking open the way too")
		return
	}
	problem := p.blame(mortalSpeaker, entity, "has to be talked to, and a player who kills it first can't finish the level: have its death open the way too")
	problem.Fix = p.change("Make it invulnerable", entity, func(e *level.Entity) { e.Invulnerable = true })
}

// canBeArmed reports whether the player starts with a weapon, or some level of the game has one.
func (r *run) canBeArmed() bool {
	if len(r.kit().Weapons) > 0 || offersWeapon(r.Level, r.Library) {
		return true
	}
	for _, s := range r.game.Reached() {
		if s.Err() == nil && offersWeapon(s.Level(), s.Library()) {
			return true
		}
	}
	return false
}

func offersWeapon(l *level.Level, library *level.Library) bool {
	for i := range l.Rules {
		for a := range l.Rules[i].Actions() {
			if gift := library.Pickup(a.Name); a.Verb == level.Give && gift != nil && gift.Weapon != "" {
				return true
			}
		}
	}
	return len(arms.SupplyOf(l, library, new(engine.Inventory), func(int) bool { return true }).Weapons) > 0
}

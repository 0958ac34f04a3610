package campaign

import (
	"fmt"
	"slices"

	"raysmith/pkg/engine"
	"raysmith/pkg/engine/internal/arms"
	"raysmith/pkg/engine/internal/pilot"
	"raysmith/pkg/engine/internal/solve"
	"raysmith/pkg/level"
)

// Gains returns the names of the weapons and the kinds of ammunition that are picked up on the way through a passage.
func (p *Passage) Gains() (weapons, ammo []string) {
	had := p.From.Items
	if s := p.From.Stage; p.From.From == nil {
		had = arms.Held(s.Library(), s.StartingKit())
	}
	for _, item := range p.Items {
		switch {
		case p.To == nil || slices.Contains(had, item):
		case item.Kind == arms.Weapon:
			weapons = append(weapons, item.Name)
		default:
			ammo = append(ammo, item.Name)
		}
	}
	return weapons, ammo
}

// Wanted returns the bounds within which the game's counters are as good as the passage has them.
func (p *Passage) Wanted() map[string]solve.Bounds {
	if p.To == nil || len(p.Counters) == 0 {
		return nil
	}
	wanted := map[string]solve.Bounds{}
	for name, value := range p.Counters {
		demand := p.From.Stage.campaign.needs().counters[name]
		wanted[name] = solve.Bounds{Least: min(value, demand.Cap), Most: level.MaxCount}
		if demand.Exact && value < demand.Cap {
			wanted[name] = solve.Bounds{Least: value, Most: value}
		}
	}
	return wanted
}

func (p *Passage) goal() solve.Goal {
	weapons, ammo := p.Gains()
	return pilot.GoalOf(p.From.Stage.level, p.Exit, weapons, ammo, p.Wanted())
}

// planned is a plan, or nil where the search found none.
type planned struct{ *solve.Plan }

// Plan returns a way through a passage's level, or nil.
func (p *Passage) Plan(difficulty string) *solve.Plan {
	e, c := p.From, p.From.Stage.campaign
	return e.Stage.plans.get(c.ctx, e.key(difficulty, p.goal()), func() planned {
		survey, err := e.Stage.Survey()
		if err != nil {
			return planned{}
		}
		start := e.Start(survey, difficulty)
		start.Goal = p.goal()
		return planned{survey.Puzzle(difficulty).Explore(c.ctx, start, c.Budget, true).Plan}
	}).Plan
}

// played is how the pilot left a level: with an inventory, or else for a reason.
type played struct {
	inventory *engine.Inventory
	reason    string
}

// Failure is a level that the pilot did not get through.
type Failure struct {
	Stage  *Stage
	Reason string
}

// Prove has a flawless pilot, whom no enemy can hurt, play a route from the game's beginning.
// It returns what the player has at its end, which is nil for the starting kit.
func Prove(route []*Passage, difficulty string) (*engine.Inventory, *Failure) {
	return playRoute(route, func(p *Passage, brought *engine.Inventory) played {
		return p.play(engine.Options{Difficulty: difficulty, Inventory: brought, EnemiesHarmless: true}, true)
	})
}

// Rehearse is Prove with an ordinary pilot, so that the result is what a player might have.
// In a level where it dies again and again, it plays once more unhurt.
func Rehearse(route []*Passage, difficulty string) (*engine.Inventory, *Failure) {
	const tries = 4
	return playRoute(route, func(p *Passage, brought *engine.Inventory) (result played) {
		for seed := uint64(1); seed <= tries && result.inventory == nil; seed++ {
			result = p.play(engine.Options{Seed: seed, Difficulty: difficulty, Inventory: brought, EnemiesHarmless: seed == tries}, false)
		}
		return result
	})
}

func playRoute(route []*Passage, play func(*Passage, *engine.Inventory) played) (brought *engine.Inventory, failure *Failure) {
	for _, p := range route {
		result := play(p, brought)
		if result.inventory == nil {
			return brought, &Failure{p.From.Stage, result.reason}
		}
		brought = result.inventory.Clone()
	}
	return brought, nil
}

func (p *Passage) play(options engine.Options, flawless bool) played {
	s, ctx := p.From.Stage, p.From.Stage.campaign.ctx
	options.Arrive = s.Arrive(p.From.Entrance)
	facts := fmt.Sprint(options.Seed, options.Difficulty, options.Arrive, options.Inventory, options.EnemiesHarmless, flawless, p.goal())
	return s.plays.get(ctx, s.key(facts), func() played {
		survey, err := s.Survey()
		if err != nil {
			return played{reason: err.Error()}
		}
		w := engine.New(s.level, s.Library(), options)
		m, err := pilot.Plan(ctx, w, survey, slices.Index(s.Entrances().Starts, p.From.Entrance), p.goal())
		if err != nil {
			return played{reason: err.Error()}
		}
		m.Flawless = flawless
		m.Collects = true
		if reason := m.Finish(ctx); reason != "" {
			return played{reason: reason}
		}
		return played{inventory: w.Player.Clone()}
	})
}

package pilot

import (
	"cmp"
	"context"
	"errors"

	"raysmith/pkg/engine"
	"raysmith/pkg/engine/internal/arms"
	"raysmith/pkg/engine/internal/logic"
	"raysmith/pkg/engine/internal/solve"
	"raysmith/pkg/level"
)

// Plan returns a Pilot for a world that has made no step. Play must begin at the given one of the survey's starts.
func Plan(ctx context.Context, w *engine.World, survey *solve.Survey, start int, goal solve.Goal) (*Pilot, error) {
	options := w.Options()
	from := solve.Start{Node: survey.Graph.Starts[start], Goal: goal, Items: survey.Armory.Brought(&w.Player.Inventory, options.Difficulty)}
	if from.Node < 0 {
		return nil, errors.New("there is no room to stand")
	}
	for _, color := range level.KeyColors() {
		if w.Player.HasKey(color) {
			from.Keys = append(from.Keys, color)
		}
	}
	present := map[int]bool{}
	for _, n := range w.Characters() {
		present[n.Entity] = true
	}
	for _, target := range survey.Armory.Targets {
		if target.Opens && !present[target.Entity] {
			from.Done = append(from.Done, logic.On(logic.Death, target.Entity))
		}
	}
	plan := survey.Puzzle(options.Difficulty).Explore(ctx, from, solve.DefaultBudget, true).Plan
	if plan == nil {
		return nil, errors.New("it finds no way to an exit")
	}
	return New(w, survey, plan), nil
}

// Play gives step one input after another, until the level is over, the pilot is stuck or the context has ended.
func (m *Pilot) Play(ctx context.Context, step func(engine.Input)) {
	w := m.world
	for w.Outcome() == engine.Playing && m.stuck == "" && (w.Tick()%256 != 0 || ctx.Err() == nil) {
		step(m.decide())
	}
}

// mostWork bounds Finish, in ticks times the NPCs that think in each: a few seconds.
const mostWork = 20_000_000

// Finish plays to the end of the plan, and says why it did not get there, or "".
func (m *Pilot) Finish(ctx context.Context) string {
	w := m.world
	m.Play(ctx, func(in engine.Input) {
		w.Step(in)
		if w.Tick()*(1+len(w.Characters())) > mostWork {
			m.stuck = "it takes too long to play"
		}
	})
	switch {
	case w.Outcome() == engine.Died:
		return "it died"
	case w.Exit() == nil:
		return cmp.Or(m.stuck, "it was stopped")
	case w.Exit() != m.entity(&m.steps[len(m.steps)-1]):
		return "it left by another exit"
	}
	return ""
}

// Stuck says what it has given up on, or is empty.
func (m *Pilot) Stuck() string { return m.stuck }

// GoalOf is the goal of leaving a level by one exit, with some weapons and kinds of ammunition.
func GoalOf(l *level.Level, exit int, weapons, ammo []string) solve.Goal {
	goal := solve.Goal{Back: true}
	for i := range l.Entities {
		if l.Entities[i].Kind == level.Exit && i != exit {
			goal.Barred = append(goal.Barred, i)
		}
	}
	for _, name := range weapons {
		goal.Fetch = append(goal.Fetch, arms.Item{Kind: arms.Weapon, Name: name})
	}
	for _, name := range ammo {
		goal.Fetch = append(goal.Fetch, arms.Item{Kind: arms.Ammo, Name: name})
	}
	return goal
}

package pilot

import (
	"cmp"
	"context"
	"errors"

	"raysmith/pkg/engine"
	"raysmith/pkg/engine/internal/arms"
	"raysmith/pkg/engine/internal/logic"
	"raysmith/pkg/engine/internal/nav"
	"raysmith/pkg/engine/internal/solve"
	"raysmith/pkg/level"
)

// planner plans again when the world has turned out otherwise than the plan has it.
type planner struct {
	goal solve.Goal
	// exit is the entity that the plan leaves by, and plans counts those that were made on the way.
	exit, plans int
}

// mostPlans bounds them, for a race that it loses each time.
const mostPlans = 12

var errNoWay = errors.New("it finds no way to an exit")

// Plan returns a Pilot for a world that has made no step. Play must begin at the given one of the survey's starts.
func Plan(ctx context.Context, w *engine.World, survey *solve.Survey, start int, goal solve.Goal) (*Pilot, error) {
	node := survey.Graph.Starts[start]
	if node < 0 {
		return nil, errors.New("there is no room to stand")
	}
	begin := nav.Site{Event: logic.Start, Node: node, Then: node}
	m := New(w, survey, &solve.Plan{Start: node, Steps: []solve.Step{{Site: begin}}})
	m.goal = goal
	if w.Options().NoEnemies && survey.Graph.Model.Authored {
		return m, nil // it plans once the first tick has run the rules of their deaths
	}
	if !m.planFrom(ctx, node, w.Options().NoEnemies) {
		return nil, errNoWay
	}
	return m, nil
}

// planFrom reports whether there is a way. midway is set where something has happened in the world.
func (m *Pilot) planFrom(ctx context.Context, node int32, midway bool) bool {
	w := m.world
	from := solve.Start{Node: node, Goal: m.goal, Counters: w.Player.Counters}
	from.Items = m.armory.Brought(&w.Player.Inventory, w.Options().Difficulty)
	for _, color := range level.KeyColors() {
		if w.Player.HasKey(color) {
			from.Keys = append(from.Keys, color)
		}
	}
	if midway {
		from.Midway = w
	}
	plan := m.puzzle.Explore(ctx, from, solve.DefaultBudget, true).Plan
	if plan != nil {
		m.adopt(plan)
	}
	return plan != nil
}

func (m *Pilot) adopt(plan *solve.Plan) {
	m.plan.steps = plan.Steps
	m.exit = plan.Exit
	m.forager.planned = nil
	for _, s := range plan.Steps {
		m.forager.planned = append(m.forager.planned, m.armory.Gives(m.graph.Rules, s.Event)...)
	}
	m.beginStep(plan.Start)
}

// reconsider plans again where the plan has run out, or its way is barred. While the world still changes by itself, it waits.
func (m *Pilot) reconsider(ctx context.Context) {
	w, s := m.world, &m.plan.steps[0]
	astray := m.legs.lostFor >= lostTicks || len(m.plan.steps) == 1 && m.graph.Model.Authored && m.done(s)
	if !astray && !s.Waits {
		return
	}
	if w.Timers() > 0 || w.Fuses() > 0 || w.Slide() != nil || w.Player.Airborne() || m.platformMoves() {
		m.plan.deadline++
		return
	}
	node, found := m.legs.nodeHere(m.plan.closed())
	if !found || m.plans == mostPlans {
		return
	}
	m.plans++
	if !m.planFrom(ctx, node, true) {
		m.stuck = errNoWay.Error() + " from there"
	}
}

// Play gives step one input after another, until the level is over, the pilot is stuck or the context has ended.
func (m *Pilot) Play(ctx context.Context, step func(engine.Input)) {
	w := m.world
	for w.Outcome() == engine.Playing && m.stuck == "" && (w.Tick()%256 != 0 || ctx.Err() == nil) {
		step(m.decide(ctx))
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
	case m.exit < 0 || w.Exit() != &w.Level().Entities[m.exit]:
		return "it left by another exit"
	}
	return ""
}

// Stuck says what it has given up on, or is empty.
func (m *Pilot) Stuck() string { return m.stuck }

// GoalOf is the goal of leaving a level by one exit, with some weapons, kinds of ammunition and bounds on the game's counters.
func GoalOf(l *level.Level, exit int, weapons, ammo []string, counters map[string]solve.Bounds) solve.Goal {
	goal := solve.Goal{Back: true, Counters: counters}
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

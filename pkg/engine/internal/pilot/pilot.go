// Package pilot plays a plan as a player would, through engine.Input alone. The bot is
// a Pilot with a recorder, and the checker uses one to prove a plan that it has doubts about.
package pilot

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"

	"raysmith/pkg/engine"
	"raysmith/pkg/engine/internal/logic"
	"raysmith/pkg/engine/internal/solve"
	"raysmith/pkg/level"
)

// Pilot chooses the input of each tick. It only reads the world.
type Pilot struct {
	body
	planner
	progress
	fighter    fighter
	demolisher demolisher
	forager    forager

	// stuck says why it has given up.
	stuck string
}

// progress is how far the step in hand has got.
type progress struct {
	// acted is set once it has used its thing, made its wall slide or teleported. answered counts the choices that it has made.
	acted    bool
	answered int
	// sought is the place that the way to its site was found for, and allowed the ticks that the walk was given.
	sought  engine.Vec
	allowed int
	// wasOutside is set once the player has been outside the trigger that it enters.
	wasOutside bool
}

// patience is the time that a step may take apart from its walk. Hurting an enemy renews it.
const patience = 60 * engine.TicksPerSecond

// New returns a Pilot for a plan. Its own luck comes from the world's seed.
func New(w *engine.World, survey *solve.Survey, plan *solve.Plan) *Pilot {
	puzzle := survey.Puzzle(w.Options().Difficulty)
	shared := &flight{
		world:      w,
		graph:      puzzle.Graph,
		puzzle:     puzzle,
		armory:     survey.Armory,
		random:     rand.New(rand.NewPCG(w.Options().Seed, 1)),
		characters: map[int]*engine.Character{},
	}
	parts := body{flight: shared, hands: &controls{flight: shared}, plan: &agenda{flight: shared}}
	parts.legs = &walker{flight: shared, hands: parts.hands, plan: parts.plan}
	m := &Pilot{
		body:       parts,
		fighter:    fighter{body: parts, failed: map[*engine.Thing]bool{}},
		demolisher: demolisher{body: parts},
		forager:    forager{body: parts, failed: map[*engine.Thing]bool{}},
	}
	for _, n := range w.Characters() {
		m.characters[n.Entity] = n
	}
	m.adopt(plan)
	return m
}

func (m *Pilot) decide(ctx context.Context) engine.Input {
	m.hands.relax()
	for _, e := range m.world.Events() {
		m.notice(e)
	}
	if d, showing := m.world.Dialogue(); showing {
		m.plan.deadline++
		return m.answer(d)
	}
	for len(m.plan.steps) > 1 && m.done(&m.plan.steps[0]) {
		m.nextStep()
	}
	m.reconsider(ctx)
	m.demolisher.takeShortcut()
	switch {
	case m.legs.isCommitted():
		m.legs.follow()
	case m.world.Fuses() > 0 && !m.isWading(): // it does not run into a blast
	case m.fighter.fight(), m.forager.runErrand(!m.acted):
	default:
		m.pursue(&m.plan.steps[0])
	}
	if m.world.Tick() > m.plan.deadline {
		m.stuck = cmp.Or(m.stuck, m.whyStuck(&m.plan.steps[0]))
	}
	return m.hands.input(&m.world.Player)
}

func (m *Pilot) whyStuck(s *solve.Step) string {
	if s.Event.Entity() < 0 {
		return "it gets no farther on its way"
	}
	if kind := m.plan.ammoFor(s); kind != "" && m.world.Player.Ammo[kind] == 0 {
		return "it has run out of " + kind
	}
	return "it gets no farther on its way to the " + m.entity(s).Kind.String()
}

func (m *Pilot) notice(e engine.Event) {
	switch s := &m.plan.steps[0]; {
	case e.Kind == engine.FoundSecret && s.Event.Cause() == logic.Push:
		m.acted = true
	case e.Kind == engine.Switched, e.Kind == engine.Used:
		m.acted = m.acted || s.Event.Cause() == logic.Use && e.Pos.Sub(m.placeOf(s)).Shorter(engine.One/8)
	case e.Kind == engine.Teleported:
		teleports := func(e logic.Event) bool { return m.graph.Rules.Does(e, logic.Teleport) }
		m.acted = m.acted || s.Event.Cause() != logic.Death && slices.ContainsFunc(m.graph.EventSets.Members(s.Forced), teleports)
		m.legs.forgetWay()
	case e.Kind == engine.PickedUp, e.Kind == engine.Struck && e.Amount > 0:
		m.plan.deadline = max(m.plan.deadline, m.world.Tick()+patience)
	}
}

func (m *Pilot) nextStep() {
	then := m.plan.steps[0].Then
	m.plan.steps = m.plan.steps[1:]
	m.beginStep(then)
}

func (m *Pilot) beginStep(from int32) {
	m.legs.restart(from)
	m.progress = progress{}
	m.demolisher.lookedForShortcut = false
	m.forager.errand = nil
	m.forager.looksAt = 0
	m.plan.deadline = m.world.Tick() + patience
}

func (m *Pilot) entity(s *solve.Step) *level.Entity {
	return &m.world.Level().Entities[s.Event.Entity()]
}

// Package pilot plays a plan as a player would, through engine.Input alone. The bot is
// a Pilot with a recorder, and the checker uses one to prove a plan that it has doubts about.
package pilot

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"

	"raysmith/pkg/engine"
	"raysmith/pkg/engine/internal/arms"
	"raysmith/pkg/engine/internal/logic"
	"raysmith/pkg/engine/internal/nav"
	"raysmith/pkg/engine/internal/solve"
	"raysmith/pkg/level"
)

// Pilot chooses the input of each tick. It only reads the world.
type Pilot struct {
	// Flawless makes it aim perfectly, and fight only those whom the plan names. It is for a player who can't be hurt.
	Flawless bool
	// Collects makes it go far out of its way for a new weapon, as a player does who has more levels ahead.
	Collects bool

	world  *engine.World
	graph  *nav.Graph
	armory *arms.Armory
	random *rand.Rand
	// characters is by entity.
	characters map[int]*engine.Character

	// steps is what is left of the plan. acted is set once the first has used its thing,
	// made its wall slide or teleported, and answered counts the choices that it has made.
	steps    []solve.Step
	acted    bool
	answered int
	planner
	controls
	walker
	fighter
	errands

	// deadline is the tick at which it gives up on a step, and stuck says why it has.
	deadline int
	stuck    string
}

// patience is the time that a step may take apart from its walk. Hurting an enemy renews it.
const patience = 60 * engine.TicksPerSecond

// New returns a Pilot for a plan. Its own luck comes from the world's seed.
func New(w *engine.World, survey *solve.Survey, plan *solve.Plan) *Pilot {
	puzzle := survey.Puzzle(w.Options().Difficulty)
	m := &Pilot{
		world:      w,
		graph:      puzzle.Graph,
		armory:     survey.Armory,
		random:     rand.New(rand.NewPCG(w.Options().Seed, 1)),
		characters: map[int]*engine.Character{},
		planner:    planner{puzzle: puzzle},
		errands:    errands{failed: map[*engine.Thing]bool{}},
	}
	for _, n := range w.Characters() {
		m.characters[n.Entity] = n
	}
	m.adopt(plan)
	return m
}

// character returns the NPC of an entity, or nil while it has not been in the world.
func (m *Pilot) character(entity int) *engine.Character {
	if m.characters[entity] == nil && m.world.Level().Entities[entity].Hidden {
		for _, n := range m.world.Characters() {
			m.characters[n.Entity] = n
		}
	}
	return m.characters[entity]
}

func (m *Pilot) decide(ctx context.Context) engine.Input {
	m.relax()
	for _, e := range m.world.Events() {
		m.notice(e)
	}
	if d, showing := m.world.Dialogue(); showing {
		m.deadline++
		return m.answer(d)
	}
	for len(m.steps) > 1 && m.done(&m.steps[0]) {
		m.nextStep()
	}
	m.reconsider(ctx)
	m.takeShortcut()
	switch {
	case m.isCommitted():
		m.follow()
	case m.world.Fuses() > 0 && !m.isWading(): // it does not run into a blast
	case m.fight(), m.runErrand():
	default:
		m.pursue(&m.steps[0])
	}
	if m.world.Tick() > m.deadline {
		m.stuck = cmp.Or(m.stuck, m.whyStuck(&m.steps[0]))
	}
	return m.input(&m.world.Player)
}

func (m *Pilot) whyStuck(s *solve.Step) string {
	if s.Event.Entity() < 0 {
		return "it gets no farther on its way"
	}
	if kind := m.ammoFor(s); kind != "" && m.world.Player.Ammo[kind] == 0 {
		return "it has run out of " + kind
	}
	return "it gets no farther on its way to the " + m.entity(s).Kind.String()
}

func (m *Pilot) notice(e engine.Event) {
	switch s := &m.steps[0]; {
	case e.Kind == engine.FoundSecret && s.Event.Cause() == logic.Push:
		m.acted = true
	case e.Kind == engine.Switched, e.Kind == engine.Used:
		m.acted = m.acted || s.Event.Cause() == logic.Use && e.Pos.Sub(m.placeOf(s)).Shorter(engine.One/8)
	case e.Kind == engine.Teleported:
		teleports := func(e logic.Event) bool { return m.graph.Rules.Does(e, logic.Teleport) }
		m.acted = m.acted || s.Event.Cause() != logic.Death && slices.ContainsFunc(m.graph.EventSets.Members(s.Forced), teleports)
		m.forgetWay()
	case e.Kind == engine.PickedUp, e.Kind == engine.Struck && e.Amount > 0:
		m.deadline = max(m.deadline, m.world.Tick()+patience)
	}
}

func (m *Pilot) nextStep() {
	then := m.steps[0].Then
	m.steps = m.steps[1:]
	m.beginStep(then)
}

func (m *Pilot) beginStep(from int32) {
	m.walker = walker{known: from}
	m.acted = false
	m.answered = 0
	m.errand = nil
	m.looksAt = 0
	m.deadline = m.world.Tick() + patience
}

func (m *Pilot) entity(s *solve.Step) *level.Entity {
	return &m.world.Level().Entities[s.Event.Entity()]
}

func (m *Pilot) bearing(to engine.Vec) engine.Angle { return to.Sub(m.world.Player.Pos).Angle() }

// face turns toward an angle, and reports whether this tick gets there.
func (m *Pilot) face(to engine.Angle) bool { return m.turn(m.world.Player.Angle, to) }

package bot

import (
	"math/rand/v2"

	"raysmith/pkg/engine"
	"raysmith/pkg/engine/internal/logic"
	"raysmith/pkg/engine/internal/nav"
	"raysmith/pkg/engine/internal/solve"
	"raysmith/pkg/level"
)

// mind chooses the input of each tick. It only reads the world.
type mind struct {
	world  *engine.World
	graph  *nav.Graph
	router *nav.Router
	random *rand.Rand

	// steps is what is left of the plan. pushed is set once the first has made its wall slide.
	steps  []solve.Step
	pushed bool
	hands
	legs
	fighter
	errands

	// deadline is the tick at which it gives up on a step, and stuck says why it has.
	deadline int
	stuck    string
}

// patience is the time that a step may take apart from its walk. Hurting an enemy renews it.
const patience = 60 * engine.TicksPerSecond

func newMind(w *engine.World, puzzle *solve.Puzzle, plan *solve.Plan, random *rand.Rand) *mind {
	return &mind{world: w, graph: puzzle.Graph, router: puzzle.Router, random: random, steps: plan.Steps, deadline: patience,
		legs: legs{known: plan.Start}, errands: errands{failed: map[*engine.Thing]bool{}}}
}

func (m *mind) decide() engine.Input {
	m.relax()
	for _, e := range m.world.Events() {
		m.notice(e)
	}
	for len(m.steps) > 1 && m.done(&m.steps[0]) {
		m.nextStep()
	}
	if !m.fight() && !m.runErrand() {
		m.pursue(&m.steps[0])
	}
	if m.world.Tick() > m.deadline {
		m.stuck = "it gets no farther on its way"
		if s := &m.steps[0]; s.Event != logic.NoEvent {
			m.stuck += " to the " + string(m.entity(s).Kind)
		}
	}
	return m.input(&m.world.Player)
}

func (m *mind) notice(e engine.Event) {
	switch s := &m.steps[0]; {
	case e.Kind == engine.FoundSecret:
		m.pushed = true
	case e.Kind == engine.Teleported && m.graph.Rules.Does(s.Event, logic.Teleport):
		m.nextStep()
	case e.Kind == engine.Teleported:
		m.way = nil
	case e.Kind == engine.PickedUp, e.Kind == engine.Struck && e.Amount > 0:
		m.deadline = max(m.deadline, m.world.Tick()+patience)
	}
}

func (m *mind) nextStep() {
	m.legs = legs{known: m.steps[0].Then}
	m.steps, m.pushed, m.errand, m.deadline = m.steps[1:], false, nil, m.world.Tick()+patience
}

func (m *mind) entity(s *solve.Step) *level.Entity {
	return &m.world.Level().Entities[s.Event.Entity()]
}

// done reports whether a step has had its effect, which may have happened on the way to an earlier one.
func (m *mind) done(s *solve.Step) bool {
	w := m.world
	switch {
	case s.Event == logic.NoEvent:
		return w.Player.Pos.Cell() == s.At.Cell()
	case s.Event.Cause() == logic.Push:
		return m.pushed && w.Slide() == nil
	}
	for action := range m.graph.Rules.Actions(s.Event) {
		if !m.inEffect(action) {
			return false
		}
	}
	return true
}

// inEffect reports whether an action has nothing left to add to the way on.
func (m *mind) inEffect(a logic.Action) bool {
	w := m.world
	switch a.Verb {
	case logic.GiveKey:
		return w.Player.HasKey(a.Text)
	case logic.Open:
		return w.DoorAt(w.Level().Entities[a.Entity].Cell()).Unlocked()
	case logic.Teleport, logic.Finish, logic.GoBack:
		return false // notice sees the player arrive
	}
	return true
}

// pursue walks to a step's site, and there does what it takes.
func (m *mind) pursue(s *solve.Step) {
	if m.pushed || m.hunt(s) {
		return
	}
	arrived := m.travel(purpose{}, func() []engine.Vec {
		way := m.route(len(m.graph.Nodes), func(node int32) bool { return node == s.Node })
		if way == nil {
			return nil
		}
		if m.allowed == 0 {
			m.allowed = walkingTicks(way)
			m.deadline += m.allowed
		}
		return append(way, s.At)
	})
	if !arrived || m.openUp(s.Aim) {
		return
	}
	if cause := s.Event.Cause(); cause == logic.Use || cause == logic.Push {
		if m.face(m.bearing(s.Aim)) && m.world.Player.Velocity.Len() < near {
			m.press(engine.Use)
		}
	}
}

func (m *mind) bearing(to engine.Vec) engine.Angle { return to.Sub(m.world.Player.Pos).Angle() }

// face turns toward an angle, and reports whether this tick gets there.
func (m *mind) face(to engine.Angle) bool { return m.turn(m.world.Player.Angle, to) }

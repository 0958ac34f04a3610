package bot

import (
	"math/rand/v2"

	"raysmith/pkg/engine"
	"raysmith/pkg/engine/internal/nav"
	"raysmith/pkg/engine/internal/solve"
	"raysmith/pkg/level"
)

// mind chooses the input of each tick. It only reads the world.
type mind struct {
	world  *engine.World
	graph  *nav.Graph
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

func newMind(w *engine.World, graph *nav.Graph, plan *solve.Plan, random *rand.Rand) *mind {
	return &mind{world: w, graph: graph, random: random, steps: plan.Steps, deadline: patience,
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
		if s := &m.steps[0]; s.Entity >= 0 {
			m.stuck += " to the " + string(m.entity(s).Kind)
		}
	}
	return m.input(&m.world.Player)
}

func (m *mind) notice(e engine.Event) {
	switch s := &m.steps[0]; {
	case e.Kind == engine.FoundSecret:
		m.pushed = true
	case e.Kind == engine.Teleported && s.Entity >= 0 && m.entity(s).Kind == level.Teleporter:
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

func (m *mind) entity(s *solve.Step) *level.Entity { return &m.world.Level().Entities[s.Entity] }

// done reports whether a step has had its effect, which may have happened on the way to an earlier one.
func (m *mind) done(s *solve.Step) bool {
	w := m.world
	if s.Entity < 0 {
		return w.Player.Pos.Cell() == s.At.Cell()
	}
	switch e := m.entity(s); e.Kind {
	case level.Key:
		return w.Player.HasKey(e.WithDefaults().Color)
	case level.Switch, level.Trigger, level.NPC:
		door, _ := m.graph.Target(s.Entity, level.Door)
		return w.DoorAt(w.Level().Entities[door].Cell()).Unlocked()
	default:
		return m.pushed && w.Slide() == nil
	}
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
	if !arrived || m.openUp(s.Aim) || s.Entity < 0 {
		return
	}
	if kind := m.entity(s).Kind; kind == level.Switch || kind == level.PushWall {
		if m.face(m.bearing(s.Aim)) && m.world.Player.Velocity.Len() < near {
			m.press(engine.Use)
		}
	}
}

func (m *mind) bearing(to engine.Vec) engine.Angle { return to.Sub(m.world.Player.Pos).Angle() }

// face turns toward an angle, and reports whether this tick gets there.
func (m *mind) face(to engine.Angle) bool { return m.turn(m.world.Player.Angle, to) }

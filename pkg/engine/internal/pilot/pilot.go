// Package pilot plays a plan as a player would, through engine.Input alone. The bot is
// a Pilot with a recorder, and the checker uses one to prove a plan that it has doubts about.
package pilot

import (
	"math/rand/v2"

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
	router *nav.Router
	random *rand.Rand
	// characters is by entity.
	characters map[int]*engine.Character

	// steps is what is left of the plan. pushed is set once the first has made its wall slide.
	steps  []solve.Step
	pushed bool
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
		router:     puzzle.Router,
		random:     rand.New(rand.NewPCG(w.Options().Seed, 1)),
		characters: map[int]*engine.Character{},
		steps:      plan.Steps,
		deadline:   patience,
		walker:     walker{known: plan.Start},
		errands:    errands{failed: map[*engine.Thing]bool{}},
	}
	for _, n := range w.Characters() {
		m.characters[n.Entity] = n
	}
	for _, s := range plan.Steps {
		m.planned = append(m.planned, m.armory.Gives(s.Event)...)
	}
	return m
}

func (m *Pilot) decide() engine.Input {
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
		m.stuck = m.whyStuck(&m.steps[0])
	}
	return m.input(&m.world.Player)
}

func (m *Pilot) whyStuck(s *solve.Step) string {
	if s.Event == logic.NoEvent {
		return "it gets no farther on its way"
	}
	if kind := m.ammoFor(s); kind != "" && m.world.Player.Ammo[kind] == 0 {
		return "it has run out of " + kind
	}
	return "it gets no farther on its way to the " + m.entity(s).Kind.String()
}

func (m *Pilot) notice(e engine.Event) {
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

func (m *Pilot) nextStep() {
	m.walker = walker{known: m.steps[0].Then}
	m.steps = m.steps[1:]
	m.pushed = false
	m.errand = nil
	m.looksAt = 0
	m.deadline = m.world.Tick() + patience
}

func (m *Pilot) entity(s *solve.Step) *level.Entity {
	return &m.world.Level().Entities[s.Event.Entity()]
}

// done reports whether a step has had its effect, which may have happened on the way to an earlier one.
func (m *Pilot) done(s *solve.Step) bool {
	w := m.world
	switch {
	case s.Event == logic.NoEvent:
		return w.Player.Pos.Cell() == s.At.Cell()
	case s.Event.Cause() == logic.Push:
		return m.pushed && w.Slide() == nil
	case m.victim(s) != nil && m.victim(s).Health == 0:
		return true
	case s.Event.Cause() == logic.Take && m.armory.Gives(s.Event) != nil:
		return !m.stillLies(s.Event.Entity(), s.Aim) || m.holds(m.armory.Gives(s.Event))
	case m.victim(s) != nil && !m.holds(m.armory.Gives(s.Event)):
		return false
	}
	for action := range m.graph.Rules.Actions(s.Event) {
		if !m.inEffect(action) {
			return false
		}
	}
	return true
}

// inEffect reports whether an action has nothing left to add to the way on.
func (m *Pilot) inEffect(a logic.Action) bool {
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
func (m *Pilot) pursue(s *solve.Step) {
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

func (m *Pilot) bearing(to engine.Vec) engine.Angle { return to.Sub(m.world.Player.Pos).Angle() }

// face turns toward an angle, and reports whether this tick gets there.
func (m *Pilot) face(to engine.Angle) bool { return m.turn(m.world.Player.Angle, to) }
